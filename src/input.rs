//! Text in, words and numbers out, and errors that name the line.

use super::local::encoding::advice; // not pasted
use super::text::{bad_input, MAX_BYTES};
use std::io::{Error, Result};
use std::ops::RangeInclusive;

/// A reader of words, which are whatever stands between blanks.
#[derive(Clone)]
pub struct Input<'a> {
    pub(super) rest: &'a str,
    pub(super) word: &'a str,
    pub(super) line: usize,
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

    /// The next word, or "" at the end. For a negative number, `parse` it.
    pub fn word(&mut self) -> &'a str {
        self.skip(self.rest.bytes().take_while(is_blank).count());
        let length = self.rest.bytes().take_while(|b| !is_blank(b)).count();
        self.word = self.skip(length);
        self.word
    }

    pub(super) fn skip(&mut self, length: usize) -> &'a str {
        let (skipped, rest) = self.rest.split_at(length);
        self.line += skipped.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        skipped
    }

    /// The next word as a number in `range`. An error calls it `name`.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize> {
        self.parse(&range)?.ok_or_else(|| {
            let (min, max) = (range.start(), range.end());
            let expected = format!("a number from {} to {} for {}", min, max, name);
            self.error(&quote(self.word), &expected)
        })
    }

    /// The next word as a number of things that follow. An error says that it expected `name`.
    pub fn amount(&mut self, name: &str) -> Result<usize> {
        let amount = self.parse(&(0..=MAX_BYTES))?;
        amount.ok_or_else(|| self.error(&quote(self.word), name))
    }

    #[inline] // not pasted
    fn parse(&mut self, range: &RangeInclusive<usize>) -> Result<Option<usize>> {
        #[rustfmt::skip] // not pasted
        if let Some(number) = self.plain_number(range) { return Ok(Some(number)); }; // not pasted
        let after = self.isolate_number()?; // not pasted
        let number = self.word().parse().ok();
        self.rest = after; // not pasted
        Ok(number.filter(|number| range.contains(number)))
    }

    /// An error on the line of the last word read.
    pub fn error(&self, found: &str, expected: &str) -> Error {
        let fault = format!("found {}, expected {}", found, expected);
        let fault = fault + advice(self.word); // not pasted
        bad_input(format!("line {}: {}", self.line, fault))
    }
}

fn is_blank(byte: &u8) -> bool {
    *byte == b' ' || *byte == b'\n'
}

/// A word, made fit for a message.
pub(super) fn quote(word: &str) -> String {
    match word.char_indices().nth(40) {
        Some((cut, _)) => format!("{:?}...", &word[..cut]),
        None if word.is_empty() => "the end of the input".into(),
        None => format!("{:?}", word),
    }
}
