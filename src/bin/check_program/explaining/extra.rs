//! Observations on an output that holds the right answer, and something more.

use super::failure::{quoted, Explanation, Failure};
use crate::judging::rules::Rule;
use crate::judging::verdict::judge;

/// Looks for the right answer at the start of the output, and at its end.
pub fn extra_text(failure: &Failure) -> Option<Explanation> {
    if failure.expected.is_empty() {
        let seen = "The right output is empty here, and your program printed something.";
        return Some(failure.at_the_line(seen));
    }
    let (before, after) = at_either_end(failure)?;
    let mut explanation = match failure.case.folder.rule {
        Rule::Exact => failure.at_the_line(""),
        _ => Explanation::default(), // the queens of the two lines need not match
    };
    if !before.is_empty() {
        explanation.say(&format!(
            "The right answer follows extra text: {}",
            quoted(before, 0)
        ));
    }
    if !after.is_empty() {
        let after = quoted(after.trim_start(), 0);
        explanation.say(&format!("Extra text follows the right answer: {after}"));
    }
    Some(explanation)
}

/// What stands before and after any right output. All are equally long, JSON's blanks aside.
fn at_either_end<'a>(failure: &Failure<'a>) -> Option<(&'a str, &'a str)> {
    let (found, length) = (failure.found, failure.expected.len());
    let is_right = |text: &str| judge(failure.case, text).is_ok();
    let first = cut(found, length).filter(|(answer, _)| is_right(answer));
    let last =
        || cut(found, found.len().checked_sub(length)?).filter(|(_, answer)| is_right(answer));
    first
        .map(|(_, after)| ("", after))
        .or_else(|| last().map(|(before, _)| (before, "")))
}

/// The two sides of `text`, unless `at` is inside a word: 192 does not hold the answer 92.
fn cut(text: &str, at: usize) -> Option<(&str, &str)> {
    let (left, right) = (text.get(..at)?, text.get(at..)?);
    let joins = |kind: fn(char) -> bool| left.ends_with(kind) && right.starts_with(kind);
    let is_inside = joins(char::is_numeric)
        || joins(char::is_alphabetic)
        || joins(|c| c == '.' || c == 'Q')
        || left.ends_with('-');
    (!is_inside).then_some((left, right))
}
