//! Judges an output, and says in the puzzle's terms what is wrong with it.

use crate::solutions::{claims, flaw, given_queens, Claim, Columns, LineIndex};
use std::collections::{HashMap, HashSet};

/// The first wrong line and its explanation, or `None` if the judge of `problem` would take it.
pub fn wrong_answer(problem: &str, input: &str, expected: &str, found: &str) -> Option<String> {
    let texts = [expected, found].map(|text| text.replace("\r\n", "\n").replace('\r', "\n"));
    let [expected, found] = [&texts[0], &texts[1]]
        .map(|text| Vec::from_iter(text.trim_end().lines().map(str::trim_end)));
    let (mut at, why) = judge(problem, input, &expected, &found)?;
    while at >= expected.len() && found.get(at) == Some(&"") {
        at += 1; // show what is too much, not the empty line before it
    }
    let [expected, found] = [expected, found].map(|lines| match lines.get(at) {
        Some(line) => format!("{:?}", cut(line, 60)),
        None => "the end of the output".into(),
    });
    let shown = format!("    expected {expected}\n    found    {found}");
    Some(format!("Line {}:\n{shown}\n\n{why}", at + 1))
}

/// The line to show, and what to say of it.
type Fault = (LineIndex, String);

fn judge(problem: &str, input: &str, expected: &[&str], found: &[&str]) -> Option<Fault> {
    let first_unlike = |form: fn(&str) -> Vec<u8>| {
        let line = |lines: &[&str], at: LineIndex| lines.get(at).map(|line| form(line));
        (0..expected.len().max(found.len())).find(|&at| line(expected, at) != line(found, at))
    };
    let at = first_unlike(|line| line.into())?; // with no such line, the output passes
    let marks = |lines: &[&str]| lines.concat().replace(char::is_whitespace, "");
    if marks(expected) == marks(found) {
        return Some((at, "Only blanks or empty lines differ.".into()));
    }

    let has = |digits: &str| expected.concat().contains(|c| digits.contains(c));
    let (is_numeric, wants_lists) = (has("0123456789"), has("23456789"));
    let [expected, found] = [expected, found].map(|lines| claims(lines, wants_lists));
    let is_solution = |claim: &Claim| claim.columns.as_ref().is_ok_and(|c| flaw(c).is_none());
    if expected.is_empty() && is_numeric || !expected.iter().all(is_solution) {
        return Some((at, String::new())); // counts, and no solutions to speak of
    }

    let given = given_queens(problem, input);
    if let Some((line, why)) = first_unwanted(&expected, &found, given.as_deref()) {
        Some((if given.is_some() { line } else { at }, why))
    } else if let Some(next) = expected.get(found.len()) {
        let printed: HashSet<_> = found.iter().map(|claim| &claim.columns).collect();
        let missing = expected.iter().find(|e| !printed.contains(&e.columns));
        let columns = Vec::from_iter(missing.unwrap_or(next).columns.iter().flatten());
        let columns = cut(&format!("{columns:?}"), 60);
        let why = format!("A solution is missing, or is in another format: columns {columns}.");
        Some((at, why))
    } else if !expected.is_empty() && (given.is_some() || problem == "leetcode_51") {
        // Other solutions, or another order, pass if they are laid out as the expected ones are.
        let why = "Your queens are right, though not the ones shown. Only the layout differs.";
        first_unlike(layout).map(|at| (at, why.into()))
    } else if expected
        .iter()
        .zip(&found)
        .any(|(e, f)| e.columns != f.columns)
    {
        Some((at, "The solutions are right, but in another order.".into()))
    } else {
        Some((at, String::new()))
    }
}

/// What a line has in common with that line of any other solution.
fn layout(line: &str) -> Vec<u8> {
    let mut bytes = line.replace('Q', ".").into_bytes();
    if !line.contains('Q') {
        bytes.sort_unstable();
    }
    bytes
}

/// The first claim that should not be there. With `given` queens, any completion will do.
fn first_unwanted(expected: &[Claim], found: &[Claim], given: Option<&[Columns]>) -> Option<Fault> {
    let (mut owed, mut sizes) = (HashMap::new(), HashMap::new());
    for claim in expected {
        *owed.entry(claim.columns.as_ref().ok()?).or_insert(0) += 1;
        sizes.insert(claim.line, claim.columns.as_ref().ok()?.len());
    }
    found.iter().enumerate().find_map(|(case, claim)| {
        let what = match (&claim.columns, given) {
            (Err(misdrawn), _) => format!("is no solution:\n{misdrawn}"),
            (Ok(columns), None) if owed.contains_key(columns) => {
                *owed.get_mut(columns)? -= 1;
                (owed[columns] < 0).then(|| "comes twice".into())?
            }
            (Ok(columns), _) => match (sizes.get(&claim.line), flaw(columns), given) {
                (Some(&size), ..) if size != columns.len() => {
                    format!("has {} queens, and should have {size}", columns.len())
                }
                (_, Some(flaw), _) => format!("is no solution:\n{flaw}"),
                (.., Some(given)) => moved_queen(given.get(case)?, columns)?,
                (.., None) => "is a solution, but not one that was asked for".into(),
            },
        };
        let fault = format!("Your board at line {} {what}.", claim.line + 1);
        Some((claim.line, fault + "\nRows and columns count from 1."))
    })
}

fn moved_queen(given: &[usize], columns: &[usize]) -> Option<String> {
    let is_moved = |&(row, &c): &(usize, &usize)| c > 0 && columns.get(row - 1) != Some(&c);
    let (row, column) = (1..).zip(given).find(is_moved)?;
    Some(format!(
        "lacks the given queen at row {row}, column {column}"
    ))
}

/// The first `most` characters of `line`.
pub fn cut(line: &str, most: usize) -> String {
    let end = line.char_indices().nth(most);
    end.map_or(line.into(), |(end, _)| format!("{} ...", &line[..end]))
}
