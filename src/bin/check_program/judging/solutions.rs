//! The solutions that an answer is held against. They do not come from `common`, since a student
//! who has broken that search comes here to learn what is wrong.

use n_queens::common::{Placement, Squares};
use std::iter;

/// Those of a `size` from 1 to 32, in ascending order. It searches only as far as it is asked.
pub fn solutions(size: usize) -> impl Iterator<Item = Placement> {
    let whole_row = Squares::MAX >> (32 - size);
    let mut queens = vec![0; size];
    // For each row so far: its untried squares, and those attacked along each kind of line.
    let mut rows = vec![(whole_row, [0; 3])];
    iter::from_fn(move || loop {
        let (untried, attacked @ [columns, rising, falling]) = rows.pop()?;
        if untried != 0 {
            let (row, queen) = (rows.len(), 1 << untried.trailing_zeros());
            queens[row] = untried.trailing_zeros() as usize;
            rows.push((untried - queen, attacked));
            if row + 1 == size {
                return Some(queens.clone());
            }
            let (left, right) = ((rising | queen) >> 1, (falling | queen) << 1);
            let safe = whole_row & !(columns | queen | left | right);
            rows.push((safe, [columns | queen, left, right]));
        }
    })
}
