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

/// Whether no two of the `queens`, which must be on a board of `size`, attack each other.
pub fn is_peaceful(size: usize, queens: &[Square]) -> bool {
    let mut taken = vec![[false; 4]; 2 * size]; // by a line's number, and then its kind
    for queen in queens {
        for (kind, &number) in line_numbers(size, queen).iter().enumerate() {
            if taken[number][kind] {
                return false;
            }
            taken[number][kind] = true;
        }
    }
    true
}

/// The numbers of a queen's four lines: her row, her column, her diagonal / and her diagonal \.
fn line_numbers(size: usize, queen: &Square) -> [usize; 4] {
    let (row, column) = (queen.row, queen.column);
    assert!(row < size && column < size);
    [row, column, row + column, row + size - column] // `size` keeps the last one above 0
}

/// An attack among `queens`, which must be on a board of `size`. Two on one square
/// share a row. Time and memory are linear in the size and the number of queens.
pub fn find_attack(size: usize, queens: &[Square]) -> Option<Attack> {
    use self::Line::*;
    let lines = [Row, Column, RisingDiagonal, FallingDiagonal];
    for (kind, &line) in lines.iter().enumerate() {
        // Look for a line of this kind whose number comes twice.
        let number = |queen: &Square| line_numbers(size, queen)[kind];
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
