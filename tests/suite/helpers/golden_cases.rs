//! Finds a binary's golden cases, and runs a program on them.

use super::any_solution::accepts;
use super::programs::{entries, in_project, run_program};
use n_queens::tools::cases::{cases, Case};
use std::path::Path;

/// The cases of one binary, of which there must be some.
pub fn cases_of(name: &str) -> Vec<Case> {
    cases_below(&in_project("testdata").join(name))
}

pub fn cases_below(folder: &Path) -> Vec<Case> {
    let mut all = cases(folder).unwrap_or_else(|fault| panic!("{fault}"));
    for path in entries(folder) {
        let is_paired = |case: &Case| case.path == path || case.expected_path == path;
        match path.is_dir() {
            true => all.extend(cases_below(&path)),
            false => assert!(all.iter().any(is_paired), "{path:?} is no half of a pair"),
        }
    }
    all
}

/// A line for each `wanted` case of `problem` that `program` fails.
pub fn failures(problem: &str, program: &Path, wanted: impl Fn(&Case) -> bool) -> Vec<String> {
    assert!(program.is_file(), "{problem} has no binary");
    let cases = cases_of(problem).into_iter().filter(wanted);
    cases
        .filter_map(|case| failure(problem, program, &case))
        .collect()
}

pub fn failure(problem: &str, program: &Path, case: &Case) -> Option<String> {
    let outcome = run_program(program, &case.input);
    let [input, expected] = [&case.input, &case.expected].map(|text| String::from_utf8_lossy(text));
    let fault = if outcome.status != Some(0) || !outcome.stderr.is_empty() {
        format!("status {:?}, stderr {:?}", outcome.status, outcome.stderr)
    } else if accepts(problem, &input, &expected, &outcome.stdout) {
        return None;
    } else {
        first_difference(&expected, &outcome.stdout)
    };
    Some(format!("{}: {fault}", case.path.display()))
}

fn first_difference(expected: &str, found: &str) -> String {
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
