//! A program that crashed, or had to be stopped.

use super::failure::{name_of_case, Explanation};
use crate::judging::case::Case;
use crate::judging::verdict::Rejection;
use n_queens::tools::process::Ending;
use std::time::Duration;

/// `rejection` is the verdict on what it had printed by then.
pub fn bad_ending(
    case: &Case,
    ending: Ending,
    limit: Duration,
    rejection: Option<Rejection>,
) -> Explanation {
    let mut explanation = Explanation::saying(&match ending {
        Ending::Exited(status) => format!("It crashed, or did not return 0 ({status})."),
        Ending::OutOfTime => {
            format!("It was stopped after {limit:?}: stuck, or slow? See --seconds.")
        }
        Ending::FloodedStdout => flood("stdout"),
        Ending::FloodedStderr => flood("stderr"),
    });
    let Some(rejection) = rejection else {
        if !case.expected.text.is_empty() {
            explanation.say("What it had printed by then was right.");
        }
        return explanation;
    };
    if let Some(name) = name_of_case(case, rejection.answered) {
        explanation.say(&format!(
            "The first answer that is missing or wrong is for {name}."
        ));
        explanation.say("A later case may be the cause, since answers can wait in a buffer.");
    }
    if matches!(ending, Ending::OutOfTime) && case.sizes_repeat() {
        explanation.say("Sizes repeat in this input. Is each size's answer remembered?");
    }
    explanation
}

fn flood(stream: &str) -> String {
    format!(
        "It was stopped because it floods its {stream}.\nDoes a loop go on after the input ends?"
    )
}
