//! Finds a binary's golden cases, and runs a program on them.

use super::any_solution::accepts;
use super::programs::{entries, in_project, piped, start, try_finish, Outcome};
use n_queens::tools::cases::{CaseFiles, Survey};
use std::path::{Path, PathBuf};

/// How many characters are shown of a line, and of stderr.
const WIDEST_LINE: usize = 30;
const WIDEST_STDERR: usize = 160;

/// `folder`, and all the folders below it.
pub fn folders_from(folder: &Path) -> Vec<PathBuf> {
    let inner = entries(folder).into_iter().filter(|path| path.is_dir());
    let below = inner.flat_map(|path| folders_from(&path));
    [folder.to_owned()].into_iter().chain(below).collect()
}

/// The cases of one problem, smallest first, and what is wrong with its files.
pub fn survey(problem: &str) -> Survey {
    let mut survey = Survey::default();
    let folder = in_project("testdata").join(problem);
    if folder.is_dir() && !entries(&folder).is_empty() {
        for folder in folders_from(&folder) {
            survey.add(&folder);
        }
    } else {
        survey.faults.push(format!(
            "{problem} has no golden cases. Add an input as testdata/{problem}/first.in, \
             and its right output as testdata/{problem}/first.out."
        ));
    }
    survey
}

/// A line for each `wanted` case of `problem` that `program` fails.
pub fn failures(problem: &str, program: &Path, wanted: impl Fn(&CaseFiles) -> bool) -> Vec<String> {
    let cases = survey(problem).cases.into_iter().filter(wanted);
    cases
        .filter_map(|case| failure(problem, program, &case))
        .collect()
}

pub fn failure(problem: &str, program: &Path, case: &CaseFiles) -> Option<String> {
    let [input, expected] = [&case.input, &case.expected].map(|text| String::from_utf8_lossy(text));
    let fault = match try_finish(start(&mut piped(program), &case.input)) {
        Err(fault) => fault,
        Ok(outcome) if outcome.status != Some(0) || !outcome.stderr.is_empty() => {
            bad_ending(&outcome)
        }
        Ok(outcome) if accepts(problem, &input, &expected, &outcome.stdout) => return None,
        Ok(outcome) => first_difference(&expected, &outcome.stdout),
    };
    Some(format!("{}: {fault}", as_typed(&case.path)))
}

/// A `path` as it is typed in the project's folder.
pub fn as_typed(path: &Path) -> String {
    let short = path.strip_prefix(in_project("")).unwrap_or(path);
    short.to_string_lossy().replace('\\', "/")
}

pub fn bad_ending(outcome: &Outcome) -> String {
    let status = outcome.status.map_or("none".into(), |it| it.to_string());
    let stderr = excerpt(outcome.stderr.trim(), 0, WIDEST_STDERR);
    format!("status {status}, stderr {stderr}")
}

/// The first line that differs. A long one is cut around the first difference.
pub fn first_difference(expected: &str, found: &str) -> String {
    let [expected, found] = [expected, found].map(|text| text.split_inclusive('\n'));
    let same_lines = same_start(expected.clone(), found.clone());
    let lines = [expected, found].map(|mut lines| lines.nth(same_lines));
    let [a, b] = lines.map(|line| line.unwrap_or_default().chars());
    let same = same_start(a, b);
    let (start, column) = match same < WIDEST_LINE {
        true => (0, String::new()),
        false => (same - WIDEST_LINE / 2, format!(", column {}", same + 1)),
    };
    let [expected, found] =
        lines.map(|line| line.map_or("the end".into(), |it| excerpt(it, start, WIDEST_LINE)));
    let line = same_lines + 1;
    format!("line {line}{column}: expected {expected}, found {found}")
}

/// How many items are the same before the first that differs.
fn same_start<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

/// The `most` characters of `text` from `start` on, in quotes, with `...` for what is left out.
fn excerpt(text: &str, start: usize, most: usize) -> String {
    let mut rest = text.chars().skip(start);
    let shown = String::from_iter(rest.by_ref().take(most));
    let before = if start > 0 { "..." } else { "" };
    let after = if rest.next().is_some() { "..." } else { "" };
    format!("{before}{shown:?}{after}")
}
