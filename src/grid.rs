//! The two ways in which judges name squares: a grid of marks, and coordinates.

use super::common::Squares;
use super::input::Input;
use std::io::Result;

/// Reads `size` rows of `size` marks, and returns each row's squares that hold
/// `wanted`. Every other square must hold `other`.
pub fn read_grid(input: &mut Input, size: usize, wanted: u8, other: u8) -> Result<Vec<Squares>> {
    let mut rows = Vec::new();
    for _ in 0..size {
        let marks = input.word().as_bytes();
        if marks.len() != size || marks.iter().any(|&mark| mark != wanted && mark != other) {
            let (wanted, other) = (wanted as char, other as char);
            let expected = format!("a row of {} marks, each '{}' or '{}'", size, wanted, other);
            return Err(input.error(&input.quote(), &expected));
        }
        let columns = (0..size).filter(|&column| marks[column] == wanted);
        rows.push(columns.map(|column| 1 << column).sum());
    }
    Ok(rows)
}

/// A square's coordinates, counted from 0.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    pub row: usize,
    pub column: usize,
}

/// Reads a row and then a column.
pub fn read_square(input: &mut Input, size: usize) -> Result<Square> {
    let row = input.number("a row", 0..=size - 1)?;
    let column = input.number("a column", 0..=size - 1)?;
    Ok(Square { row, column })
}
