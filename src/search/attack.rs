//! Do any two of these queens attack each other? That needs no search,
//! so the board may have any size.

use crate::square::Square;

/// A kind of line along which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Row,
    Column,
    RisingDiagonal,
    FallingDiagonal,
}

/// Two queens, in the order given, and the line that they share.
#[derive(Debug, PartialEq)]
pub struct Attack {
    pub queens: [Square; 2],
    pub line: Line,
}

/// An attack among `queens`, which must be on a board of `size`. Two on one square
/// share a row. Time and memory are linear in the size and the number of queens.
pub fn find_attack(size: usize, queens: &[Square]) -> Option<Attack> {
    use self::Line::*;
    assert!(queens.iter().all(|q| q.row < size && q.column < size));
    for &line in &[Row, Column, RisingDiagonal, FallingDiagonal] {
        // Give each line of this kind a number, and look for a number that comes twice.
        let number = |queen: &Square| match line {
            Row => queen.row,
            Column => queen.column,
            RisingDiagonal => queen.row + queen.column,
            FallingDiagonal => queen.row + size - queen.column, // `size` keeps it above 0
        };
        let mut taken = vec![false; 2 * size];
        for second in queens {
            if taken[number(second)] {
                let first = queens.iter().find(|&q| number(q) == number(second))?;
                let queens = [*first, *second];
                return Some(Attack { queens, line });
            }
            taken[number(second)] = true;
        }
    }
    None
}
