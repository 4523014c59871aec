//! The two ways to put a problem and its modules into one file.

use crate::edit::{edit, Edit};
use crate::items::{items, words_in_paths, Import, Item, ROOTS};
use crate::tokens::{code, tokens, Token};
use n_queens::sources::SourceFile;
use std::collections::{BTreeMap, BTreeSet};

/// The names taken from each module of `std`.
type Imports<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// One list of items, as a person would write it. `None` unless every source takes
/// what it needs by plain `use` lines, and no name would change its meaning.
pub fn flat(problem: &SourceFile, modules: &[SourceFile]) -> Option<String> {
    let sources = Vec::from_iter([problem].into_iter().chain(modules));
    let (mut imports, mut bodies) = (Imports::new(), Vec::new());
    for source in &sources {
        let mut others = sources.iter().filter(|other| other.path != source.path);
        if others.any(|other| captures(other, source)) {
            return None;
        }
        let text = without_imports(&source.text, &mut imports)?;
        if needs_its_module(&text) {
            return None;
        }
        bodies.push(plain_header(&text).trim().to_owned());
    }
    bodies.retain(|body| !code(body).is_empty()); // such a module had only `use` lines
    let problems_items = items(&problem.text);
    let first_use = problems_items.iter().find(|item| item.kind == "use")?;
    let before = plain_header(&problem.text[..first_use.range().start]);
    let mut text = bodies.join("\n\n") + "\n";
    text.insert_str(before.trim_start().len(), &(use_lines(imports) + "\n"));
    Some(text)
}

/// `source` without its `use` lines, if all are plain. Those of `std` go into `imports`.
fn without_imports<'a>(source: &'a str, imports: &mut Imports<'a>) -> Option<String> {
    let mut cuts = Vec::new();
    for item in items(source).iter().filter(|item| item.kind == "use") {
        let Import { path, names, .. } = Import::parse(&source[item.range()])?;
        match path.split_once("::")? {
            ("std", _) => imports.entry(path).or_default().extend(names),
            (root, module) if ROOTS.contains(&root) && !module.contains("::") => {}
            _ => return None,
        }
        let next = source.len() - source[item.range().end..].trim_start().len();
        cuts.push(Edit::cut(item.range().start..next));
    }
    Some(edit(source, cuts))
}

/// Whether `source` would mean something else outside a module of its own.
fn needs_its_module(source: &str) -> bool {
    let words = ["n_queens", "super", "crate", "mod", "macro_rules"];
    code(source).iter().any(|token| words.contains(&token.text))
}

fn use_lines(imports: Imports) -> String {
    let mut lines = String::new();
    for (path, names) in imports {
        let mut import = Import {
            is_public: false,
            path,
            names: Vec::from_iter(names),
        };
        import.names.sort_by_key(|&name| name != "self"); // as rustfmt does
        lines += &(import.line() + "\n");
    }
    lines
}

/// Whether `owner` has an item whose name `user` gives to something else, such as its own.
fn captures(owner: &SourceFile, user: &SourceFile) -> bool {
    let imported = words_in_paths(&user.text, &ROOTS);
    let mut owned = items(&owner.text);
    // `run` takes the problem's `solve` under the same name.
    owned.retain(|item| !["use", "impl"].contains(&item.kind) && item.name != "solve");
    code(&user.text).windows(3).any(|tokens| {
        let [before, name, after] = [0, 1, 2].map(|index| tokens[index].text);
        let is_item = name.starts_with(char::is_uppercase) || ["(", "::", "<"].contains(&after);
        let is_free = is_item && ![".", "::"].contains(&before) && !imported.contains(&name);
        is_free && owned.iter().any(|item| item.name == name)
    })
}

/// The problem as it is, and the modules inside `mod n_queens`, where no name can meet theirs.
/// The line `preface` stands above that.
pub fn nested(problem: &SourceFile, preface: &str, modules: &[SourceFile]) -> String {
    let items = items(&problem.text);
    let text = rerooted(&problem.text, "n_queens", |token| {
        if is_inside(token, "mod", &items) {
            return Some("crate::n_queens");
        }
        // In edition 2015, a bare path after `use` would start outside a judge's `mod solution`.
        let is_import = problem.text[..token.start].trim_end().ends_with("use");
        is_import.then_some("self::n_queens")
    });
    let modules: Vec<String> = modules.iter().map(as_module).collect();
    let text = plain_header(text.trim_end());
    format!(
        "{text}\n\n{preface}\nmod n_queens {{\n{}}}\n",
        modules.join("\n")
    )
}

fn as_module(module: &SourceFile) -> String {
    let source = module.text.trim();
    let items = items(source);
    // `super` still holds where a judge puts the whole file into a module of its own.
    let text = rerooted(source, "crate", |token| {
        let is_import =
            is_inside(token, "use", &items) && source[token.start..].starts_with("crate::");
        Some(if is_import {
            "super"
        } else {
            "crate::n_queens"
        })
    });
    let mut strings = tokens(&text);
    strings.retain(|token| token.is_string());
    let in_string = |at: usize| strings.iter().any(|string| string.range().contains(&at));
    let ends = text.match_indices('\n').map(|(end, _)| end);
    let ends = ends.filter(|&end| !text[end..].starts_with("\n\n") && !in_string(end));
    let indents = ends.map(|end| Edit::replace(end + 1..end + 1, "        "));
    let body = edit(&text, indents);
    format!("    pub mod {} {{\n        {body}\n    }}\n", module.name())
}

fn is_inside(token: Token, kind: &str, items: &[Item]) -> bool {
    let mut of_the_kind = items.iter().filter(|item| item.kind == kind);
    of_the_kind.any(|item| item.range().contains(&token.start))
}

/// Gives a `new_root`, if there is one, to each path that starts at `root`.
fn rerooted(source: &str, root: &str, new_root: impl Fn(Token) -> Option<&'static str>) -> String {
    let mut edits = Vec::new();
    for pair in code(source).windows(2) {
        let (token, next) = (pair[0], pair[1]);
        if token.text == root && matches!(next.text, "::" | "as") {
            edits.extend(new_root(token).map(|new| Edit::replace(token.range(), new)));
        }
    }
    edit(source, edits)
}

/// Turns the `//!` at the top into `//`, since other items may come before it.
fn plain_header(source: &str) -> String {
    let comments = tokens(source)
        .into_iter()
        .take_while(|token| token.is_comment());
    let docs = comments.filter(|token| token.text.starts_with("//!"));
    let edits = docs.map(|token| Edit::replace(token.start..token.start + 3, "//"));
    edit(source, edits)
}
