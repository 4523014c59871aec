//! Which files are cases, and which folders cannot be trusted.

use crate::helpers::disguises::utf16;
use crate::helpers::programs::{binary, finish, in_project, piped, run_with, scratch, start};
use crate::runs::*;

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn it_stops_at_the_smallest_failure() {
    let outcome = check(&in_project("testdata/count"), &["sed", "-n", "/^1$/p"]);
    let says = ["size_2.in (1 passed", "Input:\n    2\n", "expected \"0\""];
    assert_failed(&outcome, "wrong answer", &says);
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn nothing_to_check_gets_status_2() {
    let command = ["echo", "--help"]; // the command's option, not ours
    let with = |files: &[(&str, &[u8])]| check_files("mine", files, &command);
    assert!(refused(&with(&[("a.out", b"a program")]), "has no cases"));
    assert!(refused(&with(&[("b.in", b"4")]), "b.out"));
    assert!(refused(
        &check(&scratch().join("none"), &command),
        "cannot read"
    ));
    let both = with(&[("b.in", b"4"), ("b.out", b"3"), ("b.ans", b"2")]);
    assert!(refused(&both, "b.ans differ"), "{both:?}");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_wrong_expected_output_is_refused_by_its_file_and_line() {
    #[rustfmt::skip]
    let cases = [
        ("spoj_nqueen", "4 0 0 0 0/4 0 0 0 0", "2 4 1 3/1 2 3 4/", 2),
        ("spoj_nqueen", "4 0 0 0 0", "1 3 0 2/", 1),
        ("spoj_nqueen", "4 2 0 0 0", "3 1 4 2/", 1),
        ("spoj_nqueen", "4 0 0 0 0/1 0", "2 4 1 3/", 2),
        ("eolymp_2764", "4", "any solution/", 1),
        ("eolymp_2764", "4", "", 1),
        ("eolymp_2764", "5", "2 4 1 3/", 1),
        ("codewars_n_queens", "4 1 0", "None/", 1),
        ("codewars_n_queens", "4 1 0", ".Q../...Q/Q..#/..Q./", 3),
        ("atcoder_arc001_c", GRID, "No Answer/", 1),
        ("hackerearth_n_queens", "4", "Not possible/", 1),
        ("print_all", "4", A, 5),
        ("print_all", "4", &[A, A].concat(), 6),
        ("print_all", "24", A, 1),
        ("leetcode_51", "4", "[]", 2),
    ];
    for (problem, input, expected, line) in cases {
        let outcome = verdict(problem, input, expected, expected);
        assert!(
            refused(&outcome, &format!("case.out: line {line}: ")),
            "{expected}: {outcome:?}"
        );
    }
    let cut_input = verdict("spoj_nqueen", "4 0 0", "2 4 1 3/", "2 4 1 3/");
    assert!(refused(
        &cut_input,
        "case.in: line 1: found the end of the input"
    ));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn files_may_be_named_as_kattis_does_and_saved_as_windows_does() {
    let saved = |text: &str| {
        let marked = format!("\u{FEFF}{text}");
        [
            text.as_bytes().to_vec(),
            marked.replace('\n', "\r\n").into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            format!("{text}\x1A").into_bytes(),
            format!("{text}\x1A\r\n").into_bytes(),
        ]
    };
    for (input, expected) in saved("4\n").iter().zip(&saved("2 4 1 3\n")) {
        for (problem, name) in [
            ("mine", "1.out"),
            ("mine", "1.ans"),
            ("eolymp_2764", "1.out"),
        ] {
            let files = [("1.in", &input[..]), (name, &expected[..])];
            let right = check_files(problem, &files, &["sed", "s/^4/2 4 1 3/"]);
            assert!(
                passed(&right) && !right.stdout.contains("Note:"),
                "{right:?}"
            );
            assert!(failed(
                &check_files(problem, &files, &["echo", "1 2 3 4"]),
                "diagonal"
            ));
        }
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn an_out_and_an_ans_may_be_saved_differently() {
    let ans = utf16("\u{FEFF}92\r\n", u16::to_le_bytes);
    let files: [(&str, &[u8]); 3] = [("a.in", b"8"), ("a.out", b"92\n"), ("a.ans", &ans)];
    let outcome = check_files("count", &files, &["echo", "92"]);
    assert!(passed(&outcome), "{outcome:?}");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_subfolder_may_hold_another_judges_format() {
    let check = |found: &str| verdict("hackerearth_n_queens/yes_first", "1", "YES/1/", found);
    assert!(passed(&check("YES/1/")) && failed(&check("1/"), ""));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn hidden_files_are_no_cases() {
    let files: [(&str, &[u8]); 3] = [("a.in", b"1"), ("a.out", b"1"), ("._a.in", b"\0\x05")];
    let outcome = check_files("mine", &files, &["cat"]);
    assert!(outcome.stdout.starts_with("Passed: 1 of 1."), "{outcome:?}");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_dot_stands_for_the_folders_name() {
    let script = format!(
        "'{}' | tr ' ' '\\n' | sed '1!G;h;$!d' | xargs",
        binary("eolymp_2764").display()
    );
    for folder in ["testdata/eolymp_2764", "testdata/eolymp_2764/extra"] {
        let mut command = piped(binary("check_program"));
        command.args(["--seconds=100", ".", "sh", "-c", &script]); // it prints each list backwards
        let outcome = finish(start(command.current_dir(in_project(folder)), ""));
        assert!(passed(&outcome), "{outcome:?}");
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_file_that_is_part_of_no_case_is_named() {
    let with = |name: &str, bytes: &[u8]| {
        check_files(
            "mine",
            &[("1.in", b"1"), ("1.out", b"1"), (name, bytes)],
            &["cat"],
        )
    };
    for name in ["2.IN", "3.in.txt", "4.out", "5.ans", "1.OUT", "a.out"] {
        let outcome = with(name, b"1");
        assert!(
            refused(&outcome, &format!("{name} is part of no case")),
            "{outcome:?}"
        );
    }
    assert_passed(&with("a.out", b"\x7FELF\0\0"));
    assert_passed(&with("notes.txt", b"1"));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn one_case_is_judged_by_its_folders_rule() {
    let case = in_project("testdata/eolymp_2764/size_4.in");
    for solution in ["2 4 1 3", "3 1 4 2"] {
        assert!(check(&case, &["echo", solution])
            .stdout
            .starts_with("Passed: 1 of 1."));
    }
    assert_failed(
        &check(&case, &["echo", "1 2 3 4"]),
        "wrong answer",
        &["size_4.in (0 passed"],
    );
    assert!(refused(
        &check(&case.with_extension("out"), &["cat"]),
        "no NAME.in"
    ));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_program_for_a_sister_folder_is_sent_there_first() {
    let count = binary("count");
    let check = |folder: &str, script: &str| {
        check(
            &in_project("testdata").join(folder),
            &["sh", "-c", script, count.to_str().unwrap()],
        )
    };
    let reads_t = "read t; read n || n=1; (echo $n; cat; echo 0) | \"$0\"";
    for (folder, script, sister) in [
        ("count", reads_t, "testdata/count/scau_18124 sh -c"),
        (
            "count/scau_18124",
            "head -1 | \"$0\"",
            "testdata/count sh -c",
        ),
        ("count/hdu_2553", reads_t, "testdata/count/scau_18124 sh -c"),
        ("print_all", "\"$0\"", "testdata/count sh -c"),
        // This one takes T for a size: it prints answers enough, but the first is wrong.
        (
            "count/scau_18124/t_first.in",
            "(cat; echo 0) | \"$0\"",
            "testdata/count sh -c",
        ),
        ("count/hdu_2553", "head -1 | \"$0\"", "testdata/count sh -c"),
    ] {
        let report = check(folder, script).stdout;
        let advice = report.lines().nth(3).unwrap();
        assert!(advice.contains(sister) && !report.contains('?'), "{report}");
    }
    // This one knows the format. It passes `count` only because its sum starts at 0.
    let never_reset = check("count/hdu_2553", "\"$0\" | awk '{ print sum += $1 }'");
    assert_failed(&never_reset, "wrong answer", &["counter reset"]);
    // So does this one, which answers the closing 0 too, on a line of its own or not.
    let no_stop = "for n in $(cat); do if [ $n = 0 ]; then echo 1; else echo $n | \"$0\"; fi; done";
    for script in [no_stop, &format!("{no_stop} | xargs")] {
        let outcome = check("count/hdu_2553", script);
        let is_sent = failed(&outcome, "another format");
        assert!(failed(&outcome, "1\"") && !is_sent, "{outcome:?}");
    }
    let joined = check("count/hdu_2553", "\"$0\" | tr -d '\\n'");
    assert!(failed(&joined, "line ends") && !failed(&joined, "another format"));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_missing_testdata_is_said_to_be_in_the_checkout() {
    let outcome = check(&scratch().join("testdata/count"), &["cat"]);
    assert!(
        refused(&outcome, "in this project's checkout"),
        "{outcome:?}"
    );
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_path_is_shown_as_it_is_typed() {
    let passes = check(
        &in_project("testdata/count/size_8.in"),
        &["sh", "-c", "echo 92", r"my files\a"],
    );
    assert!(passes.stdout.contains(r#""my files\a""#), "{passes:?}");
    assert!(refused(
        &check_files(r"my\cases", &[], &["cat"]),
        r"my\cases has no cases"
    ));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn the_help_gives_each_folders_own_rules() {
    let help = run_with("check_program", &["--help"], "").stdout;
    for (folder, rule) in [
        ("count", "10 seconds, or 21 in Java and 32 in Python"),
        ("count/hdu_2553", "a missing or extra last line end"),
        ("spoj_nqueen", "any solution"),
    ] {
        let row = help
            .lines()
            .find(|it| it.starts_with(&format!("    {folder} ")));
        assert!(row.is_some_and(|it| it.contains(rule)), "{help}");
    }
}
