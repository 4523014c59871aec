//! Reads the solutions in an output and the given queens in an input, and finds their flaws.

use n_queens::attack::{find_attack, Line};
use n_queens::grid::Square;
use std::{iter::from_fn, mem::replace, mem::take};

/// Each row's column, counted from 1, or 0 for a row without exactly one queen.
pub type Columns = Vec<usize>;

/// The square boards and the lists of columns in `lines`. Unless the judge `wants_lists`, a
/// line such as `0 1 0 0` is a row of a board. LeetCode's rows stand in quotes, on one line.
pub fn solutions(lines: &[&str], wants_lists: bool) -> Vec<Columns> {
    let (mut found, mut board, mut width_above) = (Vec::new(), Vec::new(), 0);
    let pieces = lines.iter().flat_map(|line| line.split('"'));
    for piece in pieces.filter(|&piece| piece != ",") {
        let (mut row, is_spaced) = (piece.replace(' ', ""), piece.trim().contains(' '));
        if is_spaced && !wants_lists {
            row = row.replace('0', ".").replace('1', "Q");
        }
        let has_only = |marks: &str| row.chars().all(|c| marks.contains(c));
        let width = if has_only(".Q") { row.len() } else { 0 };
        if replace(&mut width_above, width) != width {
            board.clear();
        }
        board.push(column(&row));
        match has_only("0123456789") {
            true if is_spaced => found.push(numbers(piece)),
            true if row.len() == 8 => found.push(row.bytes().map(|b| (b - b'0').into()).collect()),
            _ => found.extend((board.len() == width).then(|| take(&mut board))),
        }
    }
    found
}

/// If the judge of `problem` takes any solution, the board that each case of `input` gives.
pub fn given_boards(problem: &str, input: &str) -> Vec<Columns> {
    match (problem, &numbers(input)[..]) {
        ("eolymp_2764" | "hackerearth_n_queens", &[n @ ..=1_000_000]) => vec![vec![0; n]],
        ("atcoder_arc001_c", _) => vec![input.split_whitespace().map(column).collect()],
        ("codewars_n_queens", &[n @ ..=2000, column, row]) if row < n => {
            vec![[vec![0; row], vec![column + 1], vec![0; n - row - 1]].concat()]
        }
        ("spoj_nqueen", numbers) => {
            let mut rest = numbers.iter().copied();
            let boards = from_fn(|| rest.next().map(|n| Vec::from_iter(rest.by_ref().take(n))));
            boards.filter(|board| board.len() > 1).collect() // a lone 1 is not read as a list
        }
        _ => Vec::new(),
    }
}

/// Why `board` is no solution, or no completion of the `given` one.
pub fn flaw(board: &Columns, given: Option<&Columns>) -> Option<String> {
    let (size, given, mut queens) = (board.len(), given.unwrap_or(board), Vec::new());
    if size != given.len() {
        return Some(format!("It has {size} queens, not {}", given.len()));
    }
    for (row, (&column, &fixed)) in (1..).zip(board.iter().zip(given)) {
        if !(1..=size).contains(&column) {
            return Some(format!("Row {row} needs one queen, in columns 1 to {size}"));
        } else if fixed != 0 && fixed != column {
            return Some(format!("Row {row} lacks the given queen in column {fixed}"));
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

fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}
