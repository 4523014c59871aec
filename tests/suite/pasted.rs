//! The files that `one_file` makes of our own problems, beyond what their golden tests try.

use crate::helpers::any_solution::accepts;
use crate::helpers::disguises::{as_judges_give_it, damage, may_be_slow};
use crate::helpers::formats::{Format, FORMATS};
use crate::helpers::golden_cases::{cases_in_utf_8, first_miss, is_extra};
use crate::helpers::pasted_files::{compile, driver, pasted, rustc, with_driver, COMMENTED, SHORT};
use crate::helpers::programs::*;
use crate::helpers::random::Random;
use n_queens::tools::cases::CaseFiles;
use std::ffi::OsStr;
use std::path::Path;
use std::{env, fs};

/// The judge's cases, and those in `extra` that hold only numbers and grids.
fn tidy_cases(problem: &str) -> Vec<CaseFiles> {
    let is_tidy = |byte: &u8| b"0123456789.*Q \r\n".contains(byte);
    let mut cases = cases_in_utf_8(problem);
    cases.retain(|case| !is_extra(case) || case.input.iter().all(is_tidy));
    cases
}

/// Both forms compile in each edition. They are the same code, so only one of them is run:
/// in turn the short one with optimisation, and the commented one without.
fn grid_passes(rustc: &OsStr, editions: &[&str]) {
    for problem in problems() {
        let [short, full] =
            [SHORT, COMMENTED].map(|it| with_driver(&problem, &pasted(&problem, it)));
        let turns = [(&short, &full, "-O"), (&full, &short, "-Copt-level=0")];
        let (cases, folder) = (tidy_cases(&problem), scratch());
        for (edition, (run, other, level)) in editions.iter().zip(turns.iter().cycle()) {
            let program = compile(run, rustc, &["--edition", edition, level], &folder);
            let miss = first_miss(&problem, &program, &cases);
            assert_eq!(
                miss.map(|(case, miss)| (&case.path, miss)),
                None,
                "{edition}"
            );
            compile(
                other,
                rustc,
                &["--edition", edition, "--emit=metadata"],
                &folder,
            );
        }
    }
}

fn answers_random_cases(format: &Format, program: &Path) {
    let mut random = Random(8);
    for round in 0..25 {
        let clean = (format.random_input)(&mut random);
        let mut inputs = vec![clean.clone().into_bytes()];
        if round == 0 && driver(format.problem).is_none() {
            inputs.extend(as_judges_give_it(&clean));
            inputs.push(format!("{}\0\0", clean.trim_end()).into());
        }
        for input in inputs {
            let shown = input.escape_ascii().to_string();
            assert_eq!(
                format.judge(&clean, run_program(program, &input), &shown),
                ""
            );
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_file_takes_random_untidy_and_damaged_input() {
    for format in FORMATS.iter().filter(|it| it.problem != "count_fast") {
        let (problem, folder) = (format.problem, scratch());
        let source = with_driver(problem, &pasted(problem, COMMENTED));
        let program = compile(&source, rustc(), &[], &folder);
        answers_random_cases(format, &program);
        if driver(problem).is_none() {
            fails_or_answers_as_the_binary_does(format, &program);
            let unreadable = fs::File::open("/").unwrap();
            assert_refused(&finish(start(piped(&program).stdin(unreadable), "")));
        }
        if problem == "print_all" {
            let mut child = start(&mut piped(&program), "20\n");
            assert_eq!(first_lines(&mut child, 1)[0].len(), 20);
            assert_refused(&finish(child)); // a closed pipe ends the search
        }
    }
}

fn fails_or_answers_as_the_binary_does(format: &Format, program: &Path) {
    let mut random = Random(9);
    let clean = (format.random_input)(&mut random);
    if format.has_end {
        let sloppy = [clean.as_bytes(), b"7 \xCA\xE4 more\n"].concat();
        assert_eq!(
            format.judge(&clean, run_program(program, sloppy), "and more"),
            ""
        );
    }
    if !format.has_end {
        assert_stopped(&run_program(program, clean + "more\n"));
    }
    assert_refused(&run_program(program, ""));
    for _ in 0..30 {
        let mut input = (format.random_input)(&mut random).into_bytes();
        damage(&mut input, &mut random);
        if may_be_slow(&input) && !format.problem.contains("kth") {
            continue;
        }
        let (pasted, local) = (run_program(program, &input), run(format.problem, &input));
        if pasted.status != Some(0) {
            assert_stopped(&pasted);
        } else if !local.stderr.contains("after a complete input") && !has_unseen_ends(&input) {
            let shown = input.escape_ascii();
            assert_eq!(pasted.stdout, local.stdout, "{} on {shown}", format.problem);
        }
    }
}

/// A pasted file drops any control character at either end, and the binaries only some.
fn has_unseen_ends(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    text.trim().starts_with(char::is_control) || text.trim().ends_with(char::is_control)
}

fn assert_refused(outcome: &Outcome) {
    assert_stopped(outcome);
    assert_eq!(outcome.stdout, "");
}

/// The cases before a bad one may have got their answers.
fn assert_stopped(outcome: &Outcome) {
    let is_one_line = outcome.stderr.starts_with("error: ") && outcome.stderr.lines().count() == 1;
    assert!(outcome.status == Some(1) && is_one_line, "{outcome:?}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn pasted_files_pass_in_every_edition() {
    grid_passes(rustc(), &["2015", "2018", "2021", "2024"]);
}

#[test]
#[ignore = "needs RUSTC_1_41, the path of that compiler; .ci/run runs it"]
fn pasted_files_pass_on_rust_1_41() {
    let rustc = env::var_os("RUSTC_1_41").expect("RUSTC_1_41 is the path of rustc 1.41");
    let version = finish(start(piped(&rustc).arg("--version"), ""));
    assert!(version.stdout.starts_with("rustc 1.41."), "{version:?}");
    grid_passes(&rustc, &["2015", "2018"]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_katas_largest_boards_fit_its_stack_without_optimisation() {
    let (problem, folder) = ("codewars_n_queens", scratch());
    let source = with_driver(problem, &pasted(problem, SHORT));
    let program = compile(&source, rustc(), &[], &folder);
    for (n, input) in [(1000, "1000 999 3"), (2000, "2000 7 1999")] {
        let (board, as_long) = (run_program(&program, input).stdout, "?".repeat(n * (n + 1)));
        assert!(accepts(problem, input, &as_long, &board), "{input}");
    }
}

#[test]
fn spojs_file_fits_its_limit_with_crlf_and_its_comments() {
    let text = pasted("spoj_nqueen", COMMENTED).replace('\n', "\r\n");
    assert!(text.len() <= 10_000 && text.contains("//"));
}

#[test]
fn a_file_keeps_its_problem_whole_and_only_what_that_uses() {
    let text = pasted("kth_eight_queens", COMMENTED);
    let source = source_of("kth_eight_queens").replace("//!", "//");
    for line in source.lines().filter(|line| !line.starts_with("use ")) {
        assert!(text.contains(line), "{line} is missing");
    }
    for unused in ["fn count", "Iterator", "at_end", "exit_on_error"] {
        assert!(!text.contains(unused), "{unused} is still there");
    }
}

#[test]
fn a_file_keeps_the_comments_of_the_modules() {
    for (problem, module, function) in [
        ("kth_eight_queens", "src/common.rs", "fn fill("),
        ("kth_eight_queens", "src/reader/pasted/input.rs", "fn word("),
        ("leetcode_52", "src/common.rs", "fn fill("),
    ] {
        let text = pasted(problem, COMMENTED);
        let source = fs::read_to_string(in_project(module)).unwrap();
        let lines = Vec::from_iter(source.lines().map(str::trim));
        let mut items = lines.split(|line| line.is_empty());
        let item = items.find(|it| it.concat().contains(function)).unwrap();
        let header = lines.iter().take_while(|line| line.starts_with("//!"));
        let comments = header.chain(item).filter_map(|line| line.split_once("//"));
        let comments = Vec::from_iter(comments.map(|(_, it)| it.trim_start_matches(['/', '!'])));
        assert!(comments.len() >= 2, "{function} has too few comments");
        for comment in comments {
            assert!(text.contains(comment), "{problem} lacks {comment:?}");
        }
    }
}

#[test]
fn a_file_ends_with_status_1_on_bad_input() {
    let (source, folder) = (pasted("kth_eight_queens", COMMENTED), scratch());
    let program = compile(&source, rustc(), &[], &folder);
    assert_refused(&run_program(&program, "1 93"));
}

#[test]
#[ignore = "needs rustfmt; .ci/run runs it"]
fn every_file_is_plain() {
    for problem in problems() {
        let (text, short) = (pasted(&problem, COMMENTED), pasted(&problem, SHORT));
        println!("{problem}");
        assert_eq!(finish(start(&mut piped("rustfmt"), &text)).stdout, text);
        speaks_only_of_what_it_holds(&text, &short);
        is_the_same_code_without_comments(&text, &short);
        holds_no_unreached_function(&with_driver(&problem, &short));
        match driver(&problem) {
            Some([items, _]) => is_a_function_with_one_module(&text, items),
            None => assert!(!text.contains("mod ")),
        }
    }
}

fn speaks_only_of_what_it_holds(text: &str, short: &str) {
    assert!(text.is_ascii() && !text.contains('\r'));
    for word in "unsafe thread terminal pasted UTF-16 count_fast allow(dead".split(' ') {
        assert!(!text.contains(word), "it holds {word:?}");
    }
    let in_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut names = Vec::from_iter(short.split(|c| !in_name(c)));
    names.extend(["ostream", "main", "true", "usize"]);
    let prose = text.replace("```text", "").replace("```", "");
    for quoted in prose.split('`').skip(1).step_by(2) {
        let is_known = !quoted.chars().all(in_name) || names.contains(&quoted);
        assert!(is_known, "it lacks `{quoted}`");
    }
}

fn is_the_same_code_without_comments(text: &str, short: &str) {
    let code = text
        .lines()
        .map(|it| it.split("//").next().unwrap().trim_end());
    let has_code = |line: &&str| !line.is_empty();
    assert!(code.filter(has_code).eq(short.lines().filter(has_code)));
    assert!(!short.contains("\n\n\n"));
}

/// Without `pub`, rustc warns of any function that is never reached.
fn holds_no_unreached_function(source: &str) {
    let source = source.replace("pub fn placements() {}", "");
    let (mut rustc, folder) = (piped(rustc()), scratch());
    rustc.args(["-", "--emit=metadata", "--error-format=short"]);
    let private = source.replace("pub ", "pub(crate) ");
    let outcome = finish(start(rustc.current_dir(&*folder), private));
    let is_unused = outcome.stderr.contains("function") || outcome.stderr.contains("method");
    assert!(outcome.status == Some(0) && !is_unused, "{outcome:?}");
}

/// Some graders put it into a module of their own, with their `items`.
fn is_a_function_with_one_module(text: &str, items: &str) {
    let is_outer = |line: &&str| line.starts_with("mod ") || line.starts_with("use ");
    assert!(text.lines().filter(is_outer).eq(["mod n_queens {"]));
    assert!(!text.contains("std::io") && !text.contains("fn main"));
    let source = format!("mod solution {{\n{text}\n{items}\n}}\nfn main() {{}}");
    for edition in ["2015", "2018", "2021", "2024"] {
        let flags = ["--edition", edition, "--emit=metadata", "-Adead_code"];
        compile(&source, rustc(), &flags, &scratch());
    }
}
