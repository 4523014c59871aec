//! The reader of `one_file --short`: what `input` offers, for a judge's tidy data.

use std::io::{Error, ErrorKind, Result};

#[derive(Clone)]
pub struct Input<'a>(pub std::str::SplitWhitespace<'a>);

impl<'a> Input<'a> {
    pub fn at_end(&self) -> bool {
        self.0.clone().next().is_none()
    }

    pub fn word(&mut self) -> &'a str {
        self.0.next().unwrap_or("")
    }

    pub fn number(&mut self, name: &str, range: std::ops::RangeInclusive<usize>) -> Result<usize> {
        let word = self.word();
        let number = word.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.error(word, name))
    }

    pub fn amount(&mut self, name: &str) -> Result<usize> {
        self.number(name, 0..=64 << 20)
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
