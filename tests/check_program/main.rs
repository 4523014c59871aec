//! `check_program` on right programs, and on one that is wrong in each way.
//! Most of those programs are Unix tools, such as `printf`.
//! `cargo test --test tool_check_program` runs only these.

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
