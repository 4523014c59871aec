//! Puts a pass or a failure on one screen.

use crate::explaining::Explanation;
use crate::judging::case::Case;
use crate::judging::notation::Notation;
use crate::judging::output::Output;
use crate::judging::problems::Rule;
use crate::program::Program;
use std::path::PathBuf;
use std::time::Duration;

const SCREEN_HEIGHT: usize = 24;
const WIDEST_LINE: usize = 95;
/// The most lines of an input or of stderr.
const LONGEST_EXCERPT: usize = 9;

/// What is worth saying of the cases that passed.
#[derive(Default)]
pub struct Summary {
    slowest_time: Duration,
    slowest_case: PathBuf,
    stderr: Option<String>,
    note: Option<String>,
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
            self.note.get_or_insert(note);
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
        lines.extend(self.note);
        lines.join("\n")
    }
}

/// Where an output that passed is not laid out like the expected one.
fn loose_blanks(case: &Case, output: &Output) -> Option<String> {
    let expected = &case.expected;
    if case.problem.rule == Rule::AnyOrder(Notation::Json) {
        return None; // the judge sees the value, and not its printing
    }
    match (output.trailing_blank, expected.trailing_blank) {
        (Some(line), theirs) if theirs.map_or(true, |theirs| line < theirs) => {
            return Some(format!(
                "line {} of your output ends with a blank",
                line + 1
            ))
        }
        (yours, Some(line)) if yours != Some(line) => {
            return Some(format!(
                "line {} of your output lacks a blank at its end",
                line + 1
            ))
        }
        _ => {}
    }
    // An editor may have saved the expected output without its last line end.
    let least = usize::from(!expected.text.is_empty());
    let fault = match output.final_line_ends {
        ends if ends == expected.final_line_ends.max(least) => return None,
        ends if ends == expected.final_line_ends => return None,
        ends if ends > expected.final_line_ends => "your output has an extra empty line at its end",
        0 => "your last line has no line end",
        _ => "your output lacks the empty line at its end",
    };
    Some(fault.to_owned())
}

/// The explanation comes first in the claim on room, then its drawing, stderr, and the input.
pub fn failure(case: &Case, passed: usize, explanation: Explanation, stderr: &[u8]) -> String {
    let title = format!("FAILED {} ({passed} passed before it)", case.path.display());
    let stderr = String::from_utf8_lossy(stderr);
    let has_stderr = !stderr.trim().is_empty();
    let fitted =
        |lines: Vec<String>| Vec::from_iter(lines.iter().map(|line| cut(line, WIDEST_LINE)));
    let mut parts = vec![
        vec![title],
        fitted(explanation.comparison),
        fitted(explanation.sentences),
    ];

    // An excerpt takes an empty line, a caption, and at least one line of its own.
    const LEAST: usize = 3;
    let room = |parts: &[Vec<String>], excerpts: usize| {
        let used: usize = parts
            .iter()
            .filter(|part| !part.is_empty())
            .map(|part| part.len() + 1)
            .sum();
        SCREEN_HEIGHT.saturating_sub(used + LEAST * excerpts)
    };
    if explanation.drawing.len() <= room(&parts, 1 + usize::from(has_stderr)) {
        parts.push(explanation.drawing);
    }
    if has_stderr {
        parts.push(excerpt(
            "Stderr:",
            &stderr,
            room(&parts, 1),
            2 * WIDEST_LINE,
        ));
    }
    parts.insert(1, excerpt("Input:", &case.input, room(&parts, 0), 70));
    parts.retain(|part| !part.is_empty());
    Vec::from_iter(parts.iter().map(|part| part.join("\n"))).join("\n\n")
}

/// A `caption`, and as many first and last lines of `text` as fill that `height`.
fn excerpt(caption: &str, text: &str, height: usize, width: usize) -> Vec<String> {
    let most = height.saturating_sub(1).clamp(1, LONGEST_EXCERPT);
    let lines = || text.trim().lines();
    let mut shown: Vec<&str> = lines().take(most + 1).collect();
    let mut ending = "";
    if shown.len() > most && most < 3 {
        shown.truncate(1);
        ending = " ...";
    } else if shown.len() > most {
        let last: Vec<&str> = lines().rev().take((most - 1) / 2).collect();
        shown.truncate(most - 1 - last.len());
        shown.push("...");
        shown.extend(last.iter().rev());
    }
    let indented = shown
        .iter()
        .map(|line| format!("    {}{ending}", cut(line.trim_end(), width)));
    [caption.to_owned()].into_iter().chain(indented).collect()
}

/// The first `most` characters of `line`.
fn cut(line: &str, most: usize) -> String {
    let end = line.char_indices().nth(most);
    end.map_or(line.into(), |(end, _)| format!("{} ...", &line[..end]))
}
