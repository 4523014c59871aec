//! The files that `one_file` makes of our own problems.

use crate::helpers::checker::accepts;
use crate::helpers::disguises::{as_judges_give_it, as_saved, damage, may_be_slow, spaced};
use crate::helpers::formats::{Format, FORMATS};
use crate::helpers::golden_cases::failures;
use crate::helpers::judge::{compile, driver, pasted, submission, Form, SHORT, WHOLE};
use crate::helpers::programs::{
    finish, in_project, piped, problems, run, run_program, scratch, start, Outcome,
};
use n_queens::tools::random::Random;
use std::ffi::OsStr;
use std::path::Path;
use std::{env, fs};

/// Compiles `problem`, runs its golden cases, and hands it on to `more` tests.
fn passes(problem: &str, form: Form, rustc: &OsStr, flags: &[&str], more: impl Fn(&Format, &Path)) {
    let folder = scratch();
    let program = compile(&submission(problem, form), rustc, flags, &folder);
    let is_utf16 = |input: &[u8]| input.starts_with(&[0xFF, 0xFE]);
    let failed = failures(problem, &program, |case| {
        form == WHOLE || !is_utf16(&case.input)
    });
    assert!(
        failed.is_empty(),
        "{form:?} with {rustc:?} {flags:?}:\n{}",
        failed.join("\n")
    );
    if let Some(format) = FORMATS.iter().find(|format| format.problem == problem) {
        more(format, &program);
    }
}

fn grid_passes(rustc: &OsStr, editions: &[&str]) {
    for problem in problems() {
        for edition in editions {
            for form in [WHOLE, SHORT] {
                passes(&problem, form, rustc, &["--edition", edition], |_, _| ());
                passes(
                    &problem,
                    form,
                    rustc,
                    &["--edition", edition, "-O"],
                    |_, _| (),
                );
            }
        }
    }
}

fn answers_random_cases(format: &Format, program: &Path, disguises: fn(&str) -> Vec<Vec<u8>>) {
    let mut random = Random(8);
    for round in 0..25 {
        let clean = (format.random_input)(&mut random);
        let mut inputs = vec![clean.clone().into_bytes()];
        if round == 0 && driver(format.problem).is_none() {
            inputs.extend(disguises(&clean));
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

/// Both forms of `problem` pass its golden cases, random ones, and untidy and damaged ones.
fn is_sound(problem: &str, flags: &[&str]) {
    passes(
        problem,
        WHOLE,
        "rustc".as_ref(),
        flags,
        |format, program| answers_random_cases(format, program, as_saved),
    );
    passes(
        problem,
        SHORT,
        "rustc".as_ref(),
        flags,
        |format, program| {
            answers_random_cases(format, program, as_judges_give_it);
            if driver(format.problem).is_none() {
                fails_or_answers_as_the_binary_does(format, program);
            }
        },
    );
}

#[test]
fn the_files_of_print_all_pass() {
    is_sound("print_all", &["-O"]);
}

#[test]
fn the_files_of_kth_eight_queens_pass() {
    is_sound("kth_eight_queens", &["-O"]);
}

#[test]
fn the_files_of_count_pass() {
    is_sound("count", &["-O"]);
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
    assert_ne!(run_program(program, "").status, Some(0));
    for _ in 0..30 {
        let mut input = (format.random_input)(&mut random).into_bytes();
        damage(&mut input, &mut random);
        if may_be_slow(&input) && !format.problem.contains("kth") {
            continue;
        }
        let (short, shown) = (run_program(program, &input), input.escape_ascii());
        let expected = match short.status {
            Some(0) => run(format.problem, &input).stdout,
            _ => String::new(),
        };
        assert_eq!(short.stdout, expected, "{} on {shown}", format.problem);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_spaced_row_of_the_wrong_length_is_refused() {
    for form in [WHOLE, SHORT] {
        let folder = scratch();
        let program = compile(
            &submission("luogu_p1562", form),
            "rustc".as_ref(),
            &[],
            &folder,
        );
        let count = |grid: &str| run_program(&program, spaced(grid));
        assert_eq!(count("2\n**\n**\n"), Outcome::answer("0\n"));
        for grid in [
            "2\n*\n***\n",
            "2\n***\n*\n",
            "2\n****\n",
            "2\r*\r*\r**\r",
            "2\n**\n***\n",
        ] {
            let outcome = count(grid);
            assert!(
                outcome.status != Some(0) && outcome.stdout.is_empty(),
                "{grid}"
            );
        }
    }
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
fn short_files_are_in_rustfmts_layout() {
    for problem in problems() {
        let text = pasted(&problem, SHORT);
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
fn pasted_files_are_small_and_plain() {
    const SPOJS_LIMIT: usize = 10_000;
    for problem in problems() {
        for form in [WHOLE, SHORT] {
            let text = pasted(&problem, form);
            let with_crlf = text.len() + text.lines().count();
            assert!(
                form == WHOLE || with_crlf <= SPOJS_LIMIT,
                "{problem} has {with_crlf} bytes"
            );
            assert!(text.is_ascii() && !text.contains('\r') && text.starts_with("// "));
            for word in [
                "cfg", "[test]", "terminal", "pasted", "thread", "unsafe", "::os::", "#![",
            ] {
                assert!(!text.contains(word), "{problem} holds {word:?}");
            }
        }
    }
}

fn lines_of(file: &str) -> Vec<String> {
    let source = fs::read_to_string(in_project(file)).unwrap();
    let lines = source.lines().filter(|line| !line.starts_with("use "));
    lines.map(|line| line.replace("//!", "//")).collect()
}

#[test]
fn a_whole_file_is_the_problem_and_then_its_modules() {
    let names = [
        "bin/kth_eight_queens",
        "common",
        "format/columns",
        "reader/whole/input",
        "reader/whole/run",
        "reader/whole/text",
    ];
    let sources = names
        .map(|name| lines_of(&format!("src/{name}.rs")))
        .concat();
    let text = pasted("kth_eight_queens", WHOLE);
    let lines = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with("use "));
    assert!(
        lines.eq(sources.iter().filter(|line| !line.is_empty())),
        "{text}"
    );
}

#[test]
fn a_short_file_keeps_the_problem_and_inner_comments_and_drops_the_rest() {
    let text = pasted("kth_eight_queens", SHORT);
    for line in lines_of("src/bin/kth_eight_queens.rs") {
        assert!(text.contains(&line), "{line} is missing");
    }
    for kept in ["// the lowest bit", "// backtrack"] {
        assert!(text.contains(kept), "{kept} is missing");
    }
    for dropped in ["///", "The backtracker", "fn count", "fn at_end", "mod "] {
        assert!(!text.contains(dropped), "{dropped} is still there");
    }
}

/// Without `pub` and `allow`, rustc warns of any function that is never reached.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn short_files_hold_no_unreached_function() {
    for format in FORMATS
        .iter()
        .filter(|format| format.problem != "count_fast")
    {
        let text = submission(format.problem, SHORT).replace("pub fn placements() {}", "");
        let text = text
            .replace("pub ", "pub(crate) ")
            .replace("dead_code, ", "");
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
        for form in [WHOLE, SHORT] {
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
