//! Blanks at the end of a line or of an output that is right otherwise.

use super::case::LoadedCase;
use super::notation::Notation;
use super::output::{LineIndex, Output};
use super::rules::{Blanks, Rule};
use std::cmp::Ordering;
use LooseBlank::*;

#[derive(Clone, Copy)]
pub enum LooseBlank {
    AtLineEnd(LineIndex),
    MissingAtLineEnd(LineIndex),
    ExtraEmptyLine,
    NoLastLineEnd,
    NoLastEmptyLine,
}

/// One that every judge of the case's folder is known to refuse.
pub fn refused_blank(case: &LoadedCase, output: &Output) -> Option<LooseBlank> {
    let mut blanks = loose_blanks(case, output).into_iter();
    blanks.find(|blank| match case.folder.blanks {
        _ if case.expected.text == "None" => false, // on Codewars that is a value, not a text
        Blanks::Any => false,
        Blanks::NoneAtLineEnds => matches!(blank, AtLineEnd(_)),
        Blanks::NoneAtAll => matches!(blank, AtLineEnd(_) | ExtraEmptyLine | NoLastLineEnd),
    })
}

/// Where `output` is not laid out like the expected one.
pub fn loose_blanks(case: &LoadedCase, output: &Output) -> Vec<LooseBlank> {
    if case.folder.rule == Rule::AnyOrder(Notation::Json) {
        return Vec::new(); // the judge sees the value, not its printing
    }
    let expected = &case.expected;
    let blanks = [in_a_line(expected, output), at_the_end(expected, output)];
    blanks.into_iter().flatten().collect()
}

fn in_a_line(expected: &Output, output: &Output) -> Option<LooseBlank> {
    let first_blank = |output: &Output| output.trailing_blank.unwrap_or(LineIndex::MAX);
    match first_blank(output).cmp(&first_blank(expected)) {
        Ordering::Equal => None,
        Ordering::Less => Some(AtLineEnd(first_blank(output))),
        Ordering::Greater => Some(MissingAtLineEnd(first_blank(expected))),
    }
}

fn at_the_end(expected: &Output, output: &Output) -> Option<LooseBlank> {
    // An editor may have saved the expected output without its last line end.
    let least = usize::from(!expected.text.is_empty());
    match output.final_line_ends {
        ends if ends == expected.final_line_ends.max(least) => None,
        ends if ends == expected.final_line_ends => None,
        ends if ends > expected.final_line_ends => Some(ExtraEmptyLine),
        0 => Some(NoLastLineEnd),
        _ => Some(NoLastEmptyLine),
    }
}

impl LooseBlank {
    /// The end of a sentence.
    pub fn describe(self) -> String {
        let name = |line: LineIndex| format!("line {} of your output", line + 1);
        match self {
            AtLineEnd(line) => name(line) + " ends with a blank",
            MissingAtLineEnd(line) => name(line) + " lacks a blank at its end",
            ExtraEmptyLine => "your output has an extra empty line at its end".into(),
            NoLastLineEnd => "your last line has no line end".into(),
            NoLastEmptyLine => "your output lacks the empty line at its end".into(),
        }
    }
}
