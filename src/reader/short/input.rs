//! The reader of `one_file --short`: what `input` offers, for a judge's tidy data.

use std::io::{Error, ErrorKind, Result};

#[derive(Clone)]
pub struct Input<'a>(pub &'a str); // the text that is not read yet

impl<'a> Input<'a> {
    pub fn at_end(&self) -> bool {
        self.0.trim_start().is_empty()
    }

    pub fn word(&mut self) -> &'a str {
        let text = self.0.trim_start();
        let word = text.split(char::is_whitespace).next().unwrap_or("");
        self.0 = &text[word.len()..];
        word
    }

    pub fn number(&mut self, name: &str, range: std::ops::RangeInclusive<usize>) -> Result<usize> {
        let word = self.word();
        let number = word.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.error(word, name))
    }

    pub fn amount(&mut self, name: &str) -> Result<usize> {
        const MORE_THAN_ANY_INPUT_HOLDS: usize = 64 * 1024 * 1024;
        self.number(name, 0..=MORE_THAN_ANY_INPUT_HOLDS)
    }

    pub fn t_sizes(&mut self, name: &str, max: usize) -> Result<Vec<usize>> {
        let cases = self.amount("T")?;
        (0..cases).map(|_| self.number(name, 1..=max)).collect()
    }

    pub fn grid_row(&mut self, size: usize, marks: [u8; 2]) -> String {
        let mut row = self.word().to_string();
        if row.bytes().filter(|byte| marks.contains(byte)).count() < size {
            // Blanks may stand between the marks: then the row ends with its line.
            let line = self.0.split(&['\r', '\n'][..]).next().unwrap_or("");
            self.0 = &self.0[line.len()..];
            row.extend(line.split_whitespace());
        }
        row
    }

    pub fn error(&self, found: &str, expected: &str) -> Error {
        let fault = format!("found {:?}, expected {}", found, expected);
        Error::new(ErrorKind::InvalidData, fault)
    }
}

/// `error` adds the quotation marks.
pub fn quote(word: &str) -> String {
    word.to_string()
}
