//! Nowcoder: the k-th solution of eight queens, with no T.
//!
//! Input:   numbers k, to the end of the input.
//! Output:  for each k, the k-th placement in dictionary order, as eight columns counted from 1.
//! Example: 1/92 -> 15863724/84136275 (a / is a line break)
//! Limits:  k from 1 to 92.
//! Idea:    list the placements once, and look each query up.
//! Cost:    one search of size 8, then constant time for a query.

use n_queens::columns::one_based;
use n_queens::common::{open_board, placements};
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let mut answers = Vec::new();
    for placement in placements(&open_board(8)) {
        answers.push(one_based(&placement, "") + "\n");
    }

    let mut lines = String::new(); // printed at the end, so that bad input gets no answer
    while lines.is_empty() || !input.at_end() {
        let k = input.number("k", 1..=answers.len())?;
        lines += &answers[k - 1];
    }
    write!(output, "{}", lines)
}
