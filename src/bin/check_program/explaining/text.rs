//! Observations on an output as mere text.

use super::failure::{quoted, some, Explanation, Failure};
use crate::judging::output::first_difference;
use crate::judging::problems::Rule;
use crate::judging::verdict::judge;

pub fn nothing_printed(failure: &Failure) -> Option<Explanation> {
    if !failure.found.is_empty() {
        return None;
    }
    let mut explanation = failure.about_format(0, "Your program printed nothing.");
    explanation.say("Does it use a file (freopen), or is a return or a print missing?");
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

fn marks(text: &str) -> impl Iterator<Item = char> + '_ {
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

/// Looks for the right answer at either end of the output, and of the rejected line.
pub fn extra_text(failure: &Failure) -> Option<Explanation> {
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

/// Looks for lines in the middle, without which the output would be right.
pub fn extra_lines(failure: &Failure) -> Option<Explanation> {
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
    // A cut inside a word would find 92 in 192, and CORRECT in INCORRECT.
    let cut = |at: usize| {
        let (left, right) = (text.get(..at)?, text.get(at..)?);
        let joins = |kind: fn(char) -> bool| left.ends_with(kind) && right.starts_with(kind);
        let is_inside = joins(char::is_numeric)
            || joins(char::is_alphabetic)
            || joins(|c| c == '.' || c == 'Q')
            || left.ends_with('-');
        (!is_inside).then_some((left, right))
    };
    let extra = text
        .len()
        .checked_sub(length)
        .filter(|&extra| extra > 0 && length > 0)?;
    if let Some((_, after)) = cut(length).filter(|(answer, _)| is_right(answer)) {
        return Some(Surplus::After(after));
    }
    let (before, _) = cut(extra).filter(|(_, answer)| is_right(answer))?;
    Some(Surplus::Before(before))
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
