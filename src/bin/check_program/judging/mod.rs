//! Would the judge take this output? Start with the table in `problems`.

pub mod case;
pub mod folder;
pub mod notation;
pub mod output;
pub mod problems;
pub mod questions;
pub mod verdict;
