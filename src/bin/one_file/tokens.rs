//! Cuts Rust into tokens, so that a string or a comment is never taken for code.

use std::ops::Range;

/// A word, `::`, a single mark, or a whole literal or comment.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn range(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_comment(self) -> bool {
        self.text.starts_with("//") || self.text.starts_with("/*")
    }

    pub fn is_string(self) -> bool {
        !self.is_comment() && self.text.contains('"')
    }

    /// How much deeper in brackets the code after this token is.
    pub fn nesting(self) -> i32 {
        match self.text {
            "{" | "(" | "[" => 1,
            "}" | ")" | "]" => -1,
            _ => 0,
        }
    }
}

pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        let (text, after) = rest.split_at(first_length(rest).unwrap_or(rest.len()));
        let start = source.len() - rest.len();
        tokens.push(Token { text, start });
        rest = after.trim_start();
    }
    tokens
}

/// The tokens that are not comments.
pub fn code(source: &str) -> Vec<Token<'_>> {
    let mut tokens = tokens(source);
    tokens.retain(|token| !token.is_comment());
    tokens
}

pub fn in_word(c: char) -> bool {
    c == '_' || c.is_alphanumeric()
}

/// The length of the first token, or `None` if it runs to the end.
fn first_length(text: &str) -> Option<usize> {
    let word = &text[..text.find(|c| !in_word(c))?];
    let hashes = text[word.len()..]
        .bytes()
        .take_while(|&byte| byte == b'#')
        .count();
    let quote = word.len() + hashes;
    if matches!(word, "r" | "br" | "cr") && text[quote..].starts_with('"') {
        let end = format!("\"{}", "#".repeat(hashes));
        return Some(quote + 1 + text[quote + 1..].find(&end)? + end.len());
    }
    let mut chars = text.chars();
    match (chars.next()?, chars.next(), chars.next()) {
        _ if !word.is_empty() => Some(word.len()),
        ('/', Some('/'), _) => text.find('\n'),
        ('/', Some('*'), _) => block_comment_length(text.as_bytes()),
        ('"', ..) | ('\'', Some('\\'), _) | ('\'', _, Some('\'')) => quoted_length(text.as_bytes()),
        (':', Some(':'), _) => Some(2),
        (mark, ..) => Some(mark.len_utf8()),
    }
}

fn quoted_length(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    while *text.get(at)? != text[0] {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

fn block_comment_length(text: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        match text.get(at..at + 2)? {
            b"/*" => (at, depth) = (at + 2, depth + 1),
            b"*/" => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    Some(at)
}
