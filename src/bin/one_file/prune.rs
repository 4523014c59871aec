//! Drops from the modules what a problem never reaches.
//!
//! This goes by names alone, and keeps whatever is in doubt.

use crate::items::{import, items, use_line, words_in_paths, Item};
use crate::source::Source;
use crate::tokens::{code, edit, in_word, Token};
use std::ops::Range;

type Edit = (Range<usize>, String);

/// Cuts one unused thing at a time, since each cut may leave others unused.
pub fn prune(problem: &Source, modules: &mut [Source]) {
    while let Some((index, cuts)) = (0..modules.len()).find_map(|index| {
        let sources: Vec<&Source> = modules.iter().chain([problem]).collect();
        Some((index, next_cut(&modules[index], &sources)?))
    }) {
        let text = edit(&modules[index].text, cuts);
        modules[index].text = text;
    }
}

fn next_cut(module: &Source, all: &[&Source]) -> Option<Vec<Edit>> {
    let items = items(&module.text);
    let cut = |item: &Item| (lines_of(&module.text, item.range()), String::new());
    let others = all.iter().filter(|source| source.path != module.path);
    let roots = ["n_queens", "super", "crate", module.name];
    let wanted: Vec<&str> = others
        .flat_map(|source| words_in_paths(&source.text, &roots))
        .collect();

    for item in &items {
        match item.kind {
            "fn" | "struct" | "enum" | "type" | "const" if item.name != "_" => {
                // A type's `impl` blocks are no use of it, and go with it.
                let is_own = |other: &&Item| {
                    other.range() == item.range()
                        || other.kind == "impl" && is_for(other, item.name)
                };
                let (own, rest): (Vec<&Item>, Vec<&Item>) = items.iter().partition(is_own);
                if !wanted.contains(&item.name)
                    && !rest.iter().any(|other| mentions(other, item.name))
                {
                    return Some(own.into_iter().map(cut).collect());
                }
            }
            "impl" if item.head().iter().all(|token| token.text != "for") => {
                let mut methods = item
                    .members()
                    .into_iter()
                    .filter(|member| member.kind == "fn");
                if let Some(unused) = methods.find(|method| !is_called(method.name, all)) {
                    return Some(vec![cut(&unused)]);
                }
            }
            "use" if item.name == "super" => {
                let is_used = |name: &str| {
                    let is_trait =
                        |source: &&Source| source.text.contains(&format!("trait {name}"));
                    items
                        .iter()
                        .any(|other| other.kind != "use" && mentions(other, name))
                        || all.iter().any(is_trait)
                };
                match shorter_import(&module.text[item.range()], is_used) {
                    Some(import) if import.is_empty() => return Some(vec![cut(item)]),
                    Some(import) => return Some(vec![(item.range(), import)]),
                    None => {}
                }
            }
            _ => {}
        }
    }
    None
}

/// Whether this `impl` block belongs to the type `name`.
fn is_for(block: &Item, name: &str) -> bool {
    let after_for = block.head().rsplit(|token| token.text == "for").next();
    let mut words = after_for.unwrap_or_default().iter().map(|token| token.text);
    words.find(|word| word.starts_with(char::is_uppercase)) == Some(name)
}

/// A method of the same name is no mention; a constant in a format string is.
fn mentions(item: &Item, name: &str) -> bool {
    let in_format = |token: Token| {
        token.text.contains('{') && token.text.split(|c| !in_word(c)).any(|word| word == name)
    };
    let is_constant = name.starts_with(char::is_uppercase);
    (0..item.tokens.len()).any(|index| match item.tokens[..=index] {
        [.., first, second, _] if second.text == "." && first.text != "." => false,
        [.., token] => token.text == name || is_constant && token.is_string() && in_format(token),
        [] => false,
    })
}

fn is_called(method: &str, all: &[&Source]) -> bool {
    let is_call = |pair: &[Token]| matches!(pair[0].text, "." | "::") && pair[1].text == method;
    all.iter()
        .any(|source| code(&source.text).windows(2).any(is_call))
}

/// A plain `use` line with only the names that are used, if some are not.
fn shorter_import(line: &str, is_used: impl Fn(&str) -> bool) -> Option<String> {
    let (path, names) = import(line).filter(|(_, names)| !names.contains(&"self"))?;
    let used: Vec<&str> = names.iter().copied().filter(|name| is_used(name)).collect();
    (used != names).then(|| use_line(path, &used))
}

/// `range` with the blanks before it, or those after it if it is the first of its block or group.
fn lines_of(source: &str, range: Range<usize>) -> Range<usize> {
    let (before, after) = (&source[..range.start], &source[range.end..]);
    let gap_before = &before[before.trim_end().len()..];
    let gap_after = &after[..after.len() - after.trim_start().len()];
    let is_first = before.trim_end().ends_with('{')
        || gap_before.len() > gap_after.len() && !after.trim_start().starts_with('}');
    match is_first {
        true => range.start..range.end + gap_after.len(),
        false => range.start - gap_before.len()..range.end,
    }
}
