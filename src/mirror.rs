//! Counting on an open board with half the search.

use super::common::{count, open_board, Squares};

/// The number of placements on an open board.
///
/// Each one whose first queen is left of the middle has a mirror image with that
/// queen on the right, so the left ones count twice and the right is not searched.
pub fn count_mirrored(size: usize) -> u64 {
    let mut allowed = open_board(size);
    let mut count_from = |first_row: Squares| -> u64 {
        allowed[0] = first_row;
        count(&allowed)
    };
    let middle: Squares = 1 << (size / 2);
    let on_the_sides = 2 * count_from(middle - 1);
    let in_the_middle = if size % 2 == 1 { count_from(middle) } else { 0 };
    on_the_sides + in_the_middle
}
