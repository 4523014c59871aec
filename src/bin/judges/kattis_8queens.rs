//! Kattis 8queens: is this grid a solution?
//!
//! Input:   8 rows of . and *, where * is a queen. There may be more or fewer than eight.
//! Output:  valid for exactly eight queens that do not attack each other, or else invalid.
//! Example: *......./....*.../.......*/.....*../..*...../......*./.*....../...*....
//!          -> valid (a / is a line break)
//! Limits:  size 8.
//! Idea:    count the queens, and look for a line that two of them share.
//! Cost:    one pass over the grid.

use n_queens::attack::is_peaceful;
use n_queens::grid::{read_row, Square};
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let mut queens = Vec::new();
    for row in 0..8 {
        for column in read_row(input, 8, b'*', b'.')? {
            queens.push(Square { row, column });
        }
    }
    let valid = queens.len() == 8 && is_peaceful(8, &queens);
    writeln!(output, "{}", if valid { "valid" } else { "invalid" })
}
