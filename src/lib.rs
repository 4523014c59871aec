//! What the N-Queens programs share. Start with [`common`], the backtracker.
//!
//! | Function | What it gives |
//! |---|---|
//! | [`common::open_board`] | a board on which every square is allowed |
//! | [`common::placements`], [`common::count`] | each solution on the allowed squares, or their number |
//! | [`mirror::count_mirrored`] | the count for an open board, by symmetry |
//! | [`narrowing::narrow`] | the allowed squares, without some that no solution can use |
//! | [`completion::first_completion`] | the first solution with some given queens |
//! | [`any_completion::any_completion`] | any solution with some given queens, on a large board too |
//! | [`construction::construct`] | one solution, from a formula |
//! | [`attack::find_attack`] | two queens that attack each other |
//!
//! The backtracker does not look ahead. Where a low row allows few squares, call `narrow` first.
//! [`input`] lists the forms of input that the programs take.
//!
//! The modules marked 1.41 are pasted into judges, so they keep within that Rust in
//! every edition. A module of your own is one file, `src/NAME.rs`, with a `pub mod` line here.
//! Give it a name that no module below has, since a pasted file puts them all side by side.

#[clippy::msrv = "1.41"]
pub mod common;

/// The questions that `common` alone cannot answer. Nothing here reads or writes.
#[clippy::msrv = "1.41"]
mod search {
    pub mod any_completion;
    pub mod attack;
    pub mod completion;
    pub mod construction;
    pub mod mirror;
    pub mod narrowing;
    pub mod square;
}

/// How judges write sizes, grids and placements.
#[clippy::msrv = "1.41"]
mod format {
    pub mod columns;
    pub mod drawing;
    pub mod grid;
    pub mod sizes;
}

/// Two versions of `input` and `run`. A paste swaps one for the other, and nothing else.
mod reader {
    /// What `one_file` pastes. It is declared only for rustfmt and clippy.
    #[allow(dead_code)]
    #[clippy::msrv = "1.41"]
    mod pasted {
        mod input;
        mod run;
    }

    /// What the binaries use: it adds all that a person at a keyboard needs.
    pub mod local {
        pub mod encoding;
        mod help;
        pub mod input;
        mod labels;
        pub mod run;
        pub mod source;
        mod terminal;
        mod untidy;
    }
}

/// What the tools and the tests share. It is no part of the library's promise.
#[doc(hidden)]
pub mod tools {
    pub mod cases;
    mod checkout;
    pub mod command_line;
    pub mod guard;
    pub mod process;
    pub mod random;
    pub mod reading;
    pub mod sources;
}

// The folders are in no public path: write `n_queens::mirror`, or `crate::mirror` in a module.
pub use format::{columns, drawing, grid, sizes};
pub use reader::local::{input, run};
use search::square;
pub use search::{any_completion, attack, completion, construction, mirror, narrowing};
