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
    end.map_or(line.into(), |(end, _)| format!("{} [cut]", &line[..end]))
}

/// A sentence for each kind of bug that the checked build could not look for.
fn missing_checks(program: &Program) -> Vec<String> {
    let gaps = program.build.iter().flat_map(|build| &build.checked.gaps);
    gaps.map(|gap| format!("We could not check {gap}."))
        .collect()
}
