//! Reads the solutions in an output and the given queens in an input, and finds their flaws.

use n_queens::attack::{find_attack, Line};
use n_queens::grid::Square;
use std::iter::from_fn;

/// Each row's column, counted from 1, or 0 for a row without exactly one queen.
pub type Columns = Vec<usize>;

/// A line's place in an output, counted from 0.
pub type LineIndex = usize;

/// A square board or a list of columns, after the line where it starts.
pub type Solution = (LineIndex, Columns);

/// Boards are in `.` and `Q`, or, unless the judge `wants_lists`, in rows such as `0 1 0 0`.
/// Lists have spaces, or are the eight digits of eight queens.
pub fn solutions(lines: &[&str], wants_lists: bool) -> Vec<Solution> {
    let (mut found, mut rows) = (Vec::new(), Vec::<String>::new());
    for (at, line) in lines.iter().enumerate() {
        let (mut marks, is_spaced) = (line.replace(' ', ""), line.trim().contains(' '));
        if is_spaced && !wants_lists {
            marks = marks.replace('0', ".").replace('1', "Q");
        } else if has_only(&marks, "0123456789") && (is_spaced || marks.len() == 8) {
            let digits = marks.bytes().map(|b| (b - b'0').into()).collect();
            found.push((at, if is_spaced { numbers(line) } else { digits }));
        }
        // LeetCode's rows stand in quotes, all on one line.
        for row in marks.split('"').filter(|&row| row != ",") {
            let is_row = !row.is_empty() && has_only(row, ".Q");
            rows.retain(|above| is_row && above.len() == row.len());
            rows.extend(is_row.then(|| row.to_owned()));
            if is_row && rows.len() == row.len() {
                let start = (at + 1).saturating_sub(rows.len());
                found.push((start, rows.drain(..).map(|row| column(&row)).collect()));
            }
        }
    }
    found
}

/// If the judge of `problem` takes any solution, the given queens for each line where one starts.
pub fn given_queens(problem: &str, input: &str) -> Vec<Columns> {
    match (problem, &numbers(input)[..]) {
        ("eolymp_2764" | "hackerearth_n_queens", _) => vec![Vec::new()],
        ("atcoder_arc001_c", _) => vec![input.split_whitespace().map(column).collect()],
        ("codewars_n_queens", &[_, column, row @ ..=2000]) => {
            vec![[vec![0; row], vec![column + 1]].concat()] // 2000 is the problem's limit
        }
        ("spoj_nqueen", numbers) => {
            let mut rest = numbers.iter().copied(); // a size, that many columns, and so on
            from_fn(|| rest.next().map(|size| rest.by_ref().take(size).collect())).collect()
        }
        _ => Vec::new(),
    }
}

/// Why `board` is no solution of `size` with the `given` queens.
pub fn flaw(board: &[usize], size: usize, given: &[usize]) -> Option<String> {
    if board.len() != size {
        return Some(format!("It has {} queens, not {size}", board.len()));
    }
    let mut queens = Vec::new();
    for (row, &column) in (1..).zip(board) {
        if !(1..=size).contains(&column) {
            return Some(format!("Row {row} needs one queen, in columns 1 to {size}"));
        } else if let Some(given) = given.get(row - 1).filter(|&&c| c != 0 && c != column) {
            return Some(format!("Row {row} lacks the given queen in column {given}"));
        }
        queens.push(Square { row, column });
    }
    let attack = find_attack(size + 1, &queens)?;
    let [a, b] = (attack.queens).map(|queen| format!("row {}, column {}", queen.row, queen.column));
    Some(match attack.line {
        Line::Column => format!("The queens at {a} and at {b} share a column"),
        _ => format!("The queens at {a} and at {b} share a diagonal"),
    })
}

fn column(row: &str) -> usize {
    let only_queen = row.find('Q').filter(|_| row.matches('Q').count() == 1);
    only_queen.map_or(0, |index| index + 1)
}

fn has_only(text: &str, allowed: &str) -> bool {
    text.chars().all(|c| allowed.contains(c))
}

fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}
