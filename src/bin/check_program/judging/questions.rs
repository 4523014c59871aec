//! What an input asks. The binaries' own reader reads it, so both see the same numbers.

use super::output::LineIndex;
use super::solutions::solutions;
use n_queens::common::MAX_SIZE;
use n_queens::grid::{read_row, read_square, read_xy, Square};
use n_queens::input::Input;
use n_queens::sizes::read_sizes;
use n_queens::tools::reading::line_index;
use std::io::Result;

const LARGEST_BOARD: usize = 1_000_000;
const LARGEST_COMPLETION: usize = 2000;

pub type Reader = fn(&mut Input) -> Result<Vec<Question>>;

/// One case of an input, which may hold many.
pub struct Question {
    pub ask: Ask,
    pub size: usize,
    /// Those that are given, or are to be checked.
    pub queens: Vec<Square>,
    /// Where it starts in the input, if it is one of many and is more than a number.
    pub line: Option<LineIndex>,
}

impl Question {
    fn starting_on(self, line: LineIndex) -> Question {
        let line = Some(line);
        Question { line, ..self }
    }

    /// How many boards its answer has, if it is made of boards.
    pub fn boards(&self) -> usize {
        match self.ask {
            Ask::EverySolution => solutions(self.size).count(),
            _ => 1,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ask {
    EverySolution,
    Completion,
    Kth(usize),
    Count,
    CountAroundBlocks,
    IsSolution,
}

impl Ask {
    fn on(self, size: usize) -> Question {
        self.with(size, Vec::new())
    }

    fn with(self, size: usize, queens: Vec<Square>) -> Question {
        Question {
            ask: self,
            size,
            queens,
            line: None,
        }
    }
}

pub fn sizes_to_list(input: &mut Input) -> Result<Vec<Question>> {
    sizes(input, Ask::EverySolution)
}

pub fn sizes_to_count(input: &mut Input) -> Result<Vec<Question>> {
    sizes(input, Ask::Count)
}

fn sizes(input: &mut Input, ask: Ask) -> Result<Vec<Question>> {
    let sizes = read_sizes(input, "a size", MAX_SIZE)?;
    Ok(sizes.into_iter().map(|size| ask.on(size)).collect())
}

pub fn size_to_list(input: &mut Input) -> Result<Vec<Question>> {
    Ok(vec![Ask::EverySolution.on(input.number("n", 1..=MAX_SIZE)?)])
}

pub fn size_to_count(input: &mut Input) -> Result<Vec<Question>> {
    Ok(vec![Ask::Count.on(input.number("n", 1..=MAX_SIZE)?)])
}

pub fn t_queries(input: &mut Input) -> Result<Vec<Question>> {
    (0..input.amount("T")?).map(|_| query(input)).collect()
}

pub fn queries(input: &mut Input) -> Result<Vec<Question>> {
    to_the_end(input, query)
}

fn query(input: &mut Input) -> Result<Question> {
    Ok(Ask::Kth(input.number("k", 1..=92)?).on(8))
}

pub fn blocked_grid(_: &mut Input) -> Result<Vec<Question>> {
    Ok(vec![Ask::CountAroundBlocks.on(8)])
}

pub fn blocked_size(input: &mut Input) -> Result<Vec<Question>> {
    let size = input.number("n", 1..=MAX_SIZE)?;
    Ok(vec![Ask::CountAroundBlocks.on(size)])
}

pub fn holey_boards(input: &mut Input) -> Result<Vec<Question>> {
    let mut questions = Vec::new();
    while !input.at_end() {
        let size = input.number("N", 0..=MAX_SIZE)?;
        if size == 0 {
            break;
        }
        let question = Ask::CountAroundBlocks.on(size);
        questions.push(question.starting_on(line_index(input)));
        for _ in 0..input.amount("M")? {
            read_square(input, size)?;
        }
    }
    Ok(questions)
}

pub fn empty_board(input: &mut Input) -> Result<Vec<Question>> {
    let size = input.number("N", 1..=LARGEST_BOARD)?;
    Ok(vec![Ask::Completion.on(size)])
}

pub fn given_grid(input: &mut Input) -> Result<Vec<Question>> {
    Ok(vec![Ask::Completion.with(8, grid(input, b'Q')?)])
}

pub fn given_squares(input: &mut Input) -> Result<Vec<Question>> {
    let given = (0..input.number("k", 0..=8)?).map(|_| read_square(input, 8));
    Ok(vec![Ask::Completion.with(8, given.collect::<Result<_>>()?)])
}

pub fn given_queen(input: &mut Input) -> Result<Vec<Question>> {
    let size = input.number("n", 1..=LARGEST_COMPLETION)?;
    let given = vec![read_xy(input, size)?];
    Ok(vec![Ask::Completion.with(size, given)])
}

pub fn given_lists(input: &mut Input) -> Result<Vec<Question>> {
    to_the_end(input, |input| {
        let size = input.number("N", 1..=LARGEST_COMPLETION)?;
        let line = line_index(input);
        let mut given = Vec::new();
        for row in 0..size {
            if let Some(column) = input.number("a column", 0..=size)?.checked_sub(1) {
                given.push(Square { row, column });
            }
        }
        Ok(Ask::Completion.with(size, given).starting_on(line))
    })
}

pub fn grid_to_check(input: &mut Input) -> Result<Vec<Question>> {
    Ok(vec![Ask::IsSolution.with(8, grid(input, b'*')?)])
}

pub fn squares_to_check(input: &mut Input) -> Result<Vec<Question>> {
    let size = input.number("N", 1..=LARGEST_BOARD)?;
    let queens: Result<Vec<Square>> = (0..size).map(|_| read_xy(input, size)).collect();
    Ok(vec![Ask::IsSolution.with(size, queens?)])
}

pub fn lists_to_check(input: &mut Input) -> Result<Vec<Question>> {
    let mut questions = Vec::new();
    for _ in 0..input.amount("K")? {
        let size = input.number("N", 1..=LARGEST_BOARD)?;
        let line = line_index(input);
        let mut queens = Vec::new();
        for column in 0..size {
            let row = input.number("a row", 1..=size)? - 1;
            queens.push(Square { row, column });
        }
        questions.push(Ask::IsSolution.with(size, queens).starting_on(line));
    }
    Ok(questions)
}

/// The squares of an 8 by 8 grid that hold a `queen`.
fn grid(input: &mut Input, queen: u8) -> Result<Vec<Square>> {
    let mut queens = Vec::new();
    for row in 0..8 {
        let columns = read_row(input, 8, queen, b'.')?;
        queens.extend(columns.into_iter().map(|column| Square { row, column }));
    }
    Ok(queens)
}

fn to_the_end(
    input: &mut Input,
    read: fn(&mut Input) -> Result<Question>,
) -> Result<Vec<Question>> {
    let mut questions = vec![read(input)?];
    while !input.at_end() {
        questions.push(read(input)?);
    }
    Ok(questions)
}
