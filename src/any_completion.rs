//! Can these queens be completed, on a board of any size? `common` fills the rows in order,
//! and takes ages to undo an early mistake. This search fills whichever row or column has
//! the fewest open squares, picks among them at random, and starts again if that takes long.
//!
//! Completion is NP-complete, so some inputs take very long, even at size 50.

use super::common::Placement;

/// A placement that keeps the `given` column of each row that has one, or `None` if there is
/// none. Every run gives the same answer. Memory is quadratic in the size, and so, as a rule,
/// is time. It recurses once for each row: size 2,000 fits a stack of 2 MiB.
pub fn any_completion(given: &[Option<usize>]) -> Option<Placement> {
    let size = given.len();
    let mut search = Search {
        placement: vec![0; size],
        taken: vec![false; 6 * size],
        budget: 0,
        seed: 1,
    };
    let all: Vec<Line> = (0..size).map(|index| Line { index, open: size }).collect();
    let mut empty = [all.clone(), all];
    for (row, column) in (0..size).filter_map(|row| Some((row, given[row]?))) {
        if !search.is_open(row, column) {
            return None;
        }
        empty = search.place(&empty, row, column);
    }
    // A search that fails within its budget has tried everything.
    let mut budget = size as u64;
    while search.budget == 0 {
        budget += budget / 4 + 50;
        search.budget = budget;
        if search.fill(&empty) {
            return Some(search.placement);
        }
    }
    None
}

/// A row or a column that has no queen, and how many of its squares no queen attacks.
#[derive(Clone, Copy)]
struct Line {
    index: usize,
    open: usize,
}

/// The rows, and the columns, that have no queen.
type Empty = [Vec<Line>; 2];

struct Search {
    placement: Placement,
    /// Whether there is a queen on each row, column, rising and falling diagonal.
    taken: Vec<bool>,
    /// How many more queens this attempt may place.
    budget: u64,
    seed: u64,
}

impl Search {
    fn fill(&mut self, empty: &Empty) -> bool {
        let tightest = |lines: &[Line]| lines.iter().cloned().min_by_key(|l| l.open);
        let (row, column) = match (tightest(&empty[0]), tightest(&empty[1])) {
            (Some(row), Some(column)) => (row, column),
            _ => return true,
        };
        let mut squares: Vec<(usize, usize)> = if row.open <= column.open {
            empty[1].iter().map(|c| (row.index, c.index)).collect()
        } else {
            empty[0].iter().map(|r| (r.index, column.index)).collect()
        };
        while !squares.is_empty() && self.budget > 0 {
            let (row, column) = squares.swap_remove(self.random() % squares.len());
            if self.is_open(row, column) {
                self.budget -= 1;
                let rest = self.place(empty, row, column);
                if self.fill(&rest) {
                    return true;
                }
                self.mark(row, column, false);
            }
        }
        false
    }

    fn random(&mut self) -> usize {
        self.seed = self.seed.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.seed >> 40) as usize
    }

    /// Places a queen. Each line that stays empty loses up to three squares to her.
    fn place(&mut self, empty: &Empty, row: usize, column: usize) -> Empty {
        let rows = shrink(&empty[0], row, column, |r, c| self.is_open(r, c));
        let columns = shrink(&empty[1], column, row, |c, r| self.is_open(r, c));
        self.mark(row, column, true);
        self.placement[row] = column;
        [rows, columns]
    }

    fn lines(&self, row: usize, column: usize) -> [usize; 4] {
        let n = self.placement.len();
        [row, n + column, 2 * n + row + column, 5 * n + row - column]
    }

    fn is_open(&self, row: usize, column: usize) -> bool {
        row.max(column) < self.placement.len() && {
            let [a, b, c, d] = self.lines(row, column);
            !(self.taken[a] | self.taken[b] | self.taken[c] | self.taken[d])
        }
    }

    fn mark(&mut self, row: usize, column: usize, taken: bool) {
        for &line in &self.lines(row, column) {
            self.taken[line] = taken;
        }
    }
}

/// `lines` after a queen is put `at` some square of line `on`.
fn shrink(
    lines: &[Line],
    on: usize,
    at: usize,
    is_open: impl Fn(usize, usize) -> bool,
) -> Vec<Line> {
    let mut lines = lines.to_vec();
    lines.retain(|line| line.index != on);
    for line in &mut lines {
        // Off the board, these wrap round to squares that are not open.
        let diagonals = [
            (at + on).wrapping_sub(line.index),
            (at + line.index).wrapping_sub(on),
        ];
        for &square in &[at, diagonals[0], diagonals[1]] {
            line.open -= is_open(line.index, square) as usize;
        }
    }
    lines
}
