//! LeetCode 51: return every solution.
//!
//! Input:   n.
//! Output:  the boards in ascending order (the judge takes any), each a list of rows.
//! Example: 4 -> [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]
//! Limits:  n from 1 to 13 (the judge stops at 9), as all boards are held at once.
//! Idea:    draw each placement, and cut the drawing into rows.
//! Cost:    a whole search.

// LeetCode defines `Solution` itself.
impl Solution {
    const LIMIT: i32 = 13;

    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        use n_queens::common::{open_board, placements};
        use n_queens::drawing::draw;

        assert!((1..=Self::LIMIT).contains(&n));
        placements(&open_board(n as usize))
            .map(|placement| draw(&placement).lines().map(String::from).collect())
            .collect()
    }
}

// Not pasted from here on: the judge has its own `main`.

use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

struct Solution;

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let n = input.number("n", 1..=Solution::LIMIT as usize)?;
    let boards = format!("{:?}", Solution::solve_n_queens(n as i32));
    writeln!(output, "{}", boards.replace(' ', ""))
}
