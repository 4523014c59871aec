//! The report of the first case that fails.

use super::{crash, cut, missing_checks, Summary, WIDEST_LINE};
use crate::explaining::{some, Explanation};
use crate::running::attempt::{FailedAttempt, Kind};
use crate::running::checked::Outcome;
use crate::running::program::{Calls, Program};
use n_queens::tools::command_line::typed;
use std::env;
use std::path::{Path, PathBuf, MAIN_SEPARATOR};

const SCREEN_HEIGHT: usize = 24;
const WIDEST_INPUT: usize = 70;
/// The most lines of an input or of stderr.
const LONGEST_EXCERPT: usize = 9;
/// An excerpt takes an empty line, a caption, and at least one line of its own.
const LEAST_ROOM: usize = 3;

const TRAP: &str = "\
The checked build stopped at a trap, which names no line. It can mean:
    an index outside an array, a signed overflow, a shift that is too large,
    a division by zero, or a function that ends with no return.";

type Paragraph = Vec<String>;

/// All that is known of a failure.
pub struct Findings<'a> {
    pub program: &'a Program,
    pub failed: FailedAttempt<'a>,
    pub passed: Summary,
    pub explanation: Explanation,
    /// The compiler's, on the user's own file.
    pub warnings: Vec<String>,
    /// A folder whose small cases the program passes.
    pub sister: Option<PathBuf>,
}

impl Findings<'_> {
    /// The explanation and the clues have the first claim on room.
    /// Then come the drawing, stderr, and the input.
    pub fn report(self) -> String {
        let (attempt, explanation) = (&self.failed.attempt, &self.explanation);
        let mut sentences = explanation.sentences.clone();
        // A guess gives way to anything that was seen.
        let has_more =
            self.sister.is_some() || attempt.checked.is_bug() || !self.warnings.is_empty();
        let guess = explanation.guess.filter(|_| !has_more).unwrap_or_default();
        sentences.extend(guess.lines().map(String::from));
        let advice = self.sister.as_deref().map(|sister| self.advice(sister));
        let mut screen = vec![
            vec![self.title()],
            advice.unwrap_or_default(),
            fitted(&explanation.comparison),
            fitted(&sentences),
            self.bug(),
            captioned("The compiler warns:", &self.warnings),
            self.notes(),
        ];
        let stderr = self.stderr();
        let excerpts = if stderr.is_empty() { 1 } else { 2 };
        if explanation.drawing.len() <= room(&screen, excerpts) {
            screen.push(explanation.drawing.clone());
        }
        if !stderr.is_empty() {
            let height = room(&screen, 1);
            let caption = match attempt.terms.calls {
                Calls::JustOne => "Stderr",
                Calls::OtherSizesFirst => "Stderr, of all those calls",
            };
            screen.push(excerpt(caption, &stderr, height, 2 * WIDEST_LINE));
        }
        let height = room(&screen, 0);
        screen.insert(2, input(&attempt.case.input, height));
        screen.retain(|paragraph| !paragraph.is_empty());
        Vec::from_iter(screen.iter().map(|paragraph| paragraph.join("\n"))).join("\n\n")
    }

    fn title(&self) -> String {
        let path = &self.failed.attempt.case.path;
        let (passed, kind) = (self.passed.before(path), self.failed.kind().name());
        let path = path.display();
        format!("FAILED {path} ({passed} passed before it): {kind}")
    }

    fn advice(&self, sister: &Path) -> Paragraph {
        let cargo = env::var_os("CARGO").map_or("", |_| "cargo run -q --bin ");
        let sister = sister.to_string_lossy().replace(MAIN_SEPARATOR, "/"); // Git Bash drops a `\`
        let command = format!("{cargo}check_program {} {}", typed(sister), self.program);
        let caption = "Your program passes the small cases of a folder with another format.";
        vec![format!("{caption} Try that one:"), format!("    {command}")]
    }

    /// What a build with checks has found.
    fn bug(&self) -> Paragraph {
        match &self.failed.attempt.checked {
            Outcome::Finding(stderr) => {
                let summary = crash::summary(stderr, self.program.source());
                let lines = summary.unwrap_or_else(|| crash::last_lines(stderr));
                captioned("The checked build stopped at a bug:", &lines)
            }
            Outcome::Trap => TRAP.lines().map(String::from).collect(),
            _ => Vec::new(),
        }
    }

    /// How a source file was built.
    fn notes(&self) -> Paragraph {
        let program = self.program;
        let built = program.built_with();
        let mut notes = Vec::from_iter(built.map(|it| format!("Source:  {program}, with {it}")));
        notes.extend(program.build.iter().flat_map(|it| it.builder.notes()));
        notes.extend(missing_checks(program));
        notes
    }

    /// Of a crash, only the lines that matter.
    fn stderr(&self) -> String {
        let stderr = self.failed.attempt.stderr.trim();
        if self.failed.kind() != Kind::Crashed {
            return stderr.into();
        }
        let summary = crash::summary(stderr, self.program.source());
        summary.map_or_else(|| stderr.into(), |lines| lines.join("\n"))
    }
}

/// Nothing, if there are no `lines`.
fn captioned(caption: &str, lines: &[String]) -> Paragraph {
    if lines.is_empty() {
        return Vec::new();
    }
    let indent = |line: &String| format!("    {}", cut(line, 2 * WIDEST_LINE));
    [vec![caption.into()], lines.iter().map(indent).collect()].concat()
}

fn fitted(lines: &[String]) -> Paragraph {
    lines.iter().map(|line| cut(line, WIDEST_LINE)).collect()
}

/// How many lines of the `screen` are free, if so many `excerpts` are to come later.
fn room(screen: &[Paragraph], excerpts: usize) -> usize {
    let shown = screen.iter().filter(|paragraph| !paragraph.is_empty());
    let used: usize = shown.map(|paragraph| paragraph.len() + 1).sum();
    SCREEN_HEIGHT.saturating_sub(used + LEAST_ROOM * excerpts)
}

/// A cut could hide the very queens that the report names, so a grid rather stands on one line.
fn input(text: &str, height: usize) -> Paragraph {
    let lines = Vec::from_iter(text.trim().lines().map(str::trim).take(WIDEST_LINE));
    let joined = lines.join("/");
    if lines.len() >= height.max(2) && joined.len() < WIDEST_LINE {
        return captioned("Input (a / is a line break):", &[joined]);
    }
    excerpt("Input", text, height, WIDEST_INPUT)
}

/// A `caption`, and as many first and last lines of `text` as fill that `height`.
/// If anything is left out, the caption says how many lines there are.
fn excerpt(caption: &str, text: &str, height: usize, width: usize) -> Paragraph {
    let most = height.saturating_sub(1).clamp(1, LONGEST_EXCERPT);
    let lines = || text.trim().lines().map(str::trim_end);
    let mut shown = Vec::from_iter(lines().take(most).map(|line| cut(line, width)));
    if most > 2 && lines().count() > most {
        let last = Vec::from_iter(lines().rev().take((most - 1) / 2));
        shown.truncate(most - 1 - last.len());
        shown.push("[some lines are left out]".into());
        shown.extend(last.iter().rev().map(|line| cut(line, width)));
    }
    let all = some(text.trim_end().lines().count(), "line");
    match lines().eq(&shown) {
        true => captioned(&format!("{caption}:"), &shown),
        false => captioned(&format!("{caption} ({all}, shown in part):"), &shown),
    }
}
