//! Numbers and rows as people type them, or copy them from a judge's page.
//!
//! All of this steps in only where a number or a row is wanted and the next word is none.
//! So tidy input reads as it does in a pasted file, and `Input::word` is never touched.

use crate::input::{quote, Input};
use std::borrow::Cow;
use std::io::{self, IsTerminal, Result, Write};
use std::ops::RangeInclusive;

/// A sample's title has one of these, in the judges' languages.
const TITLE_WORDS: [&str; 12] = [
    "input", "sample", "example", "输入", "輸入", "样例", "示例", "入力", "입력", "예제", "вход",
    "entrada",
];
/// The title of a sample's answer has one of these too.
const OUTPUT_WORDS: [&str; 6] = ["output", "输出", "輸出", "出力", "출력", "выход"];

impl<'a> Input<'a> {
    /// Before the first word, skips titles such as `Sample Input 1` and `Input:`.
    pub(crate) fn skip_titles(&mut self) {
        if self.word.is_empty() {
            while let Some(rest) = after_title(self.rest) {
                self.skip_to(rest);
            }
        }
    }

    /// Takes the usual case in one pass: a blank, a few digits in `range`, and a blank.
    #[inline]
    pub(crate) fn plain_number(&mut self, range: &RangeInclusive<usize>) -> Option<usize> {
        let [blank @ (b' ' | b'\n'), bytes @ ..] = self.rest.as_bytes() else {
            return None;
        };
        let (mut number, mut length) = (0, 0);
        while length < 9 && bytes.get(length)?.is_ascii_digit() {
            number = 10 * number + usize::from(bytes[length] - b'0');
            length += 1;
        }
        if length == 0 || !matches!(bytes.get(length)?, b' ' | b'\n') || !range.contains(&number) {
            return None;
        }
        self.line += usize::from(*blank == b'\n');
        (self.word, self.rest) = self.rest[1..].split_at(length);
        Some(number)
    }

    /// Leaves only the next number to be read, without the commas, semicolons
    /// or `n =` around it. Returns the text that comes after it.
    #[cold]
    pub(crate) fn isolate_number(&mut self) -> Result<&'a str> {
        self.skip_titles();
        let start = after_label(self.rest.trim_start_matches(is_gap));
        if start.is_empty() {
            return Ok(start); // so that the error quotes whatever is left
        }
        let skipped = self.skip_to(start);
        let (number, after) = start.split_at(start.find(is_gap).unwrap_or(start.len()));
        if after.starts_with(',') && may_be_thousands(start, skipped.ends_with(',')) {
            let word = start.split_whitespace().next().unwrap_or_default();
            let found = format!("{}, which may be one number or several", quote(word));
            return Err(self.error(&found, "no comma in a number, and a space between two"));
        }
        self.rest = number;
        let in_a_list = after.starts_with(is_separator) || skipped.contains(is_separator);
        Ok(match after.trim_start_matches(is_gap) {
            "" if in_a_list => "",
            next if in_a_list && !next.starts_with(char::is_numeric) => {
                after.trim_start_matches(is_separator)
            }
            _ => after,
        })
    }

    /// The row that `word` starts, in the case of `marks`, and without gaps between them.
    /// If that is no row either, it is returned as typed from `start`, for an error to quote.
    pub(crate) fn mend_row(
        &mut self,
        start: &'a str,
        word: &str,
        size: usize,
        marks: [u8; 2],
    ) -> Cow<'a, str> {
        let marks = marks.map(char::from);
        let is_mark = |c: &char| marks.contains(c) || !is_gap(*c);
        if word.chars().filter(is_mark).count() < size {
            self.skip(self.rest.find('\n').unwrap_or(self.rest.len()));
        }
        self.word = start[..start.len() - self.rest.len()].trim();
        let in_case = |c: char| match marks.iter().find(|mark| mark.eq_ignore_ascii_case(&c)) {
            Some(&mark) if !marks.contains(&c) => mark,
            _ => c,
        };
        let row = self.word.chars().filter(is_mark).map(in_case);
        match row.clone().count() == size && row.clone().all(|c| marks.contains(&c)) {
            true => row.collect(),
            false => self.word.into(),
        }
    }

    /// The next number is about to be taken as T. Refuses it if it is labelled as a size,
    /// and otherwise tells a person at a terminal, who may have meant one.
    pub(crate) fn check_t(&self, t: usize, largest_size: usize) -> Result<()> {
        let mut ahead = self.clone();
        ahead.skip_titles();
        if ahead.word().starts_with(['n', 'N']) {
            let found = format!("n = {t} and then {t} more");
            return Err(ahead.error(&found, "the number of cases first, or 0 at the end"));
        }
        if t <= largest_size && io::stderr().is_terminal() {
            let _ = writeln!(
                io::stderr(),
                "note: the first number, {t}, was read as the number of cases; \
                 for a plain list of sizes, end with 0"
            );
        }
        Ok(())
    }

    /// Skips all that comes before `rest`, and returns it.
    fn skip_to(&mut self, rest: &str) -> &'a str {
        self.skip(self.rest.len() - rest.len())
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
