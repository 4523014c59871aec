//! The integration tests. `cargo test golden` runs one module's.

mod formats;
mod golden;
mod input_rules;
mod naive;
mod oracle;
mod programs;
mod random;
mod streams;
