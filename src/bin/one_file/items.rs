//! The items of a source, and the names that it takes from elsewhere.

use crate::tokens::{code, in_word, Token};
use std::ops::Range;

/// The words with which a path into the library can start.
pub const ROOTS: [&str; 3] = ["n_queens", "super", "crate"];

const KINDS: [&str; 11] = [
    "fn",
    "struct",
    "enum",
    "type",
    "const",
    "static",
    "use",
    "impl",
    "mod",
    "trait",
    "macro_rules",
];

pub struct Item<'a> {
    /// Its keyword, or "" if that is none of `KINDS`.
    pub kind: &'a str,
    /// The word after the keyword.
    pub name: &'a str,
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Item<'a> {
    pub fn range(&self) -> Range<usize> {
        self.tokens[0].start..self.tokens[self.tokens.len() - 1].range().end
    }

    /// The tokens before its first brace.
    pub fn head(&self) -> &[Token<'a>] {
        self.tokens
            .split(|token| token.text == "{")
            .next()
            .unwrap_or_default()
    }

    /// The items between its braces.
    pub fn members(&self) -> Vec<Item<'a>> {
        split(
            self.tokens
                .get(self.head().len() + 1..self.tokens.len() - 1)
                .unwrap_or_default(),
        )
    }
}

pub fn items(source: &str) -> Vec<Item<'_>> {
    split(&code(source))
}

fn split<'a>(tokens: &[Token<'a>]) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    let (mut start, mut depth, mut kind, mut name) = (0, 0, "", "");
    for (index, token) in tokens.iter().enumerate() {
        depth += token.nesting();
        if depth == 0 && KINDS.contains(&token.text) && (kind.is_empty() || name == "fn") {
            (kind, name) = (
                token.text,
                tokens.get(index + 1).map_or("", |next| next.text),
            );
        }
        let needs_semicolon = ["use", "const", "static", "type"].contains(&kind);
        if depth == 0 && (token.text == ";" || token.text == "}" && !needs_semicolon) {
            let tokens = tokens[start..=index].to_vec();
            items.push(Item { kind, name, tokens });
            (start, kind, name) = (index + 1, "", "");
        }
    }
    items
}

/// A plain `use path::name;` or `use path::{names};`, perhaps after `pub`.
pub struct Import<'a> {
    pub is_public: bool,
    pub path: &'a str,
    pub names: Vec<&'a str>,
}

impl<'a> Import<'a> {
    pub fn parse(line: &'a str) -> Option<Import<'a>> {
        let private = line.trim_start_matches("pub ");
        let whole_path = private.strip_prefix("use ")?.strip_suffix(';')?;
        let (path, names) = match whole_path.rsplit_once("::")? {
            ("std", name) if !name.contains(['{', '*', ' ']) => (whole_path, "self"),
            split => split,
        };
        let names: Vec<&str> = names.trim_matches(['{', '}']).split(", ").collect();
        let is_plain = !path.contains('{') && names.iter().all(|name| name.chars().all(in_word));
        is_plain.then_some(Import {
            is_public: private != line,
            path,
            names,
        })
    }

    /// The opposite of `parse`.
    pub fn line(&self) -> String {
        let (public, path) = (if self.is_public { "pub " } else { "" }, self.path);
        match self.names[..] {
            ["self"] => format!("{public}use {path};"),
            [name] => format!("{public}use {path}::{name};"),
            _ => format!("{public}use {path}::{{{}}};", self.names.join(", ")),
        }
    }
}

/// The words of each path that starts at one of `roots`, groups in braces included.
/// A glob or an alias of a root could bring in any name, so then all words are returned.
pub fn words_in_paths<'a>(source: &'a str, roots: &[&str]) -> Vec<&'a str> {
    let code: Vec<&str> = code(source).iter().map(|token| token.text).collect();
    let mut words = Vec::new();
    for start in (0..code.len()).filter(|&index| roots.contains(&code[index])) {
        let mut depth = 0;
        for pair in code[start..].windows(2) {
            match *pair {
                ["::" | "{" | ",", "*"] => return code,
                [root, "as"] if roots.contains(&root) || root == "self" => return code,
                ["::", "{"] => depth += 1,
                [_, "}"] if depth > 0 => depth -= 1,
                [before, word] if depth > 0 || before == "::" || word == "::" => words.push(word),
                _ => break,
            }
        }
    }
    words
}
