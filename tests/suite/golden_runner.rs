//! What the golden tests show, and what they rebuild.

use crate::helpers::golden_cases::failure;
use crate::helpers::programs::{
    binary, copy_of_the_project, finish, piped, run, run_program, start, start_open, Outcome,
};
use n_queens::tools::cases::Case;
use std::fs;
use std::path::Path;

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

/// Kth's source, under another name.
#[test]
#[ignore = "builds a copy of the project; .ci/run runs it"]
fn a_copy_of_a_problem_checks_its_labels_as_the_problem_does() {
    let copy = copy_of_the_project();
    let bin = copy.join("src/bin");
    fs::copy(bin.join("kth_eight_queens.rs"), bin.join("mine.rs")).unwrap();
    assert_eq!(cargo(&copy, "build --bin mine").status, Some(0));
    for input in ["k = 1\nk = 92", "T = 1\nk = 92"] {
        let mine = run_program(&copy.join("target/debug/mine"), input);
        assert_eq!(mine, run("kth_eight_queens", input));
    }
}

const NO_INPUT: &str = "//! Mine: the first column of each solution of five queens.
//!
//! Example: (no input) -> 0/0/1 ...

use n_queens::common::{open_board, placements};
use n_queens::input::Input;
use n_queens::run::run;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(_input: &mut Input, output: &mut dyn Write) -> Result<()> {
    placements(&open_board(5)).try_for_each(|it| writeln!(output, \"{}\", it[0]))
}
";

fn cargo(folder: &Path, arguments: &str) -> Outcome {
    let mut cargo = piped(env!("CARGO"));
    cargo.args(arguments.split(' ')).current_dir(folder);
    cargo.env("CARGO_TARGET_DIR", "target");
    cargo.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    finish(start(cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"), ""))
}

#[test]
#[ignore = "builds a copy of the project; .ci/run runs it"]
fn a_new_problem_gets_a_test_of_its_own_and_an_edit_rebuilds_only_it() {
    let copy = copy_of_the_project();
    let write = |path: &str, text: &str| fs::write(copy.join(path), text).unwrap();
    let golden = |filters: &str| cargo(&copy, &format!("test -v --test golden -- {filters}"));
    let says = |outcome: &Outcome, text: &str| {
        assert!(outcome.stdout.contains(text), "no {text:?} in {outcome:?}");
    };
    says(
        &golden("golden:: --list"),
        "golden::count: test\ngolden::count_fast: test\n",
    );

    says(&golden("count --list"), "golden::count: test\n");
    assert!(!golden("count --list").stdout.contains("count_fast"));
    let (unknown, help) = (golden("--shuffle-seed 5"), golden("--help"));
    assert!(unknown.status != Some(0) && unknown.stderr.contains("found --shuffle-seed"));
    assert!(help.stdout.contains("--test golden") && !help.stdout.contains("running"));

    write("src/bin/mine.rs", NO_INPUT);
    write("testdata/cses_1624/open.out", "93\n");
    let outcome = golden("golden::mine golden::cses golden::kth");
    assert_ne!(outcome.status, Some(0));
    says(&outcome, "Add an input as testdata/mine/first.in");
    says(&outcome, "test golden::kth_eight_queens ... ok");
    says(
        &outcome,
        "testdata/cses_1624/open.in: line 1: expected \"93\\n\", found \"92\\n\"",
    );
    says(
        &outcome,
        "cargo run -q --bin cses_1624 < testdata/cses_1624/open.in",
    );

    fs::create_dir(copy.join("testdata/mine")).unwrap();
    write("testdata/mine/all.in", "");
    write("testdata/mine/all.out", "0\n0\n1\n1\n2\n2\n3\n3\n4\n4\n");
    says(&golden("golden::mine"), "ok. 1 passed");
    let (mine, _never_ends) = start_open(&mut piped(copy.join("target/debug/mine")));
    says(&finish(mine), "4\n4\n");

    write("src/bin/mine.rs", &NO_INPUT.replace("0/0/1", "0/1"));
    let outcome = golden("golden::mine");
    says(&outcome, "the example at the top of mine.rs: ");
    assert_eq!(
        outcome.stderr.matches("--crate-name").count(),
        1,
        "{outcome:?}"
    );
    says(&cargo(&copy, "run -q --bin one_file mine"), "-> 0/1 ...");
    says(&cargo(&copy, "run -q --bin mine -- --help"), "-> 0/1 ...");
}

#[test]
#[ignore = "builds a copy of the project; .ci/run runs it"]
fn installed_programs_keep_their_sources() {
    let copy = copy_of_the_project();
    let built = cargo(
        &copy,
        "install --path . --root installed --bin count --bin one_file",
    );
    assert_eq!(built.status, Some(0), "{built:?}");
    fs::write(copy.join("src/bin/count.rs"), "").unwrap();
    for (name, argument) in [("count", "--help"), ("one_file", "count")] {
        let mut program = piped(copy.join("installed/bin").join(name));
        let outcome = finish(start(program.arg(argument), ""));
        assert!(outcome.stdout.contains("HDU 2553"), "{outcome:?}");
    }
}
