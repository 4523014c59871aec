//! SPOJ NQUEEN, Luogu SP1771: complete large boards.
//!
//! Input:   cases to the end: N, then each row's column counted from 1, or 0 for none.
//! Output:  a completion (the judge takes any) as N columns, a line for each case.
//! Example: 4 0 0 1 0 -> 2 4 1 3
//! Limits:  N from 1 to 2,000 (the judge stops at 50). No completion is an error.
//! Idea:    fill the tightest row or column first, at random, with restarts.
//! Cost:    N * N as a rule, but the problem is NP-complete.

use n_queens::any_completion::any_completion;
use n_queens::columns::one_based;
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    loop {
        let size = input.number("N", 1..=2000)?;
        let mut given = Vec::new();
        for _ in 0..size {
            match input.number("a column", 0..=size)? {
                0 => given.push(None),
                column => given.push(Some(column - 1)),
            }
        }
        match any_completion(&given) {
            Some(placement) => writeln!(output, "{}", one_based(&placement, " "))?,
            None => {
                return Err(input.error("queens in no solution", "queens that can be completed"))
            }
        }
        if input.at_end() {
            return Ok(());
        }
    }
}
