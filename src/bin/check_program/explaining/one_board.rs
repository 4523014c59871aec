//! What is wrong with one of the program's boards.

use super::failure::{some, Explanation, Failure};
use super::queens::{describe, draw, name, number};
use crate::judging::notation::{Board, Flaw, Notation};
use crate::judging::output::marks;
use crate::judging::questions::Ask;
use crate::judging::rules::Rule;
use crate::judging::solutions::solutions;
use n_queens::attack::find_attack;
use n_queens::common::Placement;
use n_queens::grid::Square;

const NO_COPY: &str = "Do you keep a copy of the board, before its queens are taken back?";

/// A board of the program's output, which should be of this `size`.
#[derive(Clone, Copy)]
pub struct Offered<'a> {
    pub board: Board<'a>,
    /// Its place in the output, counted from 1.
    pub number: usize,
    pub size: usize,
}

impl Offered<'_> {
    pub fn name(self) -> String {
        match self.board.notation {
            Notation::Json => format!("board {}", self.number),
            _ => format!("board at line {}", self.board.line + 1),
        }
    }
}

/// Explains a `flaw` in where the queens stand.
pub fn flawed_queens(failure: &Failure, offered: Offered, flaw: &Flaw) -> Option<Explanation> {
    let (naming, yours) = (failure.case.folder.naming, offered.name());
    let counted = format!("(counted from {})", number(0, naming));
    let queens = offered.board.queens(offered.size).unwrap_or_default();
    let mut marked = Vec::new();
    let sentence = match *flaw {
        Flaw::NotARow { .. } | Flaw::Width { .. } | Flaw::Height { .. } => return None,
        Flaw::OffTheBoard { row, number } => {
            return Some(off_the_board(failure, offered, row, number))
        }
        Flaw::Attack(ref attack) => {
            marked.extend(attack.queens);
            format!("On your {yours}, {}", describe(attack, naming))
        }
        Flaw::EmptyRow { row } => {
            let row = number(row, naming);
            format!("Your {yours} has no queen in row {row} {counted}.")
        }
        Flaw::LacksGiven(square) => {
            marked.push(square);
            let square = name(square, naming);
            format!("Your {yours} lacks the given queen at {square} {counted}.")
        }
    };
    let mut explanation = Explanation::saying(&sentence);
    let given = failure
        .question()
        .map_or(&[][..], |question| &question.queens);
    let is_swapped = |queen: &Square| queens[queen.column].column == queen.row;
    match (flaw, none_was_expected(failure)) {
        (_, Some(seen)) => explanation.say(&seen),
        (Flaw::LacksGiven(_), _) if given.iter().all(is_swapped) => {
            explanation.say("It would fit the input with rows and columns swapped.")
        }
        (Flaw::Attack(attack), _) if attack.queens.iter().any(|it| given.contains(it)) => {
            explanation.say("The input gives one of them.")
        }
        (Flaw::EmptyRow { .. }, _)
            if queens.is_empty() && offered.board.notation == Notation::Json =>
        {
            explanation.guess = Some(NO_COPY)
        }
        _ => {}
    }
    explanation.drawing = draw("Your board:", offered.size, &queens, &marked, naming);
    Some(explanation)
}

fn off_the_board(failure: &Failure, offered: Offered, row: usize, number: usize) -> Explanation {
    let (yours, size, line) = (offered.name(), offered.size, offered.board.line);
    if is_solution_from_0(offered) {
        let sentence = "Your columns count from 0, and the judge's count from 1.";
        return failure.at(line, sentence);
    }
    let row = row + 1;
    let sentence =
        format!("Your {yours} has {number} for row {row}, but columns go from 1 to {size}.");
    failure.at(line, &sentence)
}

fn is_solution_from_0(Offered { board, size, .. }: Offered) -> bool {
    let columns = board.rows().filter_map(|text| text.parse().ok());
    let square = |(row, column): (usize, usize)| Square { row, column };
    let queens = Vec::from_iter(columns.enumerate().map(square));
    let fits = queens.iter().all(|queen| queen.column < size);
    fits && size > 1 && find_attack(size, &queens).is_none()
}

/// Explains a `flaw` in how a board is written.
pub fn flawed_shape(failure: &Failure, offered: Offered, flaw: &Flaw) -> Option<Explanation> {
    let (board, yours, size) = (offered.board, offered.name(), offered.size);
    if let Some(seen) = none_was_expected(failure) {
        return Some(failure.at_the_line(&seen));
    }
    if means_no_solution(failure, board.text) {
        let seen = "Your program says that there is no solution, but there is one.";
        return Some(failure.at_the_line(seen));
    }
    if marks(failure.found).take(3).eq("[[]".chars()) && failure.expected.contains('Q') {
        let seen = "Your first board has no rows.";
        return Some(failure.at(0, seen).guessing(Some(NO_COPY)));
    }
    let line = board.line_of(flaw);
    let is_empty = board.notation != Notation::Json && failure.found.lines().nth(line) == Some("");
    let sentences = match *flaw {
        Flaw::NotARow { .. } if is_empty => String::new(), // the comparison says so
        Flaw::NotARow { .. } => {
            let rule = how_to_write(board.notation);
            format!("Your line is not in the judge's format.\n{rule}")
        }
        Flaw::Width { squares, .. } => {
            let squares = some(squares, "square");
            format!("A row of your {yours} has {squares}, not {size}.")
        }
        Flaw::Height { rows } if matches!(board.notation, Notation::List | Notation::Digits) => {
            format!("Your line has {}, not {size}.", some(rows, "number"))
        }
        Flaw::Height { rows } => format!("Your {yours} has {}, not {size}.", some(rows, "row")),
        _ => return None,
    };
    Some(failure.at(line, &sentences))
}

/// Whether `text` is what this judge wants for an input that has no solution.
fn means_no_solution(failure: &Failure, text: &str) -> bool {
    matches!(failure.case.folder.rule, Rule::AnySolution(_, Some(words)) if words == text)
}

fn none_was_expected(failure: &Failure) -> Option<String> {
    let expected = failure.expected;
    means_no_solution(failure, expected)
        .then(|| format!("This input has no solution, so {expected:?} was expected."))
}

fn how_to_write(notation: Notation) -> &'static str {
    match notation {
        Notation::Grid => {
            "A row has only . and Q, with no spaces. One empty line stands between two boards."
        }
        Notation::ZeroOne => "A row has only 0 and 1, with one space between two.",
        Notation::Json => {
            "The answer is a list of boards, and a board is a list of strings of . and Q."
        }
        Notation::List => "A board is one line of columns, with one space between two.",
        Notation::Digits => "A board is one line of columns, with nothing between them.",
    }
}

/// Explains a `placement` that is a solution, but none of those wanted.
pub fn another_solution(failure: &Failure, placement: &Placement) -> Explanation {
    let mut seen = "You printed a solution, but not one that was asked for.".to_owned();
    if let Some(Ask::Kth(k)) = failure.question().map(|question| question.ask) {
        let yours = 1 + solutions(8).take_while(|each| each < placement).count();
        seen = format!("Yours is solution {yours}, and {k} was asked for.");
    }
    failure.at_the_line(&seen)
}
