//! What is said of the cases that pass.

use super::{cut, missing_checks, WIDEST_LINE};
use crate::building::submission::Submission;
use crate::judging::blanks::loose_blanks;
use crate::running::attempt::Attempt;
use crate::running::program::Program;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The time limit of many judges.
const USUAL_LIMIT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Summary {
    times: Vec<(PathBuf, Duration)>,
    stderr: Option<String>,
    note_on_blanks: Option<String>,
    note_on_time: Option<String>,
    unchecked: Option<String>,
}

impl Summary {
    pub fn add(&mut self, passed: &Attempt) {
        let (case, path) = (passed.case, passed.case.path.display());
        self.times.push((case.path.clone(), passed.time));
        if let Some(line) = passed.stderr.trim().lines().next() {
            let line = cut(line, 2 * WIDEST_LINE);
            self.stderr
                .get_or_insert(format!("Stderr:  on {path} it starts:\n    {line}"));
        }
        if let Some(blank) = loose_blanks(case, &passed.output).first() {
            let blank = blank.describe();
            let note = format!("Note:    on {path}, {blank}.\n         Some judges refuse that.");
            self.note_on_blanks.get_or_insert(note);
        }
        if passed.time > USUAL_LIMIT && case.questions.len() > 1 {
            let note = format!("Note:    {path} took over 1 s, which is too slow for many judges.");
            self.note_on_time.get_or_insert(note);
        }
        if let Some(gap) = passed.checked.gap() {
            let sentence = format!("We could not check all of {path} for a bad index: {gap}.");
            self.unchecked.get_or_insert(sentence);
        }
    }

    pub fn cases(&self) -> usize {
        self.times.len()
    }

    /// How many cases stand before the one at `path`, which may have passed on one call.
    pub fn before(&self, path: &Path) -> usize {
        self.times.iter().take_while(|(it, _)| it != path).count()
    }

    pub fn report(self, program: &Program) -> String {
        let mut first_line = vec![format!("Passed: {0} of {0}.", self.cases())];
        first_line.extend(self.unchecked.into_iter().chain(missing_checks(program)));
        let mut lines = vec![first_line.join(" ")];
        lines.push(match program.built_with() {
            Some(compiler) => format!("Source:  {program}, with {compiler}"),
            None => format!("Command: {program}"),
        });
        if let Some((path, time)) = self.times.iter().max_by_key(|(_, time)| time) {
            let (path, seconds) = (path.display(), time.as_secs_f64());
            lines.push(format!("Slowest: {path}, {seconds:.2} s"));
        }
        let notes = [
            program.source().and_then(Submission::note_on_marks),
            self.stderr,
            self.note_on_blanks,
            self.note_on_time,
        ];
        lines.extend(notes.into_iter().flatten());
        lines.join("\n")
    }
}
