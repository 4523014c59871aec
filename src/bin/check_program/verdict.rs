//! Judges an output, and says in the puzzle's terms what is wrong with it.

use crate::solutions::{flaw, given_queens, solutions, Columns, LineIndex, Solution};
use std::collections::HashMap;

/// The line to show, and what to say of it, if anything.
type Fault = (LineIndex, String);

/// `None` if the judge of `problem` would take the lines `found`.
pub fn judge(problem: &str, input: &str, expected: &[&str], found: &[&str]) -> Option<Fault> {
    let given = given_queens(problem, input);
    let queens_may_move = !given.is_empty() || problem == "leetcode_51";
    let unlike = (0..expected.len().max(found.len())).find(|&at| {
        let [a, b] = [expected, found].map(|lines| *lines.get(at).unwrap_or(&""));
        a != b && !(queens_may_move && layout(a) == layout(b))
    });
    let marks = [expected, found].map(|lines| lines.concat().replace(char::is_whitespace, ""));
    let wants_lists = marks[0].contains(|c| ('2'..='9').contains(&c));
    let [wanted, offered] = [expected, found].map(|lines| solutions(lines, wants_lists));
    let is_count = wanted.is_empty() && marks[0].contains(char::is_numeric);
    let why = if unlike.is_some() && marks[0] == marks[1] {
        "Only blanks or empty lines differ."
    } else if is_count || wanted.iter().any(|(_, b)| flaw(b, b.len(), &[]).is_some()) {
        "" // there are no solutions to speak of
    } else if let Some((at, why)) = wrong_solution(&wanted, &offered, &given) {
        let earlier = unlike.filter(|&first| !queens_may_move || first < at);
        return Some((earlier.unwrap_or(at), why));
    } else if queens_may_move && !wanted.is_empty() {
        "The queens need not match, but this line is missing, extra, or in another format."
    } else if wanted.iter().zip(&offered).any(|(a, b)| a.1 != b.1) {
        "The solutions are right, but in another order."
    } else {
        ""
    };
    unlike.map(|at| (at, why.into()))
}

/// One with a flaw, or else one too many or too few. With `given` queens, any completion will do.
fn wrong_solution(wanted: &[Solution], offered: &[Solution], given: &[Columns]) -> Option<Fault> {
    let (mut owed, mut sizes) = (HashMap::new(), HashMap::new());
    for (at, board) in wanted {
        *owed.entry(board).or_insert(0) += 1; // how many more times it must come
        sizes.insert(at, board.len());
    }
    let show = |board: &Columns| format!("Counted from 1, its columns are {board:?}.");
    for (at, board) in offered {
        let yours = |why: &str| format!("Your board at line {}:\n{why}.\n{}", at + 1, show(board));
        let size = sizes.get(at).copied().unwrap_or(board.len());
        let flaw = flaw(board, size, given.get(*at).map_or(&[], |queens| queens));
        match (flaw, owed.get_mut(board)) {
            (Some(flaw), _) => return Some((*at, yours(&flaw))),
            _ if !given.is_empty() => {}
            (_, None) => return Some((*at, yours("No queens attack, but it was not asked for"))),
            (_, Some(0)) => return Some((*at, yours("It comes twice"))),
            (_, Some(times)) => *times -= 1,
        }
    }
    let (at, board) = wanted.iter().find(|(_, board)| owed[board] > 0)?;
    let why = "A solution is missing, or is in another format.\n".to_owned() + &show(board);
    given.is_empty().then_some((*at, why))
}

/// What a line has in common with that line of any other solution: all but where the queens are.
fn layout(line: &str) -> Vec<String> {
    let mut words = Vec::from_iter(line.split(' ').map(|word| word.replace('Q', ".")));
    words.sort_by_key(|word| word.parse::<usize>().ok());
    words
}
