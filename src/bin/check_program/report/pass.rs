//! The report when every case passes.

use super::{cut, WIDEST_LINE};
use crate::judging::case::Case;
use crate::judging::notation::Notation;
use crate::judging::output::{LineIndex, Output};
use crate::judging::problems::Rule;
use crate::program::Program;
use std::cmp::Ordering;
use std::path::PathBuf;
use std::time::Duration;

/// The time limit of many judges.
const USUAL_LIMIT: Duration = Duration::from_secs(1);

/// What is worth saying of the cases that passed.
#[derive(Default)]
pub struct Summary {
    slowest_time: Duration,
    slowest_case: PathBuf,
    stderr: Option<String>,
    note_on_blanks: Option<String>,
    note_on_time: Option<String>,
}

impl Summary {
    pub fn add(&mut self, case: &Case, output: &Output, stderr: &[u8], time: Duration) {
        if time >= self.slowest_time {
            (self.slowest_time, self.slowest_case) = (time, case.path.clone());
        }
        let (path, stderr) = (case.path.display(), String::from_utf8_lossy(stderr));
        if let Some(line) = stderr.trim().lines().next() {
            let line = cut(line, 2 * WIDEST_LINE);
            self.stderr
                .get_or_insert(format!("Stderr:  on {path} it starts:\n    {line}"));
        }
        if let Some(blanks) = loose_blanks(case, output) {
            let note = format!("Note:    on {path}, {blanks}.\n         Some judges refuse that.");
            self.note_on_blanks.get_or_insert(note);
        }
        if time > USUAL_LIMIT && case.sizes_repeat() {
            self.note_on_time.get_or_insert(format!(
                "Note:    {path} took over 1 s, which is too slow for many judges.\n         \
                 Sizes repeat in it. Is each size's answer remembered?"
            ));
        }
    }

    pub fn report(self, program: &Program, cases: usize) -> String {
        let (slowest, seconds) = (self.slowest_case.display(), self.slowest_time.as_secs_f64());
        let mut lines = vec![
            format!("Passed: {cases} of {cases}."),
            format!("Command: {program}"),
            format!("Slowest: {slowest}, {seconds:.2} s"),
        ];
        lines.extend(self.stderr);
        lines.extend(self.note_on_blanks);
        lines.extend(self.note_on_time);
        lines.join("\n")
    }
}

/// Where an output that passed is not laid out like the expected one.
fn loose_blanks(case: &Case, output: &Output) -> Option<String> {
    if case.problem.rule == Rule::AnyOrder(Notation::Json) {
        return None; // the judge sees the value, and not its printing
    }
    let at_the_end = || loose_ending(&case.expected, output).map(String::from);
    loose_line(&case.expected, output).or_else(at_the_end)
}

fn loose_line(expected: &Output, output: &Output) -> Option<String> {
    let first_blank = |output: &Output| output.trailing_blank.unwrap_or(LineIndex::MAX);
    let (line, fault) = match first_blank(output).cmp(&first_blank(expected)) {
        Ordering::Equal => return None,
        Ordering::Less => (first_blank(output), "ends with a blank"),
        Ordering::Greater => (first_blank(expected), "lacks a blank at its end"),
    };
    Some(format!("line {} of your output {fault}", line + 1))
}

fn loose_ending(expected: &Output, output: &Output) -> Option<&'static str> {
    // An editor may have saved the expected output without its last line end.
    let least = usize::from(!expected.text.is_empty());
    match output.final_line_ends {
        ends if ends == expected.final_line_ends.max(least) => None,
        ends if ends == expected.final_line_ends => None,
        ends if ends > expected.final_line_ends => {
            Some("your output has an extra empty line at its end")
        }
        0 => Some("your last line has no line end"),
        _ => Some("your output lacks the empty line at its end"),
    }
}
