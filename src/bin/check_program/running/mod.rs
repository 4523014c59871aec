//! Runs the program on the cases, until one fails.

pub mod attempt;
pub mod program;
pub mod sisters;
