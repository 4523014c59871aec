//! Old, new and broken compilers. A script stands in for most of them.

use crate::helpers::programs::*;
use crate::runs::*;
use std::fs;
use std::path::PathBuf;

/// A `g++` that knows no C++. `script` may refuse a build, or set the `code` of its program,
/// which is a shell script too. `$output` is the program's name.
fn compiler(script: &str) -> Scratch {
    let commands = format!(
        r#"[ "$1" = --version ] && exit
        echo "$*" >> "$0.log"
        for word in "$@"; do output=$word; done
        code='echo 92'
        {script}
        printf '#!/bin/sh\n%s\n' "$code" > "$output"
        chmod +x "$output""#
    );
    stand_in("g++", &commands)
}

/// The start of a script for a compiler that lacks these `flags`, a pattern of the shell.
fn lacking(flags: &str) -> String {
    format!(
        r#"for word in "$@"; do case $word in {flags})
            echo "g++: error: unrecognized command line option '$word'" >&2; exit 1
        esac; done
        "#
    )
}

fn builds(compiler: &Scratch) -> String {
    fs::read_to_string(compiler.join("g++.log")).unwrap()
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn both_builds_get_the_newest_standard_that_takes_the_file() {
    let path = compiler(&(lacking("*++2b") + "case $* in *++2a*submission*) exit 1; esac"));
    let outcome = check_using(&path, "a.cpp", "");
    let start = "Passed: 1 of 1.\nSource:  a.cpp, with g++ as C++17\n";
    assert!(outcome.stdout.starts_with(start), "{outcome:?}");
    let builds = builds(&path);
    let last = builds.lines().rfind(|it| it.ends_with("-o checked"));
    assert!(last.unwrap().contains("++1z"), "{builds}");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn the_errors_are_those_of_the_newest_standard_that_the_compiler_has() {
    let path = compiler(&(lacking("*++2?") + r#"printf 'oops\n%s\n' "$*"; exit 1"#));
    let outcome = check_using(&path, "a.cpp", "");
    assert!(refused(&outcome, "does not compile\n\noops\n") && refused(&outcome, "++1z"));
    assert!(!builds(&path).contains("trap"), "no weaker check is tried");
}

/// As under MinGW 8, the library itself fails under the newer standards.
#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_syntax_check_finds_the_standard_whose_error_is_the_users() {
    let errors = r"case $* in
        *++2a*|*++1z*) printf 'In file included from submission.cpp:1:\nfs_path.h:2:3: error: no\n' ;;
        *) echo submission.cpp:4:5: error: typo
    esac; exit 1";
    let path = compiler(&(lacking("*++2b") + errors));
    let outcome = check_using(&path, "a.cpp", "");
    assert!(refused(&outcome, "a.cpp:4:5: error: typo") && !refused(&outcome, "fs_path"));
    let builds = builds(&path);
    let mut older = builds.lines().filter(|build| build.contains("++1"));
    assert!(
        older.all(|build| build.contains("-fsyntax-only")),
        "{builds}"
    );
}

#[test]
#[ignore = "needs g++; .ci/run runs it"]
fn cpp_of_each_age_is_built() {
    for (code, standard) in [
        (
            "int main() { char s[9]; cin >> s + 1; cout << 92; }",
            "C++17",
        ),
        ("int size = 92; int main() { cout << size; }", "C++14"),
        ("int main() { cout << 92 + 0uz; }", "C++23"),
    ] {
        let text = format!("#include <iostream>\nusing namespace std;\n{code}");
        let outcome = check_source("count/size_8.in", "a.cpp", text);
        let is_named = outcome
            .stdout
            .contains(&format!("with g++ as {standard}\n"));
        assert!(passed(&outcome) && is_named, "{outcome:?}");
    }
}

/// New compilers make errors of these warnings by themselves.
#[test]
#[ignore = "needs clang; .ci/run runs it"]
fn old_c_is_built_by_a_new_compiler() {
    let strict = "-Werror=implicit-int -Werror=implicit-function-declaration";
    let without_w = r#"for word in "$@"; do shift; [ "$word" = -w ] || set -- "$@" "$word"; done"#;
    let path = stand_in("gcc", &format!("{without_w}\nexec clang {strict} \"$@\""));
    let text = r#"f(n) { if (n) return; } main() { f(1); printf("%d\n", abs(-92)); }"#;
    assert_passed(&check_using(&path, "a.c", text));
}

#[test]
#[ignore = "needs javac; .ci/run runs it"]
fn java_runs_on_the_jdk_that_built_it() {
    let path = stand_in("java", "echo UnsupportedClassVersionError >&2; exit 1");
    let text = "class Main { public static void main(String[] a) { System.out.println(92); } }";
    assert_passed(&check_using(&path, "a.java", text));
}

#[test]
#[ignore = "needs python3 and javac; .ci/run runs it"]
fn messages_are_in_english_and_utf_8_on_any_system() {
    let check = |file: &str, text: &str| {
        check_source_with("count/size_8.in", file, text, |command| {
            command.env(
                "JAVA_TOOL_OPTIONS",
                "-Duser.language=ja -Dfile.encoding=GBK",
            );
            command.env("PYTHONIOENCODING", "gbk");
        })
    };
    let unknown = check("a.java", "class Main { int x = 皇后; }");
    assert!(refused(&unknown, "cannot find symbol") && refused(&unknown, "皇后"));
    let java =
        r#"class Main { public static void main(String[] a) { System.out.print("皇后"); } }"#;
    for (file, text) in [("a.java", java), ("a.py", "print('皇后')")] {
        assert_failed(&check(file, text), "wrong answer", &["\"皇后\""]);
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn gcc_5_gets_the_checks_that_it_has() {
    let traps = "case $output$* in checked*trap*) code='kill -ILL $$'; esac";
    let path = compiler(&(lacking("*bounds-strict*|*shift-base*") + traps));
    let says = [
        "may accept it by luck",
        "stopped at a trap",
        "no such check",
    ];
    assert_failed(&check_using(&path, "a.cpp", ""), "crashed", &says);
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_sanitizer_that_does_not_start_gives_way_to_the_next_checks() {
    for code in ["kill -SEGV $$", "yes AddressSanitizer:DEADLYSIGNAL >&2"] {
        let path = compiler(&format!("case $* in *=address*) code='{code}'; esac"));
        let outcome = check_using(&path, "a.cpp", "");
        let reason = "an index through a pointer: the sanitizer does not start here.";
        assert!(
            passed(&outcome) && first_line(&outcome).ends_with(reason),
            "{outcome:?}"
        );
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_checked_run_that_dies_with_no_finding_is_tried_again_and_is_no_bug() {
    let check = |code: &str| {
        let path = compiler(&format!("[ $output = checked ] && code='{code}'"));
        check_using(&path, "a.cpp", "")
    };
    let always = check("kill -SEGV $$");
    assert!(passed(&always) && first_line(&always).ends_with("died with no finding."));
    let once = check("mkdir died && kill -SEGV $$; echo runtime error: index 9 >&2; exit 1");
    assert_failed(&once, "crashed", &["runtime error: index 9"]);
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_checked_build_that_aborts_has_found_something_in_any_words() {
    let library = "echo /a/long/path/vector.h:4: new words >&2";
    let sanitizer = "echo AddressSanitizer:DEADLYSIGNAL >&2; \
        echo ERROR: AddressSanitizer: ABRT on unknown address >&2; exit 1";
    for (code, says) in [
        (
            format!("{library}; kill -ABRT $$"),
            "    vector.h:4: new words",
        ),
        (
            format!("{library}; kill -ILL $$"),
            "    vector.h:4: new words",
        ),
        (
            format!("{library}; {sanitizer}"),
            "    vector.h:4: new words",
        ),
        ("kill -ABRT $$".into(), "with no message"),
    ] {
        let path = compiler(&format!("[ $output = checked ] && code='{code}'"));
        assert_failed(&check_using(&path, "a.cpp", ""), "crashed", &[says]);
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn luck_is_named_only_if_the_plain_build_passes_every_case() {
    let path = compiler("[ $output = checked ] && code='kill -ABRT $$' || code='echo 1'");
    let outcome = check_source_with("count", "a.cpp", "", |command| {
        command.env("PATH", format!("{}:/bin:/usr/bin", path.display()));
    });
    assert_failed(
        &outcome,
        "crashed",
        &["size_1.in (0", "it fails size_2.in: wrong answer"],
    );
    assert!(!failed(&outcome, "luck"), "{outcome:?}");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn when_both_builds_fail_both_are_shown() {
    let report = "ERROR: AddressSanitizer: global-buffer-overflow on address 0x1
0x1 is located 0 bytes after global variable '__ioinit' defined in 'iostream'
0x1 is located 4 bytes before global variable 'rising' defined in 'submission.cpp'";
    let path = compiler(
        r#"case $output in plain) code='echo 93' ;; checked) code="cat '$0.txt' >&2; exit 1"; esac"#,
    );
    fs::write(path.join("g++.txt"), report).unwrap();
    let outcome = check_using(&path, "a.cpp", "");
    let says = ["found    \"93\"", "4 bytes before global variable 'rising'"];
    assert_failed(&outcome, "wrong answer", &says);
    assert!(!failed(&outcome, "__ioinit") && !failed(&outcome, "luck"));
}

/// The real limit would be a long wait, so a copy of the project gets a short one.
#[test]
#[ignore = "builds a copy of the project; .ci/run runs it"]
fn a_build_has_a_time_limit_which_only_the_plain_one_must_keep() {
    let copy = copy_of_the_project();
    let file = copy.join("src/bin/check_program/building/workshop.rs");
    let source = fs::read_to_string(&file).unwrap();
    fs::write(file, source.replace("from_secs(60)", "from_secs(2)")).unwrap();
    assert_eq!(cargo(&copy, "build --bin check_program").status, Some(0));
    fs::write(copy.join("a.cpp"), "").unwrap();
    let check = |script: &str| {
        let path = compiler(script);
        let mut command = piped(copy.join("target/debug/check_program"));
        command.env("PATH", format!("{}:/bin:/usr/bin", path.display()));
        command.args(["testdata/count/size_8.in", "a.cpp"]);
        finish(start(command.current_dir(&*copy), ""))
    };
    let checked = check("[ $output = checked ] && exec sleep 200");
    assert!(passed(&checked) && first_line(&checked).contains("ran out of time"));
    let plain = check("exec sleep 200");
    assert!(refused(&plain, "not built within 2s"), "{plain:?}");
}

/// A program that may not be run is refused just as one in a folder that is mounted noexec.
#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_temporary_folder_that_is_of_no_use_is_named() {
    let noexec = check_using(&compiler(r#": > "$output"; exit"#), "a.cpp", "");
    let is_named = refused(&noexec, "临时 files\": ") && refused(&noexec, "noexec");
    assert!(is_named && !refused(&noexec, "no program"), "{noexec:?}");

    let folder = scratch();
    let missing = folder.join("missing");
    let says = format!(
        "cannot write in the temporary folder \"{}\"",
        missing.display()
    );
    fs::write(folder.join("a.cpp"), "").unwrap();
    for program in ["a.cpp", "cat"] {
        let mut command = piped(binary("check_program"));
        command.arg(in_project("testdata/count")).arg(program);
        command.current_dir(&*folder).env("TMPDIR", &missing);
        let outcome = finish(start(&mut command, ""));
        assert!(refused(&outcome, &says), "{outcome:?}");
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn the_temporary_folder_goes_even_if_the_check_is_killed() {
    let (path, temporary) = (compiler("exec sleep 200"), scratch());
    fs::write(path.join("a.cpp"), "").unwrap();
    let mut command = piped(binary("check_program"));
    command
        .arg(in_project("testdata/count"))
        .arg(path.join("a.cpp"));
    let search_path = format!("{}:/bin:/usr/bin", path.display());
    let process = start(
        command.env("PATH", search_path).env("TMPDIR", &*temporary),
        "",
    );
    let has_copy = |folder: &PathBuf| folder.join("submission.cpp").exists();
    wait_until("it builds", || entries(&temporary).iter().any(has_copy));
    drop(process); // this kills it
    wait_until("the folder is gone", || entries(&temporary).is_empty());
}

#[test]
#[ignore = "needs PYTHON_3_8, the path of that Python; .ci/run runs it"]
fn the_python_driver_runs_on_3_8() {
    let python = std::env::var_os("PYTHON_3_8").expect("PYTHON_3_8 is the path of Python 3.8");
    let version = finish(start(piped(&python).arg("--version"), ""));
    assert!(version.stdout.starts_with("Python 3.8."), "{version:?}");
    let path = stand_in("python3", r#"exec "$PYTHON_3_8" "$@""#);
    let class = "class Solution:\n def totalNQueens(self, n: int) -> list[int]: return 92";
    let outcome = check_source_with("leetcode_52/size_8.in", "a.py", class, |it| {
        _ = it.env("PATH", &*path)
    });
    assert_passed(&outcome);
}
