//! Runs `check_program`, and tells what kind of report it gave.

use crate::helpers::programs::{
    binary, entries, finish, in_project, piped, run_with, scratch, start, Outcome, Scratch,
};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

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

/// Checks a program that prints `found`, on one case of `problem`. A / is a line break,
/// and `\0` a NUL byte.
pub fn verdict(problem: &str, input: &str, expected: &str, found: &str) -> Outcome {
    let (input, expected) = (input.replace('/', "\n"), expected.replace('/', "\n"));
    let files = [
        ("case.in", input.as_bytes()),
        ("case.out", expected.as_bytes()),
    ];
    check_files(
        problem,
        &files,
        &["printf", "%b", &found.replace('/', "\n")],
    )
}

/// Checks a source `file` with this `text` on some `cases` of `testdata`.
pub fn check_source(cases: &str, file: &str, text: impl AsRef<[u8]>) -> Outcome {
    check_source_with(cases, file, text, |_| ())
}

/// The same, after a `change` to the command. Nothing may be left behind.
pub fn check_source_with(
    cases: &str,
    file: &str,
    text: impl AsRef<[u8]>,
    change: impl FnOnce(&mut Command),
) -> Outcome {
    let parent = scratch();
    let [home, temporary] = ["my 作业", "临时 files"].map(|name| parent.join(name));
    for folder in [&home, &temporary] {
        fs::create_dir(folder).unwrap();
    }
    fs::write(home.join(file), text).unwrap();
    let mut command = piped(binary("check_program"));
    command
        .arg("--seconds=100")
        .arg(in_project("testdata").join(cases))
        .arg(file);
    change(command.current_dir(&home).env("TMPDIR", &temporary));
    let outcome = finish(start(&mut command, ""));
    assert_eq!(entries(&home), [home.join(file)]);
    assert!(entries(&temporary).is_empty(), "{outcome:?}");
    outcome
}

/// Checks the first of some `files` that stand in one folder, on the case of size 8 of `problem`.
pub fn check_beside(problem: &str, files: &[(&str, &[u8])]) -> Outcome {
    let folder = scratch();
    for (name, bytes) in files {
        fs::write(folder.join(name), bytes).unwrap();
    }
    let case = in_project("testdata").join(problem).join("size_8.in");
    check(&case, &[folder.join(files[0].0).to_str().unwrap()])
}

/// A folder with a script of these `commands`, which stands in for the `program` of this name.
pub fn stand_in(program: &str, commands: &str) -> Scratch {
    let folder = scratch();
    write_script(&folder.join(program), commands);
    folder
}

/// Checks a source on the count of size 8, with the programs of `folder` first on `PATH`.
pub fn check_using(folder: &Path, file: &str, text: &str) -> Outcome {
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
    check_source_with("count/size_8.in", file, text, |it| _ = it.env("PATH", path))
}

pub fn first_line(outcome: &Outcome) -> &str {
    outcome.stdout.lines().next().unwrap_or_default()
}

/// Writes a shell script of these `commands`, which anyone may run.
pub fn write_script(path: &Path, commands: &str) {
    fs::write(path, format!("#!/bin/sh\n{commands}\n")).unwrap();
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
}

#[track_caller]
pub fn assert_passed(outcome: &Outcome) {
    assert!(passed(outcome), "{outcome:?}");
}

/// The first line ends with the `kind` of failure, and the report `says` each of these.
#[track_caller]
pub fn assert_failed(outcome: &Outcome, kind: &str, says: &[&str]) {
    let is_right =
        first_line(outcome).ends_with(&format!("before it): {kind}")) && failed(outcome, "");
    assert!(
        is_right && says.iter().all(|it| failed(outcome, it)),
        "no {kind} {says:?} in {outcome:?}"
    );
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
