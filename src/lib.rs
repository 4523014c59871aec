//! What the N-Queens programs share. Start with [`common`], the backtracker.
//!
//! | Function | What it gives |
//! |---|---|
//! | [`common::open_board`] | a board on which every square is allowed |
//! | [`common::search`] | each solution on the allowed squares, for a closure to use |
//! | [`common::count`], [`common::first_placement`], [`common::placements`] | their number, the first, or an iterator |
//! | [`mirror::count_mirrored`] | the count for an open board, by symmetry |
//! | [`narrowing::narrow`] | the allowed squares, without some that no solution can use |
//! | [`completion::first_completion`] | the first solution with some given queens |
//! | [`any_completion::any_completion`] | any solution with some given queens, on a large board too |
//! | [`construction::construct`] | one solution, from a formula |
//! | [`attack::is_peaceful`], [`attack::find_attack`] | whether no two queens attack each other, or two that do |
//!
//! ```
//! use n_queens::common::{open_board, placements};
//! let mut all = placements(&open_board(8));
//! assert_eq!(all.next(), Some(vec![0, 4, 7, 5, 2, 6, 1, 3]));
//! ```
//!
//! The backtracker takes 1 to 32 rows, and ignores any bits past the last column. Each extra row
//! makes a whole search about six times slower. It does not look ahead: where a low row allows
//! few squares, call `narrow` first.
//!
//! `any_completion` gives the same answer on every run. Its memory is quadratic in the size, and
//! so, as a rule, is its time. But completion is NP-complete, so some inputs take very long, even
//! at size 50. It recurses once for each row: size 2,000 fits a stack of 2 MiB.
//!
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

/// How judges write grids and placements. A header in these files would be pasted with them.
#[clippy::msrv = "1.41"]
mod format {
    /// A placement written as numbers.
    pub mod columns;
    /// A placement written as a board.
    pub mod drawing;
    /// Reads squares as a judge writes them.
    pub mod grid;
}

/// Two versions of the input and output. A paste swaps one for the other, and nothing else.
mod reader {
    /// What `one_file` pastes. It is declared only for rustfmt and clippy.
    #[allow(dead_code)]
    #[clippy::msrv = "1.41"]
    mod pasted {
        mod input;
        mod run;
        mod sizes;
    }

    /// What the binaries use: it adds all that a person at a keyboard needs.
    pub mod local {
        mod answers;
        pub mod encoding;
        pub mod input;
        mod labels;
        pub mod run;
        pub mod sizes;
        mod terminal;
        pub mod text;
        mod titles;
        mod untidy;
    }
}

#[doc(hidden)]
pub mod sources;

/// What the tools and the tests share. It is no part of the library's promise.
#[doc(hidden)]
pub mod tools {
    pub mod cases;
    pub mod command_line;
    pub mod guard;
    pub mod process;
    pub mod reading;
    pub mod temporary;
}

// The folders are in no public path: write `n_queens::mirror`, or `crate::mirror` in a module.
pub use format::{columns, drawing, grid};
pub use reader::local::{input, run, sizes};
use search::square;
pub use search::{any_completion, attack, completion, construction, mirror, narrowing};
