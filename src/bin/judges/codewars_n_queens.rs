//! Codewars 5985ea20695be6079e000003: complete a large board around one queen.
//!
//! Input:   n, then the queen's column and row counted from 0: the column comes first.
//! Output:  a completion (the judge takes any) in . and Q, or None.
//! Example: 4 2 0 -> ..Q./Q.../...Q/.Q.. (a / is a line break)
//! Limits:  n from 1 to 2,000 (the judge stops at 1,000).
//! Idea:    fill the tightest row or column first, at random, with restarts.
//! Cost:    n * n as a rule.

pub fn solve_n_queens(n: usize, mandatory_coords: (usize, usize)) -> Option<String> {
    use n_queens::any_completion::any_completion;
    use n_queens::drawing::draw;

    let (column, row) = mandatory_coords;
    let mut given = vec![None; n];
    given[row] = Some(column);
    any_completion(&given).map(|placement| draw(&placement))
}

// Not pasted from here on: the judge has its own `main`.
// That line is a marker for `one_file`, so keep it. What the judge defines goes below.

use n_queens::grid::read_xy;
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let n = input.number("n", 1..=2000)?;
    let queen = read_xy(input, n)?;
    match solve_n_queens(n, (queen.column, queen.row)) {
        Some(board) => write!(output, "{}", board),
        None => writeln!(output, "None"),
    }
}
