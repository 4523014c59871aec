//! Aizu ALDS1_13_A: complete eight queens from coordinates.
//!
//! Input:   k, then k queens as a row and a column counted from 0.
//! Output:  the first ascending completion in . and Q, with no empty line after it.
//! Example: 2/0 0/1 4
//!          -> Q......./....Q.../.......Q/.....Q../..Q...../......Q./.Q....../...Q....
//!          (a / is a line break)
//! Limits:  size 8, and k from 0 to 8. The judge promises a completion: none is an error.
//! Idea:    a row with a given queen allows only that square.
//! Cost:    at most one search of size 8.

use n_queens::common::{first_placement, open_board};
use n_queens::drawing::draw;
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let mut allowed = open_board(8);
    for _ in 0..input.number("k", 0..=8)? {
        let row = input.number("a row", 0..=7)?;
        let column = input.number("a column", 0..=7)?;
        allowed[row] &= 1 << column;
    }
    match first_placement(&allowed) {
        Some(placement) => write!(output, "{}", draw(&placement)),
        None => Err(input.error("queens in no solution", "queens that can be completed")),
    }
}
