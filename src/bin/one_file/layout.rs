//! The two ways to put a problem and its modules into one file.

use crate::items::{import, items, use_line, words_in_paths};
use crate::source::Source;
use crate::tokens::{code, edit, tokens, Token};
use std::collections::{BTreeMap, BTreeSet};

/// The names taken from each module of `std`. The flag sorts `self` first, as rustfmt does.
type Imports<'a> = BTreeMap<&'a str, BTreeSet<(bool, &'a str)>>;

/// One list of items, as a person would write it. `None` unless every source takes
/// what it needs by plain `use` lines, and no name would change its meaning.
pub fn flat(problem: &Source, modules: &[Source]) -> Option<String> {
    let sources = Vec::from_iter([problem].into_iter().chain(modules));
    let (mut imports, mut bodies) = (Imports::new(), Vec::new());
    for source in &sources {
        let mut others = sources.iter().filter(|other| other.path != source.path);
        if others.any(|other| captures(other, source)) {
            return None;
        }
        let text = without_imports(&source.text, &mut imports)?;
        bodies.push(at_the_top_level(&plain_header(&text))?);
    }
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
        let line = &source[item.range()];
        let (path, names) = match import(line)? {
            ("std", names) if names.len() == 1 => (&line[4..line.len() - 1], vec!["self"]),
            other => other,
        };
        let names = names.into_iter().map(|name| (name != "self", name));
        match path.split_once("::")? {
            ("std", _) => imports.entry(path).or_default().extend(names),
            ("n_queens" | "super", module) if !module.contains("::") => {}
            _ => return None,
        }
        let next = source.len() - source[item.range().end..].trim_start().len();
        cuts.push((item.range().start..next, String::new()));
    }
    Some(edit(source, cuts))
}

/// `source` as it stands outside any module, unless it depends on being inside one.
fn at_the_top_level(source: &str) -> Option<String> {
    const VISIBILITY: &str = "pub(super) ";
    let mut cuts = Vec::new();
    for Token { text, start } in code(source) {
        match text {
            "pub" if source[start..].starts_with(VISIBILITY) => {
                cuts.push((start..start + VISIBILITY.len(), String::new()))
            }
            "super" if source[..start].ends_with("pub(") => {}
            "n_queens" | "super" | "crate" | "mod" | "macro_rules" => return None,
            _ => {}
        }
    }
    Some(edit(source, cuts).trim().to_owned())
}

fn use_lines(imports: Imports) -> String {
    let mut lines = String::new();
    for (path, names) in imports {
        let names = Vec::from_iter(names.into_iter().map(|(_, name)| name));
        lines += &(use_line(path, &names) + "\n");
    }
    lines
}

/// Whether `owner` has an item whose name `user` gives to something else, such as its own.
fn captures(owner: &Source, user: &Source) -> bool {
    let imported = words_in_paths(&user.text, &["n_queens", "super"]);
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
pub fn nested(problem: &Source, modules: &[Source]) -> String {
    let mut own_modules = items(&problem.text);
    own_modules.retain(|item| item.kind == "mod");
    let is_inside = |token: Token| {
        own_modules
            .iter()
            .any(|item| item.range().contains(&token.start))
    };
    let text = rerooted(&problem.text, |token| {
        token.text == "n_queens" && is_inside(token)
    });
    let modules: Vec<String> = modules.iter().map(as_module).collect();
    let text = plain_header(text.trim_end());
    format!(
        "{text}\n\n#[allow(dead_code, unused_imports)]\nmod n_queens {{\n{}}}\n",
        modules.join("\n")
    )
}

fn as_module(module: &Source) -> String {
    let text = rerooted(module.text.trim(), |token| token.text == "crate");
    let mut strings = tokens(&text);
    strings.retain(|token| token.is_string());
    let in_string = |at: usize| strings.iter().any(|string| string.range().contains(&at));
    let ends = text.match_indices('\n').map(|(end, _)| end);
    let ends = ends.filter(|&end| !text[end..].starts_with("\n\n") && !in_string(end));
    let body = edit(&text, ends.map(|end| (end + 1..end + 1, " ".repeat(8))));
    format!("    pub mod {} {{\n        {body}\n    }}\n", module.name)
}

/// Makes each path that starts at a root lead into `mod n_queens`.
fn rerooted(source: &str, is_root: impl Fn(Token) -> bool) -> String {
    let code = code(source);
    let roots = code
        .windows(2)
        .filter(|pair| is_root(pair[0]) && matches!(pair[1].text, "::" | "as"));
    edit(
        source,
        roots.map(|pair| (pair[0].range(), "crate::n_queens".into())),
    )
}

/// Turns the `//!` at the top into `//`, since other items may come before it.
fn plain_header(source: &str) -> String {
    let comments = tokens(source)
        .into_iter()
        .take_while(|token| token.is_comment());
    let docs = comments.filter(|token| token.text.starts_with("//!"));
    edit(
        source,
        docs.map(|token| (token.start..token.start + 3, "//".into())),
    )
}
