//! Picks what to paste: a problem's source, and what it uses of the modules.
//!
//! Where the judge calls a function, all that follows `// Not pasted from here on` stays behind.

use crate::comments::without_comments;
use crate::items::{items, words_in_paths};
use crate::layout::{flat, nested};
use crate::prune::prune;
use crate::tokens::tokens;
use crate::verify::{check_source, compile, Check};
use n_queens::sources::{self, SourceFile, LARGER};
use std::io::{self, Write};

const LOCAL_REST: &str = "// Not pasted from here on";

/// The problems whose judges limit a source file, and to how many bytes.
const BYTE_LIMITS: [(&str, usize); 1] = [("spoj_nqueen", 10_000)];

/// Stands above the modules of a function.
const WHY_A_MODULE: &str =
    "// The helpers are in a module, so that their names cannot conflict with the judge's.";
/// Stands above those of a program that has no flat layout, perhaps because of a warning.
const NO_WARNINGS: &str = "#[allow(dead_code, unused_imports)]";

/// How most judges call rustc, and how the rest do.
const USUAL: &[&str] = &["-O", "--edition=2021"];
const BARE: &[&str] = &[];

#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    Kept,
    Dropped,
}

/// `problem` as one file for its judge, or why that cannot be.
pub fn one_file(mut problem: SourceFile, comments: Comments) -> Result<String, String> {
    let is_function = cut_local_rest(&mut problem);
    cut_advice_on_larger_sizes(&mut problem);
    let modules = modules_for(&problem, &sources::modules());
    modules
        .iter()
        .chain([&problem])
        .try_for_each(check_source)?;
    let mut text = joined(&problem, &modules, is_function)?;
    if comments == Comments::Dropped {
        text = without_comments(&text);
    }
    match BYTE_LIMITS.iter().find(|(name, _)| *name == problem.name()) {
        Some(&(_, limit)) => within(limit, text),
        None => Ok(text),
    }
}

/// `text`, without its comments if they do not fit in so many bytes.
pub fn within(limit: usize, text: String) -> Result<String, String> {
    let bytes = |text: &str| text.len() + text.lines().count(); // a browser sends CRLF
    if bytes(&text) <= limit {
        return Ok(text);
    }
    let code = without_comments(&text);
    let cause = format!("the judge takes at most {limit} bytes");
    if bytes(&code) > limit {
        return Err(format!("{cause}, and the code has {}", bytes(&code)));
    }
    warn(&format!("the comments are left out, because {cause}"));
    Ok(code)
}

/// What `problem` needs from the `library`.
pub fn modules_for(problem: &SourceFile, library: &[SourceFile]) -> Vec<SourceFile> {
    let mut used = used_by(problem, library);
    prune(problem, &mut used);
    used_by(problem, &used)
}

fn is_clean(text: &str) -> bool {
    let passes =
        |flags: &[&str]| compile(text, &[flags, &["-Dwarnings"]].concat()) == Check::Passed;
    passes(BARE) && passes(USUAL)
}

/// The flat layout if that compiles cleanly, or else the nested one. A function always
/// gets the latter, as it is pasted among its judge's items, whose names must not meet ours.
fn joined(
    problem: &SourceFile,
    modules: &[SourceFile],
    is_function: bool,
) -> Result<String, String> {
    if let Some(text) = flat(problem, modules).filter(|text| !is_function && is_clean(text)) {
        return Ok(text);
    }
    let preface = if is_function {
        WHY_A_MODULE
    } else {
        NO_WARNINGS
    };
    let (text, path) = (nested(problem, preface, modules), &problem.path);
    let submission = submission(&text, is_function);
    match compile(&submission, USUAL) {
        Check::Failed(fault) => return Err(format!("{path}: {fault}")),
        Check::NotRun(cause) => warn(&format!("rustc could not check this file: {cause}")),
        Check::Passed => {
            if let Check::Failed(fault) = compile(&submission, BARE) {
                let when = "That is with a bare rustc, as on some judges; -O --edition 2021 works.";
                warn(&format!("{path}: {fault}\n{when}"));
            }
        }
    }
    Ok(text)
}

fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "warning: {message}");
}

/// `text`, with what a judge adds to a function.
fn submission(text: &str, is_function: bool) -> String {
    if !is_function {
        return text.into();
    }
    let items = items(text);
    let mut structs = items.iter().filter(|item| item.kind == "struct");
    if structs.any(|item| item.name == "Solution") {
        format!("{text}fn main() {{}}")
    } else {
        format!("{text}fn main() {{}} struct Solution;")
    }
}

/// Cuts off what only runs a function locally, and says whether there was any.
fn cut_local_rest(problem: &mut SourceFile) -> bool {
    let tokens = tokens(&problem.text);
    let Some(marker) = tokens.iter().find(|it| it.text.starts_with(LOCAL_REST)) else {
        return false;
    };
    problem.text.truncate(marker.start);
    true
}

fn cut_advice_on_larger_sizes(problem: &mut SourceFile) {
    let advice = problem.header().find(|line| line.starts_with(LARGER));
    if let Some(line) = advice.map(|advice| format!("//! {advice}\n")) {
        problem.text = problem.text.replacen(&line, "", 1);
    }
}

/// The modules that `problem` reaches, directly or not: the backtracker first, the reader last.
fn used_by(problem: &SourceFile, library: &[SourceFile]) -> Vec<SourceFile> {
    let mut used: Vec<SourceFile> = Vec::new();
    let mut names = words_in_paths(&problem.text, &["n_queens"]);
    while let Some(name) = names.pop() {
        let module = library.iter().find(|module| module.name() == name);
        if let Some(module) = module.filter(|_| used.iter().all(|old| old.name() != name)) {
            used.push(module.clone());
            names.extend(words_in_paths(&module.text, &["super", "crate"]));
        }
    }
    let place = |module: &SourceFile| {
        let folders = ["src/common", "src/search", "src/format", "src/reader"];
        folders.iter().position(|it| module.path.starts_with(it))
    };
    used.sort_by_cached_key(|module| (place(module), module.path.clone()));
    used
}
