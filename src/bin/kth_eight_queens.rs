//! OpenJudge 2754, AcWing 3472: the k-th solution of eight queens.
//!
//! Input:   T, then T numbers k.
//! Output:  for each k, the k-th placement in dictionary order, as eight columns counted from 1.
//! Example: 2/1/92 -> 15863724/84136275 (a / is a line break)
//! Limits:  k from 1 to 92; T may be 0.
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
    let queries = input.amount("the number of queries, T")?;
    for _ in 0..queries {
        let k = input.number("each of the T queries", 1..=answers.len())?;
        lines += &answers[k - 1];
    }
    write!(output, "{}", lines)
}
