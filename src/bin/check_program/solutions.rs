//! Finds the boards and the lists of columns in an output, and the given queens in an input.

use n_queens::attack::{find_attack, Line};
use n_queens::grid::Square;
use std::mem::take;

/// Each row's column, counted from 1. Among given queens, 0 stands for an empty row.
pub type Columns = Vec<usize>;

/// A line's place in an output, counted from 0.
pub type LineIndex = usize;

/// What an output offers as a solution.
pub struct Claim {
    pub line: LineIndex,
    /// The error says how a board is misdrawn.
    pub columns: Result<Columns, String>,
}

/// Where the judge `wants_lists`, a line of zeros and ones is one, and not a row of a board.
pub fn claims(lines: &[&str], wants_lists: bool) -> Vec<Claim> {
    let (mut found, mut rows, mut start) = (Vec::new(), Vec::new(), 0);
    for (index, line) in lines.iter().chain(&[""]).enumerate() {
        let new_rows = board_rows(line, wants_lists);
        if new_rows.is_empty() {
            if !rows.is_empty() {
                found.push((start, board(take(&mut rows))));
            }
            found.extend(list(line).map(|columns| (index, Ok(columns))));
        }
        for row in new_rows {
            start = if rows.is_empty() { index } else { start };
            rows.push(row);
            if rows.len() == rows[0].len() {
                found.push((start, board(take(&mut rows))));
            }
        }
    }
    let claim = |(line, columns): (LineIndex, _)| Claim { line, columns };
    found.into_iter().map(claim).collect()
}

/// The rows on `line`, in `.` and `Q`. LeetCode has many on one line.
fn board_rows(line: &str, wants_lists: bool) -> Vec<String> {
    let is_binary = !wants_lists && has_only(line, "01 ") && line.contains(' ');
    if !is_binary && !has_only(line, ".Q []\",") {
        return Vec::new();
    }
    let marks = line.replace(' ', "").replace('0', ".").replace('1', "Q");
    let rows = marks.split(['[', ']', '"', ',']);
    Vec::from_iter(rows.filter(|row| !row.is_empty()).map(String::from))
}

fn board(rows: Vec<String>) -> Result<Columns, String> {
    if rows.iter().any(|row| row.len() != rows.len()) {
        return Err("it is not square".into());
    }
    match rows.iter().position(|row| row.matches('Q').count() != 1) {
        Some(index) => Err(format!("row {} needs one queen", index + 1)),
        None => Ok(rows.iter().map(|row| column(row)).collect()),
    }
}

fn column(row: &str) -> usize {
    row.find('Q').map_or(0, |index| index + 1)
}

/// Numbers with spaces between them, or the eight digits of eight queens.
fn list(line: &str) -> Option<Columns> {
    let digits = line.bytes().map(|digit| usize::from(digit - b'0'));
    match has_only(line, "0123456789 ") {
        true if line.contains(' ') => Some(numbers(line)),
        true if line.len() == 8 => Some(digits.collect()),
        _ => None,
    }
}

/// Why these `columns` are no solution.
pub fn flaw(columns: &[usize]) -> Option<String> {
    let size = columns.len();
    let square = |(row, &column): (usize, &usize)| Square { row, column };
    let place = |queen: &Square| format!("row {}, column {}", queen.row, queen.column);
    let queens = Vec::from_iter((1..).zip(columns).map(square));
    if let Some(queen) = queens.iter().find(|q| !(1..=size).contains(&q.column)) {
        let place = place(queen);
        return Some(format!("{place} is outside the columns 1 to {size}"));
    }
    let attack = find_attack(size + 1, &queens)?;
    let [a, b] = attack.queens.map(|queen| place(&queen));
    let line = match attack.line {
        Line::Column => "column",
        _ => "diagonal",
    };
    Some(format!("the queens at {a} and at {b} share a {line}"))
}

/// If the judge of `problem` takes any solution, the queens that each case of `input` gives.
pub fn given_queens(problem: &str, input: &str) -> Option<Vec<Columns>> {
    let (mut numbers, mut cases) = (&numbers(input)[..], Vec::new());
    match (problem, numbers) {
        ("eolymp_2764" | "hackerearth_n_queens", _) => {}
        ("atcoder_arc001_c", _) => cases.push(input.split_whitespace().map(column).collect()),
        ("aizu_alds1_13_a", [_, squares @ ..]) => {
            let in_row = |row: usize| squares.chunks_exact(2).find(|square| square[0] == row);
            cases.push(Vec::from_iter(
                (0..8).map(|row| in_row(row).map_or(0, |s| s[1] + 1)),
            ))
        }
        ("codewars_n_queens", &[_, column, row @ ..=2000]) => {
            cases.push([vec![0; row], vec![column + 1]].concat())
        }
        ("spoj_nqueen", _) => {
            while let [size, rest @ ..] = numbers {
                cases.extend((*size > 1).then_some(rest.get(..*size)?.to_vec())); // 1 is no list
                numbers = &rest[*size..];
            }
        }
        _ => return None,
    }
    Some(cases)
}

fn has_only(line: &str, allowed: &str) -> bool {
    line.chars().all(|c| allowed.contains(c))
}

fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}
