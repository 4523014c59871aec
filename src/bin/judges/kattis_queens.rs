//! Kattis queens: are these squares a solution?
//!
//! Input:   N, then N queens as x and y counted from 0, in any order. Two may be one square.
//! Output:  CORRECT or INCORRECT.
//! Example: 4/0 1/2 0/1 3/3 2 -> CORRECT (a / is a line break)
//! Limits:  N from 1 to 1,000,000 (the judge stops at 5,000).
//! Idea:    look for a line that two queens share.
//! Cost:    linear in N.

use n_queens::attack::is_peaceful;
use n_queens::grid::read_xy;
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let size = input.number("N", 1..=1_000_000)?;
    let mut queens = Vec::new();
    for _ in 0..size {
        queens.push(read_xy(input, size)?);
    }
    let correct = is_peaceful(size, &queens);
    writeln!(output, "{}", if correct { "CORRECT" } else { "INCORRECT" })
}
