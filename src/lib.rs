//! What the N-Queens programs share. Start with [`common`], the backtracker.
//!
//! The modules marked 1.41 are pasted into judges, so they keep within that
//! Rust in every edition, and reach each other through `super::`.

// Searching
#[clippy::msrv = "1.41"]
pub mod common;

#[clippy::msrv = "1.41"]
pub mod any_completion;
#[clippy::msrv = "1.41"]
pub mod attack;
#[clippy::msrv = "1.41"]
pub mod completion;
#[clippy::msrv = "1.41"]
pub mod construction;
#[clippy::msrv = "1.41"]
pub mod mirror;
#[clippy::msrv = "1.41"]
pub mod narrowing;

// Reading
#[clippy::msrv = "1.41"]
pub mod grid;
#[clippy::msrv = "1.41"]
pub mod input;
#[clippy::msrv = "1.41"]
pub mod sizes;
#[clippy::msrv = "1.41"]
mod text;

// Writing
#[clippy::msrv = "1.41"]
pub mod columns;
#[clippy::msrv = "1.41"]
pub mod drawing;

// Running
#[clippy::msrv = "1.41"]
pub mod run;

/// For a person at a keyboard. Judges need none of it, so the lines
/// that call it are marked, and `one_file` leaves them out.
mod local {
    pub mod encoding;
    pub mod help;
    pub mod terminal;
    mod untidy;
}

/// What `one_file --short` pastes for the modules of the same names.
/// They are declared here only so that rustfmt and clippy see them.
#[allow(dead_code)]
#[clippy::msrv = "1.41"]
mod short {
    mod input;
    mod run;
}
