//! Finds the boards and the lists of columns in an output, and the given queens in an input.

use n_queens::attack::{find_attack, Line};
use n_queens::grid::Square;

/// Each row's column counted from 1, or 0 where a row does not have exactly one queen.
pub type Columns = Vec<usize>;

/// What `lines` claim to be solutions, each with the index of its first line.
pub fn solutions(lines: &[&str]) -> Vec<(usize, Columns)> {
    let (mut found, mut rows_to_come) = (Vec::new(), 0);
    for (at, &line) in lines.iter().enumerate() {
        let (mut marks, mut list) = (line.to_owned(), numbers(line));
        if list.len() > 1 && list.iter().all(|&number| number <= 1) {
            marks = line.replace(' ', "").replace('0', ".").replace('1', "Q");
        } else if list.len() > 1 || list.len() == 1 && line.len() == 8 {
            if list.len() == 1 {
                list = numbers(&line.replace("", " ")); // eight queens, as digits
            }
            found.push((at, list));
            rows_to_come = 0;
            continue;
        }
        // A board has as many rows as its first row has marks.
        let rows = marks.split(|c| c != '.' && c != 'Q');
        for row in rows.filter(|row| !row.is_empty()) {
            if rows_to_come == 0 {
                found.push((at, Vec::new()));
                rows_to_come = row.len();
            }
            let last = found.len() - 1;
            let queen = row.find('Q').filter(|&first| row.rfind('Q') == Some(first));
            found[last].1.push(queen.map_or(0, |column| column + 1));
            rows_to_come -= 1;
        }
    }
    found
}

/// Why these `columns` are no solution.
pub fn flaw(columns: &[usize]) -> Option<String> {
    let size = columns.len();
    if let Some((row, _)) = (1..).zip(columns).find(|(_, &c)| c == 0 || c > size) {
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
        ("atcoder_arc001_c", _) => cases.push(solutions(&[input]).pop()?.1),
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
