//! Rows and columns count from 0, and a board's *size* is its number of rows.
//! A *placement* has a queen in every row, none attacking another. Placements
//! *ascend* in dictionary order: by the first row's column, then the second's, and so on.

/// The column of each row's queen, from the top row down.
pub type Placement = Vec<usize>;
/// Some squares of one row, as a bit mask: bit c stands for column c.
/// So bit 0 is the leftmost square, and `>> 1` moves squares to the left.
pub type Squares = u32;
/// The largest size whose rows fit in `Squares`.
pub const MAX_SIZE: usize = 32;

/// The rows of a board that allows every square, for a size from 1 to `MAX_SIZE`.
pub fn open_board(size: usize) -> Vec<Squares> {
    assert!((1..=MAX_SIZE).contains(&size), "no board of size {}", size);
    // Bit c allows column c, so each row has `size` ones. `!0` is 32 ones: `~0u` in C++.
    vec![!0 >> (MAX_SIZE - size); size]
}

/// The number of `placements`.
pub fn count(allowed: &[Squares]) -> u64 {
    // Add 1 for each. `.count()` would give a `usize`, which may have only 32 bits.
    placements(allowed).map(|_| 1).sum()
}

/// Every placement on the `allowed` squares of 1 to `MAX_SIZE` rows, ascending.
/// The search runs only as far as the last placement that is asked for.
/// Each extra row makes a whole search about six times slower.
pub fn placements(allowed: &[Squares]) -> Placements {
    let size = allowed.len();
    let whole_row = open_board(size)[0]; // `& whole_row` drops any bits past the last column
    let allowed: Vec<Squares> = allowed.iter().map(|row| row & whole_row).collect();
    let mut bookmarks = vec![(0, 0, 0, 0); size]; // see `Bookmark`: nothing to try yet
    bookmarks[0] = (0, 0, 0, allowed[0]); // the search starts in the top row
    Placements {
        allowed,
        placement: vec![0; size],
        bookmarks,
    }
}

/// Where the search stopped in one row: `fill`'s masks (columns, rising, falling, untried).
type Bookmark = (Squares, Squares, Squares, Squares);

/// The backtracker: a depth-first search that puts a queen in each row, from the top down,
/// and goes back when a row has no safe square. It pauses at each placement.
pub struct Placements {
    allowed: Vec<Squares>,
    placement: Placement,     // the last one found
    bookmarks: Vec<Bookmark>, // one for each row
}

impl Placements {
    /// Puts a queen in `row`, and one in each row below. False if that cannot be done.
    /// Beside rows 1 and 2 are their masks on entry (x is attacked, o is still to try):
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
        columns: Squares, // the squares that the queens above attack along a column,
        rising: Squares,  // along a diagonal /
        falling: Squares, // and along a diagonal \
        mut untried: Squares, // the safe squares that are still to try
    ) -> bool {
        let is_last_row = row + 1 == self.allowed.len();
        let allowed_below = if is_last_row {
            0
        } else {
            self.allowed[row + 1]
        };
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
                // The board is full. Save this row's column, and where to continue.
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

    /// From the bottom row up, tries a queen's next square, and fills the rows below it again.
    /// On the first call, only the top row has any squares to try.
    fn next(&mut self) -> Option<Placement> {
        for row in (0..self.allowed.len()).rev() {
            let (columns, rising, falling, untried) = self.bookmarks[row];
            if untried != 0 && self.fill(row, columns, rising, falling, untried) {
                return Some(self.placement.clone());
            }
        }
        None
    }
}
