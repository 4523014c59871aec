//! What the golden tests show, and what they rebuild.

#[allow(dead_code)] // the golden tests use the rest
#[path = "../golden/options.rs"]
mod options;

use crate::helpers::disguises::utf16;
use crate::helpers::golden_cases::{check_output, first_difference, first_miss, output_of, Miss};
use crate::helpers::pasted_files::{rustc, try_compile, NoProgram};
use crate::helpers::programs::*;
use n_queens::tools::cases::cases;
use n_queens::tools::command_line::typed;
use options::Options;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

#[test]
fn an_answer_may_be_saved_in_any_way_but_is_printed_to_the_byte() {
    let miss = |answer: &[u8]| {
        let folder = scratch();
        fs::write(folder.join("a.in"), "2 4 5").unwrap();
        fs::write(folder.join("a.out"), answer).unwrap();
        let cases = cases(&folder).unwrap();
        first_miss("count", &binary("count"), &cases).map(|(_, miss)| miss.to_string())
    };
    for saved in ["2\r\n10\r\n", "\u{FEFF}2\n10\n", "2\n10", "2\r\n10"] {
        assert_eq!(miss(saved.as_bytes()), None, "{saved:?}");
    }
    assert_eq!(miss(&utf16("\u{FEFF}2\n10\n", u16::to_le_bytes)), None);
    for other in ["2\n11\n", "2\n10 \n", "2\n", "2\n1"] {
        let miss = miss(other.as_bytes()).unwrap();
        assert!(
            miss.starts_with("line 2") && miss.ends_with(r#""10\n""#),
            "{miss}"
        );
    }
}

#[test]
fn an_expected_output_that_is_no_solution_takes_only_its_equal() {
    assert_eq!(check_output("eolymp_2764", "3", "-1", "-1\n"), Ok(()));
    assert!(check_output("eolymp_2764", "3", "-1", "-2\n").is_err());
    let other = check_output("eolymp_2764", "4", "1 2 3 4", "2 4 1 3\n");
    assert_eq!(other, Err(Miss::Expected));
}

#[test]
fn text_on_stderr_is_named_as_the_failure() {
    let miss = output_of(&binary("leetcode_52"), b"4 and more", 1000).unwrap_err();
    assert!(
        miss.to_string().contains("any text on stderr fails"),
        "{miss}"
    );
}

#[test]
fn only_an_error_in_the_source_is_a_fault_of_the_paste() {
    let fault = |compiler, flag| try_compile("fn main() { 1 }", compiler, &[flag], &scratch());
    assert!(matches!(fault(rustc(), "-O"), Err(NoProgram::Refused(_))));
    for not_run in [fault("no-rustc".as_ref(), "-O"), fault(rustc(), "--what")] {
        assert!(matches!(not_run, Err(NoProgram::NotRun(_))), "{not_run:?}");
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_shell_takes_the_words_of_a_printed_command() {
    for word in ["sample(1).in", "a b", "it's", "a&b;*", "$HOME's \"1\"", ""] {
        let script = format!("printf '[%s]' {}", typed(word));
        let outcome = finish(start(piped("sh").args(["-c", &script]), ""));
        assert_eq!(outcome, Outcome::answer(&format!("[{word}]")));
    }
}

#[test]
fn a_long_line_is_cut_around_its_first_difference() {
    let line = |middle: &str| format!("0\n{0}{middle}{0}\n", "é".repeat(1000));
    let shown = |middle: &str| format!("...\"{}{middle}{}\"...", "é".repeat(15), "é".repeat(14));
    let seen = first_difference(&line("a"), &line("b"));
    assert!(
        seen.contains(&shown("a")) && seen.contains(&shown("b")),
        "{seen}"
    );
}

#[test]
fn the_options_of_editors_are_taken_and_a_mistyped_one_is_not() {
    let read = |words: &str| Options::read(words.split(' ').map(String::from));
    let options = read("--nocapture --format json -Z unstable-options --shuffle-seed 5").unwrap();
    assert!(
        options.picks("count", &["count".into()]),
        "no value is a filter"
    );
    assert!(read("--shufle").is_err() && read("--shuffle-seed").is_err());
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
    let listed = golden(&copy, "count --list");
    assert_eq!(listed.stdout, "golden::count: test\n");
    a_new_problem_gets_a_test_and_an_edit_rebuilds_only_it(&copy);
    an_example_may_start_with_a_space(&copy);
    a_copy_of_a_problem_checks_its_labels_as_the_problem_does(&copy);
    a_file_with_no_answer_hides_no_other_fault(&copy);
    a_paste_must_pass_too(&copy);
    an_example_may_be_any_solution(&copy);
    a_copied_tool_reads_its_own_project(&copy);
    the_runner_needs_no_open_pipe_and_no_working_folder(&copy);
    the_runner_needs_no_rustc_on_path_and_names_a_missing_folder(&copy);
    a_broken_search_fits_a_screen_and_a_hang_ends_the_run(&copy);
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
    says(&outcome, "the example at the top of mine.rs");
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
        "testdata/cses_1624/open.in",
        "0 passed; 1 failed",
    ] {
        says(&outcome, text);
    }
}

fn a_paste_must_pass_too(copy: &Path) {
    let folder = copy.join("testdata/mine");
    let add_case = |folder: &Path, input: &[u8]| {
        fs::create_dir_all(folder).unwrap();
        fs::write(folder.join("all.in"), input).unwrap();
        fs::write(folder.join("all.out"), "84136275").unwrap();
    };
    let test = |old: &str, new: &str| {
        let source = source_of("kth_eight_queens").replace(old, new);
        fs::write(copy.join("src/bin/mine.rs"), source).unwrap();
        golden(copy, "mine")
    };
    add_case(&folder, b"1,92");
    let commas = test("", "");
    says(&commas, "pasted file fails testdata/mine/all.in");
    says(&commas, "found 1,92");
    add_case(&folder.join("extra"), b"1,92");
    add_case(&folder, &utf16("\u{FEFF}1\n92", u16::to_le_bytes));
    says(&test("", ""), "ok. 1 passed");
    says(&test("2/1/92", "2,1,92"), "pasted file fails the example");
    says(&test("\"T\"", "file!()"), "`file!`");
    says(&test("- 1", "- usize::try_from(1).unwrap()"), "`rustc -O`");
    let function = |body: &str| format!("pub fn f() {{ {body} }}\n// Not pasted from here on\n");
    let start = "use n_queens::common";
    says(&test(start, &(function("") + start)), "ok. 1 passed");
    says(&test(start, &(function("run(solve)") + start)), "no paste");
}

fn an_example_may_be_any_solution(copy: &Path) {
    for (example, result) in [("5 3 1 6 4 2", "ok. 1 passed"), ("1 2 3 4 5 6", "1 failed")] {
        let source = source_of("eolymp_2764").replace("2 4 6 1 3 5", example);
        fs::write(copy.join("src/bin/judges/eolymp_2764.rs"), source).unwrap();
        says(&golden(copy, "eolymp_2764"), result);
    }
}

fn a_copied_tool_reads_its_own_project(original: &Path) {
    let copy = scratch();
    let count = "target/debug/count";
    fs::create_dir_all(copy.join("target/debug")).unwrap();
    for path in ["src", count] {
        self::copy(&original.join(path), &copy.join(path));
    }
    fs::write(copy.join("src/bin/count.rs"), "//! The copy.").unwrap();
    let help = finish(start(piped(copy.join(count)).arg("--help"), ""));
    says(&help, "The copy.");
}

/// The golden test of one problem, as it was last built, with no cargo around it.
fn runner(copy: &Path) -> Command {
    let is_runner = |it: &&PathBuf| stem(it).starts_with("golden-") && it.extension().is_none();
    let files = entries(&copy.join("target/debug/deps"));
    let mut runner = piped(files.iter().find(is_runner).unwrap());
    runner.env("CARGO_MANIFEST_DIR", copy).current_dir("/");
    runner.arg("kth_eight_queens");
    runner
}

fn the_runner_needs_no_open_pipe_and_no_working_folder(copy: &Path) {
    let mut process = start(&mut runner(copy), "");
    first_lines(&mut process, 1);
    assert_eq!(finish(process), Outcome::answer(""));
}

fn the_runner_needs_no_rustc_on_path_and_names_a_missing_folder(copy: &Path) {
    let with = |name: &str, value: &OsStr| finish(start(runner(copy).env(name, value), ""));
    let path = env::var_os("PATH").unwrap();
    let others = env::split_paths(&path).filter(|folder| !folder.join("rustc").exists());
    says(
        &with("PATH", &env::join_paths(others).unwrap()),
        "ok. 1 passed",
    );
    let outcome = with("TMPDIR", "/no/such".as_ref());
    says(
        &outcome,
        r#"could not run: cannot write in the temporary folder "/no/such""#,
    );
    assert!(!outcome.stdout.contains("program fails"), "{outcome:?}");
}

fn a_broken_search_fits_a_screen_and_a_hang_ends_the_run(copy: &Path) {
    let common = copy.join("src/common.rs");
    let source = fs::read_to_string(&common).unwrap();
    fs::write(&common, source.replace("queen) >> 1", "queen) << 1")).unwrap();
    let report = golden(copy, "golden::").stdout;
    let fits = report.lines().count() <= 52 && report.lines().all(|line| line.len() < 200);
    let (_, details) = report.split_once("\n---- ").unwrap();
    assert!(fits && details.starts_with("golden::print_all"), "{report}");
    let command = details
        .lines()
        .find_map(|it| it.trim().strip_prefix("cargo "));
    assert!(
        command.unwrap().contains(" --seconds 10 cargo "),
        "{report}"
    );
    says(
        &cargo(copy, command.unwrap()),
        "two queens attack each other",
    );

    fs::write(&common, source.replace("safe -= queen;", "")).unwrap();
    let outcome = cargo(copy, "test");
    let (before, _) = outcome.stdout.split_once("FAILED").unwrap();
    assert!(before.ends_with("golden::print_all ... "), "{outcome:?}");
    says(&outcome, "fails testdata/kth_eight_queens/");
    says(&outcome, "ran out of time");
    says(&outcome, "0 passed; 2 failed");
}

#[test]
#[ignore = "builds a copy of the project; .ci/run runs it"]
fn a_release_build_tests_the_project_that_it_is_in_and_keeps_its_sources() {
    let (original, parent) = (copy_of_the_project(), scratch());
    let test = |project: &Path| cargo(project, "test --release --test golden cses_1624");
    says(&test(&original), "ok. 1 passed");
    let moved = parent.join("moved");
    fs::rename(&*original, &moved).unwrap();
    self::copy(&in_project("testdata"), &original.join("testdata"));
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
