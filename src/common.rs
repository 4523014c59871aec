//! The backtracker that every problem uses.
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
/// safe ones still to try (o). With each row, a diagonal attack moves one column further.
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

/// Every placement on the `allowed` squares of 1 to `MAX_SIZE` rows, ascending.
/// The search runs only as far as the last placement that is asked for. Run to
/// its end, it takes about six times longer for each step in size.
pub fn placements(allowed: &[Squares]) -> impl Iterator<Item = Placement> + '_ {
    let mut placement = vec![0; allowed.len()];
    let mut stack = Stack::default();
    stack.push(Choice {
        untried: allowed[0],
        ..Choice::default()
    });
    std::iter::from_fn(move || loop {
        // Put a queen on the leftmost untried square, and keep the others for later.
        let mut choice = stack.pop()?;
        let queen = choice.untried & choice.untried.wrapping_neg(); // the lowest bit
        placement[choice.row] = queen.trailing_zeros() as usize;
        choice.untried ^= queen;
        stack.push(choice);

        // Go on with the row below, unless the board is full.
        let row = choice.row + 1;
        if row == allowed.len() {
            return Some(placement.clone());
        }
        let down = choice.down | queen;
        let left = (choice.left | queen) >> 1; // column 0 is the lowest bit
        let right = (choice.right | queen) << 1;
        let untried = allowed[row] & !(down | left | right);
        stack.push(Choice {
            row,
            down,
            left,
            right,
            untried,
        });
    })
}

/// The number of `placements`, which can outgrow a 32-bit `usize`.
pub fn count(allowed: &[Squares]) -> u64 {
    placements(allowed).map(|_| 1).sum()
}

/// The choices that have squares left to try, at most one for each row.
#[derive(Default)]
struct Stack {
    choices: [Choice; MAX_SIZE],
    height: usize,
}

impl Stack {
    /// Drops a dead end without an `if`, which the processor would often guess wrong.
    fn push(&mut self, choice: Choice) {
        self.choices[self.height] = choice;
        self.height += (choice.untried != 0) as usize;
    }

    fn pop(&mut self) -> Option<Choice> {
        self.height = self.height.checked_sub(1)?;
        Some(self.choices[self.height])
    }
}
