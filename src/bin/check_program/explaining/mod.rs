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

const BY_LUCK: &str = "The plain build's answer was right, and a judge may accept it by luck.";

/// Explains an attempt that `failed` within this `limit`, after some cases had `passed`.
pub fn explain(failed: &FailedAttempt, passed: &[Case], limit: Duration) -> Explanation {
    match failed.fault {
        Fault::Rejected(rejection) => {
            wrong_answer(&Failure::new(&failed.attempt, passed, rejection))
        }
        Fault::BadEnding(ending, rejection) => {
            ending::bad_ending(&failed.attempt, ending, limit, rejection)
        }
        Fault::Blank(blank) => Explanation::saying(&format!(
            "The answer is right, but {blank}.\nThis judge refuses that."
        )),
        Fault::Bug => Explanation::saying(BY_LUCK),
    }
}

/// Explains a class that `failed` only under a driver's several calls.
pub fn state_left_over(failed: &FailedAttempt) -> Explanation {
    let seen = "Your method is right when it is called only once.\n\
                It fails after earlier calls, and LeetCode makes all its calls in one run.\n\
                Is state left over in a global, static or class variable?";
    match failed.fault {
        Fault::Rejected(rejection) => {
            Failure::new(&failed.attempt, &[], rejection).at_the_line(seen)
        }
        Fault::Bug => Explanation::saying(&format!("{BY_LUCK}\n{seen}")),
        _ => Explanation::saying(seen),
    }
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
    if !failure.case.folder.is_known() {
        explanation.say("The folder has no problem's name, so the exact text was compared.");
    }
    explanation
}
