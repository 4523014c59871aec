//! What is one placement of a huge board? A search would never end; a formula needs none.

use crate::common::Placement;

/// A placement for any size but 2 and 3, which have none, in linear time.
///
/// ```text
/// . Q . . . .    the odd columns
/// . . . Q . .
/// . . . . . Q
/// Q . . . . .    the even columns
/// . . Q . . .
/// . . . . Q .
/// ```
pub fn construct(size: usize) -> Option<Placement> {
    // Two staircases of knight's moves: the upper rows get the odd columns, the lower the even.
    // Columns count from 0.
    let stairs = |first: usize| (first..size).step_by(2);
    let mut placement: Placement = stairs(1).chain(stairs(0)).collect();
    let (odd, even) = placement.split_at_mut(size / 2);
    // At two sizes in every six, the staircases share a diagonal.
    // A known mend moves a few queens at the ends of the stairs to other rows.
    match size % 6 {
        _ if size == 2 || size == 3 => return None,
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    Some(placement)
}
