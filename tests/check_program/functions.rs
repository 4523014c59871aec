//! Functions as students save them: in a plug-in's template, in C, or for a judge with no driver.

use crate::helpers::programs::{in_project, run_with};
use crate::runs::*;

const CASE: &str = "leetcode_52/size_8.in";

const JETBRAINS: &str = "package leetcode.editor.cn;
public class NQueensIi {
    public static void main(String[] args) { Solution solution = new NQueensIi().new Solution(); }
    //leetcode submit region begin(Prohibit modification and deletion)
    class Solution {
        public int totalNQueens(int n) { return new Pair<>(n, 92).getValue(); }
    }
    //leetcode submit region end(Prohibit modification and deletion)
}";

const LEETGO: &str = r#"use leetgo_rs::*;
struct Solution;
// @lc code=begin
impl Solution {
    pub fn total_n_queens(n: i32) -> i32 { 92 }
}
// @lc code=end
fn helper() -> i32 { 92 }
fn main() { let n: i32 = deserialize(&read_line()); }"#;

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn only_the_lines_between_a_plug_ins_marks_are_used() {
    let outcome = check_source(CASE, "a.rs", LEETGO.replace('\n', "\r\n"));
    let is_said = outcome.stdout.contains("only lines 4 to 6 were used");
    assert!(passed(&outcome) && is_said, "{outcome:?}");
    let nvim = LEETGO.replace("@lc code=begin", "@leet start");
    let nvim = nvim.replace("@lc code=end", "@leet end");
    assert_passed(&check_source(CASE, "a.rs", nvim));
    let outside = check_source(CASE, "a.rs", LEETGO.replacen("92", "helper()", 1));
    assert!(refused(&outside, "a.rs:5:") && refused(&outside, "plug-in's marks"));
}

#[test]
#[ignore = "needs python3 and javac; .ci/run runs it"]
fn the_templates_for_java_and_python_work_and_keep_their_line_numbers() {
    assert_passed(&check_source(CASE, "a.java", JETBRAINS));
    let own_pair =
        "class Pair<K, V> { Pair(K k, V v) {} int getValue() { return 92; } } class Solution";
    assert_passed(&check_source(
        CASE,
        "a.java",
        JETBRAINS.replace("class Solution", own_pair),
    ));
    let python = "from leetgo_py import *\n# @lc code=start\nclass Solution:
    def totalNQueens(self, n): return array('i', [90])[0] + array.array('i', [2])[0]\n# @lc code=end";
    assert_passed(&check_source(CASE, "a.py", python));
    let crash = check_source(CASE, "a.py", python.replace("[2]", "[]"));
    assert_failed(&crash, "crashed", &["at a.py:4: def", "plug-in's marks"]);
}

const C: &str = r#"
static int queens[9];
static void search(int row, int n, char ***boards, int *count) {
    if (row == n) {
        char **board = boards[(*count)++] = malloc(n * sizeof(char *));
        for (int r = 0; r < n; r++) {
            board[r] = memset(calloc(n + 1, 1), '.', n);
            board[r][queens[r]] = 'Q';
        }
    }
    for (int c = 0; row < n && c < n; c++) {
        bool is_safe = true;
        for (int r = 0; r < row; r++) is_safe &= queens[r] != c && abs(queens[r] - c) != row - r;
        queens[row] = c;
        if (is_safe) search(row + 1, n, boards, count);
    }
}
char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    char ***boards = malloc(400 * sizeof(char **));
    *returnSize = 0;
    search(0, n, boards, returnSize);
    *returnColumnSizes = malloc(400 * sizeof(int));
    for (int i = 0; i < 400; i++) (*returnColumnSizes)[i] = n;
    puts("debugging");
    return boards;
}
int totalNQueens(int n) { int count = 0, *sizes; solveNQueens(n, &count, &sizes); return count; }
"#;

#[test]
#[ignore = "needs gcc; .ci/run runs it"]
fn a_function_in_c_works_as_it_is_typed() {
    assert_passed(&check_source("leetcode_51", "a.c", C));
    let with_main = C.to_owned() + "int main() { return totalNQueens(4); }";
    let with_main = with_main.replace("(int n) { int count", "(int N) { int n = N, count");
    assert_passed(&check_source("leetcode_52", "a.c", with_main));
    let stale = C
        .replace("*returnSize = 0;", "")
        .replace("int count = 0, *sizes", "static int count, *sizes");
    let outcome = check_source("leetcode_52/size_5.in", "a.c", stale);
    assert_failed(&outcome, "wrong answer", &["Is state left over"]);
    let pool = "static int pool[400], used; for (int i = 0; i < count; i++) pool[used++] = i;";
    let never_emptied = C.replace("return count;", &format!("{pool} return count + pool[0];"));
    let outcome = check_source("leetcode_52", "a.c", never_emptied);
    assert_failed(&outcome, "crashed", &["size_9.in", "Is state left over"]);
    let unended = check_source("leetcode_51", "a.c", C.replace("n + 1, 1", "n, 1"));
    assert_failed(&unended, "crashed", &["heap-buffer-overflow"]);
}

#[test]
#[ignore = "needs python3, g++ and javac; .ci/run runs it"]
fn a_function_that_nothing_calls_is_told_so_after_its_build_or_its_run() {
    let (nested, no_main) = (JETBRAINS.replace("submit", ""), "add a main");
    #[rustfmt::skip]
    let cases = [
        ("leetcode_52", "a.java", &*nested, 2, "it lacks totalNQueens in an outermost class Solution"),
        ("leetcode_52", "a.cpp", "int totalNQueens(int n) { return 1; }", 2, "it lacks totalNQueens in"),
        ("leetcode_52", "a.c", "int totalNqueens(int n) { return 1; }", 2, "it lacks LeetCode's function totalNQueens"),
        ("codewars_n_queens", "a.cpp", "int solve(int input) { return 1; }", 2, no_main),
        ("count", "a.c", "int totalNQueens(int n) { return 1; }", 2, "testdata/leetcode_52"),
        ("nowcoder_nc39", "a.cpp", "class Solution { public: int Nqueen(int n) { return 1; } };", 2, no_main),
        ("nowcoder_nc39", "a.java", "public class Solution { public int Nqueen(int n) { return 1; } }", 1, no_main),
        ("nowcoder_nc39", "a.java", "class Solution { int Nqueen(int n) { return 1; } }", 1, no_main),
        ("codewars_n_queens", "a.py", "import re\nN = 8\ndef queens(n, fixed):\n  print(n)", 1, no_main),
        ("codewars_n_queens", "a.rs", "pub fn solve_n_queens(n: usize) {}", 2, no_main),
    ];
    for (folder, file, text, status, advice) in cases {
        let outcome = check_source(folder, file, text);
        let is_told = outcome.stdout.contains(advice) || outcome.stderr.contains(advice);
        assert!(folder != "leetcode_52" || !outcome.stderr.contains(no_main));
        assert!(
            is_told && outcome.status == Some(status),
            "{text}: {outcome:?}"
        );
    }
    let printed_before = check_source("count", "a.py", "if input() == '1': print(1)");
    assert!(failed(&printed_before, "printed nothing") && !failed(&printed_before, no_main));
    let lacks_another = check_source("count", "a.cpp", "int f(); int main() { return f(); }");
    assert!(refused(&lacks_another, "f()") && !refused(&lacks_another, no_main));
}

#[test]
#[ignore = "needs g++ and javac; .ci/run runs it"]
fn a_silent_program_that_has_a_main_is_asked_about_files() {
    let usaco = r#"#include <cstdio>
        int main() {
            freopen("checker.in", "r", stdin);
            freopen("checker.out", "w", stdout);
            puts("92");
        }"#;
    let java = "class Main { public static void main(String[] words) {} }";
    let rust = "pub fn solve_n_queens(n: usize) {} fn main() {}";
    for (file, text) in [("a.cpp", usaco), ("a.java", java), ("a.rs", rust)] {
        let outcome = check_source("count/size_8.in", file, text);
        let advice = "If it reads or writes files, as with freopen, use stdin and stdout here.";
        let is_asked = failed(&outcome, &format!("printed nothing.\n{advice}"));
        assert!(is_asked && !failed(&outcome, "add a main"), "{outcome:?}");
    }
}

#[test]
#[ignore = "needs gcc and g++; .ci/run runs it"]
fn what_leetcode_refuses_fails_only_there() {
    let print = "\nint main() { printf(\"%d\\n\", totalNQueens(8)); }";
    #[rustfmt::skip]
    let faults = [
        ("a.cpp", "if (n > 0) return 92;", "return-type"),
        ("a.cpp", "char *volatile row = new char[n]; delete row; return 92;", "alloc-dealloc-mismatch"),
        ("a.c", "return later(); } int later(void) { return 92;", "implicit declaration"),
        ("a.c", "volatile int all = ~(-1 << n); return 92;", "left shift of negative value"),
    ];
    for (file, body, says) in faults {
        let function = format!("int totalNQueens(int n) {{ {body} }}");
        let solution = match file {
            "a.cpp" => format!("struct Solution {{ {function} }};\nint main() {{ puts(\"\"); }}"),
            _ => function.clone(),
        };
        let outcome = check_source(CASE, file, solution);
        assert!(
            refused(&outcome, says) || failed(&outcome, says),
            "{outcome:?}"
        );
        assert!(!outcome.stdout.contains("luck"), "{outcome:?}");
        if !body.contains("delete") {
            let whole = format!("#include <stdio.h>\n{function}{print}");
            assert_passed(&check_source("count/size_8.in", file, whole));
        }
    }
}

#[test]
#[ignore = "needs gcc; .ci/run runs it"]
fn a_missing_uthash_is_explained() {
    for start in [
        "#include \"uthash.h\"",
        "struct Seen { UT_hash_handle hh; };",
    ] {
        let outcome = check_source(CASE, "a.c", format!("{start}\n{C}"));
        assert!(refused(&outcome, "LeetCode has uthash.h"), "{outcome:?}");
    }
}

#[test]
#[ignore = "needs gcc; .ci/run runs it"]
fn a_whole_program_in_c_may_use_leetcodes_name() {
    let text = "#include <stdio.h>\nvoid totalNQueens(int n, int row) { puts(\"92\"); }
        int main() { totalNQueens(8, 0); }";
    assert_passed(&check_source(CASE, "a.c", text));
}

/// The script stands for a driver whose calls take long only together.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_drivers_calls_do_not_share_one_limit() {
    let check = |one_call: &str| {
        let script = format!("[ $LEETCODE_ONE_CALL ] && sleep {one_call} || sleep 4; echo 92");
        let case = in_project("testdata").join(CASE);
        let arguments = ["--seconds=2", case.to_str().unwrap(), "sh", "-c", &script];
        run_with("check_program", &arguments, "")
    };
    assert_passed(&check("0.1"));
    assert_failed(&check("4"), "too slow", &["stopped after 2s"]);
}
