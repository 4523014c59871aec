//! Applies a judge's rule to an output.
//!
//! Where many outputs are right, the `.out` file is itself judged first, by the input
//! alone. So no such file can make a wrong output pass.

use super::case::LoadedCase;
use super::notation::{Board, Notation};
use super::output::{first_difference, LineIndex};
use super::questions::Question;
use super::rules::Rule;
use super::solutions::solutions;
use n_queens::any_completion::any_completion;
use n_queens::attack::find_attack;
use n_queens::common::Placement;
use n_queens::construction::construct;
use n_queens::drawing::draw;
use std::borrow::Cow;
use std::collections::HashSet;

/// Where an output first goes wrong.
#[derive(Clone, Copy)]
pub struct Rejection {
    pub line: LineIndex,
    /// How many of the input's questions were answered rightly before it.
    pub answered: usize,
}

pub type Verdict = Result<(), Rejection>;

pub fn judge(case: &LoadedCase, output: &str) -> Verdict {
    match case.folder.rule {
        _ if output == case.expected.text => Ok(()),
        Rule::Exact => exact(case, output),
        Rule::AnyOrder(notation) => {
            let mut right = notation.boards(&case.expected.text).map(Board::as_grid);
            each_question(case, notation, output, |question, boards| {
                same_boards(right.by_ref().take(question.boards()), boards)
            })
        }
        Rule::AnySolution(notation, none) => any_solution(case, notation, none, output),
    }
}

/// Judges the `.out` file, where the rule gives a way to do so.
pub fn judge_expected(case: &LoadedCase) -> Verdict {
    let expected = &case.expected.text;
    match case.folder.rule {
        Rule::Exact => Ok(()),
        Rule::AnyOrder(notation) => each_question(case, notation, expected, |question, boards| {
            let grid = |placement: Placement| draw(&placement).trim_end().to_owned().into();
            same_boards(solutions(question.size).map(grid), boards)
        }),
        Rule::AnySolution(notation, none) => any_solution(case, notation, none, expected),
    }
}

fn exact(case: &LoadedCase, output: &str) -> Verdict {
    let Some(line) = first_difference(&case.expected.text, output) else {
        return Ok(());
    };
    // Where there are several questions, each answer is one line.
    let answered = if case.questions.len() > 1 { line } else { 0 };
    Err(Rejection { line, answered })
}

/// The boards of an output that are not judged yet.
type Boards<'a, 'b> = &'b mut dyn Iterator<Item = Board<'a>>;

/// Why the boards for one question are not right.
enum BadBoards {
    At(LineIndex),
    TooFew,
}

/// Has `take_answer` judge each question's boards in turn. Nothing may follow the last.
fn each_question<'a>(
    case: &LoadedCase,
    notation: Notation,
    output: &'a str,
    mut take_answer: impl FnMut(&Question, Boards<'a, '_>) -> Result<(), BadBoards>,
) -> Verdict {
    let mut boards = notation.boards(output);
    for (answered, question) in case.questions.iter().enumerate() {
        let line = match take_answer(question, &mut boards) {
            Ok(()) => continue,
            Err(BadBoards::At(line)) => line,
            Err(BadBoards::TooFew) => output.lines().count(),
        };
        return Err(Rejection { line, answered });
    }
    let answered = case.questions.len();
    boards.next().map_or(Ok(()), |Board { line, .. }| {
        Err(Rejection { line, answered })
    })
}

/// Takes one of the `boards` for each of the `right` grids, in any order.
fn same_boards<'a>(
    right: impl Iterator<Item = Cow<'a, str>>,
    boards: Boards,
) -> Result<(), BadBoards> {
    // For speed, a board in the same place is settled at once. The others are matched after.
    let (mut owed, mut others) = (Vec::new(), Vec::<Board>::new());
    for grid in right {
        let Some(board) = boards.next() else {
            let is_flawed = |board: &&Board| board.solution(grid.lines().count(), &[]).is_err();
            let flawed = others.iter().find(is_flawed);
            return Err(flawed.map_or(BadBoards::TooFew, |board| BadBoards::At(board.line)));
        };
        if board.as_grid() != grid {
            owed.push(grid);
            others.push(board);
        }
    }
    let mut owed: HashSet<Cow<str>> = owed.into_iter().collect();
    match others.iter().find(|board| !owed.remove(&*board.as_grid())) {
        Some(wrong) => Err(BadBoards::At(wrong.line)),
        None => Ok(()),
    }
}

/// `none` is what to print where there is no solution.
fn any_solution(
    case: &LoadedCase,
    notation: Notation,
    none: Option<&str>,
    output: &str,
) -> Verdict {
    each_question(case, notation, output, |question, boards| {
        let board = boards.next().ok_or(BadBoards::TooFew)?;
        match board.solution(question.size, &question.queens) {
            Ok(_) => Ok(()),
            Err(_) if Some(board.text) == none && !has_solution(question) => Ok(()),
            Err(flaw) => Err(BadBoards::At(board.line_of(&flaw))),
        }
    })
}

fn has_solution(question: &Question) -> bool {
    if question.queens.is_empty() {
        return construct(question.size).is_some();
    }
    let mut given = vec![None; question.size];
    for queen in &question.queens {
        given[queen.row] = Some(queen.column);
    }
    find_attack(question.size, &question.queens).is_none() && any_completion(&given).is_some()
}
