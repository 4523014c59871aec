//! LeetCode 52: count the solutions.
//!
//! Input:   n.
//! Output:  the number of placements.
//! Example: 4 -> 2
//! Limits:  n from 1 to 18 (the judge stops at 9); from 19 the answer overflows `i32`.
//! Idea:    let the search visit every placement, and count them.
//! Cost:    a whole search; n = 18 takes many minutes.

// LeetCode defines `Solution` itself.
impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        use n_queens::common::{count, open_board};

        count(&open_board(n as usize)) as i32
    }
}

// Not pasted from here on: the judge has its own `main`.
// That line is a marker for `one_file`, so keep it. What the judge defines goes below.

use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

struct Solution;

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let n = input.number("n", 1..=18)?;
    writeln!(output, "{}", Solution::total_n_queens(n as i32))
}
