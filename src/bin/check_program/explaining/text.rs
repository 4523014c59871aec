//! Observations on an output as mere text.

use super::failure::{some, Explanation, Failure};
use crate::judging::output::first_difference;

pub fn nothing_printed(failure: &Failure) -> Option<Explanation> {
    if !failure.found.is_empty() {
        return None;
    }
    let mut explanation = failure.about_format(0, "Your program printed nothing.");
    if failure.case.problem.name.starts_with("leetcode") {
        explanation.say("Is a return missing? Is your class run by a driver from tests/drivers?");
    } else {
        explanation.say("Is a return or a print missing? Does it use a file, as with freopen?");
    }
    if failure.expected.contains('Q') {
        explanation.say("Or does its search find no solution?");
    }
    Some(explanation)
}

pub fn only_blanks(failure: &Failure) -> Option<Explanation> {
    let Failure {
        expected, found, ..
    } = *failure;
    let line = first_difference(expected, found)?;
    let sentence = "Only blanks or empty lines differ.";
    marks(expected)
        .eq(marks(found))
        .then(|| failure.about_format(line, sentence))
}

/// The characters that are no blanks.
pub fn marks(text: &str) -> impl Iterator<Item = char> + '_ {
    text.chars().filter(|c| !c.is_whitespace())
}

pub fn only_letter_case(failure: &Failure) -> Option<Explanation> {
    let line = first_difference(failure.expected, failure.found)?;
    let expected = failure.expected.lines().nth(line)?;
    let found = failure.found.lines().nth(line)?;
    let sentence = "On this line, only letter case differs.";
    expected
        .eq_ignore_ascii_case(found)
        .then(|| failure.about_format(line, sentence))
}

pub fn wrong_length(failure: &Failure) -> Option<Explanation> {
    let lines = |text: &str| some(text.lines().count(), "line");
    let sentences = if failure.expected.is_empty() {
        "The right output is empty here, and your program printed something.".to_owned()
    } else if failure.found_line().is_none() {
        let (found, expected) = (lines(failure.found), lines(failure.expected));
        let mut sentences =
            format!("Your output ends after {found}, and the right one has {expected}.");
        if failure.case.questions.len() > 1 {
            sentences += "\nDoes your program read every case?";
        }
        sentences
    } else {
        return None;
    };
    Some(failure.about_format(failure.rejection.line, &sentences))
}

pub fn strange_character(failure: &Failure) -> Option<Explanation> {
    // Between two different words, one letter says nothing.
    let is_strange = |&c: &char| !c.is_ascii_alphanumeric() && !failure.expected.contains(c);
    let strange = failure.found_line()?.chars().take(1000).find(is_strange)?;
    let sentence = format!("Your line holds {strange:?}, which is nowhere in the right output.");
    Some(failure.about_format(failure.rejection.line, &sentence))
}
