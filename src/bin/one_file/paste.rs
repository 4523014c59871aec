//! Picks what to paste: a problem's source, and the modules that it uses.
//!
//! Two comments steer this. A line that ends in `// not pasted` stays behind. And where the
//! judge calls a function, so does all that follows `// Not pasted from here on`.

use crate::edit::{edit, Edit};
use crate::items::{items, words_in_paths, Item};
use crate::layout::{flat, nested};
use crate::prune::prune;
use crate::source::{library, Length, Source};
use crate::tokens::tokens;
use crate::verify::{check_source, compile, Check};
use std::io::{self, Write};

const LOCAL_LINE: &str = "// not pasted";
const LOCAL_REST: &str = "// Not pasted from here on";

/// `problem` as one file for its judge, or why that cannot be.
pub fn one_file(mut problem: Source, length: Length) -> Result<String, String> {
    let is_function = cut_local_rest(&mut problem)?;
    problem.text = without_comments(&problem.text, |comment| comment.ends_with(LOCAL_LINE));
    let modules = modules_for(&problem, library(length), length);
    modules
        .iter()
        .chain([&problem])
        .try_for_each(check_source)?;
    joined(&problem, &modules, is_function)
}

/// What `problem` needs from the `library`. A short file keeps no `///` or `//!` of a module.
pub fn modules_for(problem: &Source, mut library: Vec<Source>, length: Length) -> Vec<Source> {
    for module in &mut library {
        module.text = without_comments(&module.text, |comment| {
            let is_doc = comment.starts_with("///") || comment.starts_with("//!");
            comment.ends_with(LOCAL_LINE) || is_doc && length == Length::Short
        });
    }
    let mut used = used_by(problem, &library);
    if length == Length::Short {
        prune(problem, &mut used);
        used = used_by(problem, &used);
    }
    used
}

/// The flat layout if that compiles cleanly, or else the nested one. A function always
/// gets the latter, as it is pasted among its judge's items, whose names must not meet ours.
fn joined(problem: &Source, modules: &[Source], is_function: bool) -> Result<String, String> {
    let is_clean = |text: &String| {
        let passes = |edition: &str| compile(text, &[edition, "-Dwarnings"]) == Check::Passed;
        passes("--edition=2015") && passes("--edition=2021")
    };
    if let Some(text) = flat(problem, modules).filter(|text| !is_function && is_clean(text)) {
        return Ok(text);
    }
    let (text, path) = (nested(problem, modules), problem.path);
    let submission = text.clone() + if is_function { judges_items(&text) } else { "" };
    match compile(&submission, &["--edition=2021"]) {
        Check::Failed(fault) => return Err(format!("{path}: {fault}")),
        Check::NotRun(cause) => warn(&format!("rustc could not check this file: {cause}")),
        Check::Passed => {
            if let Check::Failed(fault) = compile(&submission, &["--edition=2015"]) {
                let when = "That is under a bare rustc, as on some judges; --edition 2021 works.";
                warn(&format!("{path}: {fault}\n{when}"));
            }
        }
    }
    Ok(text)
}

fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "warning: {message}");
}

/// What a judge adds to a function.
fn judges_items(text: &str) -> &'static str {
    match item(text, "struct", "Solution") {
        Some(_) => "fn main() {}",
        None => "fn main() {} struct Solution;",
    }
}

fn item<'a>(source: &'a str, kind: &str, name: &str) -> Option<Item<'a>> {
    let mut items = items(source).into_iter();
    items.find(|item| (item.kind, item.name) == (kind, name))
}

/// Cuts off what only runs a function locally, and says whether there was any.
/// With no line that says where, LeetCode's `impl Solution` is kept alone.
fn cut_local_rest(problem: &mut Source) -> Result<bool, String> {
    let (text, path) = (&problem.text, problem.path);
    let tokens = tokens(text);
    let advice = format!("To choose, add a line `{LOCAL_REST}`, as leetcode_52.rs does");
    if let Some(marker) = tokens.iter().find(|t| t.text.starts_with(LOCAL_REST)) {
        problem.text = text[..marker.start].into();
    } else if let Some(block) = item(text, "impl", "Solution") {
        if block.tokens.iter().all(|token| token.text != "pub") {
            return Err(format!(
                "{path}: has `impl Solution`, so the judge may want only that. {advice}. \
                 To paste it all, rename the type"
            ));
        }
        warn(&format!(
            "{path}: only `impl Solution` is pasted. {advice}."
        ));
        let header = tokens.iter().take_while(|t| t.text.starts_with("//!"));
        let header_end = header.last().map_or(0, |line| line.range().end);
        problem.text = format!("{}\n\n{}", &text[..header_end], &text[block.range()]);
    } else {
        return Ok(false);
    }
    Ok(true)
}

/// `source` without the lines that end in an `unwanted` comment. Only the
/// marker takes the code before it along.
fn without_comments(source: &str, unwanted: impl Fn(&str) -> bool) -> String {
    let mut comments = tokens(source);
    comments.retain(|token| token.is_comment() && unwanted(token.text));
    let cuts = comments.iter().map(|comment| {
        let line = source[..comment.start].rfind('\n').map_or(0, |end| end + 1);
        let is_whole_line =
            comment.text.ends_with(LOCAL_LINE) || source[line..comment.start].trim().is_empty();
        let cut = match is_whole_line {
            true => line..source.len().min(comment.range().end + 1),
            false => comment.range(),
        };
        Edit::cut(cut)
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
