//! How many placements are there on an open board? Turned or flipped, a placement is still a
//! placement, so we need not visit them all. Each of its four edges holds one queen. Call an edge
//! *farthest* if no other edge has its queen farther from the nearest corner. Edges can tie.
//!
//! We count pairs (placement, one of its farthest edges). By turning, each edge has as many pairs
//! as the top. So we search only where the top is farthest, which bars many squares.
//! A placement with t farthest edges is in exactly t pairs, whether it is symmetric or not.
//! So we count the pairs for each t apart, and divide by t. That leaves no remainder.
//!
//! ```text
//! . Q . . .    . Q . . .    Size 5, with the top queen 1 square from a corner.
//! . . . . +    . . . . Q    The squares x are farther, so they are barred. A queen on a + ties.
//! x . . . x    . . Q . .    We find this one placement, with t = 4: 4 edges * 2 flips = 8 pairs.
//! + . . . .    Q . . . .    With the top queen in the middle, we find two, with t = 1 and no flip:
//! . . x + .    . . . Q .    2 * 4 edges = 8 pairs. So the count is 8 / 4 + 8 / 1 = 10.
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
