//! Observations on an answer of one word: a count, or a yes or no.

use super::failure::{some, Explanation, Failure};
use super::queens::{describe, draw};
use crate::judging::questions::{Ask, Question};
use n_queens::attack::find_attack;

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
    let attack = find_attack(*size, queens);
    let sentence = match &attack {
        _ if queens.len() != *size => {
            format!(
                "The input's board has {}, not {size}.",
                some(queens.len(), "queen")
            )
        }
        Some(attack) => format!("On the input's board, {}", describe(attack, naming)),
        None => "On the input's board, no queen attacks another.".to_owned(),
    };
    let marked = attack
        .filter(|_| queens.len() == *size)
        .map(|attack| attack.queens);
    let marked = Vec::from_iter(marked.into_iter().flatten());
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
    let has_blocks = match failure.question()?.ask {
        Ask::Count => false,
        Ask::CountAroundBlocks => true,
        _ => return None,
    };
    let expected: u64 = failure.expected_line()?.parse().ok()?;
    let found: u64 = failure.found_line()?.parse().ok()?;
    let mut explanation = failure.at_the_line(if found > expected {
        "Your count is too high. Is an attack missed, or a solution counted twice?"
    } else if found < expected {
        "Your count is too low. Is each mark undone on the way back? Is each square tried?\n\
         Do two different diagonals share an index?"
    } else {
        return None;
    });
    if has_blocks {
        explanation
            .say("Is each blocked square read rightly? It takes no queen, and stops no attack.");
    }
    Some(explanation)
}
