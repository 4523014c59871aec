//! Would the judge take this output? Start with the table in `problems`.

pub mod blanks;
pub mod case;
pub mod folder;
pub mod notation;
pub mod output;
pub mod problems;
pub mod questions;
pub mod time;
pub mod verdict;
