//! `one_file`, and the files that it makes.

use crate::golden::{cases, failures};
use crate::judge::{compile, leetcode_call, pasted};
use crate::programs::{in_project, problems, run_with, scratch, Outcome};
use std::ffi::OsStr;
use std::process::Command;
use std::{env, fs};

fn every_problem_passes(rustc: &OsStr, flags: &[&str], folder: &str) {
    for problem in problems() {
        let program = compile(&problem, rustc, flags, folder);
        let failed = failures(&program, &cases(&problem)).join("\n");
        assert!(failed.is_empty(), "with {rustc:?} {flags:?}:\n{failed}");
    }
}

fn grid_passes(rustc: &OsStr, editions: &[&str], folder: &str) {
    for edition in editions {
        every_problem_passes(rustc, &["--edition", edition], folder);
        every_problem_passes(rustc, &["--edition", edition, "-O"], folder);
    }
}

#[test]
fn pasted_files_pass_their_golden_cases_under_bare_rustc() {
    every_problem_passes("rustc".as_ref(), &[], "bare");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn pasted_files_pass_in_every_edition() {
    grid_passes("rustc".as_ref(), &["2015", "2018", "2021", "2024"], "new");
}

#[test]
#[ignore = "needs RUSTC_1_41, the path of that compiler; .ci/run runs it"]
fn pasted_files_pass_on_rust_1_41() {
    let rustc = env::var_os("RUSTC_1_41").expect("RUSTC_1_41 is the path of rustc 1.41");
    let version = Command::new(&rustc).arg("--version").output().unwrap();
    assert!(version.stdout.starts_with(b"rustc 1.41."), "{version:?}");
    grid_passes(&rustc, &["2015", "2018"], "old");
}

#[test]
fn pasted_files_are_small_and_plain() {
    for problem in problems() {
        let text = pasted(&problem);
        let limit = leetcode_call(&problem).map_or(16_000, |_| 6_000);
        assert!(text.len() <= limit, "{problem} has {} bytes", text.len());
        assert!(text.is_ascii() && !text.contains('\r') && text.starts_with("// "));
        for word in [
            "cfg", "[test]", "terminal", "pasted", "thread", "unsafe", "::os::", "#![",
        ] {
            assert!(!text.contains(word), "{problem} holds {word:?}");
        }
    }
}

#[test]
fn a_pasted_file_is_the_problem_and_then_its_modules_whole() {
    let text = pasted("kth_eight_queens");
    let (problem, modules) = text.split_once("\npub mod ").unwrap();
    assert!(problem.starts_with("// OpenJudge 2754") && problem.contains("\nfn solve("));
    let mut names = Vec::new();
    for module in modules.split("\npub mod ") {
        let (name, body) = module.split_once(" {\n").unwrap();
        let source = fs::read_to_string(in_project(&format!("src/{name}.rs"))).unwrap();
        let kept = source.lines().filter(|line| !line.contains("terminal"));
        let unindented = body
            .lines()
            .map(|line| line.strip_prefix("    ").unwrap_or(line));
        assert!(unindented.eq(kept.chain(["}"])), "{name} is not whole");
        names.push(name);
    }
    assert_eq!(names, ["common", "columns", "input", "run", "text"]);
}

#[test]
fn leetcode_files_hold_only_the_impl_and_one_module() {
    for problem in ["leetcode_51", "leetcode_52"] {
        let text = pasted(problem);
        let top_level = |line: &&str| !line.is_empty() && !line.starts_with(' ');
        let code = text
            .lines()
            .filter(top_level)
            .filter(|line| !line.starts_with("// ") && *line != "//");
        let expected = [
            "impl Solution {",
            "}",
            "#[allow(dead_code)]",
            "mod n_queens {",
            "}",
        ];
        assert_eq!(code.collect::<Vec<_>>(), expected);
        assert!(!text.contains("std::io") && !text.contains("fn main"));
    }
}

#[test]
fn no_name_lists_the_problems_and_a_wrong_one_gets_the_list_and_status_2() {
    let list = run_with("one_file", &[], "");
    assert_eq!((list.status, &*list.stderr), (Some(0), ""));
    assert!(list.stdout.contains("OpenJudge 2754"));
    for problem in problems() {
        assert!(
            list.stdout.contains(&format!("\n  {problem} ")),
            "{problem}"
        );
    }
    assert_eq!(run_with("one_file", &["--help"], ""), list);
    for arguments in [
        &["count_fast"][..],
        &["common"],
        &["count", "-o"],
        &["count", "count"],
    ] {
        let wrong = run_with("one_file", arguments, "");
        assert_eq!((wrong.status, &*wrong.stdout), (Some(2), ""));
        assert!(wrong.stderr.starts_with("error: ") && wrong.stderr.ends_with(&list.stdout));
    }
}

#[test]
fn dash_o_writes_the_file_and_a_wrong_name_leaves_it_alone() {
    let folder = scratch("dash_o");
    let file = folder.join("main.rs");
    let write =
        |name: &str, to: &OsStr| run_with("one_file", &[name, "-o", to.to_str().unwrap()], "");
    assert_eq!(write("count", file.as_ref()), Outcome::answer(""));
    assert_eq!(write("cuont", file.as_ref()).status, Some(2));
    assert_eq!(fs::read_to_string(&file).unwrap(), pasted("count"));
    let failed = write("count", folder.as_ref());
    assert!(failed.status == Some(1) && failed.stderr.starts_with("error: cannot write "));
}
