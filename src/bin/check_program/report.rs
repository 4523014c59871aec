//! Puts what went wrong with a run on one screen.

use crate::verdict::judge;
use n_queens::tools::{cases::Case, process::Ending};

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
    let (at, why) = judge(problem, &input, &expected, &found)?;
    let [expected, found] = [expected, found].map(|lines| match lines.get(at) {
        Some(line) => format!("{:?}", cut(line, 60)),
        None => "the end of the output".into(),
    });
    let shown = format!("    expected {expected}\n    found    {found}");
    let why = Vec::from_iter(why.lines().map(|line| cut(line, 90))).join("\n");
    Some(format!("Line {}:\n{shown}\n\n{why}", at + 1))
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
