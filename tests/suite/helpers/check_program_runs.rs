//! Runs `check_program`, and tells what kind of report it gave.

use super::programs::{run_with, scratch, Outcome};
use std::fs;
use std::path::Path;

/// The two boards of size 4. A / is a line break.
pub const A: &str = ".Q../...Q/Q.../..Q.//";
pub const B: &str = "..Q./Q.../...Q/.Q..//";
pub const JSON: &str = r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;

/// An input for AtCoder, two of its completions, and a solution that is none.
pub const GRID: &str = "......../......../......../......../......../......../......../...Q..../";
pub const FIRST: &str = "Q......./....Q.../.......Q/.....Q../..Q...../......Q./.Q....../...Q..../";
pub const OTHER: &str = "..Q...../.....Q../.Q....../....Q.../.......Q/Q......./......Q./...Q..../";
pub const UNFIT: &str = "Q......./.....Q../.......Q/..Q...../......Q./...Q..../.Q....../....Q.../";

pub fn check(folder: &Path, command: &[&str]) -> Outcome {
    let ours = ["--seconds=100", folder.to_str().unwrap()];
    run_with("check_program", &[&ours, command].concat(), "")
}

/// Checks `command` on a folder of this `name`, which holds the `files`.
pub fn check_files(name: &str, files: &[(&str, &[u8])], command: &[&str]) -> Outcome {
    let parent = scratch();
    let folder = parent.join(name);
    fs::create_dir_all(&folder).unwrap();
    for (file, bytes) in files {
        fs::write(folder.join(file), bytes).unwrap();
    }
    check(&folder, command)
}

/// Checks a program that prints `found`, on one case of `problem`. A / is a line break.
pub fn verdict(problem: &str, input: &str, expected: &str, found: &str) -> Outcome {
    let (input, expected) = (input.replace('/', "\n"), expected.replace('/', "\n"));
    let files = [
        ("case.in", input.as_bytes()),
        ("case.out", expected.as_bytes()),
    ];
    check_files(
        problem,
        &files,
        &["printf", "%s", &found.replace('/', "\n")],
    )
}

pub fn passed(outcome: &Outcome) -> bool {
    outcome.status == Some(0) && outcome.stdout.starts_with("Passed: ") && outcome.stderr.is_empty()
}

/// Whether it found a wrong output, and said `why`.
pub fn failed(outcome: &Outcome, why: &str) -> bool {
    outcome.status == Some(1)
        && outcome.stdout.starts_with("FAILED ")
        && outcome.stdout.contains(why)
}

/// Whether it could check nothing, and said `why`.
pub fn refused(outcome: &Outcome, why: &str) -> bool {
    outcome.status == Some(2) && outcome.stdout.is_empty() && outcome.stderr.contains(why)
}
