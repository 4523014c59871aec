//! Puts a pass or a failure on one screen.

mod crash;
mod failure;
mod pass;

pub use failure::Findings;
pub use pass::Summary;

use crate::running::program::Program;

const WIDEST_LINE: usize = 95;

/// The first `most` characters of `line`.
fn cut(line: &str, most: usize) -> String {
    let end = line.char_indices().nth(most);
    end.map_or(line.into(), |(end, _)| format!("{} ...", &line[..end]))
}

/// A note for each kind of bug that the user's compiler could not look for.
fn missing_checks(program: &Program) -> Vec<String> {
    let missing = program
        .build
        .iter()
        .flat_map(|build| &build.checked.missing);
    let note = |what: &&str| format!("Note:    this compiler could not check for {what}.");
    missing.map(note).collect()
}
