//! Can these queens be completed, on a board of any size? Filling the rows in order takes
//! too long, so this search fills whichever row or column has the fewest open squares.

/// Each row's column in a solution that keeps the `given` columns, or `None` if there is none.
pub fn any_completion(given: &[Option<usize>]) -> Option<Vec<usize>> {
    let size = given.len();
    let mut search = Search {
        placement: vec![0; size],
        taken: vec![false; 6 * size],
        budget: 0,
        seed: 1,
    };
    let rows: Vec<Line> = (0..size).map(|index| Line { index, open: size }).collect();
    let columns = rows.clone();
    let mut empty = Empty { rows, columns };
    for (row, &column) in given.iter().enumerate() {
        if let Some(column) = column {
            if !search.is_open(row, column) {
                return None;
            }
            empty = search.place(&empty, row, column);
        }
    }
    // An early mistake takes ages to undo. So give up after a budget of steps,
    // and start again with other random choices and a larger budget.
    let mut budget = size as u64;
    loop {
        budget += budget / 4 + 50;
        search.budget = budget;
        if search.fill(&empty) {
            return Some(search.placement);
        } else if search.budget > 0 {
            return None; // it failed with steps left, so it has tried everything
        }
    }
}

/// A row or a column that has no queen.
#[derive(Clone, Copy)] // `=` copies it, as in C++
struct Line {
    index: usize,
    open: usize, // how many of its squares no queen attacks
}

struct Empty {
    rows: Vec<Line>,    // the rows that have no queen yet, in order
    columns: Vec<Line>, // and the columns
}

struct Search {
    placement: Vec<usize>, // the column of each row's queen
    taken: Vec<bool>,      // whether each row, column and diagonal has a queen
    budget: u64,           // how many more queens this attempt may place
    seed: u64,
}

impl Search {
    fn fill(&mut self, empty: &Empty) -> bool {
        // A dead end shows first in the line with the fewest open squares.
        let tightest = |lines: &[Line]| lines.iter().cloned().min_by_key(|line| line.open);
        let (row, column) = match (tightest(&empty.rows), tightest(&empty.columns)) {
            (Some(row), Some(column)) => (row, column),
            _ => return true, // the board is full
        };
        let mut squares: Vec<(usize, usize)> = if row.open <= column.open {
            empty.columns.iter().map(|c| (row.index, c.index)).collect()
        } else {
            empty.rows.iter().map(|r| (r.index, column.index)).collect()
        };
        // Try its squares in random order.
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
        // A linear congruential generator. Its high bits are the most random.
        self.seed = self.seed.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.seed >> 40) as usize
    }

    /// Places a queen, and returns the lines that stay empty.
    fn place(&mut self, empty: &Empty, row: usize, column: usize) -> Empty {
        // Columns shrink just as rows do, with the two coordinates swapped.
        let rows = shrink(&empty.rows, row, column, |r, c| self.is_open(r, c));
        let columns = shrink(&empty.columns, column, row, |c, r| self.is_open(r, c));
        self.mark(row, column, true);
        self.placement[row] = column;
        Empty { rows, columns }
    }

    fn lines(&self, row: usize, column: usize) -> [usize; 4] {
        // `taken` holds n rows, n columns, 2n diagonals / and 2n diagonals \, in that order.
        let n = self.placement.len();
        [row, n + column, 2 * n + row + column, 5 * n + row - column]
    }

    fn is_open(&self, row: usize, column: usize) -> bool {
        let size = self.placement.len();
        if row >= size || column >= size {
            return false;
        }
        let [row, column, rising, falling] = self.lines(row, column);
        !(self.taken[row] | self.taken[column] | self.taken[rising] | self.taken[falling])
    }

    fn mark(&mut self, row: usize, column: usize, taken: bool) {
        for &line in &self.lines(row, column) {
            self.taken[line] = taken;
        }
    }
}

fn shrink(
    rows: &[Line],
    queens_row: usize,
    queens_column: usize,
    is_open: impl Fn(usize, usize) -> bool,
) -> Vec<Line> {
    // A new queen fills its own row, and attacks up to three squares of each other row.
    let mut rows = rows.to_vec();
    let filled = rows.binary_search_by_key(&queens_row, |row| row.index);
    rows.remove(filled.expect("the queen's row was empty"));
    for row in &mut rows {
        // Below 0, these wrap round to huge columns, which are not open.
        let rising = (queens_column + queens_row).wrapping_sub(row.index);
        let falling = (queens_column + row.index).wrapping_sub(queens_row);
        for &column in &[queens_column, rising, falling] {
            row.open -= is_open(row.index, column) as usize; // `true` counts as 1
        }
    }
    rows
}
