//! One run of the program on one case, and its verdict.

use super::checked::Outcome;
use super::program::{Calls, Program, Terms};
use crate::judging::blanks::{refused_blank, LooseBlank};
use crate::judging::case::Case;
use crate::judging::output::{marks, Output};
use crate::judging::verdict::{judge, Rejection};
use n_queens::tools::process::{Ending, Run};
use std::time::Duration;

/// A LeetCode driver makes at most so many.
const MOST_CALLS: u32 = 5;
/// How often a checked build may die before we give up on it.
const TRIES: usize = 5;

pub struct Attempt<'a> {
    pub case: &'a Case,
    pub output: Output,
    pub stderr: String,
    pub time: Duration,
    pub checked: Outcome,
    fault: Option<Fault>,
}

#[derive(Clone, Copy)]
pub enum Fault {
    /// The plain build was right, and the checked one stopped at a bug.
    Bug,
    /// It crashed or was stopped, with this verdict on what it had printed.
    BadEnding(Ending, Option<Rejection>),
    Rejected(Rejection),
    Blank(LooseBlank),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    WrongAnswer,
    WrongBlanks,
    TooSlow,
    Crashed,
}

impl<'a> Attempt<'a> {
    fn new(program: &Program, case: &'a Case, terms: Terms) -> Result<Attempt<'a>, String> {
        let plain = run_plain(program, case, terms)?;
        let output = Output::new(String::from_utf8_lossy(&plain.stdout));
        drop(plain.stdout); // it can be large, and `output` has its own copy
        let fault = match judge(case, &output.text) {
            verdict if !plain.ending.is_success() => {
                Some(Fault::BadEnding(plain.ending, verdict.err()))
            }
            Err(rejection) => Some(Fault::Rejected(rejection)),
            Ok(()) => refused_blank(case, &output).map(Fault::Blank),
        };
        let checked = run_checked(program, case, terms, plain.ending)?;
        Ok(Attempt {
            case,
            output,
            stderr: String::from_utf8_lossy(&plain.stderr).into_owned(),
            time: plain.time,
            fault: fault.or(checked.is_bug().then_some(Fault::Bug)),
            checked,
        })
    }
}

/// The limit is for one call. So if a driver's calls pass it together, one is timed alone.
fn run_plain(program: &Program, case: &Case, terms: Terms) -> Result<Run, String> {
    let run = |calls: Calls, limit: Duration| program.run(program.plain(), case, calls, limit);
    let first = run(terms.calls, terms.limit)?;
    if terms.calls == Calls::JustOne || !matches!(first.ending, Ending::OutOfTime) {
        return Ok(first);
    }
    let alone = run(Calls::JustOne, terms.limit)?;
    if !alone.ending.is_success() {
        return Ok(alone);
    }
    let together = run(terms.calls, terms.limit.saturating_mul(MOST_CALLS))?;
    let time = alone.time;
    Ok(Run { time, ..together })
}

fn run_checked(
    program: &Program,
    case: &Case,
    terms: Terms,
    plain: Ending,
) -> Result<Outcome, String> {
    let Some(command) = program.checked() else {
        return Ok(Outcome::Clean);
    };
    // After a bad ending the verdict stands, and this run can only explain it.
    let (limit, tries) = match plain.is_success() {
        true => (terms.checked_limit, TRIES),
        false => (terms.limit, 1),
    };
    for _ in 0..tries {
        match Outcome::of(program.run(command, case, terms.calls, limit)?, plain) {
            Outcome::Died => continue,
            outcome => return Ok(outcome),
        }
    }
    Ok(Outcome::Died)
}

/// An attempt that has a fault.
pub struct FailedAttempt<'a> {
    pub attempt: Attempt<'a>,
    pub fault: Fault,
}

impl FailedAttempt<'_> {
    pub fn kind(&self) -> Kind {
        let Attempt { case, output, .. } = &self.attempt;
        match self.fault {
            Fault::Bug | Fault::BadEnding(Ending::Exited(_), _) => Kind::Crashed,
            Fault::BadEnding(Ending::OutOfTime, _) => Kind::TooSlow,
            Fault::Blank(_) => Kind::WrongBlanks,
            Fault::Rejected(_) if marks(&output.text).eq(marks(&case.expected.text)) => {
                Kind::WrongBlanks
            }
            Fault::Rejected(_) | Fault::BadEnding(..) => Kind::WrongAnswer,
        }
    }
}

/// The first of these `cases` that fails.
pub fn first_failure<'a>(
    program: &Program,
    cases: &'a [Case],
    mut terms: Terms,
    mut on_pass: impl FnMut(&Attempt),
) -> Result<Option<FailedAttempt<'a>>, String> {
    for case in cases {
        let attempt = Attempt::new(program, case, terms)?;
        if let Some(fault) = attempt.fault {
            return Ok(Some(FailedAttempt { attempt, fault }));
        }
        if attempt.checked == Outcome::OutOfTime {
            terms.checked_limit = terms.limit; // one long wait is enough: the cases only grow
        }
        on_pass(&attempt);
    }
    Ok(None)
}
