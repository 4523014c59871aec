//! The tests of all but `check_program` and the golden cases. `cargo test oracle::` runs one module's.

#[allow(dead_code)] // the other tests use the rest
#[path = "../helpers/mod.rs"]
mod helpers;

mod bad_input;
mod command_lines;
mod count_fast;
mod facts;
mod golden_runner;
mod library;
mod oracle;
mod own_problems;
mod pasted;
mod pasted_reader;
mod saved_runs;
mod streams;
mod terminal;
mod testdata;
mod untidy_input;
mod wrong_programs;
