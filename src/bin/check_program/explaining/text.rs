//! Observations on an output as mere text.

use super::failure::{some, Explanation, Failure};
use crate::judging::case::Case;
use crate::judging::notation::Notation;
use crate::judging::output::{first_difference, marks};
use crate::judging::rules::Rule;

pub fn nothing_printed(failure: &Failure) -> Option<Explanation> {
    // If it has printed boards before, then it has found none here, and the missing one says more.
    let has_boards = |case: &Case| case.expected.text.contains('Q');
    let is_a_list = matches!(failure.case.folder.rule, Rule::AnyOrder(Notation::Grid));
    match (failure.found, failure.is_empty) {
        _ if is_a_list && failure.passed.iter().any(has_boards) => None,
        ("", true) => Some(failure.at(0, "Your program printed nothing.")),
        ("", false) => Some(Explanation::saying(&format!(
            "Your program printed only an empty line, or several.\nThe right output starts with {}.",
            super::quoted(failure.expected.lines().next()?, 0)
        ))),
        _ => None,
    }
}

/// One that cannot be seen, such as a NUL byte.
pub fn control_character(failure: &Failure) -> Option<Explanation> {
    let is_hidden = |&c: &char| c.escape_debug().len() > 1 && !"\t\"'\\".contains(c);
    let hidden = failure.found_line()?.chars().take(5000).find(is_hidden)?;
    let name = if hidden == '\0' {
        "a NUL byte"
    } else {
        "an invisible character"
    };
    let guess = (hidden == '\0').then_some("Do you print a char that was never set?");
    Some(
        failure
            .at_the_line(&format!("Your line holds {hidden:?}, {name}."))
            .guessing(guess),
    )
}

pub fn only_blanks_or_case(failure: &Failure) -> Option<Explanation> {
    let line = first_difference(failure.expected, failure.found)?;
    if marks(failure.expected).eq(marks(failure.found)) {
        return Some(failure.at(line, "Only blanks or empty lines differ."));
    }
    let found = failure.found.lines().nth(line)?;
    let is_same = failure
        .expected
        .lines()
        .nth(line)?
        .eq_ignore_ascii_case(found);
    is_same.then(|| failure.at(line, "On this line, only letter case differs."))
}

pub fn too_short(failure: &Failure) -> Option<Explanation> {
    if failure.found_line().is_some() {
        return None;
    }
    let [found, expected] =
        [failure.found, failure.expected].map(|it| some(it.lines().count(), "line"));
    let seen = format!("Your output ends after {found}, and the right one has {expected}.");
    Some(failure.at_the_line(&seen))
}
