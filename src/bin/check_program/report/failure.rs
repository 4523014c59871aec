//! The report of the first case that fails.

use super::{cut, WIDEST_LINE};
use crate::explaining::Explanation;
use crate::judging::case::Case;

const SCREEN_HEIGHT: usize = 24;
const WIDEST_INPUT: usize = 70;
/// The most lines of an input or of stderr.
const LONGEST_EXCERPT: usize = 9;
/// An excerpt takes an empty line, a caption, and at least one line of its own.
const LEAST_ROOM: usize = 3;

type Paragraph = Vec<String>;

/// The explanation has the first claim on room. Then come its drawing, stderr, and the input.
pub fn failure(case: &Case, passed: usize, explanation: Explanation, stderr: &[u8]) -> String {
    let title = format!("FAILED {} ({passed} passed before it)", case.path.display());
    let mut screen = vec![
        vec![title],
        fitted(&explanation.comparison),
        fitted(&explanation.sentences),
    ];
    let stderr = String::from_utf8_lossy(stderr);
    let has_stderr = !stderr.trim().is_empty();
    let excerpts = if has_stderr { 2 } else { 1 };
    if explanation.drawing.len() <= room(&screen, excerpts) {
        screen.push(explanation.drawing);
    }
    if has_stderr {
        let height = room(&screen, 1);
        screen.push(excerpt("Stderr:", &stderr, height, 2 * WIDEST_LINE));
    }
    let height = room(&screen, 0);
    screen.insert(1, excerpt("Input:", &case.input, height, WIDEST_INPUT));
    screen.retain(|paragraph| !paragraph.is_empty());
    Vec::from_iter(screen.iter().map(|paragraph| paragraph.join("\n"))).join("\n\n")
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

/// A `caption`, and as many first and last lines of `text` as fill that `height`.
fn excerpt(caption: &str, text: &str, height: usize, width: usize) -> Paragraph {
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
