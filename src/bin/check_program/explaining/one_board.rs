//! What is wrong with one of the program's boards.

use super::failure::{quoted, some, Explanation, Failure};
use super::queens::{describe, draw, name, number};
use crate::judging::notation::{Board, Flaw, Notation};
use crate::judging::problems::Rule;
use crate::judging::questions::Ask;
use n_queens::attack::find_attack;
use n_queens::common::{open_board, placements, Placement};
use n_queens::grid::Square;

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
    let (naming, yours) = (failure.case.problem.naming, offered.name());
    let first = number(0, naming);
    let queens = offered.board.queens(offered.size).unwrap_or_default();
    let (sentences, marked) = match *flaw {
        Flaw::NotARow { .. } | Flaw::Width { .. } | Flaw::Height { .. } => return None,
        Flaw::OffTheBoard { row, number } => {
            return Some(off_the_board(failure, offered, row, number))
        }
        Flaw::Attack(ref attack) => (
            format!("On your {yours}, {}", describe(attack, naming)),
            attack.queens.to_vec(),
        ),
        Flaw::EmptyRow { row } => (
            format!(
                "Your {yours} has no queen in row {} (counted from {first}).",
                number(row, naming)
            ),
            Vec::new(),
        ),
        Flaw::LacksGiven(square) => (
            format!(
                "Your {yours} lacks the given queen at {} (counted from {first}).",
                name(square, naming)
            ),
            vec![square],
        ),
    };
    let mut explanation = Explanation::saying(&sentences);
    let given = failure
        .question()
        .map_or(&[][..], |question| &question.queens);
    match flaw {
        Flaw::LacksGiven(_)
            if given
                .iter()
                .all(|&queen| queens[queen.column].column == queen.row) =>
        {
            explanation
                .say("It would fit the input with rows and columns swapped. Are they mixed up?")
        }
        Flaw::Attack(attack) if attack.queens.iter().all(|queen| given.contains(queen)) => {
            explanation.say("The input gives both of them, so it has no solution.")
        }
        Flaw::Attack(attack) if attack.queens.iter().any(|queen| given.contains(queen)) => {
            explanation.say("The input gives one of them.")
        }
        _ => {}
    }
    explanation.drawing = draw("Your board:", offered.size, &queens, &marked, naming);
    Some(explanation)
}

fn off_the_board(failure: &Failure, offered: Offered, row: usize, number: usize) -> Explanation {
    let (size, board) = (offered.size, offered.board);
    let columns = board.rows().filter_map(|text| text.parse().ok());
    let from_0 = Vec::from_iter(
        columns
            .enumerate()
            .map(|(row, column)| Square { row, column }),
    );
    let fits = from_0.iter().all(|queen| queen.column < size);
    let sentences = if fits && size > 1 && find_attack(size, &from_0).is_none() {
        "Your columns count from 0, and the judge's count from 1.".to_owned()
    } else {
        let (yours, row) = (offered.name(), row + 1);
        let guess = if number == 0 {
            "\nDo your columns count from 0, or is this row left empty?"
        } else {
            ""
        };
        format!("Your {yours} has {number} for row {row}, but columns go from 1 to {size}.{guess}")
    };
    failure.about_format(board.line, &sentences)
}

/// Explains a `flaw` in how a board is written.
pub fn flawed_shape(failure: &Failure, offered: Offered, flaw: &Flaw) -> Option<Explanation> {
    let (board, yours, size) = (offered.board, offered.name(), offered.size);
    let line = board.line_of(flaw);
    if let Rule::AnySolution(_, Some(none)) = failure.case.problem.rule {
        if board.text == none {
            return Some(
                failure
                    .at_the_line("Your program says that there is no solution, but there is one."),
            );
        } else if failure.expected == none {
            return Some(
                failure.at_the_line(
                    "This input has no solution, and the judge wants just these words.",
                ),
            );
        }
    }
    let is_list = matches!(board.notation, Notation::List | Notation::Digits);
    let sentences = match *flaw {
        Flaw::NotARow { row } if board.notation == Notation::Json && !board.text.is_empty() => {
            let text = quoted(board.rows().nth(row)?, 0);
            format!(
                "Your {yours} has this for a row: {text}\n{}",
                how_to_write(board.notation)
            )
        }
        Flaw::NotARow { .. } => format!(
            "Your line is not in the judge's format.\n{}",
            how_to_write(board.notation)
        ),
        Flaw::Width { squares, .. } => format!(
            "A row of your {yours} has {}, not {size}.",
            some(squares, "square")
        ),
        Flaw::Height { rows } if is_list => {
            format!("Your line has {}, not {size}.", some(rows, "number"))
        }
        Flaw::Height { rows } => {
            let guess = if rows > size && rows % size == 0 && board.notation.has_lines() {
                "\nIs the empty line after each board missing?"
            } else {
                ""
            };
            let sentences = format!("Your {yours} has {}, not {size}.{guess}", some(rows, "row"));
            return Some(Explanation {
                is_about_format: true,
                ..Explanation::saying(&sentences)
            });
        }
        _ => return None,
    };
    Some(failure.about_format(line, &sentences))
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

/// Explains a `placement` that is a solution, but none of those `wanted`.
pub fn another_solution(
    failure: &Failure,
    placement: &Placement,
    wanted: &[Placement],
) -> Explanation {
    let mut explanation = failure.at_the_line("");
    let is_swapped = |other: &Placement| {
        other.len() == placement.len() && (0..other.len()).all(|row| other[placement[row]] == row)
    };
    let mut guess =
        "The judge orders them by the first row's column, then the second row's. Do you?";
    if let Some(Ask::Kth(k)) = failure.question().map(|question| question.ask) {
        let yours = 1 + placements(&open_board(8))
            .take_while(|each| each < placement)
            .count();
        explanation.say(&format!(
            "Yours is solution {yours}, and {k} was asked for."
        ));
        if yours.abs_diff(k) == 1 {
            guess = "Is k off by one? It counts from 1.";
        }
    } else {
        explanation.say("You printed a solution, but not one that was asked for.");
    }
    if wanted.len() == 1 && is_swapped(&wanted[0]) {
        explanation.say("It is the right board with rows and columns swapped.");
    } else {
        explanation.say(guess);
    }
    explanation
}
