//! Judges an output, and says in the puzzle's terms what is wrong with it.

use crate::solutions::{flaw, given_queens, solutions, Columns, Found};
use std::collections::{HashMap, HashSet};

/// The first wrong line and its explanation, or `None` if the judge of `problem` would take it.
pub fn wrong_answer(problem: &str, input: &str, expected: &str, found: &str) -> Option<String> {
    let texts = [expected, found].map(|text| text.replace("\r\n", "\n").replace('\r', "\n"));
    let lines = [0, 1].map(|i| Vec::from_iter(texts[i].trim_end().lines().map(str::trim_end)));
    let first_unlike = |form: fn(&str) -> Vec<u8>| {
        let line = |side: usize, at: usize| lines[side].get(at).map(|line| form(line));
        (0..lines[0].len().max(lines[1].len())).find(|&at| line(0, at) != line(1, at))
    };
    let mut at = first_unlike(|line| line.into())?;

    let [right, theirs] = [0, 1].map(|side| solutions(&lines[side]));
    let (mut why, given) = (String::new(), given_queens(problem, input));
    let is_a_count = right.is_empty() && expected.contains(char::is_numeric);
    if texts[0].replace(char::is_whitespace, "") == texts[1].replace(char::is_whitespace, "") {
        why = "Only blanks or empty lines differ.".into();
    } else if is_a_count || right.iter().any(|(_, columns)| flaw(columns).is_some()) {
        // There are no solutions here to speak of.
    } else if let Some((line, fault)) = first_fault(&right, &theirs, given.as_deref()) {
        (at, why) = (if given.is_some() { line } else { at }, fault);
    } else if theirs.len() < right.len() {
        let printed: HashSet<&Columns> = theirs.iter().map(|(_, columns)| columns).collect();
        let lacks = |wanted: &&Found| !printed.contains(&wanted.1);
        let (_, columns) = right.iter().find(lacks).unwrap_or(&right[theirs.len()]);
        let columns = cut(&format!("{columns:?}"), 60);
        why = format!("A solution is missing, or is in another format: columns {columns}.");
    } else if !right.is_empty() && (given.is_some() || problem == "leetcode_51") {
        at = first_unlike(format_of)?;
    } else if right.iter().zip(&theirs).any(|(a, b)| a.1 != b.1) {
        why = "The solutions are right, but in another order.".into();
    }
    while at >= lines[0].len() && lines[1].get(at) == Some(&"") {
        at += 1; // show what is too much, not the empty line before it
    }
    let [ours, yours] = lines.map(|lines| match lines.get(at) {
        Some(line) => format!("{:?}", cut(line, 60)),
        None => "the end of the output".into(),
    });
    let shown = format!("    expected {ours}\n    found    {yours}");
    Some(format!("Line {}:\n{shown}\n\n{why}", at + 1))
}

/// What a line has in common with that line of any other solution.
fn format_of(line: &str) -> Vec<u8> {
    let mut bytes = line.replace('Q', ".").into_bytes();
    if !line.contains('Q') {
        bytes.sort_unstable();
    }
    bytes
}

/// The index of the line where the first unwanted solution starts, and what is wrong with it.
fn first_fault(
    right: &[Found],
    theirs: &[Found],
    given: Option<&[Columns]>,
) -> Option<(usize, String)> {
    let mut owed: HashMap<&Columns, i32> = HashMap::new();
    for (_, columns) in right {
        *owed.entry(columns).or_default() += 1;
    }
    for (case, (at, columns)) in theirs.iter().enumerate() {
        let queens = given.and_then(|cases| cases.get(case)).cloned();
        let is_moved = |&(row, c): &(usize, usize)| c > 0 && columns.get(row - 1) != Some(&c);
        let moved = (1..).zip(queens.unwrap_or_default()).find(is_moved);
        owed.entry(columns).and_modify(|times| *times -= 1);
        let what = match (flaw(columns), moved, owed.get(columns)) {
            (Some(flaw), ..) => format!("is no solution:\n{flaw}"),
            (_, Some((row, c)), _) => format!("lacks the given queen at row {row}, column {c}"),
            _ if given.is_some() => continue,
            (.., None) => "is a solution, but not one that was asked for".into(),
            (.., Some(-1)) => "comes twice".into(),
            _ => continue,
        };
        let fault = format!("Your board at line {} {what}.", at + 1);
        return Some((*at, fault + "\nRows and columns count from 1."));
    }
    None
}

/// The first `most` characters of `line`.
pub fn cut(line: &str, most: usize) -> String {
    let end = line.char_indices().nth(most);
    end.map_or(line.into(), |(end, _)| format!("{} ...", &line[..end]))
}
