//! AtCoder ARC001 C: complete eight queens from a grid.
//!
//! Input:   8 rows of . and Q. The queens may attack each other, or share a row.
//! Output:  the first ascending completion (the judge takes any), or No Answer.
//! Example: QQQ...../......../......../......../......../......../......../........
//!          -> No Answer (a / is a line break)
//! Limits:  size 8, and any number of queens (the judge gives three).
//! Idea:    a row with a given queen allows only that square.
//! Cost:    at most one search of size 8.

use n_queens::common::{first_placement, open_board};
use n_queens::drawing::draw;
use n_queens::grid::read_row;
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let mut allowed = open_board(8);
    for row in &mut allowed {
        for column in read_row(input, 8, b'Q', b'.')? {
            *row &= 1 << column; // two queens in one row leave it no square
        }
    }
    match first_placement(&allowed) {
        Some(placement) => write!(output, "{}", draw(&placement)),
        None => writeln!(output, "No Answer"),
    }
}
