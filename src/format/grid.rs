use crate::common::{Squares, MAX_SIZE};
use crate::input::Input;
use std::io::Result;

pub use crate::square::Square;

/// Reads `size` rows of `size` marks, and returns each row's squares that hold `wanted`.
/// A size above `MAX_SIZE` is an error, as its rows do not fit: `read_row` takes any.
pub fn read_grid(input: &mut Input, size: usize, wanted: u8, other: u8) -> Result<Vec<Squares>> {
    if size > MAX_SIZE {
        let expected = format!("a grid of at most {} rows", MAX_SIZE);
        return Err(input.error(&format!("size {}", size), &expected));
    }
    let mut rows = Vec::new();
    for _ in 0..size {
        let columns = read_row(input, size, wanted, other)?;
        rows.push(columns.iter().map(|&column| 1 << column).sum()); // a bit for each
    }
    Ok(rows)
}

/// Reads a row of `size` marks, each `wanted` or `other`, and returns the columns of `wanted`.
pub fn read_row(input: &mut Input, size: usize, wanted: u8, other: u8) -> Result<Vec<usize>> {
    let marks = input.grid_row(size, [wanted, other])?.into_bytes();
    Ok((0..size).filter(|&c| marks[c] == wanted).collect())
}

/// Reads x and then y, counted from 0, on a board that has squares. x is the column.
pub fn read_xy(input: &mut Input, size: usize) -> Result<Square> {
    let column = input.number("a column", 0..=size - 1)?;
    let row = input.number("a row", 0..=size - 1)?;
    Ok(Square { row, column })
}

/// Reads a row and then a column, counted from 0.
pub fn read_square(input: &mut Input, size: usize) -> Result<Square> {
    if size == 0 {
        return Err(input.error("size 0", "a board that has squares"));
    }
    let row = input.number("a row", 0..=size - 1)?;
    let column = input.number("a column", 0..=size - 1)?;
    Ok(Square { row, column })
}
