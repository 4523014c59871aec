//! AtCoder ARC001 C: complete eight queens from a grid.
//!
//! Input:   8 rows of . and Q. The queens may attack each other, or share a row.
//! Output:  the first ascending completion (the judge takes any), or No Answer.
//! Example: QQQ...../......../......../......../......../......../......../........
//!          -> No Answer (a / is a line break)
//! Limits:  size 8, and any number of queens (the judge gives three).
//! Idea:    a row with a given queen allows only that square; the queen rules out others.
//! Cost:    at most one search of size 8.

use n_queens::completion::first_completion;
use n_queens::drawing::draw;
use n_queens::grid::read_grid;
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let given = read_grid(input, 8, b'Q', b'.')?;
    match first_completion(&given) {
        Some(placement) => write!(output, "{}", draw(&placement)),
        None => writeln!(output, "No Answer"),
    }
}
