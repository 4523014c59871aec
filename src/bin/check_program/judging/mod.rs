//! Would the judge take this output? Start with the table in `rules`.

pub mod blanks;
pub mod case;
pub mod folder;
pub mod notation;
pub mod output;
pub mod questions;
pub mod rules;
pub mod solutions;
pub mod verdict;
