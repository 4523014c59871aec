//! The textbook search with three boolean arrays. It shares no code with the product.

/// A mistake for the search to make, to show that the golden cases would catch it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    None,
    NoRisingDiagonal,
    NoFallingDiagonal,
    NoDistantDiagonal,
    Descending,
}

/// Whether a queen may stand on a row and a column.
pub type Allowed<'a> = &'a dyn Fn(usize, usize) -> bool;

/// Every solution on the allowed squares of an n by n board, as each row's column.
pub fn solutions(n: usize, allowed: Allowed, fault: Fault) -> Vec<Vec<usize>> {
    let mut board = Board {
        n,
        allowed,
        fault,
        column: vec![false; n],
        rising: vec![false; 2 * n],
        falling: vec![false; 2 * n],
        queens: Vec::new(),
        found: Vec::new(),
    };
    board.fill(0);
    if fault == Fault::Descending {
        board.found.reverse();
    }
    board.found
}

struct Board<'a> {
    n: usize,
    allowed: Allowed<'a>,
    fault: Fault,
    column: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
    queens: Vec<usize>,
    found: Vec<Vec<usize>>,
}

impl Board<'_> {
    fn fill(&mut self, row: usize) {
        if row == self.n {
            self.found.push(self.queens.clone());
            return;
        }
        for column in 0..self.n {
            let (rising, falling) = (
                self.rising[row + column],
                self.falling[row + self.n - column],
            );
            let touches = |&above: &usize| above.abs_diff(column) == 1;
            let on_a_diagonal = match self.fault {
                Fault::NoRisingDiagonal => falling,
                Fault::NoFallingDiagonal => rising,
                Fault::NoDistantDiagonal => self.queens.last().is_some_and(touches),
                _ => rising || falling,
            };
            let attacked = self.column[column] || on_a_diagonal;
            if !attacked && (self.allowed)(row, column) {
                self.mark(row, column, true);
                self.queens.push(column);
                self.fill(row + 1);
                self.queens.pop();
                self.mark(row, column, false);
            }
        }
    }

    fn mark(&mut self, row: usize, column: usize, taken: bool) {
        self.column[column] = taken;
        self.rising[row + column] = taken;
        self.falling[row + self.n - column] = taken;
    }
}
