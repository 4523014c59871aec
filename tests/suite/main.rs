//! The integration tests. `cargo test golden::` runs one module's.

// What the tests are made of. Cases are found, and programs run, by `check_program`'s own code.
#[path = "../../src/bin/check_program/cases.rs"]
mod cases;
mod checker;
mod formats;
mod judge;
mod naive;
#[path = "../../src/bin/check_program/process.rs"]
mod process;
mod programs;
mod random;

// The tests.
mod bad_input;
mod check_program;
mod command_lines;
mod count_fast;
mod golden;
mod library;
mod oracle;
mod own_problems;
mod pasted;
mod saved_runs;
mod streams;
#[cfg(target_os = "linux")]
mod terminal;
mod untidy_input;
