//! Observations on an output that holds the right answer, and something more.

use super::failure::{quoted, some, Explanation, Failure};
use super::text::marks;
use crate::judging::output::first_difference;
use crate::judging::problems::Rule;
use crate::judging::verdict::judge;

/// Looks for the right answer at either end of the output, and of the rejected line.
pub fn text_on_one_side(failure: &Failure) -> Option<Explanation> {
    // All right outputs of one input are equally long, JSON's blanks aside.
    let is_right = |text: &str| judge(failure.case, text).is_ok();
    let in_output = surplus(failure.found, failure.expected.len(), is_right);
    let in_line = || {
        let expected = failure.expected_line()?;
        surplus(failure.found_line()?, expected.len(), |text| {
            text == expected
        })
    };
    let sentences = match in_output.or_else(in_line)? {
        Surplus::Before(text) => format!(
            "The right answer follows extra text: {}\n\
             Is that a prompt, a label or a debug line? A judge wants only the answer.",
            quoted(text, 0)
        ),
        Surplus::After(text) => format!(
            "Extra text follows the right answer: {}\n{}",
            quoted(text.trim_start(), 0),
            guess_about_extra(failure, text)
        ),
    };
    let mut explanation = failure.about_format(failure.rejection.line, &sentences);
    if failure.case.problem.rule != Rule::Exact {
        explanation.comparison.clear(); // the queens of the two lines need not match
    }
    Some(explanation)
}

/// Looks for the right answer inside a sentence, in the output or in the rejected line.
pub fn text_on_both_sides(failure: &Failure) -> Option<Explanation> {
    let in_line = || around(failure.found_line()?, failure.expected_line()?);
    let (before, after) = around(failure.found, failure.expected).or_else(in_line)?;
    let sentences = format!(
        "The right answer follows extra text: {}\n\
         More extra text follows it: {}\n\
         A judge wants only the answer.",
        quoted(before, 0),
        quoted(after, 0)
    );
    Some(failure.about_format(failure.rejection.line, &sentences))
}

/// What `text` has before and after `answer`, if there are words among it.
fn around<'a>(text: &'a str, answer: &str) -> Option<(&'a str, &'a str)> {
    let sides = |at: usize| Some((cut(text, at)?.0, cut(text, at + answer.len())?.1));
    let (before, after) = text.match_indices(answer).find_map(|(at, _)| sides(at))?;
    let has_words = |side: &str| side.contains(|c: char| c.is_alphabetic() && !answer.contains(c));
    let has_all_three = ![before, answer, after].contains(&"");
    (has_all_three && (has_words(before) || has_words(after))).then_some((before, after))
}

/// Looks for lines in the middle, without which the output would be right.
pub fn lines_in_the_middle(failure: &Failure) -> Option<Explanation> {
    let (expected, found) = (|| failure.expected.lines(), || failure.found.lines());
    let line = first_difference(failure.expected, failure.found)?;
    let extra = found().count().checked_sub(expected().count())?;
    let is_in_the_middle = line > 0 && line < expected().count();
    if !is_in_the_middle || found().skip(line + extra).ne(expected().skip(line)) {
        return None;
    }
    let sentences = format!(
        "Your output has {} too many, from line {} on. The rest is right.\n{}",
        some(extra, "line"),
        line + 1,
        guess_about_extra(failure, found().nth(line)?)
    );
    Some(failure.about_format(line, &sentences))
}

fn guess_about_extra(failure: &Failure, extra: &str) -> &'static str {
    let suits_an_answer = |c: char| c.is_ascii_digit() || failure.expected.contains(c);
    let is_zeros = |line: &str| marks(line).all(|mark| mark == '0');
    let last_line = failure.case.input.lines().last();
    let is_past_a_zero = failure.question().is_none() && last_line.is_some_and(is_zeros);
    if !marks(extra).take(1000).all(suits_an_answer) {
        "A judge wants only the answer."
    } else if is_past_a_zero {
        "Is that an answer to the input's last line? A closing 0 is not a case."
    } else {
        "Do you print more solutions, or more answers, than were asked for?"
    }
}

enum Surplus<'a> {
    Before(&'a str),
    After(&'a str),
}

/// What `text` holds beside a right answer of so many bytes.
fn surplus(text: &str, length: usize, is_right: impl Fn(&str) -> bool) -> Option<Surplus<'_>> {
    let extra = text
        .len()
        .checked_sub(length)
        .filter(|&extra| extra > 0 && length > 0)?;
    if let Some((_, after)) = cut(text, length).filter(|(answer, _)| is_right(answer)) {
        return Some(Surplus::After(after));
    }
    let (before, _) = cut(text, extra).filter(|(_, answer)| is_right(answer))?;
    Some(Surplus::Before(before))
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
