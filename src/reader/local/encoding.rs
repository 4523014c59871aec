//! What editors and web pages do to text, beyond what `whole::text` undoes.

use crate::reader::whole::text;
use std::io::Error;

const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// The characters of a file, with its blanks and line ends as they were saved.
pub fn decode(mut bytes: Vec<u8>) -> String {
    mark_utf16(&mut bytes);
    text::decode(bytes)
}

/// As `text::plain`, and without the characters that a web page does not show.
pub fn plain(mut text: String) -> String {
    if !text.is_ascii() {
        text.retain(|c| !is_invisible(c));
    }
    text::plain(text)
}

/// Gives UTF-16 its byte-order mark, if it has none. Such text has zero bytes, on one
/// side of each pair, and even its first word makes no sense as UTF-8.
fn mark_utf16(bytes: &mut Vec<u8>) {
    let start = &bytes[..bytes.len().min(1000)];
    if !start.contains(&0) || matches!(start, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
        return;
    }
    let text = String::from_utf8_lossy(start);
    let mut words = text.split(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    if words
        .find(|word| !word.is_empty())
        .is_some_and(|word| word.contains(['\0', UNREADABLE]))
    {
        let zeros = |side: usize| start.chunks_exact(2).filter(|pair| pair[side] == 0).count();
        let mark = if zeros(0) > zeros(1) {
            [0xFE, 0xFF]
        } else {
            [0xFF, 0xFE]
        };
        bytes.splice(..0, mark);
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{AD}' // a soft hyphen
        | '\u{200B}'..='\u{200F}' // zero-width spaces and joiners
        | '\u{202A}'..='\u{202E}' // marks of direction
        | '\u{2060}'..='\u{2069}' // more of both
    )
}

/// An `error` about `word`, with advice if that could not be decoded.
pub fn with_advice(error: Error, word: &str) -> Error {
    if word.contains([UNREADABLE, '\0']) {
        let advice = "this is in another encoding, so save the file as UTF-8";
        return text::bad_input(format!("{error}; {advice}"));
    }
    error
}
