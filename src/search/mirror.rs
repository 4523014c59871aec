//! How many placements has an open board? `common` would visit them all; half is enough.

use crate::common::{count, open_board, Squares};

/// The number of placements on an open board, of a size from 1 to `MAX_SIZE`.
pub fn count_mirrored(size: usize) -> u64 {
    let mut allowed = open_board(size);
    let middle: Squares = 1 << (size / 2);
    // A placement with its first queen on the left has a mirror image with that
    // queen on the right. So search the left only, and count each placement twice.
    allowed[0] = middle - 1; // all the columns before the middle
    let mut total = 2 * count(&allowed);
    if size % 2 == 1 {
        // The middle column is its own mirror image, so it counts once.
        allowed[0] = middle;
        total += count(&allowed);
    }
    total
}
