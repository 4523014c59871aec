//! All the integration tests but the golden ones. `cargo test oracle::` runs one module's.

mod helpers;

mod bad_input;
#[cfg(unix)]
mod check_program;
mod command_lines;
mod count_fast;
mod facts;
mod golden_runner;
mod library;
mod oracle;
mod own_problems;
mod pasted;
mod saved_runs;
mod streams;
#[cfg(target_os = "linux")]
mod terminal;
mod testdata;
mod untidy_input;
mod wrong_programs;
