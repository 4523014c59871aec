//! How many placements has an open board? `common` would visit them all; half is enough.

use crate::common::{count, open_board, Squares};

/// The number of placements on an open board, of a size from 1 to `MAX_SIZE`.
pub fn count_mirrored(size: usize) -> u64 {
    let mut allowed = open_board(size);
    if size == 1 {
        return count(&allowed); // a lone queen is its own mirror image
    }
    let middle: Squares = 1 << (size / 2);
    let left = middle - 1; // all the columns before the middle

    // Each placement has a mirror image. Count those with the first queen on the left.
    allowed[0] = left;
    let mut half = count(&allowed);
    if size % 2 == 1 {
        // If the first queen is in the middle, the second one must be on the left.
        allowed[0] = middle;
        allowed[1] = left;
        half += count(&allowed);
    }
    2 * half // and their mirror images
}
