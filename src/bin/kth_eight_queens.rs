//! OpenJudge 2754, AcWing 3472: the k-th solution of eight queens.
//!
//! Input:   T, then T numbers k.
//! Output:  for each k, the k-th placement in dictionary order, as eight columns counted from 1.
//! Example: 2/1/92 -> 15863724/84136275 (a / is a line break)
//! Limits:  k from 1 to 92; T may be 0.
//! Idea:    list the placements once, and look each query up.
//! Cost:    one search of size 8, then constant time for a query.

use n_queens::common::{open_board, search};
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let mut answers: Vec<String> = Vec::new();
    search(&open_board(8), |placement| {
        let mut digits = String::new(); // such as "15863724"
        for column in placement {
            digits += &(column + 1).to_string();
        }
        answers.push(digits);
        true // go on
    });
    for _ in 0..input.amount("T")? {
        let k = input.number("k", 1..=92)?; // a `?` returns at once if there is an error
        writeln!(output, "{}", answers[k - 1])?;
    }
    Ok(()) // success, with no value; a last line with no `;` is returned
}
