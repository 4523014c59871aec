//! Observations on an output as mere text.

use super::failure::{Explanation, Failure};
use crate::judging::case::Case;
use crate::judging::notation::Notation;
use crate::judging::output::{first_difference, marks};
use crate::judging::rules::Rule;

pub fn nothing_printed(failure: &Failure) -> Option<Explanation> {
    // If it has printed boards before, then it has found none here, and the missing one says more.
    let has_boards = |case: &Case| case.expected.text.contains('Q');
    let is_a_list = matches!(failure.case.folder.rule, Rule::AnyOrder(Notation::Grid));
    if !failure.found.is_empty() || is_a_list && failure.passed.iter().any(has_boards) {
        return None;
    }
    Some(match failure.output.is_nothing() {
        true => failure.at(0, "Your program printed nothing."),
        false => failure.at(0, "Your program printed only blanks or line ends."),
    })
}

pub fn only_blanks(failure: &Failure) -> Option<Explanation> {
    let line = first_difference(failure.expected, failure.found)?;
    let is_same = marks(failure.expected).eq(marks(failure.found));
    is_same.then(|| failure.at(line, "Only blanks or empty lines differ."))
}
