//! How many placements has an open board? The backtracker would visit them all. But a placement
//! has up to eight images, turned and flipped, and we need not visit them all.
//!
//! Each of a placement's four edges holds one queen. Take the edge queen that is farthest from her
//! nearest corner. Turn and flip the board until she stands in the top row, and not right of its
//! middle. We search only such boards. Say that she is 1 square from a corner, on a board of 6:
//!
//! ```text
//! . Q . . . .    No other edge queen may be farther from a corner,
//! + . . . . +    so the squares x are barred.
//! x . . . . x
//! x . . . . x    A queen on a + is just as far. That is a tie: we meet the same
//! + . . . . +    boards again when that queen is the one in the top row.
//! . + x x + .
//! ```

use crate::common::{open_board, search, Squares};

/// The number of placements on an open board, of a size from 1 to 32.
pub fn count_mirrored(size: usize) -> u64 {
    let last = size - 1;
    let least = if size == 1 { 0 } else { 1 }; // on a larger board, some edge queen is in no corner
    let mut met = [0; 5]; // met[t] is for the boards with t farthest queens: 1 means no tie
    for top in least..=last / 2 {
        // 4 turns, and 2 flips of each. But with a middle queen, the search finds both flips.
        let images = if top == last - top { 4 } else { 8 };
        search(&board_with_top_queen(size, top), |placement| {
            met[tied_queens(placement)] += images;
            true // go on
        });
    }
    met[1] + met[2] / 2 + met[3] / 3 + met[4] / 4 // a board was met once for each such queen
}

/// The board of the drawing, with the top queen in column `top`.
fn board_with_top_queen(size: usize, top: usize) -> Vec<Squares> {
    let last = size - 1;
    let mut allowed = open_board(size);
    allowed[0] = 1 << top;
    // A range with `..` stops before its end, and one with `..=` includes it.
    for index in (top + 1)..(last - top) {
        allowed[index] &= !(1 | 1 << last); // bar both ends of this row,
        allowed[last] &= !(1 << index); // and this column of the bottom row
    }
    allowed
}

/// How many edge queens are as far from a corner as the top one, herself included: 1 to 4.
fn tied_queens(placement: &[usize]) -> usize {
    let last = placement.len() - 1;
    let (near, far) = (placement[0], last - placement[0]);
    let bottom = placement[last] == near || placement[last] == far;
    let left = placement[near] == 0 || placement[far] == 0;
    let right = placement[near] == last || placement[far] == last;
    1 + bottom as usize + left as usize + right as usize // `true` counts as 1
}
