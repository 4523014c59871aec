//! Numbers and rows as people type them: with commas, semicolons, or a small q.

use super::labels::split_label;

fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '、')
}

pub fn is_gap(c: char) -> bool {
    c == ' ' || c == '\n' || is_separator(c)
}

/// The word at the start of `text`, and what follows it and its separators.
/// The `gap` before it may show that it stands in a list.
pub fn split_number<'a>(gap: &str, text: &'a str) -> (&'a str, &'a str) {
    let (number, after) = text.split_at(text.find(is_gap).unwrap_or(text.len()));
    let in_a_list = after.starts_with(is_separator) || gap.contains(is_separator);
    match after.trim_start_matches(is_gap) {
        "" if in_a_list => (number, ""),
        next if in_a_list && !next.starts_with(char::is_numeric) => {
            (number, after.trim_start_matches(is_separator))
        }
        _ => (number, after),
    }
}

/// Whether `text` may start with one large number that has commas, such as `12,345,678`.
/// The `gap` is what stands before `text`. If that is a comma, we are inside a list, and `99,100`
/// there is two numbers. But `1,000` is always in doubt, since no one writes 0 as `000`.
pub fn may_be_thousands(gap: &str, text: &str) -> bool {
    let is_three = |group: &str| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit());
    let mut groups = text.split_inclusive(is_gap).scan(true, |goes_on, group| {
        let ours = std::mem::replace(goes_on, group.ends_with(','));
        Some(group.trim_end_matches(is_gap)).filter(|group| ours && !group.is_empty())
    });
    match (groups.next(), groups.next()) {
        (Some(first), Some(second)) if is_three(second) => {
            let starts_a_number = !gap.ends_with(',') && first.len() <= 3;
            second.starts_with('0') || starts_a_number && groups.all(is_three)
        }
        _ => false,
    }
}

/// Whether `rest` starts with a number or a grid's row, and not with words or a rule such as
/// `---`. Its label may be a letter, or a word of the text that was `read`.
pub fn is_data(read: &str, rest: &str) -> bool {
    let is_mark = |c: char| c.is_ascii_digit() || ".*Qq".contains(c);
    let is_filler = |c: char| is_gap(c) || c.is_ascii_punctuation() && !is_mark(c);
    let (label, start) = split_label(rest.trim_start_matches(is_filler));
    // A word may be as long as the input, so we stop as soon as it cannot be data.
    let word = || start.chars().take_while(|&c| !is_gap(c));
    label.map_or(true, |label| label.len() == 1 || read.contains(label))
        && word().all(|c| is_mark(c) || c.is_ascii_punctuation())
        && word().any(is_mark)
}

/// A `row` without its gaps, and with each letter in the case that `marks` have.
pub fn mended_row(row: &str, marks: [char; 2]) -> String {
    let in_case = |c: char| match marks.iter().find(|mark| mark.eq_ignore_ascii_case(&c)) {
        Some(&mark) if !marks.contains(&c) => mark,
        _ => c,
    };
    let kept = row.chars().filter(|&c| marks.contains(&c) || !is_gap(c));
    kept.map(in_case).collect()
}
