//! One run of the program on one case, and its verdict.

use super::program::{Program, Terms};
use crate::judging::blanks::{refused_blank, LooseBlank};
use crate::judging::case::Case;
use crate::judging::output::{marks, Output};
use crate::judging::verdict::{judge, Rejection};
use n_queens::tools::process::{Ending, Run};
use std::time::Duration;

pub struct Attempt<'a> {
    pub case: &'a Case,
    pub output: Output,
    pub stderr: String,
    pub time: Duration,
    /// Whether the checked build was stopped, or ran out of stack, where the plain one did not.
    pub is_partly_checked: bool,
    fault: Option<Fault>,
}

#[derive(Clone, Copy)]
pub enum Fault {
    /// The checked build stopped at a bug.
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
        let plain = program.run(case, terms)?;
        let output = Output::new(String::from_utf8_lossy(&plain.stdout));
        drop(plain.stdout); // it can be large, and `output` has its own copy
        let fault = match judge(case, &output.text) {
            verdict if !plain.ending.is_success() => {
                Some(Fault::BadEnding(plain.ending, verdict.err()))
            }
            Err(rejection) => Some(Fault::Rejected(rejection)),
            Ok(()) => refused_blank(case, &output).map(Fault::Blank),
        };
        let mut attempt = Attempt {
            case,
            output,
            stderr: String::from_utf8_lossy(&plain.stderr).into_owned(),
            time: plain.time,
            is_partly_checked: false,
            fault,
        };
        if let Some(checked) = program.run_checked(case, terms)? {
            attempt.add_checked(checked, plain.ending);
        }
        Ok(attempt)
    }

    /// The checked build is slower and needs more stack, so neither counts against the program.
    fn add_checked(&mut self, checked: Run, plain: Ending) {
        let stderr = String::from_utf8_lossy(&checked.stderr);
        let lacked_stack = plain.is_success() && stderr.contains("Sanitizer: stack-overflow");
        match (checked.ending, plain) {
            (ending, _) if ending.is_success() => {}
            // Both only return something other than 0, and that is the plain build's fault.
            (Ending::Exited(a), Ending::Exited(b)) if a == b && stderr == self.stderr => {}
            (Ending::Exited(_), _) if !lacked_stack => {
                (self.fault, self.stderr) = (Some(Fault::Bug), stderr.into_owned());
            }
            _ => self.is_partly_checked = true,
        }
    }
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
    terms: Terms,
    mut on_pass: impl FnMut(&Attempt),
) -> Result<Option<FailedAttempt<'a>>, String> {
    for case in cases {
        let attempt = Attempt::new(program, case, terms)?;
        if let Some(fault) = attempt.fault {
            return Ok(Some(FailedAttempt { attempt, fault }));
        }
        on_pass(&attempt);
    }
    Ok(None)
}
