//! LeetCode 51: return every solution.
//!
//! Input:   n.
//! Output:  the boards in ascending order (the judge takes any), each a list of rows.
//! Example: 4 -> [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]
//! Limits:  n from 1 to 13 (the judge stops at 9), as all boards are held at once.
//! Idea:    draw each placement as the search finds it, a string for each row.
//! Cost:    a whole search.

// LeetCode defines `Solution` itself.
impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        use n_queens::common::{open_board, search};

        let size = n as usize;
        let mut boards = Vec::new();
        search(&open_board(size), |placement| {
            let mut board = Vec::new();
            for &column in placement {
                let mut marks = vec!["."; size];
                marks[column] = "Q";
                board.push(marks.join(""));
            }
            boards.push(board);
            true // go on
        });
        boards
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
    let n = input.number("n", 1..=13)?;
    let boards = format!("{:?}", Solution::solve_n_queens(n as i32));
    writeln!(output, "{}", boards.replace(' ', ""))
}
