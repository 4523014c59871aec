//! Luogu P1219: the first three solutions, and the count.
//!
//! Input:   n.
//! Output:  up to three ascending placements as columns counted from 1, then the count.
//! Example: 6 -> 2 4 6 1 3 5/3 6 2 5 1 4/4 1 5 2 6 3/4 (a / is a line break)
//! Limits:  n from 1 to 18 (the judge asks 6 to 13).
//! Idea:    stop one search after three placements, and use symmetry for the count.
//! Cost:    a part of a search; n = 18 takes minutes.

use n_queens::columns::one_based;
use n_queens::common::{open_board, search};
use n_queens::input::Input;
use n_queens::mirror::count_mirrored;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let size = input.number("n", 1..=18)?;
    let mut first_three = Vec::new();
    search(&open_board(size), |placement| {
        first_three.push(one_based(placement, " "));
        first_three.len() < 3
    });
    for line in first_three {
        writeln!(output, "{}", line)?;
    }
    writeln!(output, "{}", count_mirrored(size))
}
