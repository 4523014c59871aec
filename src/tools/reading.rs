//! The binaries' own reader, for a file instead of standard input.

use crate::input::Input;
use crate::reader::local::{encoding::decode, text::InputText};
use std::io::Result;

/// A file's text, without the marks that Windows may put at its start and its end.
pub fn text_of(bytes: Vec<u8>) -> String {
    let mut text = decode(bytes);
    if text.trim_end().ends_with('\x1A') {
        text.truncate(text.trim_end().trim_end_matches('\x1A').len());
    }
    text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
    text
}

/// What `read` makes of the input `text`.
pub fn read_input<T>(text: &str, read: fn(&mut Input) -> Result<T>) -> Result<T> {
    read(&mut Input::new(&InputText::of(text)))
}

/// The line of the last word that was read from `input`, counted from 0.
pub fn line_index(input: &Input) -> usize {
    input.line - 1
}
