//! The two ways in which judges name squares: a grid of marks, and coordinates.

use super::common::{Squares, MAX_SIZE};
use super::input::{quote, Input};
use std::io::Result;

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
        rows.push(columns.iter().map(|&column| 1 << column).sum());
    }
    Ok(rows)
}

/// Reads a row of `size` marks, each `wanted` or `other`, and returns the columns of `wanted`.
pub fn read_row(input: &mut Input, size: usize, wanted: u8, other: u8) -> Result<Vec<usize>> {
    input.skip_titles(); // not pasted
    let start = input.rest; // not pasted
    let word = input.word();
    let word = &input.mend_row(start, word, size, [wanted, other]); // not pasted
    let marks = word.as_bytes();
    if marks.len() != size || marks.iter().any(|&mark| mark != wanted && mark != other) {
        let (wanted, other) = (wanted as char, other as char);
        let expected = format!("a row of {} marks, each '{}' or '{}'", size, wanted, other);
        return Err(input.error(&quote(word), &expected));
    }
    Ok((0..size).filter(|&c| marks[c] == wanted).collect())
}

/// A square's coordinates, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    pub row: usize,
    pub column: usize,
}

/// Reads a row and then a column.
pub fn read_square(input: &mut Input, size: usize) -> Result<Square> {
    if size == 0 {
        return Err(input.error("size 0", "a board that has squares"));
    }
    let row = input.number("a row", 0..=size - 1)?;
    let column = input.number("a column", 0..=size - 1)?;
    Ok(Square { row, column })
}
