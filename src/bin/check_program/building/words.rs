//! The words and marks of a source in any of the languages, without comments and strings.
//! This is exact enough to find a class or a `main`, and serves for nothing else.

use super::languages::Name;
use n_queens::tools::reading::text_of;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub start: usize,
    /// How many braces are open around it.
    pub depth: i32,
}

/// What starts a comment or a long string, and what ends it.
const IN_PYTHON: &[(&str, &str)] = &[("#", "\n"), ("'''", "'''"), ("\"\"\"", "\"\"\"")];
const IN_JAVA: &[(&str, &str)] = &[("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\"")];
const IN_OTHERS: &[(&str, &str)] = &[("//", "\n"), ("/*", "*/")];

/// A source as text.
/// A character in GBK may end in the byte of `\`, which must not join a comment to the next line.
pub fn code_of(bytes: Vec<u8>) -> String {
    let text = text_of(bytes).replace("\r\n", "\n");
    text.replace("\u{FFFD}\\\n", "\u{FFFD}\n")
}

pub fn words(source: &str, language: Name) -> Vec<Word<'_>> {
    let (mut words, mut depth) = (Vec::new(), 0);
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        if let Some(length) = skipped_length(rest, language) {
            rest = rest[length..].trim_start();
            continue;
        }
        let name = rest.find(|c: char| c != '_' && !c.is_alphanumeric());
        let (text, after) = rest.split_at(name.unwrap_or(rest.len()).max(first.len_utf8()));
        let start = source.len() - rest.len();
        words.push(Word { text, start, depth });
        depth += i32::from(text == "{") - i32::from(text == "}");
        rest = after.trim_start();
    }
    words
}

/// Where the words of `phrase` first stand in a row, outside any braces. A `_` is any word.
pub fn find_outermost(words: &[Word], phrase: &str) -> Option<usize> {
    let fits = |(word, wanted): (&Word, &str)| wanted == word.text || wanted == "_";
    let mut rows = words.windows(phrase.split(' ').count());
    rows.position(|row| row[0].depth == 0 && row.iter().zip(phrase.split(' ')).all(fits))
}

/// The length of the comment or string at the start of `text`, if there is one.
fn skipped_length(text: &str, language: Name) -> Option<usize> {
    let pairs = match language {
        Name::Python => IN_PYTHON,
        Name::Java => IN_JAVA,
        _ => IN_OTHERS,
    };
    for (start, end) in pairs {
        if let Some(inside) = text.strip_prefix(start) {
            let length = inside.find(end).map(|at| start.len() + at + end.len());
            return Some(length.unwrap_or(text.len()));
        }
    }
    match text.as_bytes() {
        [b'"', ..] | [b'\'', b'\\', ..] | [b'\'', _, b'\'', ..] => Some(quoted_length(text)),
        [b'\'', ..] if language == Name::Python => Some(quoted_length(text)),
        _ => None, // any other ' is a lifetime, or stands between digits
    }
}

/// Up to the closing quotation mark, or else to the end of the line.
fn quoted_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at = 1;
    while at < bytes.len() && bytes[at] != bytes[0] && bytes[at] != b'\n' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(at + 1)
}
