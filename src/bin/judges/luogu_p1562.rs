//! Luogu P1562: count n queens around blocked squares.
//!
//! Input:   n, then n rows in which * is free and . is blocked (CSES has it reversed).
//! Output:  the number of placements on the free squares.
//! Example: 4/*.**/****/****/**** -> 1 (a / is a line break)
//! Limits:  n from 1 to 32 (the judge stops at 14).
//! Idea:    a blocked square stops no attack, so it is merely not allowed.
//!          Drop the hopeless squares first, lest a blocked row be found last.
//! Cost:    a whole search, with no symmetry; past n = 18 only a well-blocked board ends soon.

use n_queens::common::count;
use n_queens::grid::read_grid;
use n_queens::input::Input;
use n_queens::narrowing::narrow;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let size = input.number("n", 1..=32)?;
    let free = read_grid(input, size, b'*', b'.')?;
    writeln!(output, "{}", count(&narrow(&free)))
}
