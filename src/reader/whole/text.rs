//! Bytes in, plain text out.

use std::io::{Error, ErrorKind, Read, Result};

pub const MAX_BYTES: usize = 64 << 20; // 64 MiB

/// All of `source`, unless it is over the limit.
pub fn read_bytes(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let outcome = source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    outcome.map_err(|error| bad_input(format!("cannot read the input: {}", error)))?;
    if bytes.len() > MAX_BYTES {
        return Err(bad_input("the input is over the limit of 64 MiB".into()));
    }
    Ok(bytes)
}

/// UTF-16 after its byte-order mark, or else UTF-8.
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
    String::from_utf16_lossy(&units) + &*odd_byte
}

/// Whatever editor, shell or keyboard `text` came from, its digits
/// become ASCII, and its only blanks are ' ' and '\n'.
pub fn plain(text: String) -> String {
    if text.bytes().all(is_plain) {
        return text;
    }
    let mut previous = ' ';
    let chars = text.trim_end().trim_end_matches('\x1A').chars(); // Ctrl-Z ends a DOS file
    let once = chars.filter(|&c| {
        // A CRLF is one line end, and a run of unreadable bytes is one mark.
        let pair = (std::mem::replace(&mut previous, c), c);
        pair != ('\r', '\n') && pair != ('\u{FFFD}', '\u{FFFD}')
    });
    once.map(plain_char).collect()
}

fn is_plain(byte: u8) -> bool {
    byte == b'\n' || (b' '..=b'~').contains(&byte)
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

pub fn bad_input(message: String) -> Error {
    Error::new(ErrorKind::InvalidData, message)
}
