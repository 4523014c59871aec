//! Tables of the peaceful ways to put queens on some rows and columns of a top quadrant.
//!
//! A quadrant has empty rows, which `common`'s backtracker cannot skip, so the
//! tables come from a small recursion of their own.

use crate::board::{each, Board, Lines, Signature};
use crate::pack::{Pack, LANES};
use std::borrow::Cow;
use std::sync::OnceLock;

/// Fills up a pack. No signature has this bit.
pub const PADDING: Signature = 1 << 63;

/// Above this size all tables together would take gigabytes, so each task makes its own.
const LARGEST_KEPT_SIZE: usize = 21;

/// A board's tables, made when first asked for and shared by all threads.
pub struct Quadrants {
    pub board: Board,
    by_columns: Vec<OnceLock<Table>>,
}

impl Quadrants {
    pub fn new(board: Board) -> Quadrants {
        let by_columns = vec![OnceLock::new(); 1 << board.half()];
        Quadrants { board, by_columns }
    }

    /// The table for `columns`, counted from the quadrant's outer edge.
    pub fn with_columns(&self, columns: Lines) -> Cow<'_, Table> {
        let make = || Table::new(self.board, columns);
        if self.board.size <= LARGEST_KEPT_SIZE {
            Cow::Borrowed(self.by_columns[columns as usize].get_or_init(make))
        } else {
            Cow::Owned(make())
        }
    }
}

/// The quadrants that have one set of columns, by their set of rows.
#[derive(Clone, Default)]
pub struct Table {
    /// The sets that have as many rows as the table has columns.
    pub row_sets: Vec<Lines>,
    /// Their signatures as top left quadrants.
    pub as_left: ByRows<Signature>,
    /// Their signatures as top right quadrants.
    pub as_right: ByRows<Pack>,
}

impl Table {
    fn new(board: Board, columns: Lines) -> Table {
        let mut table = Table::default();
        for rows in 0..=board.near_lines() {
            let start = table.as_left.start_next();
            table.as_right.start_next();
            if rows.count_ones() == columns.count_ones() {
                table.row_sets.push(rows);
                fill(
                    board,
                    rows,
                    columns,
                    Above::default(),
                    &mut table.as_left.items,
                );
            }
            for chunk in table.as_left.items[start..].chunks(LANES) {
                let lane = |i: usize| chunk.get(i).map_or(PADDING, |&left| board.mirror(left));
                table.as_right.items.push(Pack(std::array::from_fn(lane)));
            }
        }
        table.as_left.start_next();
        table.as_right.start_next();
        table
    }
}

/// A list for each set of rows, end to end in one vector.
#[derive(Clone, Default)]
pub struct ByRows<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T> ByRows<T> {
    fn start_next(&mut self) -> usize {
        self.starts.push(self.items.len() as u32);
        self.items.len()
    }

    pub fn with_rows(&self, rows: Lines) -> &[T] {
        let rows = rows as usize;
        &self.items[self.starts[rows] as usize..self.starts[rows + 1] as usize]
    }
}

/// The queens placed so far: all their diagonals, short ones too, and their signature.
#[derive(Clone, Copy, Default)]
struct Above {
    rising: Lines,
    falling: Lines,
    signature: Signature,
}

fn fill(board: Board, rows: Lines, columns: Lines, above: Above, found: &mut Vec<Signature>) {
    if rows == 0 {
        return found.push(above.signature);
    }
    let row = rows.trailing_zeros() as usize;
    let attacked = above.rising >> row | above.falling >> (board.half() - row);
    for column in each(columns & !attacked) {
        let above = Above {
            rising: above.rising | column << row,
            falling: above.falling | column << (board.half() - row),
            signature: above.signature | board.signature(row, column),
        };
        fill(board, rows & (rows - 1), columns ^ column, above, found);
    }
}
