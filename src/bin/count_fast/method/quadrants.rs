//! Tables of the peaceful ways to put queens on some rows and columns of the top left quadrant.
//!
//! A quadrant has empty rows, which `common`'s backtracker cannot skip. So a table grows a
//! column at a time: each quadrant so far gets a queen on each row where that is safe.

use super::board::{each, Board, Lines, Signature};
use super::cpu::{Pack, LANES};
use std::borrow::Cow;
use std::sync::OnceLock;

/// A signature, with the quadrant's rows from bit `ROWS` up.
pub type Quadrant = u64;
pub const ROWS: usize = 48;
pub const SIGNATURE: Quadrant = (1 << ROWS) - 1;

/// Fills up a pack. No quadrant has this bit.
pub const PADDING: Quadrant = 1 << 63;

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
        let make = || table(self.board, columns);
        if self.board.size <= LARGEST_KEPT_SIZE {
            Cow::Borrowed(self.by_columns[columns as usize].get_or_init(make))
        } else {
            Cow::Owned(make())
        }
    }
}

/// The quadrants that have one set of columns.
pub type Table = ByRows<Pack>;

/// A list for each set of rows, end to end in one vector.
#[derive(Clone)]
pub struct ByRows<T> {
    pub items: Vec<T>,
    starts: Vec<u32>,
}

impl<T> ByRows<T> {
    /// Has `add` append the list of each set of so many `rows`.
    fn new(board: Board, rows: u32, mut add: impl FnMut(Lines, &mut Vec<T>)) -> ByRows<T> {
        let (mut items, mut starts) = (Vec::new(), vec![0]);
        for set in 0..=board.near_lines() {
            if set.count_ones() == rows {
                add(set, &mut items);
            }
            starts.push(items.len() as u32);
        }
        ByRows { items, starts }
    }

    pub fn with_rows(&self, rows: Lines) -> &[T] {
        let rows = rows as usize;
        &self.items[self.starts[rows] as usize..self.starts[rows + 1] as usize]
    }
}

fn table(board: Board, columns: Lines) -> Table {
    // While a table grows, the bits from `ROWS` up hold the short rising diagonals.
    // Only long ones are shifted out of the word, and the signature has those.
    let mut table: ByRows<Signature> = ByRows::new(board, 0, |_, list| list.push(0));
    for (queens, column) in (1..).zip(each(columns)) {
        table = ByRows::new(board, queens, |rows, list| {
            for row in each(rows) {
                let index = row.trailing_zeros() as usize;
                let queen = board.signature(index, column) | u64::from(column) << index << ROWS;
                let (smaller, mut length) = (table.with_rows(rows ^ row), list.len());
                list.resize(length + smaller.len(), 0);
                for others in smaller {
                    list[length] = others | queen;
                    length += usize::from(others & queen == 0);
                }
                list.truncate(length);
            }
        });
    }
    ByRows::new(board, columns.count_ones(), |rows, packs| {
        let quadrant = |diagonals: &u64| diagonals & SIGNATURE | u64::from(rows) << ROWS;
        let pack = |chunk: &[u64]| {
            Pack(std::array::from_fn(|i| {
                chunk.get(i).map_or(PADDING, quadrant)
            }))
        };
        packs.extend(table.with_rows(rows).chunks(LANES).map(pack));
    })
}
