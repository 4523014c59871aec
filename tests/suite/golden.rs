//! Runs every `testdata/<binary>/<purpose>.in`, and compares with its `.out`.

use crate::programs::{binary, command, entries, finish, in_project, problems};
use crate::programs::{scratch, start, stem};
use std::fs;
use std::path::Path;

pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: String,
}

/// The cases of one binary, of which there must be some.
pub fn cases(name: &str) -> Vec<Case> {
    cases_in(&in_project("testdata").join(name))
}

fn cases_in(folder: &Path) -> Vec<Case> {
    assert!(folder.is_dir(), "{folder:?} has no cases: make the folder");
    let mut cases = Vec::new();
    for path in entries(folder) {
        let (input, output) = (path.with_extension("in"), path.with_extension("out"));
        assert!(
            path == input || path == output,
            "{path:?} is neither .in nor .out"
        );
        for half in [&input, &output] {
            assert!(half.is_file(), "{half:?} is missing from its pair");
        }
        if path == input {
            cases.push(Case {
                name: format!("{}/{}", stem(folder), stem(&path)),
                input: fs::read(input).unwrap(),
                expected: String::from_utf8_lossy(&fs::read(output).unwrap()).into_owned(),
            });
        }
    }
    assert!(!cases.is_empty(), "{} has no cases", folder.display());
    cases
}

/// A line for each of `cases` that `program` fails.
pub fn failures(program: &Path, cases: &[Case]) -> Vec<String> {
    assert!(program.is_file(), "{} has no binary", cases[0].name);
    let failure = |case: &Case| -> Option<String> {
        let outcome = finish(start(&mut command(program), &case.input));
        let fault = if outcome.status != Some(0) || !outcome.stderr.is_empty() {
            format!("status {:?}, stderr {:?}", outcome.status, outcome.stderr)
        } else {
            first_difference(&case.expected, &outcome.stdout)?
        };
        Some(format!("{}: {fault}", case.name))
    };
    cases.iter().filter_map(failure).collect()
}

fn first_difference(expected: &str, found: &str) -> Option<String> {
    let (mut expected, mut found) = (expected.split_inclusive('\n'), found.split_inclusive('\n'));
    let show = |line: Option<&str>| line.map_or("the end".into(), |line| format!("{line:?}"));
    (1..)
        .map(|number: usize| (number, expected.next(), found.next()))
        .take_while(|(_, expected, found)| expected.is_some() || found.is_some())
        .find(|(_, expected, found)| expected != found)
        .map(|(number, e, f)| format!("line {number}: expected {}, found {}", show(e), show(f)))
}

#[test]
fn every_case_passes() {
    let mut names = problems();
    let folders = entries(&in_project("testdata"));
    names.extend(folders.iter().map(|folder| stem(folder)));
    names.sort();
    names.dedup();
    let failed: Vec<String> = names
        .iter()
        .flat_map(|name| failures(&binary(name), &cases(name)))
        .collect();
    assert!(failed.is_empty(), "\n{}\n", failed.join("\n"));
}

#[test]
fn a_failure_names_its_case_and_first_differing_line() {
    let folder = scratch("wrong");
    for (name, expected) in [("digit", "2\n11\n"), ("end", "2\n10"), ("short", "2\n")] {
        fs::write(folder.join(format!("{name}.in")), "2 4 5").unwrap();
        fs::write(folder.join(format!("{name}.out")), expected).unwrap();
    }
    let expected = [
        r#"wrong/digit: line 2: expected "11\n", found "10\n""#,
        r#"wrong/end: line 2: expected "10", found "10\n""#,
        r#"wrong/short: line 2: expected the end, found "10\n""#,
    ];
    assert_eq!(failures(&binary("count"), &cases_in(&folder)), expected);
}

#[test]
#[should_panic(expected = "alone.in\" is missing")]
fn a_file_without_its_pair_fails() {
    let folder = scratch("unpaired");
    fs::write(folder.join("alone.out"), "92\n").unwrap();
    cases_in(&folder);
}

#[test]
#[should_panic(expected = "has no cases")]
fn a_problem_without_cases_fails() {
    cases_in(&scratch("empty"));
}
