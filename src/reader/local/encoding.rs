//! Bytes in, plain text out.

use std::mem;

const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// UTF-16 after its byte-order mark, or else UTF-8. Blanks and line ends stay as they were saved.
pub fn decode(bytes: Vec<u8>) -> String {
    match bytes.get(..2) {
        Some([0xFF, 0xFE]) => from_utf16(&bytes, u16::from_le_bytes),
        Some([0xFE, 0xFF]) => from_utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(&bytes).into_owned(),
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let pairs = bytes.chunks_exact(2);
    let odd_byte = String::from_utf8_lossy(pairs.remainder());
    let units: Vec<u16> = pairs.map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units) + &odd_byte
}

/// Whatever editor, web page or keyboard `text` came from, its digits become ASCII,
/// its only blanks are ' ' and '\n', and it does not end with one.
pub fn plain(mut text: String) -> String {
    // `fold` never stops early, so it tests many bytes at once. That is faster than `any`.
    let is_odd = |byte: u8| !matches!(byte, b'\n' | b' '..=b'~');
    if text.bytes().fold(false, |any, byte| any | is_odd(byte)) {
        text.retain(|c| !is_invisible(c));
        let mut previous = ' ';
        let chars = text.trim_end().trim_end_matches('\x1A').chars(); // Ctrl-Z ends a DOS file
        let once = chars.filter(|&c| {
            // A CRLF is one line end, and a run of unreadable bytes is one mark.
            let pair = (mem::replace(&mut previous, c), c);
            pair != ('\r', '\n') && pair != (UNREADABLE, UNREADABLE)
        });
        text = once.map(plain_char).collect();
    }
    text.truncate(text.trim_end().len());
    text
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

fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{AD}' // a soft hyphen
        | '\u{200B}'..='\u{200F}' // zero-width spaces and joiners
        | '\u{202A}'..='\u{202E}' // marks of direction
        | '\u{2060}'..='\u{2069}' // more of both
    )
}

/// Whether `word` shows that its file was saved in an encoding that we do not read.
pub fn is_unreadable(word: &str) -> bool {
    word.contains([UNREADABLE, '\0'])
}
