//! Numbers and rows as people type them, or copy them from a judge's page.
//!
//! All of this steps in only where a number or a row is wanted and the next word is none.
//! So tidy input reads as it does in a pasted file, and `Input::word` is never touched.

use super::input::{quote, Input};
use std::io::Result;

/// A sample's title has one of these, in the judges' languages.
const TITLE_WORDS: [&str; 12] = [
    "input", "sample", "example", "输入", "輸入", "样例", "示例", "入力", "입력", "예제", "вход",
    "entrada",
];
/// The title of a sample's answer has one of these too.
const OUTPUT_WORDS: [&str; 6] = ["output", "输出", "輸出", "出力", "출력", "выход"];

/// Before the first word, skips titles such as `Sample Input 1` and `Input:`.
pub fn skip_titles(input: &mut Input) {
    if input.last_word.is_empty() {
        while let Some(rest) = after_title(input.rest()) {
            input.skip_to(rest);
        }
    }
}

/// The letter of the label before the first number of `text`, if it has one.
pub fn next_label(text: &str) -> Option<char> {
    let text = text.trim_start_matches(is_gap);
    text.chars()
        .next()
        .filter(|_| after_label(text).len() < text.len())
}

/// Makes the next number the last word read, without the commas, semicolons or `n =` around it.
pub fn take_number(input: &mut Input) -> Result<()> {
    let start = after_label(input.rest().trim_start_matches(is_gap));
    if start.is_empty() {
        input.word(); // so that the error quotes whatever is left
        return Ok(());
    }
    let skipped = input.skip_to(start);
    let (number, after) = start.split_at(start.find(is_gap).unwrap_or(start.len()));
    if after.starts_with(',') && may_be_thousands(start, skipped.ends_with(',')) {
        let word = start.split_whitespace().next().unwrap_or_default();
        let found = format!("{}, which may be one number or several", quote(word));
        return Err(input.error(&found, "no comma in a number, and a space between two"));
    }
    input.last_word = number;
    let in_a_list = after.starts_with(is_separator) || skipped.contains(is_separator);
    input.skip_to(match after.trim_start_matches(is_gap) {
        "" if in_a_list => "",
        next if in_a_list && !next.starts_with(char::is_numeric) => {
            after.trim_start_matches(is_separator)
        }
        _ => after,
    });
    Ok(())
}

/// Whether `text` starts with a number or a grid's row, and not with words. A rule such as
/// `---` is neither, and is passed over.
pub fn is_data(text: &str) -> bool {
    let is_mark = |c: char| c.is_ascii_digit() || ".*Qq".contains(c);
    let start =
        text.trim_start_matches(|c: char| is_gap(c) || c.is_ascii_punctuation() && !is_mark(c));
    let word = after_label(start).split(is_gap).next().unwrap_or_default();
    word.contains(is_mark) && word.chars().all(|c| is_mark(c) || c.is_ascii_punctuation())
}

/// The next row, in the case of `marks`, and without gaps between them.
/// If that is no row either, it is returned as typed, for an error to quote.
pub fn mended_row(input: &mut Input, size: usize, marks: [u8; 2]) -> String {
    let marks = marks.map(char::from);
    let is_mark = |c: &char| marks.contains(c) || !is_gap(*c);
    let start = input.rest();
    if input.word().chars().filter(is_mark).count() < size {
        let rest = input.rest();
        input.skip(rest.find('\n').unwrap_or(rest.len()));
    }
    input.last_word = start[..start.len() - input.rest().len()].trim();
    let in_case = |c: char| match marks.iter().find(|mark| mark.eq_ignore_ascii_case(&c)) {
        Some(&mark) if !marks.contains(&c) => mark,
        _ => c,
    };
    let row = input.last_word.chars().filter(is_mark).map(in_case);
    if row.clone().count() == size && row.clone().all(|c| marks.contains(&c)) {
        row.collect()
    } else {
        input.last_word.into()
    }
}

fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '、')
}

fn is_gap(c: char) -> bool {
    c == ' ' || c == '\n' || is_separator(c)
}

/// A title ends at a colon or with its line. It may hold one number, but never starts with data.
fn after_title(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let (title, rest) = text.split_at(text.find([':', '\n']).filter(|&end| end < 100)?);
    let title = title.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| title.contains(word));
    let is_data = |word: &str| {
        word.chars()
            .all(|c| c.is_ascii_digit() || "+.*q".contains(c))
    };
    let numbers = title
        .split(|c: char| !c.is_ascii_digit())
        .filter(|n| !n.is_empty());
    let is_title = has(&TITLE_WORDS) && !has(&OUTPUT_WORDS) && !has(&["="]) && numbers.count() <= 1;
    (is_title && !is_data(title.split(is_gap).next()?)).then(|| rest.trim_start_matches(':'))
}

/// A label is one letter and an equals sign.
fn after_label(text: &str) -> &str {
    let rest = text.strip_prefix(|c: char| c.is_ascii_alphabetic());
    let rest = rest.and_then(|rest| rest.trim_start_matches(' ').strip_prefix('='));
    rest.map_or(text, str::trim_start)
}

/// Whether `text` starts like `1,000` or `12,345,678`. In the middle of a list such as
/// `98,99,100` only a zero after the comma is suspect.
fn may_be_thousands(text: &str, mid_list: bool) -> bool {
    let is_three = |group: &str| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit());
    let mut groups = text.split_inclusive(is_gap).scan(true, |goes_on, group| {
        let ours = std::mem::replace(goes_on, group.ends_with(','));
        Some(group.trim_end_matches(is_gap)).filter(|group| ours && !group.is_empty())
    });
    match (groups.next(), groups.next()) {
        (Some(first), Some(second)) if is_three(second) => {
            second.starts_with('0') || !mid_list && first.len() <= 3 && groups.all(is_three)
        }
        _ => false,
    }
}
