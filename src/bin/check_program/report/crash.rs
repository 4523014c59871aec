//! Picks from a crash's stderr what went wrong, and where in the user's own file.

use crate::building::languages::LANGUAGES;
use crate::building::submission::Submission;

/// Who reports the crash.
#[derive(Clone, Copy, PartialEq)]
enum Report {
    AddressSanitizer,
    Python,
    /// What went wrong stands after the mark, on its line.
    OneLine,
    /// It stands on the line below.
    TwoLines,
    /// It goes on up to an empty line.
    Paragraph,
}

/// The mark that starts each kind of report.
const STARTS: [(&str, Report); 9] = [
    ("ERROR: AddressSanitizer", Report::AddressSanitizer),
    ("Traceback (most recent", Report::Python),
    ("runtime error: ", Report::OneLine),
    ("Error: attempt", Report::Paragraph),
    ("error: attempt", Report::Paragraph),
    ("Assertion ", Report::OneLine),
    ("Exception in thread", Report::OneLine),
    ("terminate called", Report::TwoLines),
    ("panicked at", Report::TwoLines),
];

/// A frame that holds one of these is not the user's.
const LIBRARIES: [&str; 9] = [
    "/usr/",
    "sanitizer",
    "compiler-rt",
    "sysdeps",
    "/nptl/",
    "/stdlib/",
    "java.base",
    "/lib/python",
    "drivers/leetcode",
];

/// A few lines, or `None` if `stderr` has no report that we know.
pub fn summary(stderr: &str, source: Option<&Submission>) -> Option<Vec<String>> {
    let starts = STARTS
        .iter()
        .filter_map(|&(mark, kind)| Some((stderr.find(mark)?, kind)));
    let (at, kind) = starts.min_by_key(|&(at, _)| at)?;
    let report = stderr[at..].trim_end();
    let mut lines = match kind {
        // A library has aborted, and its own message stands before the sanitizer's.
        Report::AddressSanitizer if report.contains(": ABRT ") => {
            last_lines(stderr.split("AddressSanitizer").next()?)
        }
        Report::AddressSanitizer => bad_access(report),
        Report::Python => Vec::from_iter(report.lines().last().map(String::from)),
        Report::OneLine => report.lines().take(1).map(String::from).collect(),
        Report::TwoLines => report.lines().take(2).map(String::from).collect(),
        Report::Paragraph => {
            let lines = report.lines().take_while(|line| !line.is_empty());
            vec![Vec::from_iter(lines.flat_map(str::split_whitespace)).join(" ")]
        }
    };

    // The place may stand before the mark, on the same line.
    let line_start = stderr[..at].rfind('\n').map_or(0, |end| end + 1);
    let mut frames = Vec::from_iter(stderr[line_start..].lines());
    if kind == Report::Python {
        frames.reverse(); // it lists the deepest call last
    }
    if let Some(source) = source {
        for line in &mut lines {
            *line = line.replace(&source.name_of_copy(), &source.file_name());
        }
    }
    lines.extend(frames.iter().find_map(|frame| match source {
        Some(source) => line_of_source(frame, source),
        None => users_place(frame),
    }));
    Some(lines)
}

/// What was printed last, without the folders of a path at a line's start.
pub fn last_lines(stderr: &str) -> Vec<String> {
    let lines = Vec::from_iter(stderr.trim().lines());
    if lines.is_empty() {
        return vec!["It aborted, with no message.".into()];
    }
    let shortened = |line: &&str| {
        let first_word = line.split(' ').next().unwrap_or_default();
        line[first_word.rfind('/').map_or(0, |slash| slash + 1)..].to_owned()
    };
    let last_three = &lines[lines.len().saturating_sub(3)..];
    last_three.iter().map(shortened).collect()
}

/// From the address sanitizer's `report`: the kind of access, and the array that it missed.
fn bad_access(report: &str) -> Vec<String> {
    let kind = between(report, "ERROR: ", &[" on "]).map(String::from);
    let mut local = report.lines().filter(|it| it.contains("<== Memory access"));
    let array = match local.find_map(|line| line.split('\'').nth(1)) {
        Some(name) => Some(format!("The access is outside the variable '{name}'.")),
        None => nearest_array(report).map(|it| format!("The access is {it}.")),
    };
    kind.into_iter().chain(array).collect()
}

/// A place such as `4 bytes after global variable 'grid'`, if the variable is the user's.
fn nearest_array(report: &str) -> Option<&str> {
    let lines = report.lines();
    let places = lines.filter_map(|line| between(line, "is located ", &[" defined in", " [0x"]));
    let others = ["'_", "'std::", "'*", "'.", "'<"];
    let is_users = |place: &&str| !others.iter().any(|it| place.contains(it));
    let distance = |place: &&str| place.split(' ').next()?.parse::<usize>().ok();
    places.filter(is_users).min_by_key(distance)
}

/// What follows `start` in `text`, up to one of the `ends` or the end of its line.
fn between<'a>(text: &'a str, start: &str, ends: &[&str]) -> Option<&'a str> {
    let rest = text.split_once(start)?.1.lines().next()?;
    let end = ends.iter().filter_map(|end| rest.find(end)).min();
    Some(&rest[..end.unwrap_or(rest.len())])
}

/// The number after `name` in a `frame`, as in `mine.cpp:12` or `"mine.py", line 12`.
fn line_number(frame: &str, name: &str) -> Option<usize> {
    frame.match_indices(name).find_map(|(at, _)| {
        let after = &frame[at + name.len()..];
        let rest = after.strip_prefix(':').or(after.strip_prefix("\", line "));
        let digits = rest?.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok()
    })
}

fn line_of_source(frame: &str, source: &Submission) -> Option<String> {
    let number = line_number(frame, &source.name_of_copy())?;
    let text = source.text.lines().nth(number.checked_sub(1)?)?.trim();
    Some(format!("at {}:{number}: {text}", source.file_name()))
}

/// The file and line of a `frame`, when the user built the program and we do not know its file.
fn users_place(frame: &str) -> Option<String> {
    let mut extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
    let is_in_library = LIBRARIES.iter().any(|library| frame.contains(library));
    extensions.find_map(|extension| {
        let ending = format!(".{extension}");
        let number = line_number(frame, &ending).filter(|_| !is_in_library)?;
        let stem = frame[..frame.rfind(&ending)?]
            .rsplit(['/', '\\', ' ', '(', '"'])
            .next()?;
        Some(format!("at {stem}{ending}:{number}"))
    })
}
