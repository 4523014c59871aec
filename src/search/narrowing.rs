//! Which allowed squares are hopeless? The backtracker never looks ahead, so it
//! meets a blocked last row only after filling all the others, in every possible way.

use crate::common::{open_board, Squares};

/// `allowed` without the squares where a queen would leave some row or column no square.
/// The placements stay the same. Each pass takes the cube of the size.
pub fn narrow(allowed: &[Squares]) -> Vec<Squares> {
    let mut rows = allowed.to_vec();
    let mut before = Vec::new();
    // Drop each hopeless square. That can make others hopeless, so repeat until none goes.
    while rows != before {
        before = rows.clone();
        for row in 0..rows.len() {
            for column in 0..rows.len() {
                if !leaves_room(&rows, row, 1 << column) {
                    rows[row] &= !(1 << column);
                }
            }
        }
    }
    rows
}

fn leaves_room(rows: &[Squares], queens_row: usize, queen: Squares) -> bool {
    // With this queen placed, every row and every column must still have a square.
    let all_columns = open_board(rows.len())[0];
    let mut open_columns = 0;
    for (row, &squares) in rows.iter().enumerate() {
        let safe = match row.max(queens_row) - row.min(queens_row) {
            0 => queen,
            // So many rows away, its diagonals are so many columns to each side.
            distance => all_columns & !(queen >> distance | queen | queen << distance),
        };
        if squares & safe == 0 {
            return false;
        }
        open_columns |= squares & safe;
    }
    open_columns == all_columns
}
