//! Source files in each language, with the real compilers. `.ci/run` runs those that need more than Rust.

use crate::helpers::check_program_runs::*;
use crate::helpers::disguises::utf16;
use crate::helpers::programs::{
    binary, entries, finish, in_project, piped, scratch, start, wait_until, Scratch,
};
use std::fs;
use std::path::PathBuf;

/// A folder whose programs read n, and print the count.
const COUNT: &str = "leetcode_52";

const C: &str = r#"#include <stdio.h>
#include <stdlib.h>
int go(int all, int a, int b, int c) {
    int sum = a == all;
    for (int q = 1; q <= all; q *= 2) if (!(q & (a | b | c))) sum += go(all, a | q, (b | q) / 2, (c | q) * 2);
    return sum;
}
int main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    int *n = (int *) malloc(sizeof(int)); /* a leak */
    scanf("%d", n);
    printf("%d\n", go(~(~0 << *n), 0, 0, 0));
    volatile int empty[*n - *n];
    n = 0;
    fclose(fopen("log.txt", "w"));
}
"#;

const PYTHON: &str = "from itertools import permutations
n = int(input())  # 皇后
print(sum(len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == n for p in permutations(range(n))))
";

const JAVA: &str = "package homework.queens; // public class Wrong {
import java.util.Scanner;
class Search {
    static int go(int all, int a, int b, int c) {
        int sum = a == all ? 1 : 0;
        for (int q = 1; q <= all; q *= 2) if ((q & (a | b | c)) == 0) sum += go(all, a | q, (b | q) / 2, (c | q) * 2);
        return sum;
    }
}
public final class Queens {
    public static void main(String[] args) {
        System.out.println(Search.go((1 << new Scanner(System.in).nextInt()) - 1, 0, 0, 0));
    }
}
";

const RUST: &str = r#"#![allow(unused)]
fn go(all: u32, a: u32, b: u32, c: u32) -> u32 {
    let safe = (0..9).map(|i| 1 << i).filter(|q| q & all & !(a | b | c) != 0);
    u32::from(a == all) + safe.map(|q| go(all, a | q, (b | q) / 2, (c | q) * 2)).sum::<u32>()
}
fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", go((1 << n) - 1, 0, 0, 0));
}
"#;

fn assert_does_not_compile(file: &str, text: &str, message: &str) {
    let outcome = check_source(COUNT, file, text);
    let is_named = refused(&outcome, &format!("error: {file} does not compile\n"));
    assert!(is_named && refused(&outcome, message), "{outcome:?}");
}

#[test]
fn rust_is_built_with_overflow_checks() {
    let marked = utf16(&format!("\u{FEFF}{RUST}"), u16::to_le_bytes);
    assert_passed(&check_source(COUNT, "my 解答.rs", marked));
    let overflows = check_source(COUNT, "a.rs", RUST.replace("(1 << n) - 1", "n - 2"));
    assert_failed(
        &overflows,
        "crashed",
        &["subtract with overflow", "at a.rs:8: println!"],
    );
    assert_does_not_compile("a.rs", "fn main() { go() }", "a.rs:1:13");
}

#[test]
#[ignore = "needs gcc and g++; .ci/run runs it"]
fn c_and_cpp_are_built_as_on_a_judge() {
    let cpp = format!("static_assert(__cplusplus >= 202002L && __OPTIMIZE__);\n{C}");
    for (file, text) in [("my 解答.c", C), ("my 解答.cpp", &cpp), ("a.cc", &cpp)] {
        let outcome = check_source(COUNT, file, text);
        assert!(
            passed(&outcome) && !outcome.stdout.contains("Note:"),
            "{outcome:?}"
        );
    }
    assert_does_not_compile("a.cpp", "int main() { go(); }", "a.cpp:1:14: error");
    let returns_1 = check_source(COUNT, "a.c", C.replace("n = 0;", "return 1;"));
    assert_failed(&returns_1, "crashed", &["did not return 0"]);
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn python_is_run_and_its_last_line_is_shown() {
    assert_passed(&check_source(COUNT, "my 解答.py", PYTHON));
    assert_does_not_compile("a.py", "print(1", "SyntaxError");
    let noisy = "import sys\nprint('debug\\n' * 50, file=sys.stderr)\ndef f(): return [][1]\nf()";
    let says = ["IndexError: list index out of range\n    at a.py:3: def f()"];
    assert_failed(&check_source(COUNT, "a.py", noisy), "crashed", &says);
}

#[test]
#[ignore = "needs javac; .ci/run runs it"]
fn java_may_give_its_class_any_name() {
    assert_passed(&check_source(COUNT, "my 解答.java", JAVA));
    assert_passed(&check_source(
        COUNT,
        "a.java",
        JAVA.replace("public final ", ""),
    ));
    assert_does_not_compile("a.java", "public class B { int x = y; }", "a.java:1: error");
    let crash = check_source(
        COUNT,
        "a.java",
        JAVA.replace("return sum", "return new int[]{}[sum]"),
    );
    assert_failed(
        &crash,
        "crashed",
        &["ArrayIndexOutOfBounds", "at a.java:7: return"],
    );
}

#[test]
fn a_missing_compiler_is_named() {
    for (file, compiler) in [
        ("a.cpp", "g++"),
        ("a.c", "gcc"),
        ("a.py", "python3"),
        ("a.java", "javac"),
        ("a.rs", "rustc"),
    ] {
        let outcome = check_source_with(COUNT, file, "", |it| _ = it.env("PATH", "/none"));
        assert!(
            refused(&outcome, &format!("{file} needs {compiler}")),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_script_that_names_its_interpreter_is_a_command() {
    let folder = scratch();
    let script = folder.join("mine.py");
    write_script(&script, "echo 92");
    let case = in_project("testdata/count/size_8.in");
    assert_passed(&check(&case, &[script.to_str().unwrap()]));
}

/// A folder for `PATH`, with a `g++` that runs this `script` for a build.
fn compiler_that_runs(script: &str) -> Scratch {
    let folder = scratch();
    let commands = format!("[ \"$1\" = --version ] && exit\n{script}");
    write_script(&folder.join("g++"), &commands);
    folder
}

fn stuck_compiler() -> Scratch {
    compiler_that_runs("exec /bin/sleep 200")
}

/// Here the checked build fails first. Each further try could take a whole time limit.
#[test]
fn a_source_that_does_not_build_is_not_tried_with_weaker_checks() {
    let script =
        r#"echo "$*" >> "$0.log"; case "$*" in *-fsanitize*) ;; *) /bin/sleep 1; esac; exit 1"#;
    let path = compiler_that_runs(script);
    let outcome = check_source_with(COUNT, "a.cpp", "", |it| _ = it.env("PATH", &*path));
    assert!(refused(&outcome, "a.cpp does not compile"), "{outcome:?}");
    let builds = fs::read_to_string(path.join("g++.log")).unwrap();
    assert_eq!(builds.lines().count(), 2, "{builds}");
}

/// As on a busy machine, the address sanitizer is slow to say that it cannot start.
#[test]
fn a_sanitizer_that_gives_up_late_is_no_crash() {
    let path = compiler_that_runs(
        r#"case "$*" in
            *=address*) code='/bin/sleep 0.3; echo ReserveShadowMemoryRange >&2; exit 1' ;;
            *) code='echo 92' ;;
        esac
        for last_word in "$@"; do program=$last_word; done
        printf '#!/bin/sh\n%s\n' "$code" > "$program"
        /bin/chmod +x "$program""#,
    );
    let case = "count/size_8.in";
    let outcome = check_source_with(case, "a.cpp", "", |it| _ = it.env("PATH", &*path));
    let is_named = outcome.stdout.contains("could not check for an index");
    assert!(passed(&outcome) && is_named, "{outcome:?}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_build_has_a_time_limit() {
    let path = stuck_compiler();
    let outcome = check_source_with(COUNT, "a.cpp", "", |it| _ = it.env("PATH", &*path));
    assert!(refused(&outcome, "not built within 60s"), "{outcome:?}");
}

#[test]
fn the_temporary_folder_goes_even_if_the_check_is_killed() {
    let (path, temporary) = (stuck_compiler(), scratch());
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

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc; .ci/run runs it"]
fn checks_that_cannot_be_made_are_named() {
    let folder = scratch();
    let check_under_a_cap = |text: &str| {
        fs::write(folder.join("a.c"), text).unwrap();
        let mut shell = piped("sh");
        shell.args(["-c", "ulimit -v 4000000; exec \"$0\" \"$1\" a.c"]);
        shell
            .arg(binary("check_program"))
            .arg(in_project("testdata").join(COUNT));
        finish(start(shell.current_dir(&*folder), ""))
    };
    let outcome = check_under_a_cap(C);
    let is_named = outcome
        .stdout
        .contains("could not check for an index through a pointer");
    assert!(passed(&outcome) && is_named, "{outcome:?}");
    let bad = check_under_a_cap(&C.replace("n = 0;", "static volatile int a[9]; a[*n] = 0;"));
    assert_failed(
        &bad,
        "crashed",
        &["size_9.in", "The checked build stopped", "could not check"],
    );
}

#[test]
#[ignore = "needs gcc; .ci/run runs it"]
fn only_the_plain_builds_time_counts() {
    let slow = C.replace(
        "    n = 0;",
        "#ifdef __SANITIZE_ADDRESS__\nfor (;;) sleep(1);\n#endif",
    );
    let slow = "#include <unistd.h>\n".to_owned() + &slow;
    let outcome = check_source_with("count/size_4.in", "a.c", slow, |it| {
        _ = it.arg("--seconds=2")
    });
    let has_note = outcome.stdout.contains("the checked build ran out of time");
    assert!(passed(&outcome) && has_note, "{outcome:?}");
}
