//! The solutions that an answer is held against. They do not come from `common`, since a student
//! who has broken that search comes here to learn what is wrong.

use n_queens::common::{Placement, Squares};
use std::iter;

/// A row of the search: its safe squares that are not tried yet, and its attacked ones.
#[derive(Clone, Copy, Default)]
struct Row {
    untried: Squares,
    columns: Squares,
    rising: Squares,
    falling: Squares,
}

/// Those of a `size` from 1 to 32, in ascending order. It searches only as far as it is asked.
pub fn solutions(size: usize) -> impl Iterator<Item = Placement> {
    let all = Squares::MAX >> (32 - size);
    let (mut rows, mut queens) = (vec![Row::default(); size], vec![0; size]);
    let mut row: usize = 0;
    rows[0].untried = all;
    iter::from_fn(move || loop {
        while rows[row].untried == 0 {
            row = row.checked_sub(1)?; // go back, or end after the top row
        }
        queens[row] = rows[row].untried.trailing_zeros() as usize;
        let queen = 1 << queens[row];
        rows[row].untried -= queen;
        if row + 1 == size {
            return Some(queens.clone());
        }
        let above = rows[row];
        row += 1;
        let below = &mut rows[row];
        below.columns = above.columns | queen;
        below.rising = (above.rising | queen) >> 1;
        below.falling = (above.falling | queen) << 1;
        below.untried = all & !(below.columns | below.rising | below.falling);
    })
}
