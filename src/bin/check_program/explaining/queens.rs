//! Names and draws queens, in a problem's own coordinates.

use crate::judging::rules::Naming;
use n_queens::attack::{Attack, Line};
use n_queens::grid::Square;

/// No larger board could fit a screen.
const LARGEST_DRAWING: usize = 16;

/// The number that a problem gives to the row or column of this `index`.
pub fn number(index: usize, naming: Naming) -> usize {
    index + usize::from(naming == Naming::From1)
}

pub fn name(square: Square, naming: Naming) -> String {
    let (row, column) = (number(square.row, naming), number(square.column, naming));
    match naming {
        Naming::Xy => format!("(x, y) = ({column}, {row})"),
        _ => format!("row {row}, column {column}"),
    }
}

/// The end of a sentence, over two lines.
pub fn describe(attack: &Attack, naming: Naming) -> String {
    let [a, b] = attack.queens;
    let shared = match (attack.line, naming) {
        _ if a == b => "one square",
        (Line::Row, Naming::Xy) => "their y",
        (Line::Column, Naming::Xy) => "their x",
        (Line::Row, _) => "a row",
        (Line::Column, _) => "a column",
        (Line::RisingDiagonal, _) => "a diagonal /",
        (Line::FallingDiagonal, _) => "a diagonal \\",
    };
    let (a, b, first) = (name(a, naming), name(b, naming), number(0, naming));
    format!("two queens attack each other.\nThose at {a} and at {b} share {shared} (counted from {first}).")
}

/// A `caption` and a board, with the `marked` squares in brackets.
pub fn draw(
    caption: &str,
    size: usize,
    queens: &[Square],
    marked: &[Square],
    naming: Naming,
) -> Vec<String> {
    if size > LARGEST_DRAWING {
        return Vec::new();
    }
    let corner = if naming == Naming::Xy { "y\\x" } else { "" };
    let mut header = format!("  {corner:3}");
    for column in 0..size {
        header += &format!("{:3}", number(column, naming));
    }
    let mut lines = vec![caption.to_owned(), header];
    for row in 0..size {
        let mut line = format!("{:5} ", number(row, naming));
        for square in (0..size).map(|column| Square { row, column }) {
            let mark = if queens.contains(&square) { 'Q' } else { '.' };
            line += &match marked.contains(&square) {
                true => format!("[{mark}]"),
                false => format!(" {mark} "),
            };
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}
