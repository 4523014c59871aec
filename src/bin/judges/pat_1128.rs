//! PAT 1128, on PTA: which of these boards are solutions?
//!
//! Input:   K, then K boards: N, and for each column its queen's row counted from 1.
//! Output:  YES or NO, a line for each board.
//! Example: 2/4 2 4 1 3/4 1 3 4 2 -> YES/NO (a / is a line break)
//! Limits:  N from 1 to 1,000,000 (the judge asks 4 to 1,000); K may be 0.
//! Idea:    look for a line that two queens share.
//! Cost:    linear in the input.

use n_queens::attack::is_peaceful;
use n_queens::grid::Square;
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    for _ in 0..input.amount("K")? {
        let size = input.number("N", 1..=1_000_000)?;
        let mut queens = Vec::new();
        for column in 0..size {
            let row = input.number("a row", 1..=size)? - 1;
            queens.push(Square { row, column });
        }
        let is_solution = is_peaceful(size, &queens);
        writeln!(output, "{}", if is_solution { "YES" } else { "NO" })?;
    }
    Ok(())
}
