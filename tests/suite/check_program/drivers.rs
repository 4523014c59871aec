//! The drivers for LeetCode's `class Solution`. They need python3 and g++; `.ci/run` runs these.

use crate::helpers::check_program_runs::{check, failed, passed};
use crate::helpers::programs::{finish, in_project, piped, scratch, start, Outcome};
use std::fs;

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
fn the_python_driver_does_what_leetcode_does() {
    let both = PYTHON.to_owned() + PYTHON_52;
    assert!(passed(&python("leetcode_51", PYTHON, &[])));
    assert!(passed(&python("leetcode_51", &both, &["51"])));
    assert!(passed(&python("leetcode_52", &both, &[])));

    let stale = PYTHON.replace("        self.boards = deque()\n", "") + "    boards = deque()\n";
    assert!(failed(
        &python("leetcode_51", &stale, &[]),
        "Is state left over"
    ));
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
fn the_cpp_driver_does_what_leetcode_does() {
    let both = CPP.replace("// 52", CPP_52);
    assert!(passed(&cpp("leetcode_51", CPP, &["-std=c++11"])));
    assert!(passed(&cpp("leetcode_51", &both, &["-DPROBLEM=51"])));
    assert!(passed(&cpp("leetcode_52", &both, &["-O2", "-std=c++20"])));

    let stale = CPP.replace(
        "vector<vector<string>> boards",
        "inline static vector<vector<string>> boards",
    );
    assert!(failed(
        &cpp("leetcode_51", &stale, &["-std=c++17"]),
        "Is state left over"
    ));
}
