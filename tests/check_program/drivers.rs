//! The drivers for LeetCode's `class Solution`. `.ci/run` runs those that need more than Rust.

use crate::helpers::pasted_files::{pasted, COMMENTED};
use crate::helpers::programs::{finish, in_project, piped, scratch, start, Outcome};
use crate::runs::*;
use std::fs;

const STATE: &str = "Is state left over";

const PYTHON: &str = "
from dataclasses import dataclass

@dataclass
class Queen:
    column: 'int'

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.boards = deque()
        def search(queens):
            if len(queens) == n:
                self.boards.appendleft(['.' * c + 'Q' + '.' * (n - c - 1) for c in queens])
            for c in range(n):
                if all(abs(c - q) not in (0, len(queens) - r) for r, q in enumerate(queens)):
                    search(queens + [c])
        search([])
        print('debugging', math.gcd(n, 2), pow(2, n, 3))
        return list(self.boards)
";
const PYTHON_52: &str = "
    def totalNQueens(self, n: int) -> int:
        return len(self.solveNQueens(n))
";

const CPP: &str = r#"
class Solution {
    bool column[9], rising[17], falling[17]; // never set to false at the start
    vector<vector<string>> boards;
    void search(vector<string>& board, int r, int n) {
        if (r == n) boards.push_back(board);
        for (int c = 0; r < n && c < n; c++) {
            if (column[c] || rising[r + c] || falling[r - c + 8]) continue;
            column[c] = rising[r + c] = falling[r - c + 8] = true;
            board[r][c] = 'Q';
            search(board, r + 1, n);
            board[r][c] = '.';
            column[c] = rising[r + c] = falling[r - c + 8] = false;
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        search(board, 0, n);
        cout << "debugging" << endl;
        return boards;
    }
    // 52
};
"#;
const CPP_52: &str = "int totalNQueens(int n) { return (int) solveNQueens(n).size(); }";

fn python(problem: &str, source: &str, more: &[&str]) -> Outcome {
    let folder = scratch();
    let (driver, file) = (
        in_project("tests/drivers/leetcode.py"),
        folder.join("mine.py"),
    );
    fs::write(&file, source).unwrap();
    let command = ["python3", driver.to_str().unwrap(), file.to_str().unwrap()];
    check(
        &in_project("testdata").join(problem),
        &[&command, more].concat(),
    )
}

fn cpp(problem: &str, source: &str, more: &[&str]) -> Outcome {
    let folder = scratch();
    fs::write(folder.join("mine.cpp"), source).unwrap();
    let mut compiler = piped("g++");
    compiler.args(["-Wall", "-Wextra", "-Wpedantic", "-Werror", "mine.cpp"]);
    // This fills memory that was never set with a pattern that is not zero.
    compiler.args(["-ftrivial-auto-var-init=pattern", "-include"]);
    compiler
        .arg(in_project("tests/drivers/leetcode.hpp"))
        .args(more);
    let compiled = finish(start(compiler.current_dir(&*folder), ""));
    assert_eq!(compiled, Outcome::answer(""));
    let program = folder.join("a.out");
    check(
        &in_project("testdata").join(problem),
        &[program.to_str().unwrap()],
    )
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn the_python_driver_works_by_hand() {
    let both = PYTHON.to_owned() + PYTHON_52;
    assert!(passed(&python("leetcode_51", PYTHON, &[])));
    assert!(passed(&python("leetcode_51", &both, &["51"])));
    assert!(passed(&python("leetcode_52", &both, &[])));

    let stale = PYTHON.replace("        self.boards = deque()\n", "") + "    boards = deque()\n";
    assert!(failed(&python("leetcode_51", &stale, &[]), STATE));
    let no_return = PYTHON.replace("return list", "list");
    assert!(failed(
        &python("leetcode_51", &no_return, &[]),
        "returned None"
    ));
    let misspelt = PYTHON.replace("solveNQueens", "solve");
    assert!(failed(
        &python("leetcode_51", &misspelt, &[]),
        "has no method"
    ));
}

#[test]
#[ignore = "needs g++; .ci/run runs it"]
fn the_cpp_driver_works_by_hand() {
    let both = CPP.replace("// 52", CPP_52);
    assert!(passed(&cpp("leetcode_51", CPP, &["-std=c++11"])));
    assert!(passed(&cpp("leetcode_51", &both, &["-DPROBLEM=51"])));
    assert!(passed(&cpp("leetcode_52", &both, &["-O2", "-std=c++20"])));

    let stale = CPP.replace(
        "vector<vector<string>> boards",
        "inline static vector<vector<string>> boards",
    );
    assert!(failed(&cpp("leetcode_51", &stale, &["-std=c++17"]), STATE));
}

const JAVA: &str = "
class Solution {
    List<List<String>> boards = new ArrayList<>();
    void search(List<Integer> queens, int n) {
        if (queens.size() == n) boards.add(queens.stream().map(c -> \".\".repeat(c) + 'Q' + \".\".repeat(n - c - 1)).collect(Collectors.toList()));
        for (int c = 0; c < n; c++) {
            int column = c, row = queens.size();
            if (IntStream.range(0, row).anyMatch(r -> queens.get(r) == column || Math.abs(queens.get(r) - column) == row - r)) continue;
            queens.add(c);
            search(queens, n);
            queens.remove(row);
        }
    }
    public List<List<String>> solveNQueens(int n) {
        System.out.println(\"debugging\");
        search(new ArrayList<>(), n);
        Collections.shuffle(boards, new Random(calls++));
        return boards;
    }
    static int calls;
    public int totalNQueens(int n) { return solveNQueens(n).size(); }
}
";

const RUST: &str = r#"
impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        println!("debugging");
        let (n, mut boards) = (n as usize, vec![Vec::<usize>::new()]);
        for row in 0..n {
            let is_safe = |b: &[usize], c: usize| (0..row).all(|r| ![0, row - r].contains(&b[r].abs_diff(c)));
            let longer = |b: &Vec<usize>| Vec::from_iter((0..n).filter(|&c| is_safe(b, c)).map(|c| [&b[..], &[c]].concat()));
            boards = boards.iter().flat_map(longer).collect();
        }
        let row = |&c: &usize| ".".repeat(c) + "Q" + &".".repeat(n - c - 1);
        boards.iter().map(|b| b.iter().map(row).collect()).collect()
    }
    pub fn total_n_queens(n: i32) -> i32 { Self::solve_n_queens(n).len() as i32 }
}
"#;

/// A class with both methods passes both folders, alone and with a `main` of its own.
fn assert_passes_as_typed(file: &str, class: &str, main: &str) {
    assert_passed(&check_source("leetcode_51", file, class));
    assert_passed(&check_source("leetcode_52", file, class.to_owned() + main));
}

fn assert_state_is_found(cases: &str, file: &str, class: &str) {
    assert_failed(&check_source(cases, file, class), "wrong answer", &[STATE]);
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn a_python_class_works_as_it_is_typed() {
    let both = PYTHON.to_owned() + PYTHON_52;
    let main = "\nsys.exit(print(Solution().totalNQueens(int(input())), io, statistics, datetime))";
    assert_passes_as_typed("a.py", &both, main);
    let generator = PYTHON.replace(
        "return list(self.boards)",
        "yield from map(tuple, self.boards)",
    );
    assert_passed(&check_source("leetcode_51", "a.py", generator));

    let class_set = both.replace(
        "return len(self.solveNQueens(n))",
        "self.seen.update(map(tuple, self.solveNQueens(n))); return len(self.seen)",
    );
    assert_state_is_found("leetcode_52", "a.py", &(class_set + "    seen = set()\n"));
    let second_call = both.replace(
        "len(self.solveNQueens(n))",
        "len(self.solveNQueens(n)) + (self.seen.append(n) or self.seen.count(n) - 1)",
    );
    assert_state_is_found("leetcode_52", "a.py", &(second_call + "    seen = []\n"));

    let other = check_source("leetcode_52", "a.py", PYTHON);
    assert!(failed(&other, "it lacks totalNQueens"), "{other:?}");
    let misspelt = PYTHON.replace("solveNQueens", "solve");
    let misspelt = check_source("leetcode_51", "a.py", misspelt);
    assert!(failed(&misspelt, "it lacks solveNQueens"), "{misspelt:?}");
}

/// The driver calls size 4 first, and a fault there is not one of size 1.
#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn a_fault_is_shown_on_its_own_size() {
    let class = "class Solution:\n    def totalNQueens(self, n): return [0, 1, 0, 0][n]";
    assert_failed(
        &check_source("leetcode_52", "a.py", class),
        "crashed",
        &["size_4.in (3 passed", "at a.py:2"],
    );
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn a_crash_on_another_size_is_not_called_state() {
    let class = "class Solution:\n    def totalNQueens(self, n): return {1: 1, 4: 2, 8: 92}[n]";
    let outcome = check_source("leetcode_52/size_8.in", "a.py", class);
    assert_failed(
        &outcome,
        "crashed",
        &["(0 passed", "4, 1 and 6", "KeyError: 6"],
    );
    assert!(!failed(&outcome, STATE), "{outcome:?}");
}

/// A call sleeps only if it is not the first of its run, so the time shown tells which it was.
#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn the_time_and_the_debug_output_are_those_of_one_call() {
    let class = "import time\ncalls = []\nclass Solution:\n  def totalNQueens(self, n):
    print('size', n); time.sleep(10 * (len(calls) == 1)); calls.append(n); return 92";
    let report = check_source("leetcode_52/size_8.in", "a.py", class).stdout;
    assert!(report.ends_with("it starts:\n    size 8\n"), "{report}");
    let (_, time) = report.split_once("size_8.in, ").unwrap();
    assert_eq!(time.find('.'), Some(1), "{report}");
}

#[test]
#[ignore = "needs g++; .ci/run runs it"]
fn a_cpp_class_works_as_it_is_typed() {
    let both = CPP.replace("// 52", CPP_52);
    assert_passes_as_typed(
        "a.cpp",
        &both,
        "int main() { cout << Solution().totalNQueens(4); }",
    );
    let remembered = both.replace(
        "return (int) solveNQueens(n).size();",
        "static int answer = solveNQueens(n).size(); return answer;",
    );
    assert_state_is_found("leetcode_52", "a.cpp", &remembered);
    let resized = CPP.replace(
        "vector<string> board(n,",
        "static vector<string> board; board.resize(n,",
    );
    assert!(failed(
        &check_source("leetcode_51", "a.cpp", resized),
        STATE
    ));
}

#[test]
#[ignore = "needs javac; .ci/run runs it"]
fn a_java_class_works_as_it_is_typed() {
    assert_passes_as_typed(
        "a.java",
        JAVA,
        "public class Try { public static void main(String[] a) {} }",
    );
    let stale = JAVA.replace(
        "    List<List<String>> boards",
        "static List<List<String>> boards",
    );
    assert_state_is_found("leetcode_52", "a.java", &stale);
    let uses_io = JAVA.replace("System.out", "new PrintWriter(System.out)");
    assert_passed(&check_source("leetcode_52/size_6.in", "a.java", uses_io));
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_rust_impl_works_as_it_is_typed() {
    assert_passes_as_typed("a.rs", RUST, "struct Solution; fn main() {}");
    let once = "static N: std::sync::OnceLock<i32> = std::sync::OnceLock::new(); let n = *N.get_or_init(|| n);";
    assert_state_is_found(
        "leetcode_52",
        "a.rs",
        &RUST.replace("println!(\"debugging\");", once),
    );
    for problem in ["leetcode_51", "leetcode_52"] {
        assert_passed(&check_source(problem, "a.rs", pasted(problem, COMMENTED)));
    }
}

#[test]
#[ignore = "needs python3, g++ and javac; .ci/run runs it"]
fn a_class_is_told_from_a_whole_program() {
    let counts_boards = PYTHON.replace("print('debugging', math.gcd(n, 2), pow(2, n, 3))", "");
    let counts_boards = format!(
        "from collections import *\nfrom typing import *{counts_boards}\
         print(len(Solution().solveNQueens(int(input()))))"
    );
    let reads_file_0 = format!("quote = '[\"' # it's\n{PYTHON}{PYTHON_52}n = int(open(0).read())");
    let nested = format!(
        "import java.util.*; import java.util.stream.*; public class Main {{ static {} \
         public static void main(String[] a) {{ \
         System.out.println(new Solution().totalNQueens(new Scanner(System.in).nextInt())); }} }}",
        JAVA.replace("System.out", "System.err")
    );
    let commented = format!(
        "/* old /* try */ char brace = '{{';{}",
        CPP.replace("// 52", CPP_52)
    );
    for (file, text) in [
        ("a.py", counts_boards),
        ("a.py", reads_file_0),
        (
            "a.py",
            "def solve_n_queens(n): return 4\nprint(f'{solve_n_queens(int(input()))}')".into(),
        ),
        ("a.java", nested),
        ("a.cpp", commented),
    ] {
        assert_passed(&check_source("leetcode_52/size_6.in", file, text));
    }
}
