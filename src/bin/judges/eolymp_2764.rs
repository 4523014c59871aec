//! eolymp 2764: any one solution of a large board.
//!
//! Input:   N.
//! Output:  a placement (the judge takes any) as N columns counted from 1.
//! Example: 6 -> 2 4 6 1 3 5
//! Limits:  N from 1 to 1,000,000 (the judge asks 4 to 200). 2 and 3 have none: an error.
//! Idea:    no search: a formula gives two staircases of knight's moves.
//! Cost:    linear in N.

use n_queens::columns::one_based;
use n_queens::construction::construct;
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let size = input.number("N", 1..=1_000_000)?;
    match construct(size) {
        Some(placement) => writeln!(output, "{}", one_based(&placement, " ")),
        None => Err(input.error(&size.to_string(), "a size that has a solution: not 2 or 3")),
    }
}
