//! What the N-Queens programs share. Start with [`common`], the backtracker.
//!
//! The modules marked 1.41 are pasted into judges, so they keep within that Rust in
//! every edition. A module of your own goes directly in `src`, with a `pub mod` line here.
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

/// Three versions of `input` and `run`. Each file is pasted whole, or never.
mod reader {
    /// What `one_file --short` pastes. It is declared only for rustfmt and clippy.
    #[allow(dead_code)]
    #[clippy::msrv = "1.41"]
    mod short {
        mod input;
        mod run;
    }

    /// What `one_file` pastes: it has clear errors, and reads UTF-16.
    #[allow(dead_code)] // only a pasted file calls its `run`
    #[clippy::msrv = "1.41"]
    pub mod whole {
        pub mod input;
        pub mod run;
        pub mod text;
    }

    /// What the binaries use. It wraps `whole`, and adds what a person at a keyboard needs.
    pub mod local {
        pub mod encoding;
        mod help;
        pub mod input;
        mod labels;
        pub mod run;
        mod terminal;
        mod untidy;
    }
}

/// What the tools and the tests share. It is no part of the library's promise.
#[doc(hidden)]
pub mod tools {
    pub mod cases;
    pub mod command_line;
    pub mod process;
    pub mod random;
    pub mod reading;
}

// The folders are in no public path: write `n_queens::mirror`, or `crate::mirror` in a module.
pub use format::{columns, drawing, grid, sizes};
pub use reader::local::{input, run};
use search::square;
pub use search::{any_completion, attack, completion, construction, mirror, narrowing};
