//! The lesson: watch the textbook's recursive search, step by step.
//!
//! Input:   a size.
//! Output:  a small board for each step, then the queens placed and the solutions found.
//! Example: 4 -> ... Queens placed: 16. Solutions found: 2.
//! Limits:  sizes 1 to 8. Size 4 takes 33 steps, and size 8 over 4,000.
//! Idea:    depth-first search: mark a safe square, search the rows below, unmark it.
//! Cost:    a whole search.

use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

const LIMIT: usize = 8;

#[derive(Default)]
struct Board {
    size: usize,
    queens: Vec<usize>,         // the column of each row's queen, so far
    column: [bool; LIMIT],      // whether a queen is on each column,
    rising: [bool; 2 * LIMIT],  // on each diagonal / (numbered row + column),
    falling: [bool; 2 * LIMIT], // and on each diagonal \ (row - column, plus size to stay above 0)
}

/// Tries every safe square of `row`. Returning is what goes back a row.
fn search(board: &mut Board, row: usize, trace: &mut Trace) {
    if row == board.size {
        trace.solution(board);
        return;
    }
    for column in 0..board.size {
        if is_safe(board, row, column) {
            mark(board, row, column, true);
            board.queens.push(column);
            trace.placed(board, row, column);
            search(board, row + 1, trace);
            mark(board, row, column, false);
            board.queens.pop();
        }
    }
    trace.going_back(board, row);
}

fn is_safe(board: &Board, row: usize, column: usize) -> bool {
    !board.column[column]
        && !board.rising[row + column]
        && !board.falling[board.size + row - column]
}

fn mark(board: &mut Board, row: usize, column: usize, taken: bool) {
    board.column[column] = taken;
    board.rising[row + column] = taken;
    board.falling[board.size + row - column] = taken;
}

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let size = input.number("the size", 1..=LIMIT)?;
    let mut board = Board {
        size,
        ..Board::default()
    };
    let mut trace = Trace::default();
    search(&mut board, 0, &mut trace);

    writeln!(
        output,
        "Q queen   x attacked   . safe   o safe, but already tried\n"
    )?;
    write!(output, "{}", trace.text)?;
    writeln!(
        output,
        "Queens placed: {}. Solutions found: {}.",
        trace.placed, trace.solutions
    )
}

// The rest only draws.

#[derive(Default)]
struct Trace {
    text: String,
    steps: usize,
    placed: usize,
    solutions: usize,
}

impl Trace {
    fn placed(&mut self, board: &Board, row: usize, column: usize) {
        self.placed += 1;
        self.step(
            board,
            row,
            &format!("place a queen in row {}, column {}", row, column),
        );
    }

    fn solution(&mut self, board: &Board) {
        self.solutions += 1;
        let event = format!(
            "SOLUTION {}! Lift this queen, and look for more",
            self.solutions
        );
        self.step(board, board.size - 1, &event);
    }

    fn going_back(&mut self, board: &Board, row: usize) {
        let had_one = (0..board.size).any(|column| is_safe(board, row, column));
        let why = if had_one {
            "no safe square left"
        } else {
            "no safe square"
        };
        let event = match row {
            0 => format!("{}, and no row to go back to: done", why),
            _ => format!("{}: go back to row {}, and lift its queen", why, row - 1),
        };
        self.step(board, row, &event);
    }

    /// Draws the board, with the `event` beside the row where it happens.
    fn step(&mut self, board: &Board, current_row: usize, event: &str) {
        self.steps += 1;
        let numbers: Vec<String> = (0..board.size).map(|column| column.to_string()).collect();
        self.text += &format!("Step {}\n     {}\n", self.steps, numbers.join(" "));
        for row in 0..board.size {
            let square = |column: usize| match board.queens.get(row) {
                Some(&queen) if queen == column => "Q",
                Some(_) => "x",
                None if !is_safe(board, row, column) => "x",
                None if row == current_row => "o",
                None => ".",
            };
            let squares: Vec<&str> = (0..board.size).map(square).collect();
            self.text += &format!("  {}  {}", row, squares.join(" "));
            if row == current_row {
                self.text += &format!("   <- {}", event);
            }
            self.text += "\n";
        }
        self.text += "\n";
    }
}
