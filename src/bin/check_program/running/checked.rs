//! What a run of the checked build shows. Only a finding or a trap is a bug.

use n_queens::tools::process::{Ending, Run};
use std::process::ExitStatus;

/// Each starts a report of a sanitizer, or of the C++ library.
const FINDINGS: [&str; 6] = [
    "ERROR: AddressSanitizer: ",
    "runtime error: ",
    "\nError: ",
    "error: attempt",
    "Assertion ",
    ": assertion ",
];

#[derive(PartialEq)]
pub enum Outcome {
    /// It found nothing, or there is no such build.
    Clean,
    /// With its stderr.
    Finding(String),
    Trap,
    OutOfTime,
    OutOfStack,
    /// It failed with no finding. On some kernels, a sanitizer does so now and then.
    Died,
}

impl Outcome {
    /// The checked build needs more stack, so an overflow counts only if the `plain` one failed too.
    pub fn of(run: Run, plain: Ending) -> Outcome {
        let stderr = String::from_utf8_lossy(&run.stderr).into_owned();
        match run.ending {
            ending if ending.is_success() => Outcome::Clean,
            ending if plain.is_success() && is_stack_overflow(ending, &stderr) => {
                Outcome::OutOfStack
            }
            Ending::Exited(_) if FINDINGS.iter().any(|mark| stderr.contains(mark)) => {
                Outcome::Finding(stderr)
            }
            Ending::Exited(status) if is_trap(status) => Outcome::Trap,
            Ending::OutOfTime => Outcome::OutOfTime,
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

/// An illegal instruction, or a breakpoint.
fn is_trap(status: ExitStatus) -> bool {
    #[cfg(unix)]
    let is_trap = matches!(
        std::os::unix::process::ExitStatusExt::signal(&status),
        Some(4 | 5)
    );
    #[cfg(not(unix))]
    let is_trap = matches!(
        status.code().map(|it| it as u32),
        Some(0xC000_001D | 0x8000_0003)
    );
    is_trap
}
