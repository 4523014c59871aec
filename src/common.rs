//! The backtracker: a depth-first search that puts a queen in each row, from the top down,
//! and goes back when a row has no safe square. `trace_search` draws the same steps.
//!
//! Rows and columns count from 0, and a board's *size* is its number of rows.
//! A *placement* has a queen in every row, none attacking another. Placements
//! *ascend* by the first row's column, then the second row's, and so on.

/// The column of each row's queen, from the top row down.
pub type Placement = Vec<usize>;
/// Some squares of one row: bit c stands for column c.
pub type Squares = u32;
/// The largest size whose rows fit in `Squares`.
pub const MAX_SIZE: usize = 32;

/// The rows of a board that allows every square, for a size from 1 to `MAX_SIZE`.
pub fn open_board(size: usize) -> Vec<Squares> {
    assert!((1..=MAX_SIZE).contains(&size), "no board of size {}", size);
    vec![!0 >> (MAX_SIZE - size); size]
}

/// A row that waits for its queen: the squares that the queens above attack (x), and the
/// safe ones still to try (o). With each row, an attack along a rising diagonal (/) moves
/// one column `left`, and one along a falling diagonal (\) moves one column `right`.
///
/// ```text
/// the board    down         left         right        untried
/// . Q . . .
/// x x x . Q    . x . . .    x . . . .    . . x . .    . . . o o
/// . x . x x    . x . . x    . . . x .    . . . x .    o . o . .
/// ```
#[derive(Clone, Copy, Default)]
struct Choice {
    row: usize,
    down: Squares,
    left: Squares,
    right: Squares,
    untried: Squares,
}

impl Choice {
    /// Whether to keep this row on the stack. A dead end is left off, so that the search
    /// goes back past it. Adding this to the height spares an `if`, which the processor
    /// would often guess wrong.
    fn worth_going_back_to(self) -> bool {
        self.untried != 0
    }
}

/// Every placement on the `allowed` squares of 1 to `MAX_SIZE` rows, ascending.
/// The search runs only as far as the last placement that is asked for. Run to
/// its end, it takes about six times longer for each step in size. It does not look
/// ahead: where a low row allows few squares, pass `allowed` through `narrow` first.
pub fn placements(allowed: &[Squares]) -> impl Iterator<Item = Placement> + '_ {
    let mut placement = vec![0; allowed.len()];
    let mut stack = [Choice::default(); MAX_SIZE];
    stack[0].down = !open_board(allowed.len())[0]; // no column beyond the board
    stack[0].untried = allowed[0] & !stack[0].down;
    let mut height = stack[0].worth_going_back_to() as usize;
    std::iter::from_fn(move || loop {
        // Take the latest row that has a square to try. After a dead end, this goes back.
        height = height.checked_sub(1)?;
        let mut choice = stack[height];
        let queen = choice.untried & choice.untried.wrapping_neg(); // lowest bit
        placement[choice.row] = queen.trailing_zeros() as usize;
        choice.untried ^= queen;
        stack[height] = choice;
        height += choice.worth_going_back_to() as usize;

        // Go down a row, unless the board is full.
        choice.row += 1;
        if choice.row == allowed.len() {
            return Some(placement.clone());
        }
        choice.down |= queen;
        choice.left = (choice.left | queen) >> 1; // the rising diagonals
        choice.right = (choice.right | queen) << 1; // the falling diagonals
        choice.untried = allowed[choice.row] & !(choice.down | choice.left | choice.right);
        stack[height] = choice;
        height += choice.worth_going_back_to() as usize;
    })
}

/// The number of `placements`, which can outgrow a 32-bit `usize`.
pub fn count(allowed: &[Squares]) -> u64 {
    placements(allowed).map(|_| 1).sum()
}
