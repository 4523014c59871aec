//! Help, versions, options and wrong arguments.

use crate::helpers::pasted_files::{pasted, COMMENTED, SHORT};
use crate::helpers::programs::{binary, finish, in_project, piped, start};
use crate::helpers::programs::{header_of, problems, run_with, scratch, Outcome};
use std::fs;

#[test]
fn a_problems_help_shows_its_header_and_how_to_give_input() {
    for problem in problems() {
        let help = run_with(&problem, &["--help"], "");
        assert_eq!((help.status, &*help.stderr), (Some(0), ""));
        for line in header_of(&problem) {
            assert!(help.stdout.contains(&line), "{problem} lacks {line}");
        }
        assert!(help
            .stdout
            .contains(&format!("cargo run --bin {problem} < in.txt")));
        let wrong = run_with(&problem, &["in.txt"], "");
        assert_eq!((wrong.status, &*wrong.stdout), (Some(2), ""));
        assert!(wrong.stderr.contains("\"in.txt\"") && wrong.stderr.ends_with(&help.stdout));
    }
}

const WRONG: [(&str, &[&str]); 3] = [
    (
        "one_file",
        &[
            "count_fast",
            "common",
            "count count",
            "count -o",
            "count -x file",
            "-x file count",
            "count --short=yes",
            "--short",
            "count --output=",
        ],
    ),
    (
        "count_fast",
        &[
            "8",
            "--fast",
            "--threads",
            "--threads 0",
            "--threads=two",
            "--part",
            "--part 1",
            "--part 0/4",
            "--part 5/4",
            "--part 1/0",
            "--part 1/2/3",
            "--part 1/2 8",
            "--save",
            "--save --part=1/2",
        ],
    ),
    (
        "check_program",
        &[
            "testdata/count",
            "--seconds",
            "--seconds 0 a b",
            "--seconds=soon a b",
            "--seconds inf a b",
            "--fast a b",
        ],
    ),
];

#[test]
fn the_tools_have_help_and_a_version_and_give_a_wrong_argument_status_2() {
    for (tool, wrong_ones) in WRONG {
        let help = run_with(tool, &["--help"], "");
        assert_eq!((help.status, &*help.stderr), (Some(0), ""));
        assert!(help.stdout.contains("Options:"));
        assert_eq!(run_with(tool, &["-h"], ""), help);
        let version = format!("{tool} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(
            run_with(tool, &["--version"], ""),
            Outcome::answer(&version)
        );
        for arguments in wrong_ones {
            let wrong = run_with(tool, &Vec::from_iter(arguments.split(' ')), "8");
            assert_eq!((wrong.status, &*wrong.stdout), (Some(2), ""), "{arguments}");
            assert!(
                wrong.stderr.starts_with("error: found ") && wrong.stderr.ends_with(&help.stdout),
                "{wrong:?}"
            );
        }
    }
}

#[test]
fn help_wins_over_a_wrong_argument() {
    for tool in ["one_file", "count_fast"] {
        assert_eq!(
            run_with(tool, &["wrong", "--help"], ""),
            run_with(tool, &["--help"], "")
        );
    }
}

#[test]
fn one_file_without_a_name_lists_the_problems() {
    let list = run_with("one_file", &[], "");
    assert_eq!(run_with("one_file", &["--help"], ""), list);
    assert!(list.stdout.contains("OpenJudge 2754"));
    for problem in problems() {
        assert!(
            list.stdout.contains(&format!("\n  {problem} ")),
            "{problem}"
        );
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn dash_o_writes_the_file_and_a_wrong_name_leaves_it_alone() {
    let folder = scratch();
    let path = folder.join("main.rs");
    let (file, attached) = (
        path.to_str().unwrap(),
        format!("--output={}", path.display()),
    );
    for (arguments, form) in [
        (&["count", "-o", file][..], COMMENTED),
        (&["--short", &attached, "count"], SHORT),
        (&["-o", file, "count"], COMMENTED),
    ] {
        assert_eq!(run_with("one_file", arguments, ""), Outcome::answer(""));
        assert_eq!(
            run_with("one_file", &["cuont", "-o", file], "").status,
            Some(2)
        );
        assert_eq!(fs::read_to_string(file).unwrap(), pasted("count", form));
    }
    let failed = run_with("one_file", &["count", "-o", folder.to_str().unwrap()], "");
    assert!(failed.status == Some(1) && failed.stderr.starts_with("error: cannot write "));
}

#[test]
fn dash_o_never_replaces_a_file_of_the_project() {
    let copy = scratch();
    fs::create_dir_all(copy.join("src/bin")).unwrap();
    fs::copy(in_project("Cargo.toml"), copy.join("Cargo.toml")).unwrap();
    let write = |file: &str| {
        let mut one_file = piped(binary("one_file"));
        one_file
            .args(["leetcode_52", "-o", file])
            .current_dir(&*copy);
        finish(start(&mut one_file, ""))
    };
    let files =
        "src/bin/count.rs src/bin/../common.rs README.md .gitignore .gitattributes .git/HEAD";
    fs::create_dir(copy.join(".git")).unwrap();
    for file in files.split(' ') {
        fs::write(copy.join(file), "mine").unwrap();
        let outcome = write(file);
        let is_refused = outcome.status == Some(2) && outcome.stderr.contains(file);
        assert!(is_refused, "{outcome:?}");
        assert_eq!(fs::read_to_string(copy.join(file)).unwrap(), "mine");
    }
    fs::write(copy.join("main.rs"), "an older paste").unwrap();
    assert_eq!(write("main.rs"), Outcome::answer(""));
    fs::write(copy.join("Cargo.toml"), "[package]\nname = \"contest\"\n").unwrap();
    assert_eq!(write("src/bin/count.rs"), Outcome::answer(""));
}
