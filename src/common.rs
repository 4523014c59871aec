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
        let queen = choice.untried & choice.untried.wrapping_neg();
        placement[choice.row] = queen.trailing_zeros() as usize;
        choice.untried ^= queen;
        stack.push(choice);

        // Go on with the row below, unless the board is full.
        choice.row += 1;
        if choice.row == allowed.len() {
            return Some(placement.clone());
        }
        choice.down |= queen;
        choice.left = (choice.left | queen) >> 1;
        choice.right = (choice.right | queen) << 1;
        choice.untried = allowed[choice.row] & !(choice.down | choice.left | choice.right);
        stack.push(choice);
    })
}

/// The number of `placements`, which can outgrow a 32-bit `usize`.
pub fn count(allowed: &[Squares]) -> u64 {
    placements(allowed).map(|_| 1).sum()
}

/// A row that waits for its queen, and the squares that the queens above attack.
/// With each row, a diagonal attack moves one column further out:
///
/// ```text
/// the board    down         left         right        untried
/// . Q . . .
/// x x x . Q    . x . . .    x . . . .    . . x . .    . . . o o
/// . x . x x    . x . . x    . . . x .    . . . x .    o . o . .
/// ```
///
/// Column 0 is the lowest bit, so going left is `>> 1` and going right is `<< 1`.
#[derive(Clone, Copy, Default)]
struct Choice {
    row: usize,
    down: Squares,
    left: Squares,
    right: Squares,
    untried: Squares,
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
