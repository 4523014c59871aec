//! Finds a binary's golden cases, and runs a program on them.

use super::any_solution::accepts;
use super::programs::{entries, in_project, piped, start, try_finish};
use n_queens::tools::cases::{cases, Case};
use std::path::{Path, PathBuf};

/// `folder`, and all the folders below it.
pub fn folders_from(folder: &Path) -> Vec<PathBuf> {
    let inner = entries(folder).into_iter().filter(|path| path.is_dir());
    let below = inner.flat_map(|path| folders_from(&path));
    [folder.to_owned()].into_iter().chain(below).collect()
}

/// The cases of one problem, of which there must be some.
pub fn cases_of(problem: &str) -> Result<Vec<Case>, String> {
    let folder = in_project("testdata").join(problem);
    if !folder.is_dir() || entries(&folder).is_empty() {
        return Err(format!(
            "{problem} has no golden cases. Add an input as testdata/{problem}/first.in, \
             and its right output as testdata/{problem}/first.out."
        ));
    }
    let mut all = Vec::new();
    for folder in folders_from(&folder) {
        all.extend(cases(&folder)?);
    }
    Ok(all)
}

/// A line for each `wanted` case of `problem` that `program` fails.
pub fn failures(problem: &str, program: &Path, wanted: impl Fn(&Case) -> bool) -> Vec<String> {
    let cases = cases_of(problem).unwrap().into_iter().filter(wanted);
    cases
        .filter_map(|case| failure(problem, program, &case))
        .collect()
}

pub fn failure(problem: &str, program: &Path, case: &Case) -> Option<String> {
    let [input, expected] = [&case.input, &case.expected].map(|text| String::from_utf8_lossy(text));
    let fault = match try_finish(start(&mut piped(program), &case.input)) {
        Err(fault) => fault,
        Ok(outcome) if outcome.status != Some(0) || !outcome.stderr.is_empty() => {
            format!("status {:?}, stderr {:?}", outcome.status, outcome.stderr)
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

pub fn first_difference(expected: &str, found: &str) -> String {
    let [expected, found] =
        [expected, found].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let at = expected
        .iter()
        .zip(&found)
        .take_while(|(a, b)| a == b)
        .count();
    let show = |lines: &[&str]| {
        lines
            .get(at)
            .map_or("the end".into(), |line| format!("{line:?}"))
    };
    format!(
        "line {}: expected {}, found {}",
        at + 1,
        show(&expected),
        show(&found)
    )
}
