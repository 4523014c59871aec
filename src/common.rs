//! The backtracker: a depth-first search that puts a queen in each row, from the top down,
//! and goes back when a row has no safe square. `trace_search` draws the same steps.
//!
//! Rows and columns count from 0, and a board's *size* is its number of rows.
//! A *placement* has a queen in every row, none attacking another. Placements
//! *ascend* by the first row's column, then the second row's, and so on.

/// The column of each row's queen, from the top row down.
pub type Placement = Vec<usize>;
/// Some squares of one row, as a bit mask: bit c stands for column c.
pub type Squares = u32;
/// The largest size whose rows fit in `Squares`.
pub const MAX_SIZE: usize = 32;

/// The rows of a board that allows every square, for a size from 1 to `MAX_SIZE`.
pub fn open_board(size: usize) -> Vec<Squares> {
    assert!((1..=MAX_SIZE).contains(&size), "no board of size {}", size);
    // Bit c allows column c, so each row has `size` ones. `!` flips every bit, like `~` in C++.
    vec![!0 >> (MAX_SIZE - size); size]
}

/// Every placement on the `allowed` squares of 1 to `MAX_SIZE` rows, ascending.
/// The search runs only as far as the last placement that is asked for. Run to
/// its end, it takes about six times longer for each step in size. It does not look
/// ahead: where a low row allows few squares, pass `allowed` through `narrow` first.
pub fn placements(allowed: &[Squares]) -> impl Iterator<Item = Placement> + '_ {
    let mut placement = vec![0; allowed.len()]; // the column of each row's queen
    let mut stack = Stack::default();
    let mut top = Choice::default();
    top.columns = !open_board(allowed.len())[0]; // no queen may stand beyond the board
    top.untried = allowed[0] & !top.columns;
    stack.push_unless_done(top);
    // Each call runs the depth-first search on to its next placement.
    std::iter::from_fn(move || {
        // Take the deepest row that has a square to try. After a dead end, this goes back.
        while let Some(mut choice) = stack.pop() {
            let queen = choice.untried & choice.untried.wrapping_neg(); // the lowest bit
            placement[choice.row] = queen.trailing_zeros() as usize;
            choice.untried ^= queen;
            stack.push_unless_done(choice);
            if choice.row + 1 >= allowed.len() {
                return Some(placement.clone());
            }
            stack.push_unless_done(choice.below(queen, allowed[choice.row + 1]));
        }
        None
    })
}

/// The number of `placements`, which can outgrow a 32-bit `usize`.
pub fn count(allowed: &[Squares]) -> u64 {
    placements(allowed).map(|_| 1).sum()
}

/// A row that waits for its queen. Here is each mask (x and o), in the two lower rows:
///
/// ```text
/// the board    columns      rising       falling      untried
/// . Q . . .
/// x x x . Q    . x . . .    x . . . .    . . x . .    . . . o o
/// . x . x x    . x . . x    . . . x .    . . . x .    o . o . .
/// ```
#[derive(Clone, Copy, Default)]
struct Choice {
    row: usize,
    columns: Squares, // the squares that the queens above attack along a column,
    rising: Squares,  // along a diagonal /
    falling: Squares, // and along a diagonal \
    untried: Squares, // the safe squares that are still to try
}

impl Choice {
    /// The next row, after this one gets its `queen`.
    #[inline]
    fn below(mut self, queen: Squares, allowed: Squares) -> Choice {
        self.row += 1;
        self.columns |= queen;
        self.rising = (self.rising | queen) >> 1; // one row down, / is one column lower
        self.falling = (self.falling | queen) << 1; // and \ is one column higher
        self.untried = allowed & !(self.columns | self.rising | self.falling);
        self
    }
}

/// The rows that the search can go back to. It never grows, so it is faster than a `Vec`.
#[derive(Default)]
struct Stack {
    choices: Box<[Choice; MAX_SIZE]>, // in a `Box`, so that `height` can stay in a register
    height: usize,
}

impl Stack {
    #[inline]
    fn push_unless_done(&mut self, choice: Choice) {
        // Keep the choice only if it has a square to try: `true as usize` is 1.
        // An `if` would be slower, because the processor often guesses it wrong.
        self.choices[self.height] = choice;
        self.height += (choice.untried != 0) as usize;
    }

    #[inline]
    fn pop(&mut self) -> Option<Choice> {
        self.height = self.height.checked_sub(1)?; // an empty stack returns `None` here
        Some(self.choices[self.height])
    }
}
