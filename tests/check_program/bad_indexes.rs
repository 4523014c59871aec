//! An index outside each kind of array is found, with its line. `.ci/run` runs these.

use crate::helpers::programs::{finish, in_project, piped, scratch, start};
use crate::runs::*;
use std::fs;

const CASE: &str = "count/size_8.in";

/// It prints the right count, whatever line 9 does.
fn program(declaration: &str, statement: &str) -> String {
    format!(
        "#include <array>\n#include <bitset>\n#include <cstdio>\n#include <string>\n#include <vector>
using namespace std; {declaration};
int main() {{
    int n; scanf(\"%d\", &n); fputs(\"debug\\n\", stderr);
    {statement};
    puts(\"92\");
}}"
    )
}

#[test]
#[ignore = "needs g++; .ci/run runs it"]
fn a_bad_index_fails_although_the_output_is_right() {
    #[rustfmt::skip]
    let kinds = [
        ("int a[8]", "a[n] = 1", "index 8 out of bounds"),
        ("struct { int x; int a[8]; } s[2], *p = s", "p->a[n] = 1", "index 8 out of bounds"),
        ("int *a = new int[8]", "a[n] = 1", "heap-buffer-overflow"),
        ("vector<int> a(8)", "a.reserve(99); a[n] = 1", "out-of-bounds index 8"),
        ("vector<bool> a(8)", "a[n] = true", "out-of-bounds index 8"),
        ("string a(7, '.')", "a[n] = 'Q'", "__pos <= size()"),
        ("array<int, 8> a", "a[n] = 1", "size()"),
        ("bitset<8> a", "a[n] = true", "out-of-bounds index 8"),
        ("char grid[8][8]", "sscanf(\"........\", \"%s\", grid[7])", "global variable 'grid'"),
        ("", "char row[8]; sscanf(\"........\", \"%s\", row)", "the variable 'row'"),
    ];
    for (declaration, statement, says) in kinds {
        let outcome = check_source(CASE, "mine.cpp", program(declaration, statement));
        assert_failed(
            &outcome,
            "crashed",
            &[
                says,
                "may accept it by luck",
                &format!("at mine.cpp:9: {statement}"),
            ],
        );
        assert!(!outcome.stdout.contains("Shadow"), "{outcome:?}");
    }
}

#[test]
#[ignore = "needs g++; .ci/run runs it"]
fn a_program_that_the_user_built_gets_its_line_too() {
    let folder = scratch();
    let text = program("char grid[8][8]", "sscanf(\"........\", \"%s\", grid[7])");
    fs::write(folder.join("mine.cpp"), text).unwrap();
    let mut compiler = piped("g++");
    compiler.args(["-g", "-fsanitize=address", "mine.cpp"]);
    assert_eq!(
        finish(start(compiler.current_dir(&*folder), "")).status,
        Some(0)
    );
    let built = folder.join("a.out");
    let outcome = check(
        &in_project("testdata").join(CASE),
        &[built.to_str().unwrap()],
    );
    assert_failed(&outcome, "crashed", &["'grid'", "at mine.cpp:9"]);
}

/// As on a Mac, `g++` is clang with libc++, which has no `bits/stdc++.h`.
#[test]
#[ignore = "needs clang++ and libc++; .ci/run runs it"]
fn clang_gets_its_own_flags_and_the_missing_header() {
    let path = stand_in("g++", "exec clang++ -stdlib=libc++ \"$@\"");
    let check = |statement: &str| {
        let text = program("int a[8]", statement).replace("<array>", "<bits/stdc++.h>");
        check_using(&path, "mine.cpp", &text)
    };
    let right = check("a[n - 1] = 1");
    assert_passed(&right);
    // An old libc++ cannot look for this, and then the first line must say so.
    let in_string = check("string s(7, '.'); s.reserve(99); s[n] = 'Q'");
    let is_named = first_line(&in_string).contains("libc++ is too old");
    assert!(
        is_named || failed(&in_string, "out of bounds"),
        "{in_string:?}"
    );
    assert_failed(&check("a[n] = 1"), "crashed", &["at mine.cpp:9"]);
}
