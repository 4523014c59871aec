//! What the N-Queens programs share. Start with [`common`], the backtracker.
//!
//! The modules marked 1.41 are pasted into judges, so they keep within that
//! Rust in every edition, and reach each other through `super::`.

#[clippy::msrv = "1.41"]
pub mod columns;
#[clippy::msrv = "1.41"]
pub mod common;
#[clippy::msrv = "1.41"]
pub mod completion;
#[clippy::msrv = "1.41"]
pub mod drawing;
#[clippy::msrv = "1.41"]
pub mod grid;
#[clippy::msrv = "1.41"]
pub mod input;
#[clippy::msrv = "1.41"]
pub mod mirror;
#[clippy::msrv = "1.41"]
pub mod run;
#[clippy::msrv = "1.41"]
pub mod sizes;
mod terminal;
#[clippy::msrv = "1.41"]
mod text;
