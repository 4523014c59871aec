//! Observations on an output as mere text.

use super::failure::{Explanation, Failure};
use crate::judging::output::{first_difference, marks, numbers};

pub fn nothing_printed(failure: &Failure) -> Option<Explanation> {
    let seen = match failure.output.is_nothing() {
        true => "Your program printed nothing.",
        false => "Your program printed only blanks or line ends.",
    };
    failure.found.is_empty().then(|| failure.at(0, seen))
}

pub fn only_blanks(failure: &Failure) -> Option<Explanation> {
    let (expected, found) = (failure.expected, failure.found);
    let line = first_difference(expected, found).filter(|_| marks(expected).eq(marks(found)))?;
    Some(match numbers(expected).eq(numbers(found)) {
        true => failure.at(line, "Only blanks or empty lines differ."),
        false => failure.at(line, "Blanks or line ends differ, and make other numbers."),
    })
}
