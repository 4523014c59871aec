//! A program that crashed, or had to be stopped.

use super::failure::Explanation;
use crate::judging::verdict::Rejection;
use crate::running::attempt::Attempt;
use crate::running::checked::{is_stack_overflow, Outcome};
use n_queens::tools::process::Ending;

/// `rejection` is the verdict on what it had printed by then.
pub fn bad_ending(attempt: &Attempt, ending: Ending, rejection: Option<Rejection>) -> Explanation {
    let (case, limit) = (attempt.case, attempt.terms.limit);
    let mut explanation = Explanation::saying(&match ending {
        Ending::Exited(status) => format!("It crashed, or did not return 0 ({status})."),
        Ending::OutOfTime => {
            format!("It was stopped after {limit:?}. To give it longer, use --seconds.")
        }
        Ending::FloodedStdout => "It was stopped because it floods its stdout.".into(),
        Ending::FloodedStderr => "It was stopped because it floods its stderr.".into(),
    });
    let checked_overflowed =
        matches!(&attempt.checked, Outcome::Finding(stderr) if is_stack_overflow(ending, stderr));
    if checked_overflowed || is_stack_overflow(ending, &attempt.stderr) {
        explanation
            .say("It had a stack overflow: a recursion is too deep, or a local array too large.");
    }
    if rejection.is_none() && !case.expected.text.is_empty() {
        explanation.say("What it had printed by then was right.");
    }
    explanation
}
