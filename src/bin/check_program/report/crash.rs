//! Picks from a crash's stderr what went wrong, and where in the user's own file.

use crate::building::languages::LANGUAGES;
use crate::building::source::Source;

/// One of these starts the report of a sanitizer, a library or a language.
const STARTS: [&str; 8] = [
    "runtime error: ",
    "ERROR: AddressSanitizer",
    "Error: attempt",
    "ssertion ",
    "terminate called",
    "Traceback (most recent",
    "Exception in thread",
    "panicked at",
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
pub fn summary(stderr: &str, source: Option<&Source>) -> Option<Vec<String>> {
    let (at, start) = STARTS
        .iter()
        .filter_map(|&it| Some((stderr.find(it)?, it)))
        .min()?;
    let line_start = stderr[..at].rfind('\n').map_or(0, |end| end + 1);
    let report = Vec::from_iter(stderr[line_start..].trim_end().lines());
    let from = |mark: &str| {
        report
            .iter()
            .find_map(|line| Some(&line[line.find(mark)?..]))
    };
    let before = |text: &str, mark: &str| text.split(mark).next().unwrap_or_default().to_owned();

    let mut lines: Vec<String> = match start {
        "ERROR: AddressSanitizer" => {
            let kind = from("AddressSanitizer: ").map(|line| before(line, " on "));
            let global = from("is located ").filter(|it| !it.contains("in stack of"));
            let local = report
                .iter()
                .find(|line| line.contains("<== Memory access"));
            let array = match local.and_then(|line| line.split('\'').nth(1)) {
                Some(name) => Some(format!("The access is outside the variable '{name}'.")),
                None => global.map(|it| {
                    format!("The access {}.", before(&before(it, " defined in"), " [0x"))
                }),
            };
            kind.into_iter().chain(array).collect()
        }
        "Traceback (most recent" => vec![report[report.len() - 1].into()],
        "panicked at" | "terminate called" => {
            report.iter().take(2).map(|it| it.trim().into()).collect()
        }
        "ssertion " => vec![report[0][report[0][..at - line_start]
            .rfind(": ")
            .map_or(0, |it| it + 2)..]
            .into()],
        _ => vec![from(start)?.into()],
    };
    let mut frames = report.clone();
    if start == "Traceback (most recent" {
        frames.reverse(); // Python lists the deepest call last
    }
    match source {
        Some(source) => {
            for line in &mut lines {
                *line = line.replace(&source.name_of_copy(), &source.file_name());
            }
            lines.extend(
                frames
                    .iter()
                    .find_map(|frame| line_of_source(frame, source)),
            );
        }
        None => lines.extend(frames.iter().find_map(|frame| users_place(frame))),
    }
    Some(lines)
}

/// The number after `name` in a `frame`, as in `mine.cpp:12` or `"mine.py", line 12`.
fn line_number(frame: &str, name: &str) -> Option<usize> {
    frame.match_indices(name).find_map(|(at, _)| {
        let after = &frame[at + name.len()..];
        let number = after
            .strip_prefix(':')
            .or(after.strip_prefix("\", line "))?;
        number
            .split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    })
}

fn line_of_source(frame: &str, source: &Source) -> Option<String> {
    let number = line_number(frame, &source.name_of_copy())?;
    let text = source.text.lines().nth(number.checked_sub(1)?)?.trim();
    Some(format!("at {}:{number}: {text}", source.file_name()))
}

/// The file and line of a `frame`, when the user built the program and we do not know its file.
fn users_place(frame: &str) -> Option<String> {
    let mut extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
    let is_ours = LIBRARIES.iter().any(|library| frame.contains(library));
    extensions.find_map(|extension| {
        let ending = format!(".{extension}");
        let number = line_number(frame, &ending).filter(|_| !is_ours)?;
        let stem = frame[..frame.rfind(&ending)?]
            .rsplit(['/', '\\', ' ', '(', '"'])
            .next()?;
        Some(format!("at {stem}{ending}:{number}"))
    })
}
