//! An output, without the blanks that we do not judge.

use std::borrow::Cow;

/// A line's place in an output, counted from 0.
pub type LineIndex = usize;

pub struct Output {
    /// Its lines, joined by `\n`. None ends in a blank, and the last is not empty.
    pub text: String,
    /// The first line that ended in a blank.
    pub trailing_blank: Option<LineIndex>,
    /// How many line ends came after the `text`.
    pub final_line_ends: usize,
}

impl Output {
    pub fn new(raw: Cow<str>) -> Output {
        // A large output usually has none of these, and then its lines need no look.
        let (mut text, trailing_blank) = if ['\r', ' ', '\t'].iter().any(|&c| raw.contains(c)) {
            trim_lines(&raw)
        } else {
            (raw.into_owned(), None)
        };
        let length = text.trim_end_matches('\n').len();
        let final_line_ends = text.len() - length;
        text.truncate(length);
        Output {
            text,
            trailing_blank,
            final_line_ends,
        }
    }

    /// Whether even blanks and line ends are missing.
    pub fn is_nothing(&self) -> bool {
        self.text.is_empty() && self.final_line_ends == 0 && self.trailing_blank.is_none()
    }

    /// What a `line` was, of which nothing is left.
    pub fn name_of_empty(&self, line: LineIndex) -> &'static str {
        match self.trailing_blank {
            Some(first) if first == line => "a line of blanks",
            Some(first) if first < line => "a line with nothing visible",
            _ => "an empty line",
        }
    }
}

/// Drops the blanks at each line's end, and makes CRLF and CR into `\n`.
/// Also gives the first line that had such a blank.
fn trim_lines(mut rest: &str) -> (String, Option<LineIndex>) {
    let mut text = String::with_capacity(rest.len());
    let mut trailing_blank = None;
    while !rest.is_empty() {
        let end = rest.bytes().position(|byte| byte == b'\r' || byte == b'\n');
        let (line, after) = rest.split_at(end.unwrap_or(rest.len()));
        let trimmed = line.trim_end_matches([' ', '\t']);
        if trimmed.len() < line.len() {
            trailing_blank.get_or_insert_with(|| line_ends(&text));
        }
        text += trimmed;
        text.extend(end.map(|_| '\n'));
        rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or("");
    }
    (text, trailing_blank)
}

pub fn line_ends(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// The first line that is not the same in both texts.
pub fn first_difference(a: &str, b: &str) -> Option<LineIndex> {
    let same_lines = || a.lines().zip(b.lines()).take_while(|(a, b)| a == b).count();
    (a != b).then(same_lines)
}

/// The characters that are no blanks.
pub fn marks(text: &str) -> impl Iterator<Item = char> + '_ {
    text.chars().filter(|c| !c.is_whitespace())
}

/// The runs of digits. `1 11` and `11 1` have the same marks, but other numbers.
pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    runs.filter(|run| !run.is_empty())
}
