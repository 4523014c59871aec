//! Why was it rejected? A sentence states only what was seen, and a guess is a question.

mod boards;
mod ending;
mod extra;
mod failure;
mod numbers;
mod one_board;
mod queens;
mod text;

use crate::judging::case::Case;
use crate::judging::verdict::Rejection;
pub use ending::bad_ending;
pub use failure::Explanation;
use failure::{name_of_case, quoted, Failure};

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
        extra::lines_in_the_middle,
        extra::text_on_one_side,
        extra::text_on_both_sides,
        text::wrong_length,
        numbers::wrong_yes_or_no,
        numbers::wrong_count,
        boards::wrong_shape,
        text::strange_character,
    ];
    let found = observations.iter().find_map(|observe| observe(&failure));
    let mut explanation = found.unwrap_or_else(|| failure.at_the_line(""));
    name_the_case(&failure, &mut explanation);
    explanation
}

/// Says which of an input's many cases went wrong.
fn name_the_case(failure: &Failure, explanation: &mut Explanation) {
    let answered = failure.rejection.answered;
    let Some(name) = name_of_case(failure.case, answered) else {
        return;
    };
    explanation.say(&format!("This is {name}."));
    if let Some(line) = failure.question().and_then(|question| question.line) {
        let text = failure.case.input.lines().nth(line).unwrap_or_default();
        explanation.say(&format!(
            "It starts on line {}: {}",
            line + 1,
            quoted(text, 0)
        ));
    }
    if answered > 0 && !explanation.is_about_format {
        explanation
            .say("The answers before it were right. Is this case right when it stands alone?");
        explanation
            .say("If so, is all state reset between cases, and is each case read to its end?");
    }
}
