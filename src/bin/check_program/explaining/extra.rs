//! Observations on an output that holds the right answer, and something more.

use super::failure::{quoted, Explanation, Failure, T_AS_A_SIZE};
use crate::judging::output::marks;
use crate::judging::rules::Rule;
use crate::judging::verdict::judge;

/// Looks for the right answer in the output, and in the rejected line.
pub fn extra_text(failure: &Failure) -> Option<Explanation> {
    if failure.expected.is_empty() {
        let seen = "The right output is empty here, and your program printed something.";
        return Some(failure.at_the_line(seen));
    }
    let in_line = || around(failure.found_line()?, failure.expected_line()?);
    let (before, after) = at_either_end(failure)
        .or_else(|| around(failure.found, failure.expected))
        .or_else(in_line)?;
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
    Some(explanation.guessing(guess(failure, before, after)))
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

/// What `text` has before and after `answer`, if there are words among it.
fn around<'a>(text: &'a str, answer: &str) -> Option<(&'a str, &'a str)> {
    let sides = |at: usize| Some((cut(text, at)?.0, cut(text, at + answer.len())?.1));
    let (before, after) = text.match_indices(answer).find_map(|(at, _)| sides(at))?;
    let has_words = |side: &str| side.contains(|c: char| c.is_alphabetic() && !answer.contains(c));
    (!answer.is_empty() && (has_words(before) || has_words(after))).then_some((before, after))
}

fn guess(failure: &Failure, before: &str, after: &str) -> &'static str {
    let suits_an_answer = |c: char| c.is_ascii_digit() || failure.expected.contains(c);
    let is_zeros = |line: &str| marks(line).all(|mark| mark == '0');
    let ends_with_zero = failure.case.input.lines().last().is_some_and(is_zeros);
    if !marks(before)
        .chain(marks(after))
        .take(1000)
        .all(suits_an_answer)
    {
        "Is that a prompt, a label or a debug line? A judge wants only the answer."
    } else if ends_with_zero && before.is_empty() {
        "Is that an answer to the input's last line? A closing 0 is not a case."
    } else if failure.case.starts_with_t() && after.is_empty() {
        T_AS_A_SIZE
    } else {
        "Do you print more solutions, or more answers, than were asked for?"
    }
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
