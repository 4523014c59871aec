//! Judges an answer where any solution is right. It shares no code with the product.
//!
//! If the judge of your problem takes more than one output, do four things:
//! 1. Write "the judge takes any" in the comment at the top of the problem.
//! 2. Add its name to the `match` in `accepts` below, for its golden test.
//! 3. Give it a row in `FOLDERS` of `src/bin/check_program/judging/rules.rs`, for `check_program`.
//!    In `rule: AnySolution(Grid, Some("No Answer"))`, put your judge's `Notation` for a board, and
//!    its words for no solution, such as `NO`. Otherwise a right `.out` file is refused.
//! 4. That row's `read` names a reader in `questions.rs`, beside `rules.rs`. If none there reads your
//!    input, add one. Then run `check_program` on your folder: with a wrong reader, it may blame
//!    a right `.in` or `.out` file.
//!
//! In 2, 3 and 4, follow the problem that is most like yours, such as `eolymp_2764`.
//! These places know only the ways in which our judges write a board.

use std::collections::HashSet;

/// Whether `queens`, as a row and a column each, fill a board of `n` in peace.
pub fn is_solution(n: usize, queens: &[(usize, usize)]) -> bool {
    let distinct = |line: fn(i64, i64) -> i64| {
        let lines = queens.iter().map(|&(r, c)| line(r as i64, c as i64));
        lines.collect::<HashSet<_>>().len() == n
    };
    queens.len() == n
        && queens.iter().all(|&(r, c)| r < n && c < n)
        && distinct(|r, _| r)
        && distinct(|_, c| c)
        && distinct(|r, c| r + c)
        && distinct(|r, c| r - c)
}

/// Whether `columns` are a solution that keeps each row's `given` column.
pub fn completes(given: &[Option<usize>], columns: &[usize]) -> bool {
    let queens: Vec<(usize, usize)> = columns.iter().copied().enumerate().collect();
    let keeps = |(given, &column): (&Option<usize>, &usize)| given.unwrap_or(column) == column;
    is_solution(given.len(), &queens) && given.iter().zip(columns).all(keeps)
}

/// Whether the judge of `problem` takes `found`, where `expected` is one right answer.
/// The format is held to the byte either way.
pub fn accepts(problem: &str, input: &str, expected: &str, found: &str) -> bool {
    let words = input.split(|c: char| !c.is_ascii_digit());
    let mut numbers = words.filter_map(|word| word.parse::<usize>().ok());
    let lines: Vec<&str> = found.split_terminator('\n').collect();
    let listed = |line: &str| -> Vec<usize> {
        let column = |word: &str| (word.parse().unwrap_or(0usize)).wrapping_sub(1);
        line.split(' ').map(column).collect()
    };
    let is_right = match problem {
        "eolymp_2764" => {
            lines.len() == 1 && completes(&vec![None; numbers.next().unwrap()], &listed(lines[0]))
        }
        "spoj_nqueen" => lines.iter().all(|line| {
            let n = numbers.next().unwrap_or(0);
            let given: Vec<_> = numbers.by_ref().take(n).map(|c| c.checked_sub(1)).collect();
            completes(&given, &listed(line))
        }),
        "codewars_n_queens" if expected != "None\n" => {
            let [n, column, row] = [(); 3].map(|()| numbers.next().unwrap());
            let given: Vec<_> = (0..n).map(|r| (r == row).then_some(column)).collect();
            let drawn = |line: &&str| {
                (0..n).position(|c| {
                    line.get(c..=c) == Some("Q") && line.replacen('Q', ".", 1) == ".".repeat(n)
                })
            };
            completes(
                &given,
                &lines
                    .iter()
                    .map(|line| drawn(line).unwrap_or(n))
                    .collect::<Vec<_>>(),
            )
        }
        _ => return found == expected,
    };
    is_right && found.len() == expected.len() && found.ends_with('\n')
}

#[test]
fn the_checker_takes_any_solution_and_nothing_else() {
    let spoj = |input: &str, found: &str| accepts("spoj_nqueen", input, "2 4 1 3\n", found);
    assert!(spoj("4 0 0 0 0", "3 1 4 2\n"));
    assert!(!spoj("4 2 0 0 0", "3 1 4 2\n"));
    for wrong in [
        "",
        "3 1 4 2",
        "3 1 4 2 \n",
        "1 2 3 4\n",
        "4 3 2 1\n",
        "1 1 1 1\n",
        "3 5 2 4\n",
    ] {
        assert!(!spoj("4 0 0 0 0", wrong), "{wrong:?}");
        assert!(
            !accepts("eolymp_2764", "4", "2 4 1 3\n", wrong),
            "{wrong:?}"
        );
    }
    let board = ".Q..\n...Q\nQ...\n..Q.\n";
    let kata = |input: &str, found: &str| accepts("codewars_n_queens", input, board, found);
    assert!(kata("4 1 0", board) && !kata("4 0 1", board) && !kata("4 1 0", "None\n"));
    assert!(!kata("4 1 0", ".Q.Q\n...Q\nQ...\n..Q.\n"));
}
