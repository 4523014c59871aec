//! Judges an output, and says in the puzzle's terms what is wrong with it.

use crate::solutions::{flaw, given_queens, solutions, Columns};
use std::collections::HashMap;

/// The index of the line at fault, if it is one line, and what is wrong.
type Fault = (Option<usize>, String);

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
    let any_order = problem == "leetcode_51";
    if texts[0].replace(char::is_whitespace, "") == texts[1].replace(char::is_whitespace, "") {
        why = "Only blanks or empty lines differ.".into();
    } else if !right.is_empty() && right.iter().all(|(_, columns)| flaw(columns).is_none()) {
        if let Some(fault) = explain(&right, &theirs, given.as_deref()) {
            (at, why) = (fault.0.filter(|_| given.is_some()).unwrap_or(at), fault.1);
        } else if given.is_some() || any_order {
            // Other solutions in the same format have the same characters on every line.
            at = first_unlike(|line| {
                let mut bytes = Vec::from(line);
                bytes.sort_unstable();
                bytes
            })?;
        } else if right.iter().zip(&theirs).any(|(a, b)| a.1 != b.1) {
            why = "The solutions are right, but in another order.".into();
        }
    }
    let [ours, yours] = lines.map(|lines| match lines.get(at) {
        Some(line) => format!("{:?}", cut(line)),
        None => "the end of the output".into(),
    });
    let line = at + 1;
    Some(format!(
        "Line {line}:\n    expected {ours}\n    found    {yours}\n\n{why}"
    ))
}

fn explain(
    right: &[(usize, Columns)],
    theirs: &[(usize, Columns)],
    given: Option<&[Columns]>,
) -> Option<Fault> {
    let show = |columns: &Columns| cut(&format!("{columns:?}"));
    let mut owed: HashMap<&Columns, usize> = HashMap::new();
    for (_, columns) in right {
        *owed.entry(columns).or_default() += 1;
    }
    for (case, (at, columns)) in theirs.iter().enumerate() {
        let mut queens = (1..).zip(
            given
                .and_then(|given| given.get(case))
                .into_iter()
                .flatten(),
        );
        let moved =
            queens.find(|&(row, column)| *column > 0 && columns.get(row - 1) != Some(column));
        let what = match (flaw(columns), moved, owed.get_mut(columns)) {
            (Some(flaw), ..) => format!("is no solution:\n{flaw}"),
            (_, Some((row, column)), _) => {
                format!("lacks the given queen at row {row}, column {column}")
            }
            _ if given.is_some() => continue,
            (.., None) => "is a solution, but not one that was asked for".into(),
            (.., Some(0)) => "comes twice".into(),
            (.., Some(times)) => {
                *times -= 1;
                continue;
            }
        };
        let board = format!(
            "Your board at line {}, with columns {}",
            at + 1,
            show(columns)
        );
        return Some((Some(*at), format!("{board} counted from 1, {what}.")));
    }
    let is_owed =
        |(_, columns): &&(usize, Columns)| theirs.len() < right.len() && owed[columns] > 0;
    let missing = right
        .iter()
        .skip(given.map_or(0, |_| theirs.len()))
        .find(is_owed)?;
    Some((
        None,
        format!(
            "A solution is missing: columns {} counted from 1.",
            show(&missing.1)
        ),
    ))
}

/// As much of `line` as fits a screen.
pub fn cut(line: &str) -> String {
    let end = line.char_indices().nth(70);
    end.map_or(line.into(), |(end, _)| format!("{} ...", &line[..end]))
}
