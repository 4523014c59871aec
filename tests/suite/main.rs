//! The integration tests. `cargo test golden::` runs one module's.

mod count_fast;
mod formats;
mod golden;
mod input_rules;
mod judge;
mod naive;
mod oracle;
mod pasted;
mod programs;
mod random;
mod streams;
