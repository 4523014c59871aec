//! Observations on an answer of one word: a count, or a yes or no.

use super::failure::{some, Explanation, Failure, WHY_SOLUTIONS_GET_LOST};
use super::queens::{describe, draw};
use crate::judging::questions::{Ask, Question};
use n_queens::attack::find_attack;
use std::cmp::Ordering;

const YES: [&str; 3] = ["valid", "CORRECT", "YES"];
const NO: [&str; 3] = ["invalid", "INCORRECT", "NO"];

pub fn wrong_yes_or_no(failure: &Failure) -> Option<Explanation> {
    let question = failure
        .question()
        .filter(|question| question.ask == Ask::IsSolution)?;
    let (expected, found) = (failure.expected_line()?, failure.found_line()?);
    if means_yes(expected)? == means_yes(found)? {
        let sentence = "Your answer means the same, but the judge wants its own word.";
        return Some(failure.about_format(failure.rejection.line, sentence));
    }
    let Question { size, queens, .. } = question;
    let naming = failure.case.problem.naming;
    let (sentence, marked) = match find_attack(*size, queens) {
        _ if queens.len() != *size => {
            let queens = some(queens.len(), "queen");
            (
                format!("The input's board has {queens}, not {size}."),
                Vec::new(),
            )
        }
        Some(attack) => {
            let description = describe(&attack, naming);
            (
                format!("On the input's board, {description}"),
                attack.queens.to_vec(),
            )
        }
        None => (
            "On the input's board, no queen attacks another.".into(),
            Vec::new(),
        ),
    };
    Some(Explanation {
        drawing: draw("The input's board:", *size, queens, &marked, naming),
        ..failure.at_the_line(&sentence)
    })
}

fn means_yes(answer: &str) -> Option<bool> {
    let is_among = |words: [&str; 3]| words.iter().any(|word| word.eq_ignore_ascii_case(answer));
    (is_among(YES) || is_among(NO)).then(|| is_among(YES))
}

pub fn wrong_count(failure: &Failure) -> Option<Explanation> {
    let is_count =
        |question: &&Question| matches!(question.ask, Ask::Count | Ask::CountAroundBlocks);
    let question = failure.question().filter(is_count)?;
    let expected: u64 = failure.expected_line()?.parse().ok()?;
    let found: u64 = failure.found_line()?.parse().ok()?;
    let (sentence, guess) = match found.cmp(&expected) {
        Ordering::Equal => return None,
        Ordering::Less => ("Your count is too low.", WHY_SOLUTIONS_GET_LOST),
        Ordering::Greater => (
            "Your count is too high.",
            "Is an attack missed, or a solution counted twice?",
        ),
    };
    let mut explanation = failure.at_the_line(sentence);
    if question.ask == Ask::CountAroundBlocks {
        explanation.say("Which squares are blocked: do you read that as this judge means it?");
    }
    // Most slips in a search show on a smaller board, and those are run first.
    if question.size > 8 {
        explanation.say(&format!(
            "Are your arrays large enough? This board has {} columns, and {} diagonals each way.",
            question.size,
            2 * question.size - 1
        ));
    }
    explanation.say(guess);
    Some(explanation)
}
