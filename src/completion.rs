//! Filling a board on which some queens are given.

use super::common::{open_board, placements, Placement, Squares};

/// The first ascending placement that has a queen on all of each row's `given`
/// squares. There may be none, as when the given queens attack each other.
pub fn first_completion(given: &[Squares]) -> Option<Placement> {
    let mut allowed = open_board(given.len());
    for (row, &queens) in given.iter().enumerate() {
        match queens.count_ones() {
            0 => {}
            1 => allowed[row] = queens,
            _ => return None,
        }
    }
    let mut completions = placements(&allowed);
    completions.next()
}
