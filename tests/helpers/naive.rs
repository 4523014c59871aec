//! The naive solver: it compares each new queen with every other. It shares no code with
//! the product. It can make one `Slip`, to show that the golden cases would catch it.

use super::slips::{Line, Pair, Queen, Slip, Square};
use std::collections::HashMap;

/// Each row's column.
pub type Columns = Vec<usize>;

/// A program is out of time when it has tried this many squares: that takes over 5 s.
const MOST_STEPS: u64 = 3_000_000_000;

/// With a slip, it does not search a larger board: that would take too long to wait for.
const REACH: usize = 15;

/// Every solution on the allowed squares of an n by n board, ascending.
pub fn solutions(n: usize, is_allowed: &dyn Fn(usize, usize) -> bool) -> Vec<Columns> {
    let squares = (0..n).flat_map(|row| (0..n).map(move |column| (row, column)));
    let blocked = squares.filter(|&(row, column)| !is_allowed(row, column));
    Solver::default().search(n, &[], &Vec::from_iter(blocked), None)
}

/// One run of a program, which may answer many cases.
#[derive(Default)]
pub struct Solver {
    slip: Option<Slip>,
    only_listens: bool,
    /// The size of each board that it was asked about.
    pub sizes_asked: Vec<usize>,
    pub has_given_up: bool,
    /// How many squares it has tried.
    steps: u64,
    /// The count of each open board so far, and the steps that it took.
    memory: HashMap<usize, (usize, u64)>,

    // The state of one case. A right program resets it.
    size: usize,
    blocked: Vec<Square>,
    queens: Vec<Queen>,
    count: usize,
    has_seen_attack: bool,
}

impl Solver {
    pub fn with(slip: Slip) -> Solver {
        Solver {
            slip: Some(slip),
            ..Solver::default()
        }
    }

    /// One that notes what it is asked, and solves nothing.
    pub fn listening() -> Solver {
        Solver {
            only_listens: true,
            ..Solver::default()
        }
    }

    /// Whether a judge would refuse this run, whatever it printed.
    pub fn is_late(&self) -> bool {
        self.steps > MOST_STEPS
    }

    pub fn all(&mut self, size: usize) -> Vec<Columns> {
        self.search(size, &[], &[], None)
    }

    /// The first solution that keeps the `given` queens.
    pub fn first(&mut self, size: usize, given: &[Square]) -> Option<Columns> {
        self.nth(1, size, given)
    }

    /// The k-th solution of eight queens, counted from 1.
    pub fn kth(&mut self, k: usize) -> Option<Columns> {
        self.nth(k, 8, &[])
    }

    pub fn count_around(&mut self, size: usize, blocked: &[Square]) -> usize {
        self.search(size, &[], blocked, None);
        self.count
    }

    pub fn count(&mut self, size: usize) -> usize {
        if let Some(&(count, steps)) = self.memory.get(&size) {
            if self.makes(Slip::ForgetsAnswers) {
                self.steps += steps; // it would take them again, and we need not wait
            }
            self.sizes_asked.push(size);
            return count;
        }
        let steps_before = self.steps;
        let count = self.count_around(size, &[]);
        self.memory.insert(size, (count, self.steps - steps_before));
        count
    }

    pub fn is_solution(&mut self, size: usize, squares: &[Square]) -> bool {
        self.start_case(size, &[]);
        if self.only_listens {
            return false;
        }
        for &square in squares {
            self.put_given(square);
        }
        let may_be_fewer = self.makes(Slip::MissesTooFewQueens);
        !self.has_seen_attack && (squares.len() == size || may_be_fewer)
    }

    fn nth(&mut self, nth: usize, size: usize, given: &[Square]) -> Option<Columns> {
        let mut found = self.search(size, given, &[], Some(nth));
        found.pop().filter(|_| self.count == nth)
    }

    pub fn makes(&self, slip: Slip) -> bool {
        self.slip == Some(slip)
    }

    fn start_case(&mut self, size: usize, blocked: &[Square]) {
        self.size = size;
        self.sizes_asked.push(size);
        if !self.makes(Slip::KeepsBlocks) {
            self.blocked.clear();
        }
        self.blocked.extend(blocked);
        if let Some(Slip::IgnoresBlocksAlong(edge)) = self.slip {
            self.blocked.retain(|&square| !edge.holds(square, size));
        }
        if !self.makes(Slip::KeepsQueens) {
            self.queens.clear();
        }
        if !self.makes(Slip::KeepsCount) {
            self.count = 0;
        }
        if !self.makes(Slip::KeepsVerdict) {
            self.has_seen_attack = false;
        }
    }

    /// The solutions, until the count reaches `last`.
    fn search(
        &mut self,
        size: usize,
        given: &[Square],
        blocked: &[Square],
        last: Option<usize>,
    ) -> Vec<Columns> {
        self.start_case(size, blocked);
        if self.only_listens {
            return Vec::new();
        }
        let mut given_columns = vec![None; size];
        for &(row, column) in given {
            let is_swapped = self.makes(Slip::SwapsRowAndColumn);
            let (row, column) = if is_swapped {
                (column, row)
            } else {
                (row, column)
            };
            self.put_given((row, column));
            // If the attack in a row is missed, its second queen replaces its first.
            if let Some(first) = given_columns[row].replace(column) {
                self.queens.retain(|queen| queen.square != (row, first));
            }
        }
        let mut free = vec![Vec::from_iter(0..size); size];
        for &(row, column) in self.blocked.iter().filter(|&&(row, _)| row < size) {
            free[row].retain(|&other| other != column);
        }
        if self.makes(Slip::Descends) {
            free.iter_mut().for_each(|columns| columns.reverse());
        }
        let search = Search {
            free,
            given_columns,
            last,
        };
        let mut found = Vec::new();
        self.has_given_up |= self.slip.is_some() && size > REACH;
        if !(self.has_seen_attack || self.has_given_up) {
            self.fill(&search, &mut Vec::new(), &mut found);
        }
        found
    }

    fn put_given(&mut self, square: Square) {
        let is_given = true;
        let queen = Queen { square, is_given };
        self.has_seen_attack |= self.is_attacked(queen);
        self.queens.push(queen);
    }

    /// Fills the rows below these `columns`, and says whether it has found the last solution.
    fn fill(&mut self, search: &Search, columns: &mut Columns, found: &mut Vec<Columns>) -> bool {
        let row = columns.len();
        if row == self.size {
            found.push(columns.clone());
            self.count += 1;
            return Some(self.count) == search.last;
        }
        let mut go_on = |solver: &mut Solver, column: usize| {
            columns.push(column);
            let is_done = solver.fill(search, columns, found);
            columns.pop();
            is_done
        };
        if let Some(column) = search.given_columns[row] {
            return go_on(self, column);
        }
        for &column in &search.free[row] {
            let (square, is_given) = ((row, column), false);
            let queen = Queen { square, is_given };
            self.steps += 1;
            if !self.is_attacked(queen) {
                self.queens.push(queen);
                if go_on(self, column) {
                    return true;
                }
                self.queens.pop();
            }
        }
        false
    }

    fn is_attacked(&self, later: Queen) -> bool {
        self.queens.iter().any(|&earlier| {
            let line = shared_line(earlier.square, later.square);
            let Some(slip) = self.slip else {
                return line.is_some();
            };
            let size = self.size;
            let pair = Pair {
                size,
                earlier,
                later,
            };
            match line {
                Some(_) if slip == Slip::LetsBlocksStopAttacks => !self.has_block_inside(pair),
                Some(line) => !slip.misses(line, pair),
                None => slip.imagines_attack(pair),
            }
        })
    }

    /// Whether a blocked square stands between the two, of which the earlier is higher up.
    fn has_block_inside(&self, pair: Pair) -> bool {
        let (upper, lower) = (pair.earlier.square, pair.later.square);
        let line = shared_line(upper, lower);
        let is_inside = |&block: &Square| {
            upper.0 < block.0 && block.0 < lower.0 && shared_line(upper, block) == line
        };
        self.blocked.iter().any(is_inside)
    }
}

struct Search {
    /// For each row, the columns that are not blocked, in the order in which they are tried.
    free: Vec<Vec<usize>>,
    given_columns: Vec<Option<usize>>,
    last: Option<usize>,
}

fn shared_line((r1, c1): Square, (r2, c2): Square) -> Option<Line> {
    if r1 == r2 {
        Some(Line::Row)
    } else if c1 == c2 {
        Some(Line::Column)
    } else if r1 + c1 == r2 + c2 {
        Some(Line::Rising)
    } else if r1 + c2 == r2 + c1 {
        Some(Line::Falling)
    } else {
        None
    }
}
