//! What the golden tests show, and what they rebuild.

#[allow(dead_code)] // the golden tests use the rest
#[path = "../golden/options.rs"]
mod options;

use crate::helpers::golden_cases::{failure, first_difference};
use crate::helpers::programs::{
    self, binary, copy_of_the_project, finish, in_project, piped, run, run_program, scratch, start,
    start_open, Outcome,
};
use n_queens::tools::cases::CaseFiles;
use options::Options;
use std::path::Path;
use std::{env, fs};

#[test]
fn a_failure_names_its_case_and_first_differing_line() {
    for (expected, fault) in [
        ("2\n11\n", r#"line 2: expected "11\n", found "10\n""#),
        ("2\n10", r#"line 2: expected "10", found "10\n""#),
        ("2\n", r#"line 2: expected the end, found "10\n""#),
    ] {
        let case = CaseFiles {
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
fn a_long_line_is_cut_around_its_first_difference() {
    let line = |middle: &str| format!("0\n{0}{middle}{0}\n", "é".repeat(1000));
    let shown = |middle: &str| format!("...\"{}{middle}{}\"...", "é".repeat(15), "é".repeat(14));
    assert_eq!(
        first_difference(&line("a"), &line("b")),
        format!(
            "line 2, column 1001: expected {}, found {}",
            shown("a"),
            shown("b")
        )
    );
}

#[test]
fn every_option_of_rusts_own_runner_is_taken_and_a_mistyped_one_is_not() {
    let read = |words: &[&str]| Options::read(words.iter().map(|&word| word.to_owned()));
    let help = finish(start(piped(env::current_exe().unwrap()).arg("--help"), "")).stdout;
    let rows = help.lines().filter(|line| {
        let start = line.trim_start();
        start.starts_with('-') && line.len() - start.len() <= 8
    });
    let words = rows.flat_map(|row| row.split([' ', ',']));
    let options = Vec::from_iter(words.filter(|word| word.starts_with('-')));
    assert!(options.len() > 20, "{help}");
    for option in options {
        assert!(read(&[option, "1"]).is_ok(), "{option}");
    }
    let seeded = read(&["--shuffle-seed", "5"]).unwrap();
    assert!(seeded.picks("count", &["count".into()]), "5 is no filter");
    assert!(read(&["--shufle"]).is_err() && read(&["--shuffle-seed"]).is_err());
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
    cargo.env_remove("CARGO_BIN_EXE_count"); // that is ours, and not the copy's
    cargo.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    finish(start(cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"), ""))
}

fn golden(project: &Path, arguments: &str) -> Outcome {
    cargo(project, &format!("test -v --test golden -- {arguments}"))
}

#[track_caller]
fn says(outcome: &Outcome, text: &str) {
    assert!(outcome.stdout.contains(text), "no {text:?} in {outcome:?}");
}

/// The steps share one copy, since its first build takes longer than all of them.
#[test]
#[ignore = "builds a copy of the project; .ci/run runs it"]
fn the_golden_tests_follow_what_a_user_does_next() {
    let copy = copy_of_the_project();
    filters_and_options_work(&copy);
    a_new_problem_gets_a_test_and_an_edit_rebuilds_only_it(&copy);
    an_example_may_start_with_a_space(&copy);
    a_copy_of_a_problem_checks_its_labels_as_the_problem_does(&copy);
    a_file_with_no_answer_hides_no_other_fault(&copy);
    a_copied_tool_reads_its_own_project(&copy);
    a_broken_search_gets_a_few_lines_for_each_problem(&copy);
}

fn filters_and_options_work(copy: &Path) {
    let all = golden(copy, "golden:: --list");
    says(&all, "golden::count: test\ngolden::count_fast: test\n");
    let one = golden(copy, "count --list");
    assert_eq!(one.stdout, "golden::count: test\n");
    let (unknown, help) = (golden(copy, "--shufle"), golden(copy, "--help"));
    assert!(unknown.status != Some(0) && unknown.stderr.contains("found --shufle"));
    assert!(help.stdout.contains("--test golden") && !help.stdout.contains("running"));
}

fn a_new_problem_gets_a_test_and_an_edit_rebuilds_only_it(copy: &Path) {
    let write = |path: &str, text: &str| fs::write(copy.join(path), text).unwrap();
    write("src/bin/mine.rs", NO_INPUT);
    let outcome = golden(copy, "golden::mine golden::kth");
    assert_ne!(outcome.status, Some(0));
    says(&outcome, "Add an input as testdata/mine/first.in");
    says(&outcome, "test golden::kth_eight_queens ... ok");

    fs::create_dir(copy.join("testdata/mine")).unwrap();
    write("testdata/mine/all.in", "");
    write("testdata/mine/all.out", "0\n0\n1\n1\n2\n2\n3\n3\n4\n4\n");
    says(&golden(copy, "golden::mine"), "ok. 1 passed");
    let (mine, _never_ends) = start_open(&mut piped(copy.join("target/debug/mine")));
    says(&finish(mine), "4\n4\n");

    write("src/bin/mine.rs", &NO_INPUT.replace("0/0/1", "0/1"));
    let outcome = golden(copy, "golden::mine");
    says(&outcome, "the example at the top of mine.rs: ");
    let builds = outcome.stderr.matches("--crate-name").count();
    assert_eq!(builds, 1, "{outcome:?}");
    says(&cargo(copy, "run -q --bin one_file mine"), "-> 0/1 ...");
    says(&cargo(copy, "run -q --bin mine -- --help"), "-> 0/1 ...");
}

fn an_example_may_start_with_a_space(copy: &Path) {
    let aligned = NO_INPUT.replace("{}", "{:3}");
    let output = String::from_iter((0..10).map(|index| format!("  {}\n", index / 2)));
    fs::write(copy.join("testdata/mine/all.out"), output).unwrap();
    for (example, result) in [("  0/  0", "ok. 1 passed"), (" 0/  0", "1 failed")] {
        let source = aligned.replace("0/0/1", example);
        fs::write(copy.join("src/bin/mine.rs"), source).unwrap();
        says(&golden(copy, "mine"), result);
    }
}

fn a_copy_of_a_problem_checks_its_labels_as_the_problem_does(copy: &Path) {
    let source = fs::read(copy.join("src/bin/kth_eight_queens.rs")).unwrap();
    fs::write(copy.join("src/bin/mine.rs"), source).unwrap();
    assert_eq!(cargo(copy, "build --bin mine").status, Some(0));
    for input in ["k = 1\nk = 92", "T = 1\nk = 92"] {
        let mine = run_program(&copy.join("target/debug/mine"), input);
        assert_eq!(mine, run("kth_eight_queens", input));
    }
}

fn a_file_with_no_answer_hides_no_other_fault(copy: &Path) {
    fs::write(copy.join("testdata/cses_1624/alone.in"), "").unwrap();
    fs::write(copy.join("testdata/cses_1624/open.out"), "93\n").unwrap();
    let outcome = golden(copy, "cses_1624 kth_eight_queens --fail-fast");
    for text in [
        "cannot read testdata/cses_1624/alone.out",
        r#"testdata/cses_1624/open.in: line 1: expected "93\n", found "92\n""#,
        "cargo run -q --bin cses_1624 < testdata/cses_1624/open.in",
        "0 passed; 1 failed",
    ] {
        says(&outcome, text);
    }
}

fn a_copied_tool_reads_its_own_project(original: &Path) {
    let copy = scratch();
    let count = "target/debug/count";
    fs::create_dir_all(copy.join("target/debug")).unwrap();
    for path in ["src", count] {
        programs::copy(&original.join(path), &copy.join(path));
    }
    fs::write(copy.join("src/bin/count.rs"), "//! The copy.").unwrap();
    let help = finish(start(piped(copy.join(count)).arg("--help"), ""));
    says(&help, "The copy.");
}

fn a_broken_search_gets_a_few_lines_for_each_problem(copy: &Path) {
    let common = copy.join("src/common.rs");
    let source = fs::read_to_string(&common).unwrap();
    fs::write(common, source.replace("queen) >> 1", "queen) << 1")).unwrap();
    let outcome = golden(copy, "leetcode_51 print_all");
    says(
        &outcome,
        "---- golden::print_all ----\ntestdata/print_all/size_2.in: line 1",
    );
    says(
        &outcome,
        "failures:\n    golden::leetcode_51\n    golden::print_all\n\ntest result: FAILED",
    );
    let lines = Vec::from_iter(outcome.stdout.lines());
    assert!(
        lines.len() <= 24 && lines.iter().all(|line| line.len() < 200),
        "{outcome:?}"
    );
}

#[test]
#[ignore = "builds a copy of the project; .ci/run runs it"]
fn a_release_build_tests_the_project_that_it_is_in_and_keeps_its_sources() {
    let (original, parent) = (copy_of_the_project(), scratch());
    let test = |project: &Path| cargo(project, "test --release --test golden cses_1624");
    says(&test(&original), "ok. 1 passed");
    let moved = parent.join("moved");
    fs::rename(&*original, &moved).unwrap();
    programs::copy(&in_project("testdata"), &original.join("testdata"));
    fs::write(moved.join("testdata/cses_1624/open.out"), "93\n").unwrap();
    says(&test(&moved), r#"expected "93\n", found "92\n""#);

    let install = "install --path . --root installed --bin count --bin one_file";
    let built = cargo(&moved, install);
    assert_eq!(built.status, Some(0), "{built:?}");
    fs::write(moved.join("src/bin/count.rs"), "").unwrap();
    for (name, argument) in [("count", "--help"), ("one_file", "count")] {
        let mut program = piped(moved.join("installed/bin").join(name));
        says(&finish(start(program.arg(argument), "")), "HDU 2553");
    }
}
