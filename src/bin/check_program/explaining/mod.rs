//! Why did it fail? An explanation says what was seen, and then makes at most one guess.

mod boards;
mod ending;
mod extra;
mod failure;
mod numbers;
mod one_board;
mod queens;
mod text;

use crate::judging::case::Case;
use crate::running::attempt::{FailedAttempt, Fault};
pub use failure::Explanation;
use failure::{name_of_case, quoted, Failure};
use std::time::Duration;

/// Explains an attempt that `failed` within this `limit`, after some cases had `passed`.
pub fn explain(failed: &FailedAttempt, passed: &[Case], limit: Duration) -> Explanation {
    match failed.fault {
        Fault::Rejected(rejection) => {
            wrong_answer(&Failure::new(&failed.attempt, passed, rejection))
        }
        Fault::BadEnding(ending, rejection) => {
            ending::bad_ending(failed.attempt.case, ending, limit, rejection)
        }
        Fault::Blank(blank) => Explanation::saying(&format!(
            "The answer is right, but {blank}.\nThis judge refuses that."
        )),
        Fault::Bug => Explanation::saying(
            "The checked build stopped at a bug. Without checks, it may give any result.",
        ),
    }
}

/// Explains a class that `failed` only under a driver's several calls.
pub fn state_left_over(failed: &FailedAttempt) -> Explanation {
    let seen = "Your method is right when it is called only once.\n\
                It is wrong after earlier calls, and LeetCode makes all its calls in one run.";
    let explanation = match failed.fault {
        Fault::Rejected(rejection) => {
            Failure::new(&failed.attempt, &[], rejection).at_the_line(seen)
        }
        _ => Explanation::saying(seen),
    };
    explanation.guessing("Is state left over in a global, static or class variable?")
}

/// Takes the first observation that applies.
fn wrong_answer(failure: &Failure) -> Explanation {
    let observations = [
        text::nothing_printed,
        text::control_character,
        boards::wrong_queens,
        text::only_blanks_or_case,
        boards::wrong_size,
        extra::extra_text,
        text::too_short,
        numbers::wrong_yes_or_no,
        numbers::wrong_count,
        boards::wrong_shape,
    ];
    let found = observations.iter().find_map(|observe| observe(failure));
    let mut explanation = found.unwrap_or_else(|| failure.at_the_line(""));
    if let Some(name) = name_of_case(failure.case, failure.rejection.answered) {
        explanation.say(&format!("This is {name}."));
    }
    if let Some(line) = failure.question().and_then(|question| question.line) {
        let text = quoted(failure.case.input.lines().nth(line).unwrap_or_default(), 0);
        explanation.say(&format!("It starts on line {}: {text}", line + 1));
    }
    if failure.case.folder.is_empty() {
        explanation.say("The folder has no problem's name, so the exact text was compared.");
    }
    explanation
}
