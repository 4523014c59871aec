//! Text in, words and numbers out, and errors that name the line.

use super::text::{bad_input, MAX_BYTES};
use std::io::{Error, Result};
use std::ops::RangeInclusive;

/// A reader of words, which are whatever stands between blanks.
#[derive(Clone)]
pub struct Input<'a> {
    rest: &'a str,
    word: &'a str,
    line: usize,
}

impl<'a> Input<'a> {
    pub(super) fn new(text: &'a str) -> Self {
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
    pub(super) fn word(&mut self) -> &'a str {
        let blanks = self.rest.bytes().take_while(u8::is_ascii_whitespace);
        self.line += blanks.filter(|&byte| byte == b'\n').count();
        let rest = self.rest.trim_start();
        self.word = rest.split_ascii_whitespace().next().unwrap_or("");
        self.rest = &rest[self.word.len()..];
        self.word
    }

    /// The next word as a number in `range`. An error calls it `name`.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize> {
        match self.word().parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(self.not_in_range(name, &range)),
        }
    }

    /// The next word as the number of things that follow, which no input can exceed.
    pub fn amount(&mut self, name: &str) -> Result<usize> {
        self.number(name, 0..=MAX_BYTES)
    }

    pub(super) fn not_in_range(&self, name: &str, range: &RangeInclusive<usize>) -> Error {
        let (min, max) = (range.start(), range.end());
        let expected = format!("a number from {} to {} for {}", min, max, name);
        self.error(&self.quote(), &expected)
    }

    /// An error on the line of the last word read.
    pub fn error(&self, found: &str, expected: &str) -> Error {
        let fault = format!("found {}, expected {}", found, expected);
        bad_input(format!("line {}: {}", self.line, fault))
    }

    /// The last word read, made fit for a message.
    pub(super) fn quote(&self) -> String {
        match self.word.char_indices().nth(40) {
            Some((cut, _)) => format!("{:?}...", &self.word[..cut]),
            None if self.word.is_empty() => "the end of the input".into(),
            None => format!("{:?}", self.word),
        }
    }
}
