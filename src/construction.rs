//! What is one placement of a huge board? `common` stops at size 32; a formula needs no search.

use super::common::Placement;

/// A placement for any size but 2 and 3, which have none, in linear time.
///
/// ```text
/// . Q . . . .    Two staircases of knight's moves: the odd columns, then the even ones.
/// . . . Q . .    They share no diagonal unless the size leaves 2 or 3 when
/// . . . . . Q    divided by 6. Then a few queens at the ends of the stairs change rows.
/// Q . . . . .
/// . . Q . . .
/// . . . . Q .
/// ```
pub fn construct(size: usize) -> Option<Placement> {
    let mut odd: Vec<usize> = (1..size).step_by(2).collect();
    let mut even: Vec<usize> = (0..size).step_by(2).collect();
    // The plain staircases clash at two sizes in every six.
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
    Some([odd, even].concat())
}
