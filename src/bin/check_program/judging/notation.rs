//! The ways to write a board, and whether a written board is a solution.

use super::output::{line_ends, LineIndex};
use n_queens::attack::{find_attack, Attack};
use n_queens::common::Placement;
use n_queens::grid::Square;
use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    /// Rows such as `.Q..`, with an empty line between two boards.
    Grid,
    /// The same with rows such as `0 1 0 0`.
    ZeroOne,
    /// `[[".Q..", ...], ...]`, with any blanks and either kind of quotes.
    Json,
    /// A line of columns counted from 1, such as `2 4 1 3`.
    List,
    /// The same with no spaces.
    Digits,
}

/// The text that stands where a board should.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub notation: Notation,
    pub text: &'a str,
    pub line: LineIndex,
}

/// Why a board is not the solution that is wanted.
pub enum Flaw {
    NotARow { row: usize },
    Width { row: usize, squares: usize },
    Height { rows: usize },
    OffTheBoard { row: usize, number: usize },
    Attack(Attack),
    EmptyRow { row: usize },
    LacksGiven(Square),
}

impl Notation {
    /// Cuts all of `output` into boards, so that any other text makes a board with a flaw.
    pub fn boards<'a>(self, output: &'a str) -> Box<dyn Iterator<Item = Board<'a>> + 'a> {
        let separator = match self {
            Notation::Json => return json_boards(output),
            Notation::Grid | Notation::ZeroOne => "\n\n",
            Notation::List | Notation::Digits => "\n",
        };
        let mut next_line = 0;
        Box::new(output.split_terminator(separator).map(move |text| {
            let (notation, line) = (self, next_line);
            next_line += line_ends(text) + separator.len();
            Board {
                notation,
                text,
                line,
            }
        }))
    }

    /// Whether each row stands on a line of its own.
    pub fn has_lines(self) -> bool {
        matches!(self, Notation::Grid | Notation::ZeroOne)
    }
}

/// Whatever is not a list in its place gives a board with no text.
fn json_boards<'a>(output: &'a str) -> Box<dyn Iterator<Item = Board<'a>> + 'a> {
    let board = |text: Option<&'a str>, line: LineIndex| Board {
        notation: Notation::Json,
        text: text.unwrap_or_default(),
        line,
    };
    let Some(lists) = inside_brackets(output) else {
        return Box::new([board(None, 0)].into_iter());
    };
    let (mut comma, mut next_line) = ("", 0);
    Box::new(lists.trim_end().split_inclusive(']').map(move |piece| {
        let list = piece.trim_start().strip_prefix(comma);
        let line = next_line + line_ends(piece.split('[').next().unwrap_or_default());
        (comma, next_line) = (",", next_line + line_ends(piece));
        board(list.and_then(inside_brackets), line)
    }))
}

fn inside_brackets(text: &str) -> Option<&str> {
    text.trim().strip_prefix('[')?.strip_suffix(']')
}

impl<'a> Board<'a> {
    /// The placement, if this is a solution of `size` with the `given` queens.
    pub fn solution(self, size: usize, given: &[Square]) -> Result<Placement, Flaw> {
        let queens = self.queens(size)?;
        if let Some(attack) = find_attack(size, &queens) {
            return Err(Flaw::Attack(attack));
        }
        let has_queen = |row: usize| queens.get(row).is_some_and(|queen| queen.row == row);
        if let Some(row) = (0..size).find(|&row| !has_queen(row)) {
            return Err(Flaw::EmptyRow { row });
        }
        match given.iter().find(|&square| queens[square.row] != *square) {
            Some(&square) => Err(Flaw::LacksGiven(square)),
            None => Ok(queens.iter().map(|queen| queen.column).collect()),
        }
    }

    /// The queens from the top row down, if this is a well-written board of `size`.
    pub fn queens(self, size: usize) -> Result<Vec<Square>, Flaw> {
        match self.notation {
            Notation::List | Notation::Digits => self.listed_queens(size),
            _ => self.drawn_queens(size),
        }
    }

    /// A drawn board's rows in `.` and `Q`, joined by `\n`. Of a grid, that is its text unchecked.
    pub fn as_grid(self) -> Cow<'a, str> {
        if self.notation == Notation::Grid {
            return self.text.into();
        }
        let row = |text: &str| self.marks(text).unwrap_or_default().into_owned() + "\n";
        let mut grid: String = self.rows().map(row).collect();
        grid.pop();
        grid.into()
    }

    /// What is written for each row.
    pub fn rows(self) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self.notation {
            Notation::Grid | Notation::ZeroOne => Box::new(self.text.split('\n')),
            Notation::Json => Box::new(self.text.split(',').map(str::trim)),
            Notation::List => Box::new(self.text.split(' ')),
            Notation::Digits => Box::new(self.text.split_inclusive(|_| true)),
        }
    }

    /// The line of the output where `flaw` shows.
    pub fn line_of(self, flaw: &Flaw) -> LineIndex {
        match *flaw {
            Flaw::NotARow { row } | Flaw::Width { row, .. } if self.notation.has_lines() => {
                self.line + row
            }
            _ => self.line,
        }
    }

    fn listed_queens(self, size: usize) -> Result<Vec<Square>, Flaw> {
        let number = |text: &str| text.parse::<usize>().ok().filter(|n| n.to_string() == text);
        if let Some(row) = self.rows().position(|text| number(text).is_none()) {
            return Err(Flaw::NotARow { row });
        }
        let rows = self.rows().count();
        if rows != size {
            return Err(Flaw::Height { rows });
        }
        let queen = |(row, number): (usize, usize)| match number.checked_sub(1) {
            Some(column) if column < size => Ok(Square { row, column }),
            _ => Err(Flaw::OffTheBoard { row, number }),
        };
        let numbers = self.rows().filter_map(number);
        numbers.enumerate().map(queen).collect()
    }

    fn drawn_queens(self, size: usize) -> Result<Vec<Square>, Flaw> {
        let (mut queens, mut rows) = (Vec::new(), 0);
        for (row, text) in self.rows().enumerate() {
            let marks = self.marks(text).ok_or(Flaw::NotARow { row })?;
            let squares = marks.len();
            if squares != size {
                return Err(Flaw::Width { row, squares });
            }
            rows += 1;
            if rows <= size {
                let columns = (0..size).filter(|&column| marks.as_bytes()[column] == b'Q');
                queens.extend(columns.map(|column| Square { row, column }));
            }
        }
        if rows != size {
            return Err(Flaw::Height { rows });
        }
        Ok(queens)
    }

    /// A drawn `row` in `.` and `Q`.
    fn marks(self, row: &str) -> Option<Cow<'_, str>> {
        let inside = |quote: char| row.strip_prefix(quote)?.strip_suffix(quote);
        let mark = |digit: &str| match digit {
            "0" => Some('.'),
            "1" => Some('Q'),
            _ => None,
        };
        let marks: Cow<str> = match self.notation {
            Notation::Json => inside('"').or(inside('\''))?.into(),
            Notation::ZeroOne => row.split(' ').map(mark).collect::<Option<_>>()?,
            _ => row.into(),
        };
        let is_row = !marks.is_empty() && marks.bytes().all(|mark| mark == b'.' || mark == b'Q');
        is_row.then_some(marks)
    }
}
