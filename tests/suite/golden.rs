//! Runs every case in `testdata/<binary>` and its subfolders, and each header's example.

use crate::helpers::formats::FORMATS;
use crate::helpers::golden_cases::{cases_below, failure, failures};
use crate::helpers::programs::{binary, entries, in_project, problem_files, problems};
use crate::helpers::programs::{run, scratch, stem};
use n_queens::tools::cases::{cases, Case};
use std::fs;

#[test]
fn every_case_passes() {
    let mut names = problems();
    let folders = entries(&in_project("testdata"));
    names.extend(folders.iter().map(|folder| stem(folder)));
    names.sort();
    names.dedup();
    let failed: Vec<String> = names
        .iter()
        .flat_map(|name| failures(name, &binary(name), |_| true))
        .collect();
    assert!(failed.is_empty(), "\n{}\n", failed.join("\n"));
}

/// A header says `Example: INPUT -> OUTPUT`. An output that starts with `... ` is only its end.
#[test]
fn every_header_has_a_true_example() {
    for file in problem_files() {
        let (name, source) = (stem(&file), fs::read_to_string(&file).unwrap());
        let Some((_, rest)) = source.split_once("\n//! Example: ") else {
            assert!(
                FORMATS.iter().all(|format| format.problem != name),
                "{name} has no example"
            );
            continue;
        };
        let example = rest
            .replace("\n//!          ", " ")
            .replace(" (a / is a line break)", "");
        let example = example.lines().next().unwrap();
        let example = example
            .strip_suffix('/')
            .unwrap_or(example)
            .replace('/', "\n")
            + "\n";
        let (input, expected) = example.split_once(" -> ").expect("an example has an arrow");
        let outcome = run(&name, input);
        let is_true = match expected.strip_prefix("... ") {
            Some(end) => outcome.stdout.ends_with(end),
            None => outcome.stdout == expected,
        };
        assert!(
            is_true && outcome.stderr.is_empty(),
            "{name}'s example gives {outcome:?}"
        );
    }
}

#[test]
fn the_main_folders_hold_only_what_their_judges_could_give() {
    let has_t = |input: &[usize]| input[0] > 0 && input[0] == input.len() - 1;
    assert_judge_could_give("print_all", |input| matches!(input, [1..=9]));
    assert_judge_could_give("count", |input| matches!(input, [1..=14]));
    assert_judge_could_give("kth_eight_queens", has_t);
    assert_judge_could_give("count/scau_18124", has_t);
    assert_judge_could_give("count/hdu_2553", |input| match input {
        [sizes @ .., 0] => sizes.iter().all(|size| (1..=10).contains(size)),
        _ => false,
    });
}

fn assert_judge_could_give(folder: &str, is_in_its_format: fn(&[usize]) -> bool) {
    for case in cases(&in_project("testdata").join(folder)).unwrap() {
        let text = String::from_utf8_lossy(&case.input);
        let numbers: Result<Vec<usize>, _> = text.split_whitespace().map(str::parse).collect();
        assert!(
            numbers.is_ok_and(|numbers| is_in_its_format(&numbers)),
            "the judge could not give {:?}: move it to the problem's folder `extra`",
            case.path
        );
    }
}

#[test]
fn every_size_of_the_judge_has_a_case() {
    for (problem, largest) in [("print_all", 9), ("count", 14)] {
        let cases = cases(&in_project("testdata").join(problem)).unwrap();
        for size in 1..=largest {
            let has_size = |case: &Case| case.input == format!("{size}\n").as_bytes();
            assert!(cases.iter().any(has_size), "{problem} lacks size {size}");
        }
    }
}

#[test]
fn cargo_toml_lists_every_file_in_judges() {
    let manifest = fs::read_to_string(in_project("Cargo.toml")).unwrap();
    for file in entries(&in_project("src/bin/judges")) {
        let name = stem(&file);
        let entry =
            format!(r#"{{ name = "{name}", path = "src/bin/judges/{name}.rs", test = false }},"#);
        assert!(
            manifest.lines().any(|line| line.trim() == entry),
            "Cargo.toml lacks {entry}"
        );
    }
}

#[test]
fn a_failure_names_its_case_and_first_differing_line() {
    for (expected, fault) in [
        ("2\n11\n", r#"line 2: expected "11\n", found "10\n""#),
        ("2\n10", r#"line 2: expected "10", found "10\n""#),
        ("2\n", r#"line 2: expected the end, found "10\n""#),
    ] {
        let case = Case {
            path: "a.in".into(),
            expected_path: "a.out".into(),
            input: "2 4 5".into(),
            expected: expected.into(),
        };
        assert_eq!(
            failure("count", &binary("count"), &case),
            Some(format!("a.in: {fault}"))
        );
    }
}

#[test]
#[should_panic(expected = "alone.out\" is no half of a pair")]
fn a_file_without_its_pair_fails() {
    let folder = scratch();
    for file in ["a.in", "a.out", "alone.out"] {
        fs::write(folder.join(file), "1\n").unwrap();
    }
    cases_below(&folder);
}

#[test]
#[should_panic(expected = "has no cases")]
fn a_problem_without_cases_fails() {
    cases_below(&scratch());
}
