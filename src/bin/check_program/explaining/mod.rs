//! Why was it rejected? A sentence states only what was seen, and a guess is a question.

mod boards;
mod ending;
mod failure;
mod numbers;
mod one_board;
mod queens;
mod text;

use crate::judging::case::Case;
use crate::judging::verdict::Rejection;
pub use ending::bad_ending;
pub use failure::Explanation;
use failure::Failure;

/// Takes the first observation that applies.
pub fn wrong_answer(case: &Case, output: &str, rejection: Rejection) -> Explanation {
    let failure = Failure {
        case,
        expected: &case.expected.text,
        found: output,
        rejection,
    };
    let observations = [
        text::nothing_printed,
        boards::wrong_queens,
        text::only_blanks,
        text::only_letter_case,
        text::extra_text,
        text::wrong_length,
        numbers::wrong_yes_or_no,
        numbers::wrong_count,
        boards::wrong_shape,
        text::strange_character,
    ];
    let found = observations.iter().find_map(|observe| observe(&failure));
    let mut explanation = found.unwrap_or_else(|| failure.at_the_line(""));
    if let Some(name) = failure::name_of_case(case, rejection.answered) {
        explanation.say(&format!("This is {name}."));
        if rejection.answered > 0 && !explanation.is_about_format {
            explanation
                .say("The answers before it were right. Is this case right when it stands alone?");
            explanation.say("If so, is all state reset between cases?");
        }
    }
    explanation
}
