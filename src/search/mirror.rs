//! How many placements has an open board? Turned or flipped, a placement is still a placement,
//! so we need not visit them all. Each of its four edges holds one queen. Call an edge *farthest*
//! if no other edge has its queen farther from the nearest corner. Edges can tie for that.
//!
//! We count pairs: a placement, and a farthest edge of it. By turning, each edge has as many pairs
//! as the top, so we search only for those of the top. A placement with t farthest edges is in
//! t pairs, whether it is symmetric or not. So such pairs, divided by t, count such placements.
//!
//! ```text
//! . Q . . .    . Q . . .    Size 5, with the top queen 1 square from a corner.
//! . . . . +    . . . . Q    The top must be a farthest edge, so the squares x are barred.
//! x . . . x    . . Q . .    A queen on a + ties with the top queen.
//! + . . . .    Q . . . .    The search finds one placement here, and it has t = 4.
//! . . x + .    . . . Q .    That stands for 8 pairs, and so for 8 / 4 = 2 placements.
//! ```

use crate::common::{open_board, search, Squares};

/// The number of placements on an open board, of a size from 1 to 32.
pub fn count_mirrored(size: usize) -> u64 {
    let last = size - 1;
    // If a farthest queen is in a corner, every edge queen is. But any two corners attack each
    // other, so one queen would be on all four edges. That happens only at size 1: 4 pairs, t = 4.
    let least = if size == 1 { 0 } else { 1 };
    let mut pairs = [0; 5]; // pairs[t] is for the placements with t farthest edges
    for top in least..=last / 2 {
        // We skip the right half: by flipping, it has as many as the left. The middle has no twin.
        let flips = if top == last - top { 1 } else { 2 };
        search(&board_with_top_queen(size, top), |placement| {
            pairs[farthest_edges(placement)] += 4 * flips; // as many for each of the 4 edges
            true // go on
        });
    }
    pairs[1] + pairs[2] / 2 + pairs[3] / 3 + pairs[4] / 4
}

/// The board of the drawing, with the top queen in column `top`.
fn board_with_top_queen(size: usize, top: usize) -> Vec<Squares> {
    let last = size - 1;
    let left_end = 1; // the bit of column 0
    let right_end = 1 << last;
    let mut allowed = open_board(size);
    allowed[0] = 1 << top;
    // A range with `..` stops before its end, and one with `..=` includes it.
    for index in (top + 1)..(last - top) {
        allowed[index] -= left_end + right_end; // bar both ends of this row,
        allowed[last] -= 1 << index; // and this column of the bottom row
    }
    allowed
}

/// The t of a placement on that board: the top edge, and one more for each queen on a +.
/// The top queen attacks any other square of those edges that is as far from a corner.
fn farthest_edges(placement: &[usize]) -> usize {
    let last = placement.len() - 1;
    let distance = placement[0]; // of the top queen from her corner
    let right = placement[distance] == last;
    let bottom = placement[last] == last - distance;
    let left = placement[last - distance] == 0;
    1 + right as usize + bottom as usize + left as usize // `true` counts as 1
}
