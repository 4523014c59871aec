//! Reads the input word by word, as `cin` does in C++.

use std::io::{Error, ErrorKind, Result};

/// The text that is not read yet. The `'a` says that it is borrowed, not copied.
#[derive(Clone)] // for any problem that needs to look ahead
pub struct Input<'a> {
    pub rest: &'a str,
}

impl<'a> Input<'a> {
    /// Whether every word has been read.
    pub fn at_end(&self) -> bool {
        self.rest.trim_start().is_empty()
    }

    /// The next word, or "" at the end.
    pub fn word(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        let word = text.split_whitespace().next().unwrap_or("");
        self.rest = &text[word.len()..];
        word
    }

    /// The next word as a number in `range`. `name` describes it in an error message.
    pub fn number(&mut self, name: &str, range: std::ops::RangeInclusive<usize>) -> Result<usize> {
        let word = self.word();
        match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => {
                let (min, max) = (range.start(), range.end());
                let expected = format!("a number from {} to {} for {}", min, max, name);
                Err(self.error(&quote(word), &expected))
            }
        }
    }

    /// The next word as a number of things that follow.
    pub fn amount(&mut self, name: &str) -> Result<usize> {
        let word = self.word();
        word.parse().map_err(|_| self.error(&quote(word), name))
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
            let line = self.rest.split(&['\r', '\n'][..]).next().unwrap_or("");
            self.rest = &self.rest[line.len()..];
            row.extend(line.split_whitespace());
        }
        row
    }

    /// The error for bad input.
    pub fn error(&self, found: &str, expected: &str) -> Error {
        let message = format!("found {}, expected {}", found, expected);
        Error::new(ErrorKind::InvalidData, message)
    }
}

/// A word in quotation marks.
pub fn quote(word: &str) -> String {
    format!("{:?}", word)
}
