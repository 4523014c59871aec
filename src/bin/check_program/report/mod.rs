//! Puts a pass or a failure on one screen.

mod crash;
mod failure;
mod pass;

pub use failure::Findings;
pub use pass::Summary;

const WIDEST_LINE: usize = 95;

/// The first `most` characters of `line`.
fn cut(line: &str, most: usize) -> String {
    let end = line.char_indices().nth(most);
    end.map_or(line.into(), |(end, _)| format!("{} ...", &line[..end]))
}
