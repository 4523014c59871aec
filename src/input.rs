//! Text in, words and numbers out, and errors that name the line.

use std::io::{Error, ErrorKind, Read, Result};
use std::ops::RangeInclusive;

const MAX_BYTES: usize = 64 << 20;

/// All of `source` as plain text: whatever editor, shell or keyboard it came from,
/// its digits are ASCII and its only blanks are ' ' and '\n'.
pub(super) fn read_text(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    let outcome = source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    outcome.map_err(|error| bad_input(format!("cannot read the input: {}", error)))?;
    if bytes.len() > MAX_BYTES {
        return Err(bad_input("the input is over the limit of 64 MiB".into()));
    }
    let text = match bytes.get(..2) {
        Some([0xFF, 0xFE]) => from_utf16(&bytes, u16::from_le_bytes),
        Some([0xFE, 0xFF]) => from_utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(&bytes).into_owned(),
    };
    let text = text.replace("\r\n", "\n");
    let plain = text.trim_end().trim_end_matches('\x1A').chars(); // Ctrl-Z ends a DOS file
    Ok(plain.map(plain_char).collect())
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let pairs = bytes.chunks_exact(2);
    let odd_byte = String::from_utf8_lossy(pairs.remainder());
    let units: Vec<u16> = pairs.map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units) + &*odd_byte
}

fn plain_char(c: char) -> char {
    match c {
        '\r' | '\n' => '\n',
        '\u{FF01}'..='\u{FF5E}' => (c as u32 - 0xFEE0) as u8 as char, // full-width ASCII
        '\u{FEFF}' => ' ',                                            // byte-order mark
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

fn bad_input(message: String) -> Error {
    Error::new(ErrorKind::InvalidData, message)
}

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
