//! Picks what to paste: a problem's source, and the modules that it uses.
//!
//! Two comments steer this. A line that ends in `// not pasted` stays behind. And where the
//! judge calls a function, so does all that follows `// Not pasted from here on`.

use crate::items::{items, words_in_paths};
use crate::layout::{flat, nested};
use crate::prune::prune;
use crate::source::{modules, short_modules, Source};
use crate::tokens::{edit, tokens};
use crate::verify::{check_source, compile, warn};

const LOCAL_LINE: &str = "// not pasted";
const LOCAL_REST: &str = "// Not pasted from here on";

#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    Whole,
    Short,
}

/// `problem` as one file for its judge, or why that cannot be.
pub fn one_file(mut problem: Source, length: Length) -> Result<String, String> {
    let is_function = cut_local_rest(&mut problem)?;
    problem.text = without_comments(&problem.text, |comment| comment == LOCAL_LINE);
    let mut library = modules();
    if length == Length::Short {
        library.splice(..0, short_modules()); // the first of a name is taken
    }
    for module in &mut library {
        module.text = without_comments(&module.text, |comment| {
            let is_doc = comment.starts_with("///") || comment.starts_with("//!");
            comment == LOCAL_LINE || is_doc && length == Length::Short
        });
    }
    let mut used = used_by(&problem, &library);
    if length == Length::Short {
        prune(&problem, &mut used);
        used = used_by(&problem, &used);
    }
    used.iter().chain([&problem]).try_for_each(check_source)?;

    joined(&problem, &used, is_function)
}

/// The flat layout if that compiles cleanly, or else the nested one. A function always
/// gets the latter, as it is pasted among its judge's items, whose names must not meet ours.
fn joined(problem: &Source, modules: &[Source], is_function: bool) -> Result<String, String> {
    let editions = ["--edition=2015", "--edition=2021"];
    let is_clean = |text: &String| {
        editions
            .iter()
            .all(|edition| compile(text, &[edition, "-Dwarnings"]).is_ok())
    };
    if let Some(text) = flat(problem, modules).filter(|text| !is_function && is_clean(text)) {
        return Ok(text);
    }
    let text = nested(problem, modules);
    let submission = text.clone() + if is_function { judges_items(&text) } else { "" };
    let in_file = |fault: String| format!("{}: {fault}", problem.path);
    compile(&submission, &["--edition=2021"]).map_err(in_file)?;
    if let Err(fault) = compile(&submission, &["--edition=2015"]).map_err(in_file) {
        warn(&format!(
            "{fault}\nThat is under a bare rustc, as on some judges; --edition 2021 works."
        ));
    }
    Ok(text)
}

/// What a judge adds to a function.
fn judges_items(text: &str) -> &'static str {
    match has_item(text, "struct", "Solution") {
        true => "fn main() {}",
        false => "fn main() {} struct Solution;",
    }
}

fn has_item(source: &str, kind: &str, name: &str) -> bool {
    items(source)
        .iter()
        .any(|item| (item.kind, item.name) == (kind, name))
}

/// Cuts off what only runs a function locally, and says whether there was any.
fn cut_local_rest(problem: &mut Source) -> Result<bool, String> {
    let mut tokens = tokens(&problem.text).into_iter();
    if let Some(start) = tokens
        .find(|token| token.text.starts_with(LOCAL_REST))
        .map(|token| token.start)
    {
        problem.text.truncate(start);
        return Ok(true);
    }
    if has_item(&problem.text, "impl", "Solution") {
        return Err(format!(
            "{}: has `impl Solution`, so the judge may want only that. If so, put the rest below \
             a line `{LOCAL_REST}`, as leetcode_52.rs does. If not, rename the type",
            problem.path
        ));
    }
    Ok(false)
}

/// `source` without the lines that end in an `unwanted` comment. Only the
/// marker takes the code before it along.
fn without_comments(source: &str, unwanted: impl Fn(&str) -> bool) -> String {
    let mut comments = tokens(source);
    comments.retain(|token| token.is_comment() && unwanted(token.text));
    let cuts = comments.iter().map(|comment| {
        let line = source[..comment.start].rfind('\n').map_or(0, |end| end + 1);
        let is_whole_line =
            comment.text == LOCAL_LINE || source[line..comment.start].trim().is_empty();
        match is_whole_line {
            true => (
                line..source.len().min(comment.range().end + 1),
                String::new(),
            ),
            false => (comment.range(), String::new()),
        }
    });
    edit(source, cuts)
}

/// The modules that `problem` reaches, directly or not, with the backtracker first.
fn used_by(problem: &Source, library: &[Source]) -> Vec<Source> {
    let mut used: Vec<Source> = Vec::new();
    let mut names = words_in_paths(&problem.text, &["n_queens"]);
    while let Some(name) = names.pop() {
        let module = library.iter().find(|module| module.name == name);
        if let Some(module) = module.filter(|_| used.iter().all(|old| old.name != name)) {
            used.push(module.clone());
            names.extend(words_in_paths(&module.text, &["super", "crate"]));
        }
    }
    used.sort_by_key(|module| (module.name != "common", module.name));
    used
}
