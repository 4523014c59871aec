//! The files that `one_file` makes of our own problems.

use crate::helpers::any_solution::accepts;
use crate::helpers::disguises::{as_judges_give_it, damage, may_be_slow};
use crate::helpers::formats::{Format, FORMATS};
use crate::helpers::golden_cases::failures;
use crate::helpers::pasted_files::{compile, driver, pasted, submission, Form, COMMENTED, SHORT};
use crate::helpers::programs::{
    finish, first_lines, in_project, piped, problems, run, run_program, scratch, start, Outcome,
};
use crate::helpers::random::Random;
use std::ffi::OsStr;
use std::path::Path;
use std::{env, fs};

/// Compiles `problem`, runs its golden cases, and hands it on to `more` tests.
fn passes(problem: &str, form: Form, rustc: &OsStr, flags: &[&str], more: impl Fn(&Format, &Path)) {
    let folder = scratch();
    let program = compile(&submission(problem, form), rustc, flags, &folder);
    let is_utf16 = |input: &[u8]| input.starts_with(&[0xFF, 0xFE]);
    let failed = failures(problem, &program, |case| !is_utf16(&case.input));
    assert!(
        failed.is_empty(),
        "{form:?} with {rustc:?} {flags:?} fails {} cases, first {}",
        failed.len(),
        failed[0]
    );
    if let Some(format) = FORMATS.iter().find(|format| format.problem == problem) {
        more(format, &program);
    }
}

/// Both forms compile in each edition. They are the same code, so only one of them is run:
/// in turn the short one with optimisation, and the commented one without.
fn grid_passes(rustc: &OsStr, editions: &[&str]) {
    let turns: [(Form, Form, &[&str]); 2] = [(SHORT, COMMENTED, &["-O"]), (COMMENTED, SHORT, &[])];
    for problem in problems() {
        for (edition, (run, other, flags)) in editions.iter().zip(turns.iter().cycle()) {
            let flags = [&["--edition", edition], *flags].concat();
            passes(&problem, run, rustc, &flags, |_, _| ());
            let only_check = ["--edition", edition, "--emit=metadata"];
            compile(&submission(&problem, other), rustc, &only_check, &scratch());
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

/// The file of `problem` passes its golden cases, random ones, and untidy and damaged ones.
fn is_sound(problem: &str, flags: &[&str]) {
    let more = |format: &Format, program: &Path| {
        answers_random_cases(format, program);
        if driver(format.problem).is_none() {
            fails_or_answers_as_the_binary_does(format, program);
        }
        if problem == "print_all" {
            let mut child = start(&mut piped(program), "20\n");
            assert_eq!(first_lines(&mut child, 1)[0].len(), 20);
            assert_refused(&finish(child)); // a closed pipe ends the search
        }
        if problem == "kth_eight_queens" {
            for (input, found) in [("1 93", "93"), ("1 two", "two"), ("92", "the end")] {
                let message = format!("found {found}, expected k from 1 to 92");
                assert_eq!(run_program(program, input), Outcome::refusal(&message));
            }
        }
        if cfg!(unix) && driver(problem).is_none() {
            let unreadable = fs::File::open("/").unwrap();
            assert_refused(&finish(start(piped(program).stdin(unreadable), "")));
        }
    };
    passes(problem, COMMENTED, "rustc".as_ref(), flags, more);
}

#[test]
fn the_file_of_print_all_passes() {
    is_sound("print_all", &["-O"]);
}

#[test]
fn the_file_of_kth_eight_queens_passes() {
    is_sound("kth_eight_queens", &[]);
}

#[test]
fn the_file_of_count_passes() {
    is_sound("count", &["-O"]);
}

/// The main programs read no grid, and are no functions.
#[test]
fn the_files_of_a_grid_and_of_a_function_pass() {
    for problem in ["cses_1624", "leetcode_51"] {
        passes(problem, COMMENTED, "rustc".as_ref(), &[], |_, _| ());
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_file_passes_under_bare_rustc() {
    for problem in problems() {
        is_sound(&problem, &[]);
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
    grid_passes("rustc".as_ref(), &["2015", "2018", "2021", "2024"]);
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
#[ignore = "needs rustfmt; .ci/run runs it"]
fn pasted_files_are_in_rustfmts_layout() {
    for problem in problems() {
        let text = pasted(&problem, COMMENTED);
        let formatted = finish(start(&mut piped("rustfmt"), &text));
        assert!(
            formatted == Outcome::answer(&text),
            "{problem}:\n{}",
            formatted.stdout
        );
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_katas_largest_boards_fit_its_stack_without_optimisation() {
    let (problem, folder) = ("codewars_n_queens", scratch());
    let program = compile(&submission(problem, SHORT), "rustc".as_ref(), &[], &folder);
    for (n, input) in [(1000, "1000 999 3"), (2000, "2000 7 1999")] {
        let (board, as_long) = (run_program(&program, input).stdout, "?".repeat(n * (n + 1)));
        assert!(accepts(problem, input, &as_long, &board), "{input}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn pasted_files_are_plain_and_speak_only_of_what_they_hold() {
    for problem in problems() {
        let (text, code) = (pasted(&problem, COMMENTED), pasted(&problem, SHORT));
        assert!(text.is_ascii() && !text.contains('\r'));
        assert_eq!(
            text.contains("mod "),
            driver(&problem).is_some(),
            "{problem}"
        );
        for word in [
            "cfg",
            "[test]",
            "terminal",
            "pasted",
            "thread",
            "unsafe",
            "::os::",
            "#![",
            "UTF-16",
            "count_fast",
            "trace_search",
            "allow(dead",
        ] {
            assert!(!text.contains(word), "{problem} holds {word:?}");
        }
        let in_name = |c: char| c.is_alphanumeric() || c == '_';
        let names = Vec::from_iter(code.split(|c| !in_name(c)));
        let prose = text.replace("```text", "").replace("```", "");
        for quoted in prose.split('`').skip(1).step_by(2) {
            let is_ours = quoted.chars().all(in_name)
                && !["cin", "ostream", "main", "true", "usize"].contains(&quoted);
            assert!(
                !is_ours || names.contains(&quoted),
                "{problem} lacks `{quoted}`"
            );
        }
    }
}

#[test]
fn spojs_file_fits_its_limit_with_crlf() {
    for form in [COMMENTED, SHORT] {
        let text = pasted("spoj_nqueen", form).replace('\n', "\r\n");
        assert!(text.len() <= 10_000, "{form:?}: {} bytes", text.len());
        assert_eq!(text.contains("//"), form == COMMENTED);
    }
}

#[test]
fn a_file_keeps_the_problem_and_the_comments_of_what_it_uses() {
    let text = pasted("kth_eight_queens", COMMENTED);
    let source = fs::read_to_string(in_project("src/bin/kth_eight_queens.rs")).unwrap();
    for line in source.lines().filter(|line| !line.starts_with("use ")) {
        assert!(
            text.contains(&line.replace("//!", "//")),
            "{line} is missing"
        );
    }
    for kept in [
        "bit c stands for column c",
        "a diagonal / is at column c - 1",
        "// the lowest bit",
    ] {
        assert!(text.contains(kept), "{kept} is missing");
    }
    for dropped in ["The number of placements", "fn count", "at_end", "mod "] {
        assert!(!text.contains(dropped), "{dropped} is still there");
    }
}

#[test]
fn the_main_files_hold_only_the_recursion() {
    for problem in [
        "kth_eight_queens",
        "print_all",
        "count",
        "leetcode_51",
        "leetcode_52",
    ] {
        let text = pasted(problem, COMMENTED);
        for word in ["Iterator", "exit_on_error", "count_fast", "unwrap()"] {
            assert!(!text.contains(word), "{problem} holds {word}");
        }
    }
}

/// Some graders do this, and give the module their `Solution`.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_function_compiles_inside_a_module_in_every_edition() {
    let folder = scratch();
    for problem in problems() {
        let Some([items, _]) = driver(&problem) else {
            continue;
        };
        let text = pasted(&problem, COMMENTED);
        let source = format!("mod solution {{\n{text}\n{items}\n}}\nfn main() {{}}");
        for edition in ["2015", "2018", "2021", "2024"] {
            let flags = ["--edition", edition, "--emit=metadata", "-Adead_code"];
            compile(&source, "rustc".as_ref(), &flags, &folder);
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_short_file_is_the_same_code_without_comments() {
    let code = |text: String| -> Vec<String> {
        let lines = text
            .lines()
            .map(|line| line.split("//").next().unwrap().trim_end());
        lines
            .filter(|line| !line.is_empty())
            .map(String::from)
            .collect()
    };
    for problem in problems() {
        let short = pasted(&problem, SHORT);
        assert!(!short.contains("//") && !short.contains("\n\n\n") && !short.contains(" \n"));
        assert_eq!(code(short), code(pasted(&problem, COMMENTED)), "{problem}");
    }
}

/// Without `pub` and `allow`, rustc warns of any function that is never reached.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn pasted_files_hold_no_unreached_function() {
    for format in FORMATS
        .iter()
        .filter(|format| format.problem != "count_fast")
    {
        let text = submission(format.problem, SHORT).replace("pub fn placements() {}", "");
        let text = text.replace("pub ", "pub(crate) ");
        let folder = scratch();
        let mut rustc = piped("rustc");
        rustc
            .args(["-", "--emit=metadata", "--error-format=short"])
            .current_dir(&*folder);
        let outcome = finish(start(&mut rustc, text));
        let is_unused = |line: &str| line.contains("function") || line.contains("method");
        assert!(
            outcome.status == Some(0) && !outcome.stderr.lines().any(is_unused),
            "{}: {outcome:?}",
            format.problem
        );
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_function_is_pasted_with_one_module_and_no_main() {
    for problem in problems()
        .iter()
        .filter(|problem| driver(problem).is_some())
    {
        for form in [COMMENTED, SHORT] {
            let text = pasted(problem, form);
            let modules = text
                .lines()
                .filter(|line| line.starts_with("mod ") || line.starts_with("use "));
            assert!(modules.eq(["mod n_queens {"]), "{problem}");
            assert!(
                !text.contains("std::io") && !text.contains("fn main"),
                "{problem}"
            );
        }
    }
}
