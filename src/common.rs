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

/// The number of `placements`.
pub fn count(allowed: &[Squares]) -> u64 {
    placements(allowed).map(|_| 1).sum() // `.count()` gives a `usize`, which may be only 32 bits
}

/// Every placement on the `allowed` squares of 1 to `MAX_SIZE` rows, ascending.
/// The search runs only as far as the last placement that is asked for.
/// Run to its end, it takes about six times longer for each step in size.
pub fn placements(allowed: &[Squares]) -> Placements {
    let size = allowed.len();
    let whole_row = open_board(size)[0]; // `& whole_row` drops any bits past the last column
    let mut allowed: Vec<Squares> = allowed.iter().map(|row| row & whole_row).collect();
    allowed.push(0); // an extra row with no squares, so that the last row has one below it
    let mut bookmarks = vec![(0, 0, 0, 0); size];
    bookmarks[0] = (0, 0, 0, allowed[0]); // at the start, only the top row has squares to try
    Placements {
        allowed,
        placement: vec![0; size],
        bookmarks,
    }
}

/// The backtracker: a depth-first search that puts a queen in each row, from the top down, and
/// goes back when a row has no safe square. It stops at each placement, and can go on from there.
pub struct Placements {
    allowed: Vec<Squares>,
    placement: Placement,                                 // the last one found
    bookmarks: Vec<(Squares, Squares, Squares, Squares)>, // each row's masks, where `fill` stopped
}

impl Placements {
    /// Puts a queen in `row`, and one in each row below. False if that cannot be done.
    /// Here are the four masks (x and o), for the two lower rows of a board:
    ///
    /// ```text
    /// the board    columns      rising       falling      untried
    /// . Q . . .
    /// x x x . Q    . x . . .    x . . . .    . . x . .    . . . o o
    /// . x . x x    . x . . x    . . . x .    . . . x .    o . o . .
    /// ```
    fn fill(
        &mut self,
        row: usize,
        columns: Squares, // this row's squares that the queens above attack along a column,
        rising: Squares,  // along a diagonal /
        falling: Squares, // and along a diagonal \
        mut untried: Squares, // its safe squares that are still to try
    ) -> bool {
        let is_last_row = row + 1 == self.placement.len();
        let allowed_below = self.allowed[row + 1];
        while untried != 0 {
            let queen = untried & untried.wrapping_neg(); // the lowest bit: `x & -x` in C++
            untried &= untried - 1; // drop that bit

            // The masks of the row below.
            let down = columns | queen;
            let left = (rising | queen) >> 1; // one row down, / is at column c - 1
            let right = (falling | queen) << 1; // and \ is at column c + 1
            let safe = allowed_below & !(down | left | right);

            // `safe != 0` only saves a call that would fail at once.
            if is_last_row || (safe != 0 && self.fill(row + 1, down, left, right, safe)) {
                // The board is full. Note this row's part of it, and where to go on.
                self.placement[row] = queen.trailing_zeros() as usize; // the number of that bit
                self.bookmarks[row] = (columns, rising, falling, untried);
                return true;
            }
        }
        false // backtrack: the queen above must move
    }
}

impl Iterator for Placements {
    type Item = Placement;

    /// Moves the lowest queen that can move, and fills the rows below her again.
    fn next(&mut self) -> Option<Placement> {
        for row in (0..self.placement.len()).rev() {
            let (columns, rising, falling, untried) = self.bookmarks[row];
            self.bookmarks[row] = (0, 0, 0, 0); // if these squares fail, never try them again
            if self.fill(row, columns, rising, falling, untried) {
                return Some(self.placement.clone());
            }
        }
        None
    }
}
