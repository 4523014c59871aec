//! Which is the first completion of a small board on which some queens are given?
//! The backtracker knows only allowed squares, so the given queens are turned into those.

use crate::common::{first_placement, open_board, Placement, Squares};
use crate::narrowing::narrow;

/// The first ascending placement that has a queen on all of each row's `given` squares.
/// There may be none, as when the given queens attack each other or are off the board.
pub fn first_completion(given: &[Squares]) -> Option<Placement> {
    // A row with a given queen allows only that square.
    let mut allowed = open_board(given.len());
    for (row, &queens) in given.iter().enumerate() {
        match queens.count_ones() {
            0 => {}
            1 => allowed[row] = queens,
            _ => return None, // two queens share this row
        }
    }
    let allowed = narrow(&allowed); // so that a given queen also attacks the rows above it
    first_placement(&allowed)
}
