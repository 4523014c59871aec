//! Observations on an output as mere text.

use super::failure::{Explanation, Failure};
use crate::judging::output::{first_difference, same_but_for_blanks};

pub fn nothing_printed(failure: &Failure) -> Option<Explanation> {
    if !failure.found.is_empty() {
        return None;
    }
    Some(match failure.output.is_nothing() {
        true => failure.at(0, "Your program printed nothing."),
        false => failure.at(0, "Your program printed only blanks or line ends."),
    })
}

pub fn only_blanks(failure: &Failure) -> Option<Explanation> {
    let line = first_difference(failure.expected, failure.found)?;
    let is_same = same_but_for_blanks(failure.expected, failure.found);
    is_same.then(|| failure.at(line, "Only blanks or empty lines differ."))
}
