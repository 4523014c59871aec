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
        return Some(failure.at_the_line(sentence));
    }
    let Question { size, queens, .. } = question;
    let naming = failure.case.folder.naming;
    let attack = find_attack(*size, queens).filter(|_| queens.len() == *size);
    let sentence = match &attack {
        Some(attack) => format!("On the input's board, {}", describe(attack, naming)),
        None if queens.len() == *size => "On the input's board, no queen attacks another.".into(),
        None => format!(
            "The input's board has {}, not {size}.",
            some(queens.len(), "queen")
        ),
    };
    let marked = attack.map_or(Vec::new(), |attack| attack.queens.to_vec());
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
    failure.question().filter(is_count)?;
    let expected: u64 = failure.expected_line()?.parse().ok()?;
    let found: u64 = failure.found_line()?.parse().ok()?;
    let answered = &failure.case.questions[..failure.rejection.answered];
    let answers = failure.expected.lines().take(answered.len());
    let previous = answers.last().and_then(|line| line.parse::<u64>().ok());
    let is_a_sum = previous.is_some_and(|count| count > 0 && found == count + expected);
    let guess = "It is the right count plus the one before. Is your counter reset for each case?";
    let way = if found > expected { "high" } else { "low" };
    let explanation = failure.at_the_line(&format!("Your count is too {way}."));
    (found != expected).then(|| explanation.guessing(is_a_sum.then_some(guess)))
}
