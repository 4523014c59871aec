//! What a run of the checked build shows. Only a finding or a trap is a bug.

use n_queens::tools::process::{Ending, Run};
use std::process::ExitStatus;

type Signal = i32;
/// A trap is one of the first two.
const ILLEGAL: Signal = 4;
const BREAKPOINT: Signal = 5;
const ABORT: Signal = 6;

#[derive(PartialEq)]
pub enum Outcome {
    /// It found nothing, or there is no such build.
    Clean,
    /// With its stderr.
    Finding(String),
    Trap,
    OutOfTime,
    OutOfStack,
    /// It failed in silence, or by another signal. On some kernels, a sanitizer does so now and then.
    Died,
}

impl Outcome {
    /// A library aborts at a bug, and a sanitizer exits with a message. Their words do not count.
    /// The checked build needs more stack, so an overflow counts only if the `plain` one failed too.
    pub fn of(run: Run, plain: &Run) -> Outcome {
        let has_message = !plain.stderr.starts_with(&run.stderr);
        let stderr = String::from_utf8_lossy(&run.stderr).into_owned();
        let status = match run.ending {
            Ending::Exited(status) => status,
            Ending::OutOfTime => return Outcome::OutOfTime,
            Ending::FloodedStdout | Ending::FloodedStderr => return Outcome::Died,
        };
        let ends_alike = matches!(plain.ending, Ending::Exited(it) if it.code() == status.code());
        if status.success() || ends_alike && signal(status).is_none() {
            return Outcome::Clean;
        } else if plain.ending.is_success() && is_stack_overflow(run.ending, &stderr) {
            return Outcome::OutOfStack;
        }
        match signal(status) {
            Some(ABORT) => Outcome::Finding(stderr),
            Some(ILLEGAL | BREAKPOINT) | None if has_message => Outcome::Finding(stderr),
            Some(ILLEGAL | BREAKPOINT) => Outcome::Trap,
            _ => Outcome::Died,
        }
    }

    pub fn is_bug(&self) -> bool {
        matches!(self, Outcome::Finding(_) | Outcome::Trap)
    }

    /// What kept the checked build from its end, if that was no bug.
    pub fn gap(&self) -> Option<&'static str> {
        match self {
            Outcome::OutOfTime => Some("the checked build ran out of time"),
            Outcome::OutOfStack => Some("the checked build ran out of stack"),
            Outcome::Died => Some("the checked build died with no finding"),
            _ => None,
        }
    }
}

/// Windows has a status for it, and the address sanitizer, Rust and Java have their words.
pub fn is_stack_overflow(ending: Ending, stderr: &str) -> bool {
    let words = [
        "Sanitizer: stack-overflow",
        "has overflowed its stack",
        "StackOverflowError",
    ];
    let has_status =
        matches!(ending, Ending::Exited(it) if it.code() == Some(0xC000_00FD_u32 as i32));
    has_status || words.iter().any(|it| stderr.contains(it))
}

#[cfg(unix)]
fn signal(status: ExitStatus) -> Option<Signal> {
    std::os::unix::process::ExitStatusExt::signal(&status)
}

/// Windows has a status for each.
#[cfg(not(unix))]
fn signal(status: ExitStatus) -> Option<Signal> {
    match status.code()? as u32 {
        3 | 0xC000_0409 => Some(ABORT),
        0xC000_001D => Some(ILLEGAL),
        0x8000_0003 => Some(BREAKPOINT),
        _ => None,
    }
}
