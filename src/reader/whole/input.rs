//! Text in, words and numbers out, and errors that name the line.

use super::text::{bad_input, MAX_BYTES};
use std::io::{Error, Result};
use std::ops::RangeInclusive;

/// A reader of words, which are whatever stands between blanks.
#[derive(Clone)]
pub struct Input<'a> {
    pub rest: &'a str, // what is not read yet
    pub word: &'a str, // the last word read
    pub line: usize,   // and its line, counted from 1
}

impl<'a> Input<'a> {
    pub fn new(text: &'a str) -> Self {
        Input {
            rest: text.trim_end(),
            word: "",
            line: 1,
        }
    }

    /// Whether every word has been read.
    pub fn at_end(&self) -> bool {
        self.rest.is_empty()
    }

    /// The next word, or "" at the end.
    pub fn word(&mut self) -> &'a str {
        self.skip(self.rest.bytes().take_while(is_blank).count());
        let length = self.rest.bytes().take_while(|b| !is_blank(b)).count();
        self.word = self.skip(length);
        self.word
    }

    /// The next word as a number in `range`. An error calls it `name`.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize> {
        let number = self.word().parse().ok();
        number.filter(|n| range.contains(n)).ok_or_else(|| {
            let (min, max) = (range.start(), range.end());
            let expected = format!("a number from {} to {} for {}", min, max, name);
            self.error(&quote(self.word), &expected)
        })
    }

    /// The next word as a number of things that follow. An error says that it expected `name`.
    pub fn amount(&mut self, name: &str) -> Result<usize> {
        match self.word().parse() {
            Ok(amount) if amount <= MAX_BYTES => Ok(amount),
            _ => Err(self.error(&quote(self.word), name)),
        }
    }

    /// T, and then T sizes from 1 to `max`.
    pub fn t_sizes(&mut self, name: &str, max: usize) -> Result<Vec<usize>> {
        let cases = self.amount("T")?;
        (0..cases).map(|_| self.number(name, 1..=max)).collect()
    }

    /// A grid's next row, which should hold `size` of the `marks`.
    pub fn grid_row(&mut self, size: usize, marks: [u8; 2]) -> String {
        let mut row = self.word().to_string();
        if row.bytes().filter(|byte| marks.contains(byte)).count() < size {
            // Blanks may stand between the marks: then the row ends with its line.
            row.extend(self.rest_of_line().split(' '));
        }
        row
    }

    /// An error on the line of the last word read.
    pub fn error(&self, found: &str, expected: &str) -> Error {
        let fault = format!("found {}, expected {}", found, expected);
        bad_input(format!("line {}: {}", self.line, fault))
    }

    /// A complaint about the next word, if there is one.
    pub fn left_over(&mut self) -> Option<Error> {
        if self.word().is_empty() {
            return None;
        }
        let unread = format!("{} (left unread, with all after it)", quote(self.word));
        Some(self.error(&unread, "the end of the input"))
    }

    pub fn rest_of_line(&mut self) -> &'a str {
        self.skip(self.rest.find('\n').unwrap_or(self.rest.len()))
    }

    /// Passes so many bytes, and returns them.
    pub fn skip(&mut self, length: usize) -> &'a str {
        let (skipped, rest) = self.rest.split_at(length);
        self.line += skipped.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        skipped
    }
}

fn is_blank(byte: &u8) -> bool {
    *byte == b' ' || *byte == b'\n'
}

/// A word, made fit for a message.
pub fn quote(word: &str) -> String {
    match word.char_indices().nth(40) {
        Some((cut, _)) => format!("{:?}...", &word[..cut]),
        None if word.is_empty() => "the end of the input".into(),
        None => format!("{:?}", word),
    }
}
