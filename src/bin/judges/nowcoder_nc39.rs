//! Nowcoder NC39, BM59: count the solutions.
//!
//! Input:   n.
//! Output:  the number of placements.
//! Example: 8 -> 92
//! Limits:  n from 1 to 18 (the judge stops at 9 or 14); from 19 the answer overflows `i32`.
//! Idea:    search only some of each board's turns and mirror images.
//! Cost:    a part of a search; n = 18 takes minutes.

struct Solution {}

impl Solution {
    fn new() -> Self {
        Solution {}
    }

    #[allow(non_snake_case)] // the judge chose the name
    pub fn Nqueen(&self, n: i32) -> i32 {
        n_queens::mirror::count_mirrored(n as usize) as i32
    }
}

// Not pasted from here on: the judge has its own `main`.
// That line is a marker for `one_file`, so keep it. What the judge defines goes below.

use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let n = input.number("n", 1..=18)?;
    writeln!(output, "{}", Solution::new().Nqueen(n as i32))
}
