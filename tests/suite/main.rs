//! The integration tests. `cargo test golden::` runs one module's.

mod helpers;

mod bad_input;
#[cfg(unix)]
mod check_program;
mod command_lines;
mod count_fast;
mod golden;
mod library;
mod oracle;
mod own_problems;
mod pasted;
mod readme;
mod saved_runs;
mod streams;
#[cfg(target_os = "linux")]
mod terminal;
mod untidy_input;
mod wrong_programs;
