//! A *placement* has a queen in every row, and none attacks another. It lists their columns, from
//! the top row down. Rows and columns count from 0, and a board's *size* is its number of rows.

/// The column of each row's queen.
pub type Placement = Vec<usize>;
/// Some squares of one row, as a bit mask: bit c stands for column c.
pub type Squares = u32;
/// The largest size whose rows fit in `Squares`.
pub const MAX_SIZE: usize = 32;

/// A board that allows every square: each row has `size` ones. (`!0` is 32 ones: `~0u` in C++.)
pub fn open_board(size: usize) -> Vec<Squares> {
    assert!((1..=32).contains(&size), "no board of size {}", size);
    vec![!0 >> (32 - size); size] // `vec![x; n]` is n copies of x
}

/// Calls `visit` with each placement on the `allowed` squares, in ascending (dictionary) order.
/// `visit` is a lambda, `|placement| { ... }`. It returns true to go on, or false to stop.
pub fn search(allowed: &[Squares], mut visit: impl FnMut(&[usize]) -> bool) {
    let outside = !open_board(allowed.len())[0]; // in case `allowed` has bits beyond the board
    let mut queens = vec![0; allowed.len()];
    fill(allowed, &mut queens, 0, (outside, 0, 0), &mut visit);
}

/// Tries each safe square of `row`, below the `queens` so far. False means: stop the search.
fn fill(
    allowed: &[Squares],
    queens: &mut [usize],
    row: usize,
    (columns, rising, falling): (Squares, Squares, Squares), // this row's attacked squares
    visit: &mut impl FnMut(&[usize]) -> bool,
) -> bool {
    if row == allowed.len() {
        return visit(queens);
    }
    let mut safe = allowed[row] & !(columns | rising | falling);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg(); // the lowest bit: `x & -x` in C++
        safe -= queen;
        queens[row] = queen.trailing_zeros() as usize; // place: the bit's index is the column
        let left = (rising | queen) >> 1; // one row down, a diagonal / is at column c - 1,
        let right = (falling | queen) << 1; // and a diagonal \ is at column c + 1
        let below = (columns | queen, left, right); // the three masks of the next row
        if !fill(allowed, queens, row + 1, below, visit) {
            return false;
        }
        // Undo needs no code: this row's masks never changed, and `queens[row]` is overwritten.
    }
    true
}

/// The number of placements on the `allowed` squares.
pub fn count(allowed: &[Squares]) -> u64 {
    let mut total = 0;
    search(allowed, |_| {
        total += 1;
        true
    });
    total
}

/// The first placement on the `allowed` squares, if there is one.
pub fn first_placement(allowed: &[Squares]) -> Option<Placement> {
    let mut first = None;
    search(allowed, |placement| {
        first = Some(placement.to_vec());
        false // one is enough
    });
    first
}

/// Every placement on the `allowed` squares, in ascending order, as an iterator.
/// It searches only as far as it is asked. To visit them all, `search` is faster.
pub fn placements(allowed: &[Squares]) -> Placements {
    Placements {
        boards: vec![allowed.to_vec()],
    }
}

/// The placements that are still to come.
pub struct Placements {
    boards: Vec<Vec<Squares>>, // each is on one of these boards; the last board has the earliest
}

impl Iterator for Placements {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        while let Some(mut board) = self.boards.pop() {
            if let Some(placement) = first_placement(&board) {
                // A later placement has the same queens down to some row, and there a later column.
                for (row, &column) in placement.iter().enumerate() {
                    board[row] &= !1 << column; // only the later columns
                    self.boards.push(board.clone());
                    board[row] = 1 << column; // only this queen
                }
                return Some(placement);
            }
        }
        None
    }
}
