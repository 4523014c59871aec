//! `check_program` on right programs, and on one that is wrong in each way.
//! Most of those programs are Unix tools, such as `printf`.
//!
//! `cargo test` runs these before the golden tests, which must be the first to show a broken
//! search. So a test here that runs our search is ignored, and `.ci/run` runs it.

#[allow(dead_code)] // the suite uses the rest
#[path = "../helpers/mod.rs"]
mod helpers;
mod runs;

mod bad_indexes;
mod compilers;
mod drivers;
mod explanations;
mod folders;
mod functions;
mod processes;
mod sources;
mod verdicts;
