//! Judges a run, and says in the puzzle's terms what is wrong with it.

use crate::solutions::{flaw, given_boards, solutions};
use crate::{cases::Case, process::Ending};
use std::collections::HashMap;

/// The input and what went wrong, or `None` if the judge of `problem` would take this run.
pub fn failure(problem: &str, case: &Case, ending: Ending) -> Option<String> {
    let fault = match ending {
        Ok((end, [stdout, _])) if end.success() => wrong_answer(problem, case, &stdout)?,
        Ok((end, [_, stderr])) => {
            format!("It crashed, or did not return 0 ({end}).\n") + &excerpt(&stderr, 200)
        }
        Err(why) => format!("It was stopped {why}."),
    };
    Some(format!("Input:\n{}\n\n{fault}", excerpt(&case.input, 70)))
}

fn wrong_answer(problem: &str, case: &Case, stdout: &[u8]) -> Option<String> {
    let [input, expected, found] = [&case.input, &case.expected, stdout].map(text);
    let [expected, found] = [&expected, &found].map(|text| Vec::from_iter(text.lines()));
    let differs = |&at: &usize| expected.get(at).unwrap_or(&"") != found.get(at).unwrap_or(&"");
    let at = (0..expected.len().max(found.len())).find(differs)?;
    let why = explain(problem, &input, &expected, &found)?;
    let [expected, found] = [expected, found].map(|lines| match lines.get(at) {
        Some(line) => format!("{:?}", cut(line, 60)),
        None => "the end of the output".into(),
    });
    let shown = format!("    expected {expected}\n    found    {found}");
    Some(format!("Line {}:\n{shown}\n\n{why}", at + 1))
}

/// For outputs that differ. It is empty if the differing line is all there is to say.
fn explain(problem: &str, input: &str, expected: &[&str], found: &[&str]) -> Option<String> {
    let marks = [expected, found].map(|lines| lines.concat().replace(char::is_whitespace, ""));
    let has = |digits: &str| marks[0].contains(|c| digits.contains(c));
    let [wanted, offered] = [expected, found].map(|lines| solutions(lines, has("23456789")));
    let is_count = wanted.is_empty() && has("0123456789");
    if marks[0] == marks[1] {
        return Some("Only blanks or empty lines differ.".into());
    } else if is_count || wanted.iter().any(|board| flaw(board, None).is_some()) {
        return Some(String::new());
    }

    let (given, mut owed) = (given_boards(problem, input), HashMap::new());
    for board in &wanted {
        *owed.entry(board).or_insert(0) += 1;
    }
    let show = |board: &[usize]| cut(&format!("the columns {board:?}"), 50);
    for (case, board) in offered.iter().enumerate() {
        let yours = |why: &str| format!("Your board {} has {}.\n{why}.", case + 1, show(board));
        // Where any solution will do, a sound one stands for the expected one.
        let stands_for = given.get(case).and(wanted.get(case)).unwrap_or(board);
        match (flaw(board, given.get(case)), owed.get_mut(stands_for)) {
            (Some(flaw), _) => return Some(yours(&flaw)),
            (_, None) => return Some(yours("It is a solution, but not one that was asked for")),
            (_, Some(0)) => return Some(yours("It comes twice")),
            (_, Some(times)) => *times -= 1,
        }
    }
    if let Some(board) = wanted.iter().find(|board| owed[board] > 0) {
        let missing = "A solution is missing, or is in another format";
        Some(format!("{missing}: {}.", show(board)))
    } else if wanted == offered {
        Some(String::new())
    } else if given.is_empty() && problem != "leetcode_51" {
        Some("The solutions are right, but in another order.".into())
    } else {
        let is_laid_out = expected.iter().map(layout).eq(found.iter().map(layout));
        (!is_laid_out).then(|| "Your queens are right too. Only the layout differs.".into())
    }
}

/// What a line has in common with that line of any other solution: all but where the queens are.
fn layout(line: &&str) -> Vec<u8> {
    let mut bytes = line.replace('Q', ".").into_bytes();
    bytes.sort_by_key(|&byte| byte.is_ascii_digit().then_some(byte));
    bytes
}

/// `bytes` as a judge sees them: any line end will do, and trailing blanks are dropped.
fn text(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    Vec::from_iter(text.trim_end().split(['\n', '\r']).map(str::trim_end)).join("\n")
}

/// The first and last lines of `bytes`, indented and cut to `width`.
fn excerpt(bytes: &[u8], width: usize) -> String {
    let mut lines = Vec::from_iter(text(bytes).trim().lines().map(|line| cut(line, width)));
    if lines.len() > 9 {
        lines.splice(4..lines.len() - 4, ["...".into()]);
    }
    format!("    {}", lines.join("\n    "))
}

/// The first `most` characters of `line`.
fn cut(line: &str, most: usize) -> String {
    let end = line.char_indices().nth(most);
    end.map_or(line.into(), |(end, _)| format!("{} ...", &line[..end]))
}
