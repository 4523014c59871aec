//! Runs the program on the cases, until one fails.

pub mod attempt;
pub mod checked;
pub mod program;
pub mod series;
pub mod sisters;
#[cfg(unix)]
pub mod stack;
