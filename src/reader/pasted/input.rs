use std::io::{Error, ErrorKind, Result};

/// Reads word by word, as `cin` does in C++. The `'a` says that the text is borrowed.
#[derive(Clone)] // lets a problem look ahead, if it needs to
pub struct Input<'a> {
    pub rest: &'a str, // what is not read yet
}

impl<'a> Input<'a> {
    /// Whether every word has been read.
    pub fn at_end(&self) -> bool {
        self.rest.trim_start().is_empty()
    }

    /// The next word, or "" at the end.
    pub fn word(&mut self) -> &'a str {
        let word = self.rest.split_whitespace().next().unwrap_or("");
        self.rest = &self.rest.trim_start()[word.len()..];
        word
    }

    /// The next word as a number in `range`. `name` is for the error message.
    pub fn number(&mut self, name: &str, range: std::ops::RangeInclusive<usize>) -> Result<usize> {
        let word = self.rest.split_whitespace().next().unwrap_or("");
        self.rest = &self.rest.trim_start()[word.len()..];
        match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => {
                let message = format!("{} must be from {} to {}", name, range.start(), range.end());
                Err(Error::new(ErrorKind::InvalidData, message))
            }
        }
    }

    /// The next word as a number of things that follow.
    pub fn amount(&mut self, name: &str) -> Result<usize> {
        self.number(name, 0..=100_000_000)
    }

    /// A grid's next row of `size` marks: one word, or a line with blanks between its marks.
    pub fn grid_row(&mut self, size: usize, marks: [u8; 2]) -> Result<String> {
        let text = self.rest.trim_start();
        let mut written = text.split_whitespace().next().unwrap_or("");
        if written.len() < size {
            written = text.split(&['\r', '\n'][..]).next().unwrap_or("");
        }
        self.rest = &text[written.len()..];
        let row: String = written.split_whitespace().collect();
        if row.len() != size || row.bytes().any(|mark| !marks.contains(&mark)) {
            let (one, other) = (marks[0] as char, marks[1] as char);
            let message = format!("a row must have {} marks, each {} or {}", size, one, other);
            return Err(Error::new(ErrorKind::InvalidData, message));
        }
        Ok(row)
    }

    /// The error for bad input.
    pub fn error(&self, found: &str, expected: &str) -> Error {
        let message = format!("found {}, expected {}", found, expected);
        Error::new(ErrorKind::InvalidData, message)
    }
}
