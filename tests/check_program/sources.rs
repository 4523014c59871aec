//! Source files in each language, with the real compilers. `.ci/run` runs those that need more than Rust.

use crate::helpers::disguises::utf16;
use crate::helpers::programs::{binary, finish, in_project, piped, scratch, start};
use crate::runs::*;
use std::fs;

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
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn rust_is_built_as_on_a_judge() {
    let wraps = RUST.replace("(1 << n) - 1", "(0 - n + n + (1 << n)) - 1");
    let marked = utf16(&format!("\u{FEFF}{wraps}"), u16::to_le_bytes);
    assert_passed(&check_source(COUNT, "my 解答.rs", marked));
    let crashes = RUST.replace("(1 << n) - 1", "vec![0; 9][n as usize - 2]");
    let outcome = check_source(COUNT, "a.rs", crashes);
    assert_failed(&outcome, "crashed", &["at a.rs:8: println!"]);
    assert_does_not_compile("a.rs", "fn main() { go() }", "a.rs:1:");
}

#[test]
#[ignore = "needs Rust 1.88; .ci/run runs it"]
fn rust_gets_the_edition_that_it_needs() {
    let chain = "fn main() { if let Some(n) = Some(92) && n > 0 { println!(\"{n}\") } }";
    let outcome = check_source("count/size_8.in", "a.rs", chain);
    assert!(
        passed(&outcome) && outcome.stdout.contains("edition 2024"),
        "{outcome:?}"
    );
    let older = "fn main() { let gen = 92; println!(\"{gen}\") }";
    assert_passed(&check_source("count/size_8.in", "a.rs", older));
    for text in [chain, older] {
        let outcome = check_source(COUNT, "a.rs", text.replace("92", "typo"));
        assert!(refused(&outcome, "`typo`") && refused(&outcome, "1 previous error"));
    }
}

#[test]
#[ignore = "needs python3 and g++; .ci/run runs it"]
fn whatever_is_given_is_run() {
    let walk = "import sys\ndef walk(n): print(n + 84)\ntotal = walk(8)";
    let quotes =
        "#include <cstdio>\nconst char *none = \"\"\"\"\"\";\nint main() { puts(\"92\"); }";
    for (file, text) in [
        ("a.py", walk),
        ("a.py", "import sys; print(92)"),
        ("a.py", "n = 92; print(n)"),
        ("a.cpp", quotes),
    ] {
        for case in [
            "count/size_8.in",
            "nowcoder_nc39/size_8.in",
            "leetcode_52/size_8.in",
        ] {
            assert_passed(&check_source(case, file, text));
        }
    }
}

#[test]
#[ignore = "needs javac; .ci/run runs it"]
fn an_error_in_a_java_helper_is_shown_and_java_has_kattiss_stack() {
    let main = b"class Main { public static void main(String[] a) { Helper.print(); } }";
    let helper = b"class Helper { static void print() { System.out.println(typo); } }";
    let outcome = check_beside("count", &[("a.java", main), ("Helper.java", helper)]);
    assert!(refused(&outcome, "Helper.java:1: error"), "{outcome:?}");
    let options = "class Main { public static void main(String[] a) { System.out.println(
        java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()); } }";
    let outcome = check_source("count/size_8.in", "a.java", options);
    assert_failed(&outcome, "wrong answer", &["-Xss64m"]);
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
    let returns_1 = C.replace("n = 0;", r#"fprintf(stderr, "%p", n); return 1;"#);
    let returns_1 = check_source(COUNT, "a.c", returns_1);
    assert_failed(&returns_1, "crashed", &["did not return 0"]);
    assert!(!failed(&returns_1, "checked build"), "{returns_1:?}");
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
#[cfg_attr(not(unix), ignore = "needs Unix")]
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
#[ignore = "needs python3; .ci/run runs it"]
fn a_python_file_is_a_source_whatever_its_first_line() {
    let folder = scratch();
    let script = folder.join("mine.py");
    write_script(&script, "");
    fs::write(&script, format!("#!/no/such/python3\n{PYTHON}")).unwrap();
    let case = in_project("testdata/count/size_6.in");
    assert_passed(&check(&case, &[script.to_str().unwrap()]));
}

/// The second character ends in the byte of a backslash.
const GBK: &[u8] = b"\xBB\xCA\xD5\x5C\r\n";

#[test]
#[ignore = "needs python3, g++ and javac; .ci/run runs it"]
fn a_comment_in_gbk_fails_no_language() {
    for (file, start, code) in [
        ("a.c", "// ", C),
        ("a.cpp", "// ", C),
        ("a.py", "# ", PYTHON),
        ("a.py", "# coding: utf-8\n# ", PYTHON),
        ("a.java", "// ", JAVA),
        ("a.rs", "// ", RUST),
    ] {
        let text = [start.as_bytes(), GBK, code.as_bytes()].concat();
        assert_passed(&check_source("count/size_6.in", file, text));
    }
    let named = b"# coding: gbk\n\xBB\xCA = 4\nprint(\xBB\xCA)";
    assert_passed(&check_source("count/size_6.in", "a.py", named));
}

#[test]
#[ignore = "needs python3 and javac; .ci/run runs it"]
fn helpers_beside_a_source_are_found() {
    let module = ("helper.py", &b"TOTAL = 92"[..]);
    let program = b"from helper import *\nprint(TOTAL)";
    assert_passed(&check_beside("count", &[("a.py", program), module]));
    let class = b"from helper import *\nclass Solution:\n def totalNQueens(self, n): return TOTAL";
    let practice = ("random.py", &b"raise Exception"[..]);
    let files = [("leetcode.py", &class[..]), module, practice];
    assert_passed(&check_beside("leetcode_52", &files));

    let main = b"package p; class Test { public static void main(String[] a) {} }
        class Main { public static void main(String[] a) { System.out.println(Helper.total); } }";
    let helper = [
        b"package p; class Helper { static int total = 92; } //",
        GBK,
    ]
    .concat();
    let files = [
        ("a.java", &main[..]),
        ("Helper.java", &helper),
        ("Main.java", b"another student's"),
    ];
    assert_passed(&check_beside("count", &files));
    let class = b"class Solution { int totalNQueens(int n) { return Arrays.asList(92).get(0); } }";
    let files = [("a.java", &class[..]), ("Arrays.java", b"class Arrays {}")];
    assert_passed(&check_beside("leetcode_52", &files));
}

#[test]
#[ignore = "needs g++ and javac; .ci/run runs it"]
fn a_program_has_a_judges_stack_and_an_overflow_is_named() {
    let case = "count/size_8.in";
    let cpp = |megabytes: u32| {
        format!(
            "#include <cstdio>\nint main() {{ volatile char a[{megabytes} << 20];
            for (int i = sizeof a - 1; i >= 0; i -= 4096) a[i] = 1; puts(\"92\"); }}"
        )
    };
    let large = check_source(case, "a.cpp", cpp(100));
    assert_eq!(first_line(&large), "Passed: 1 of 1.", "{large:?}");
    let rust =
        "fn main() { let a = [92u8; 30 << 20]; println!(\"{}\", std::hint::black_box(&a)[7]) }";
    assert_passed(&check_source(case, "a.rs", rust));
    let java = "class Main { static int f(int n) { return n == 0 ? 92 : f(n - 1); }
        public static void main(String[] a) { System.out.println(f(300000)); } }";
    assert_passed(&check_source(case, "a.java", java));
    for (file, text) in [
        ("a.cpp", cpp(300)),
        ("a.rs", rust.replace("30 <<", "300 <<")),
        ("a.java", java.replace("300000", "-1")),
    ] {
        let outcome = check_source(case, file, text);
        assert_failed(&outcome, "crashed", &["It had a stack overflow"]);
    }
}

#[test]
#[ignore = "needs gcc; .ci/run runs it"]
fn a_failure_shows_the_warnings_on_the_users_file() {
    for (right, wrong, warning) in [
        (
            "int sum = a == all;",
            "int x, y, z, sum; sum += a == all; sum += 7;",
            "uninitialized",
        ),
        (
            "int sum = a == all;",
            "int sum = 0; if (a == all) sum == 1;",
            "statement with no effect",
        ),
    ] {
        let outcome = check_source(COUNT, "a.c", C.replace(right, wrong));
        assert_failed(
            &outcome,
            "wrong answer",
            &["The compiler warns:\n", warning],
        );
        assert!(!outcome.stdout.contains('?'), "{outcome:?}");
    }
}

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
    let reason = "could not check for an index through a pointer: the sanitizer does not start";
    let is_named = first_line(&outcome).contains(reason);
    assert!(passed(&outcome) && is_named, "{outcome:?}");
    let bad = check_under_a_cap(&C.replace("n = 0;", "static volatile int a[9]; a[*n] = 0;"));
    assert_failed(
        &bad,
        "crashed",
        &[
            "size_9.in",
            "It can mean:\n    an index outside",
            "could not check",
        ],
    );
}

#[test]
#[ignore = "needs gcc; .ci/run runs it"]
fn the_checked_build_has_a_limit_of_its_own() {
    let check = |statement: &str| {
        let late = format!("#ifdef __SANITIZE_ADDRESS__\n{statement}\n#endif");
        let text = "#include <unistd.h>\n".to_owned() + &C.replace("    n = 0;", &late);
        check_source_with("count/size_4.in", "a.c", text, |it| {
            _ = it.arg("--seconds=2")
        })
    };
    assert_failed(
        &check("sleep(4); n[1] = 0;"),
        "crashed",
        &["at a.c:18: sleep(4)"],
    );
    let endless = check("for (;;) sleep(1);");
    let is_named = first_line(&endless).ends_with("the checked build ran out of time.");
    assert!(passed(&endless) && is_named, "{endless:?}");
}
