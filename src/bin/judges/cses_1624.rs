//! CSES 1624: count eight queens around blocked squares.
//!
//! Input:   8 rows in which . is free and * is blocked.
//! Output:  the number of placements on the free squares.
//! Example: *......./......../......../......../......../......../......../........
//!          -> 88 (a / is a line break)
//! Limits:  size 8.
//! Idea:    a blocked square stops no attack, so it is merely not allowed.
//! Cost:    at most one search of size 8.

use n_queens::common::count;
use n_queens::grid::read_grid;
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let free = read_grid(input, 8, b'.', b'*')?;
    writeln!(output, "{}", count(&free))
}
