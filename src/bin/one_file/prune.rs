//! Drops from the modules what a problem never reaches.
//!
//! This goes by names alone, and keeps whatever is in doubt.

use crate::comments::with_its_comments;
use crate::edit::{edit, Edit};
use crate::items::{items, words_in_paths, Import, Item, ROOTS};
use crate::tokens::{code, in_word, Token};
use n_queens::sources::SourceFile;

/// Cuts one unused thing at a time, since each cut may leave others unused.
pub fn prune(problem: &SourceFile, modules: &mut [SourceFile]) {
    while let Some((index, cuts)) = (0..modules.len()).find_map(|index| {
        let sources: Vec<&SourceFile> = modules.iter().chain([problem]).collect();
        Some((index, Module::new(&modules[index], &sources).next_cut()?))
    }) {
        modules[index].text = edit(&modules[index].text, cuts);
    }
}

/// A module, among `all` the sources of a pasted file.
struct Module<'a> {
    text: &'a str,
    items: Vec<Item<'a>>,
    /// The names that the other sources may take from it.
    wanted: Vec<&'a str>,
    all: &'a [&'a SourceFile],
}

impl<'a> Module<'a> {
    fn new(module: &'a SourceFile, all: &'a [&'a SourceFile]) -> Module<'a> {
        let others = all.iter().filter(|source| source.path != module.path);
        let roots = [&ROOTS[..], &[module.name()]].concat();
        let wanted = others.flat_map(|source| words_in_paths(&source.text, &roots));
        Module {
            text: &module.text,
            items: items(&module.text),
            wanted: wanted.collect(),
            all,
        }
    }

    fn next_cut(&self) -> Option<Vec<Edit>> {
        self.items.iter().find_map(|item| match item.kind {
            "fn" | "struct" | "enum" | "type" | "const" => self.cut_if_unused(item),
            "impl" => Some(vec![self.cut_unused_method(item)?]),
            "use" if ROOTS.contains(&item.name) => Some(vec![self.cut_unused_names(item)?]),
            _ => None,
        })
    }

    /// A type's `impl` blocks are no use of it, and go with it.
    fn cut_if_unused(&self, item: &Item) -> Option<Vec<Edit>> {
        let is_own = |other: &&Item| {
            other.range() == item.range() || other.kind == "impl" && is_for(other, item.name)
        };
        let (own, rest): (Vec<&Item>, Vec<&Item>) = self.items.iter().partition(is_own);
        let is_used = item.name == "_"
            || self.wanted.contains(&item.name)
            || rest.iter().any(|other| mentions(other, item.name));
        (!is_used).then(|| own.iter().map(|item| cut(self.text, item)).collect())
    }

    fn cut_unused_method(&self, block: &Item) -> Option<Edit> {
        if block.head().iter().any(|token| token.text == "for") {
            return None; // a trait needs all its methods
        }
        let is_unused = |member: &&Item| member.kind == "fn" && !is_called(member.name, self.all);
        Some(cut(self.text, block.members().iter().find(is_unused)?))
    }

    fn cut_unused_names(&self, item: &Item) -> Option<Edit> {
        let mut import = Import::parse(&self.text[item.range()])?;
        let names = import.names.len();
        import.names.retain(|name| {
            let is_mention = |other: &Item| other.kind != "use" && mentions(other, name);
            let is_trait = |source: &&SourceFile| source.text.contains(&format!("trait {name}"));
            *name == "self"
                || import.is_public && self.wanted.contains(name)
                || self.items.iter().any(is_mention)
                || self.all.iter().any(is_trait)
        });
        match import.names.len() {
            0 => Some(cut(self.text, item)),
            left if left < names => Some(Edit::replace(item.range(), &import.line())),
            _ => None,
        }
    }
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

fn is_called(method: &str, all: &[&SourceFile]) -> bool {
    let is_call = |pair: &[Token]| matches!(pair[0].text, "." | "::") && pair[1].text == method;
    all.iter()
        .any(|source| code(&source.text).windows(2).any(is_call))
}

/// Cuts `item` and its comments, with the blanks before it, or those after it if it is
/// the first of its group.
fn cut(source: &str, item: &Item) -> Edit {
    let range = with_its_comments(source, item.range());
    let (before, after) = (&source[..range.start], &source[range.end..]);
    let gap_before = &before[before.trim_end().len()..];
    let gap_after = &after[..after.len() - after.trim_start().len()];
    let is_first = before.trim_end().ends_with('{')
        || gap_before.len() > gap_after.len() && !after.trim_start().starts_with('}');
    Edit::cut(match is_first {
        true => range.start..range.end + gap_after.len(),
        false => range.start - gap_before.len()..range.end,
    })
}
