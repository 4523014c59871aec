//! Finds the boards and the lists of columns in an output, and the given queens in an input.

use n_queens::attack::{find_attack, Line};
use n_queens::grid::Square;

/// Each row's column counted from 1, or 0 where a row does not have exactly one queen.
/// A board that is not square has none.
pub type Columns = Vec<usize>;

/// The index of a solution's first line, and its columns.
pub type Found = (usize, Columns);

/// What `lines` claim to be solutions.
pub fn solutions(lines: &[&str]) -> Vec<Found> {
    let (mut found, mut rows, mut start) = (Vec::new(), Vec::<String>::new(), 0);
    for (at, line) in lines.iter().chain(&[""]).enumerate() {
        let has_only = |allowed: &str| line.chars().all(|c| allowed.contains(c));
        let mut marks = String::new();
        if has_only(".Q []\",") {
            marks = line.replace(' ', "");
        } else if has_only("01 ") && line.contains(' ') {
            marks = line.replace(' ', "").replace('0', ".").replace('1', "Q");
        } else if has_only("0123456789 ") && line.contains(' ') {
            found.push((at, numbers(line)));
        } else if has_only("0123456789") && line.len() == 8 {
            found.push((at, numbers(&line.replace("", " "))));
        }
        if marks.is_empty() && !std::mem::take(&mut rows).is_empty() {
            found.push((start, Vec::new()));
        }
        for row in marks
            .split(['[', ']', '"', ','])
            .filter(|row| !row.is_empty())
        {
            start = if rows.is_empty() { at } else { start };
            rows.push(row.into());
            if rows.len() == rows[0].len() {
                let is_square = rows.iter().all(|row| row.len() == rows.len());
                found.push((
                    start,
                    rows.drain(..).filter(|_| is_square).map(column).collect(),
                ));
            }
        }
    }
    found
}

fn column(row: String) -> usize {
    let only = row.find('Q').filter(|&first| row.rfind('Q') == Some(first));
    only.map_or(0, |column| column + 1)
}

/// Why these `columns` are no solution.
pub fn flaw(columns: &[usize]) -> Option<String> {
    let size = columns.len();
    if size == 0 {
        return Some("it is not square".into());
    } else if let Some((row, _)) = (1..).zip(columns).find(|(_, &c)| c == 0 || c > size) {
        return Some(format!("row {row} needs one queen, in columns 1 to {size}"));
    }
    let square = |(row, &column): (usize, &usize)| Square { row, column };
    let attack = find_attack(size + 1, &Vec::from_iter((1..).zip(columns).map(square)))?;
    let [a, b] = attack
        .queens
        .map(|q| format!("row {}, column {}", q.row, q.column));
    let line = if attack.line == Line::Column {
        "column"
    } else {
        "diagonal"
    };
    Some(format!("the queens at {a} and at {b} share a {line}"))
}

/// If the judge of `problem` takes any solution, the queens that each case of `input` gives.
pub fn given_queens(problem: &str, input: &str) -> Option<Vec<Columns>> {
    let (mut numbers, mut cases) = (&numbers(input)[..], Vec::new());
    match (problem, numbers) {
        ("eolymp_2764" | "hackerearth_n_queens", _) => {}
        ("atcoder_arc001_c", _) => cases.push(
            solutions(&Vec::from_iter(input.split_whitespace()))
                .pop()?
                .1,
        ),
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

fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}
