//! Observations on an output that holds the right answer, and something more.

use super::failure::{quoted_excerpt, Explanation, Failure};
use crate::judging::rules::Rule;
use crate::judging::verdict::judge;

/// Looks for the right answer at the start of the output, and at its end.
pub fn extra_text(failure: &Failure) -> Option<Explanation> {
    if failure.expected.is_empty() {
        let seen = "The right output is empty here, and your program printed something.";
        return Some(failure.at_the_line(seen));
    }
    let seen = after_the_answer(failure).or_else(|| before_the_answer(failure))?;
    let mut explanation = match failure.case.folder.rule {
        Rule::Exact => failure.at_the_line(""),
        _ => Explanation::default(), // the queens of the two lines need not match
    };
    explanation.say(&seen);
    Some(explanation)
}

/// All right outputs are equally long, JSON's blanks aside. So the length says where to cut.
fn after_the_answer(failure: &Failure) -> Option<String> {
    let (answer, extra) = cut(failure.found, failure.expected.len())?;
    judge(failure.case, answer).ok()?;
    let extra = quoted_excerpt(extra.trim_start(), 0);
    Some(format!("Extra text follows the right answer: {extra}"))
}

fn before_the_answer(failure: &Failure) -> Option<String> {
    let start = failure.found.len().checked_sub(failure.expected.len())?;
    let (extra, answer) = cut(failure.found, start)?;
    judge(failure.case, answer).ok()?;
    let extra = quoted_excerpt(extra, 0);
    Some(format!("The right answer follows extra text: {extra}"))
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
