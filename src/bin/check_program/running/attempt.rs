//! One run of the program on one case, and its verdict.

use super::checked::Outcome;
use super::program::{Program, Terms};
use crate::judging::blanks::{refused_blank, LooseBlank};
use crate::judging::case::LoadedCase;
use crate::judging::output::{marks, numbers, Output};
use crate::judging::verdict::{judge, Rejection};
use n_queens::tools::process::{Ending, Run};
use std::time::Duration;

/// How often a checked build may die before we give up on it.
const TRIES: usize = 5;

pub struct Attempt<'a> {
    pub case: &'a LoadedCase,
    pub terms: Terms,
    pub output: Output,
    pub stderr: String,
    pub time: Duration,
    pub checked: Outcome,
    pub fault: Option<RunFault>,
}

#[derive(Clone, Copy)]
pub enum RunFault {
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
    pub fn new(
        program: &Program,
        case: &'a LoadedCase,
        terms: Terms,
    ) -> Result<Attempt<'a>, String> {
        let mut plain = program.run(program.plain(), case, terms.calls, terms.limit)?;
        let output = Output::new(String::from_utf8_lossy(&plain.stdout));
        plain.stdout = Vec::new(); // it can be large, and `output` has its own copy
        let fault = match judge(case, &output.text) {
            verdict if !plain.ending.is_success() => {
                Some(RunFault::BadEnding(plain.ending, verdict.err()))
            }
            Err(rejection) => Some(RunFault::Rejected(rejection)),
            Ok(()) => refused_blank(case, &output).map(RunFault::Blank),
        };
        let checked = run_checked(program, case, terms, &plain)?;
        Ok(Attempt {
            case,
            terms,
            output,
            stderr: String::from_utf8_lossy(&plain.stderr).into_owned(),
            time: plain.time,
            fault: fault.or(checked.is_bug().then_some(RunFault::Bug)),
            checked,
        })
    }
}

fn run_checked(
    program: &Program,
    case: &LoadedCase,
    terms: Terms,
    plain: &Run,
) -> Result<Outcome, String> {
    let (Some(command), Some(checked_limit)) = (program.checked(), terms.checked_limit) else {
        return Ok(Outcome::Clean);
    };
    // After a bad ending the verdict stands, and this run can only explain it.
    let (limit, tries) = match plain.ending.is_success() {
        true => (checked_limit, TRIES),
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
    pub fault: RunFault,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::WrongBlanks => "wrong blanks",
            Kind::TooSlow => "too slow",
            Kind::Crashed => "crashed",
            Kind::WrongAnswer => "wrong answer",
        }
    }
}

impl FailedAttempt<'_> {
    pub fn kind(&self) -> Kind {
        let (found, expected) = (&self.attempt.output.text, &self.attempt.case.expected.text);
        let is_same = || marks(found).eq(marks(expected)) && numbers(found).eq(numbers(expected));
        match self.fault {
            RunFault::Bug | RunFault::BadEnding(Ending::Exited(_), _) => Kind::Crashed,
            RunFault::BadEnding(Ending::OutOfTime, _) => Kind::TooSlow,
            RunFault::Blank(_) => Kind::WrongBlanks,
            RunFault::Rejected(_) if is_same() => Kind::WrongBlanks,
            RunFault::Rejected(_) | RunFault::BadEnding(..) => Kind::WrongAnswer,
        }
    }
}
