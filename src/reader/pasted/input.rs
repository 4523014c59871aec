use std::io::{Error, ErrorKind, Result};

/// Gives the input word by word. The `'a` says that the text is borrowed.
#[derive(Clone)] // lets a program look ahead, in a copy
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
        self.rest = &self.rest.trim_start()[word.len()..]; // skip the blanks, and then the word
        word
    }

    /// The next word as a number in `range`. `name` is for the error message.
    pub fn number(&mut self, name: &str, range: std::ops::RangeInclusive<usize>) -> Result<usize> {
        let (min, max) = range.into_inner();
        let word = self.word();
        match word.parse::<usize>() {
            Ok(number) if min <= number && number <= max => Ok(number),
            _ => Err(self.error(word, &format!("{} from {} to {}", name, min, max))),
        }
    }

    /// The next word as a number of things that follow.
    pub fn amount(&mut self, name: &str) -> Result<usize> {
        self.number(name, 0..=100_000_000) // far more than any judge gives
    }

    /// A grid's next row of `size` marks: one word, or a line with blanks between its marks.
    pub fn grid_row(&mut self, size: usize, marks: [u8; 2]) -> Result<String> {
        let mut row = self.word().to_string();
        if row.len() < size {
            let line_end = self.rest.find(&['\r', '\n'][..]).unwrap_or(self.rest.len());
            row.extend(self.rest[..line_end].split_whitespace());
            self.rest = &self.rest[line_end..];
        }
        if row.len() != size || row.bytes().any(|mark| !marks.contains(&mark)) {
            let (one, other) = (marks[0] as char, marks[1] as char);
            let expected = format!("a row of {} marks, each {} or {}", size, one, other);
            return Err(self.error(&row, &expected));
        }
        Ok(row)
    }

    /// The error for bad input.
    pub fn error(&self, found: &str, expected: &str) -> Error {
        let found = if found.is_empty() { "the end" } else { found };
        let message = format!("found {}, expected {}", found, expected);
        Error::new(ErrorKind::InvalidData, message)
    }
}
