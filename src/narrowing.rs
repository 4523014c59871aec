//! Which allowed squares are hopeless? `common` cannot tell: it never looks ahead, so it
//! meets a blocked last row only after filling all the others, in every possible way.

use super::common::{open_board, Squares};

/// `allowed` without the squares where a queen would leave some row or column no square.
/// The placements stay the same. Each pass takes the cube of the size.
pub fn narrow(allowed: &[Squares]) -> Vec<Squares> {
    let mut rows = allowed.to_vec();
    let mut before = Vec::new();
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
    let board = open_board(rows.len())[0];
    let mut columns = 0;
    for (row, &squares) in rows.iter().enumerate() {
        let safe = match row.max(queens_row) - row.min(queens_row) {
            0 => queen,
            distance => board & !(queen >> distance | queen | queen << distance),
        };
        if squares & safe == 0 {
            return false;
        }
        columns |= squares & safe;
    }
    columns == board
}
