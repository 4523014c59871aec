//! Jutge P38211: the first solution.
//!
//! Input:   n.
//! Output:  the first ascending board in . and Q, with no empty line after it, or NO SOLUTION.
//! Example: 4 -> .Q../...Q/Q.../..Q. (a / is a line break)
//! Limits:  n from 1 to 32 (the judge states none).
//! Idea:    stop the search at its first placement.
//! Cost:    erratic: sizes 30 and 32 take far the longest.

use n_queens::common::{first_placement, open_board};
use n_queens::drawing::draw;
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let size = input.number("n", 1..=32)?;
    match first_placement(&open_board(size)) {
        Some(placement) => write!(output, "{}", draw(&placement)),
        None => writeln!(output, "NO SOLUTION"),
    }
}
