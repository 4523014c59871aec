//! Why did it fail? An explanation says what was seen, and then makes at most one guess.

mod boards;
mod ending;
mod extra;
mod failure;
mod numbers;
mod one_board;
mod queens;
mod text;

use crate::building::errors::{lacks_main, ADD_A_MAIN};
use crate::building::languages::Name;
use crate::judging::case::LoadedCase;
use crate::running::attempt::{FailedAttempt, RunFault};
use crate::running::program::{Calls, Program};
use failure::{name_of_case, quoted_excerpt, Failure};
pub use failure::{some, Explanation};

/// What the drivers call before n.
const OTHER_SIZES: [usize; 3] = [4, 1, 6];

const USES_FILES: &str = "If it reads or writes files, as with freopen, use stdin and stdout here.";

/// Explains an attempt of the `program` that `failed`, after some cases had `passed`.
pub fn explain(failed: &FailedAttempt, passed: &[LoadedCase], program: &Program) -> Explanation {
    let attempt = &failed.attempt;
    let is_alone = attempt.terms.calls == Calls::JustOne;
    let mut explanation = match failed.fault {
        RunFault::Rejected(rejection) if is_alone => {
            wrong_answer(&Failure::new(attempt, rejection))
        }
        RunFault::Rejected(rejection) => Failure::new(attempt, rejection).at_the_line(""),
        RunFault::BadEnding(ending, rejection) => ending::bad_ending(attempt, ending, rejection),
        RunFault::Blank(blank) => Explanation::saying(&format!(
            "The answer is right, but {}.\nThis judge refuses that.",
            blank.describe()
        )),
        RunFault::Bug => Explanation::default(),
    };
    if !is_alone {
        explanation.say(&after_other_calls(failed, passed));
    } else if let Some(source) = program.source() {
        let guess = why_no_answer(failed, passed, source.language.name);
        explanation.guess = guess.or(explanation.guess);
    }
    explanation
}

/// A guess, if Java misses a `main`, or the program has always ended well and printed nothing.
/// Only Python ends well with no `main`.
fn why_no_answer(
    failed: &FailedAttempt,
    passed: &[LoadedCase],
    language: Name,
) -> Option<&'static str> {
    let was_silent = passed.iter().all(|case| case.expected.text.is_empty());
    match failed.fault {
        _ if failed.attempt.case.folder.leetcode.is_some() => None, // a note says what it lacks
        RunFault::Rejected(_) if !was_silent || !failed.attempt.output.is_nothing() => None,
        RunFault::Rejected(_) if language == Name::Python => Some(ADD_A_MAIN),
        RunFault::Rejected(_) => Some(USES_FILES),
        _ => lacks_main(&failed.attempt.stderr).then_some(ADD_A_MAIN),
    }
}

/// A crash may lie in a call with another size, unless that size has `passed` alone.
fn after_other_calls(failed: &FailedAttempt, passed: &[LoadedCase]) -> String {
    let mut seen = "Your method is right on this case when it is called once, but not in a run of several calls.\n\
        LeetCode makes many calls in one run. We tried other sizes (4, 1 and 6), then this one twice."
        .to_owned();
    let has_passed = |size: usize| passed.iter().any(|case| case.is_of(size));
    if matches!(failed.fault, RunFault::Rejected(_)) || OTHER_SIZES.into_iter().all(has_passed) {
        seen += "\nIs state left over in a global, static or class variable?";
    }
    seen
}

/// After only the checked build has failed: how the `plain` one does on all the cases.
pub fn plain_build(plain: Option<FailedAttempt>, program: &Program) -> String {
    let Some(failed) = plain else {
        return match program.is_class() {
            true => "The plain build is right on every case. But LeetCode, too, runs such checks.",
            false => "The plain build is right on every case, so a judge may accept it by luck.",
        }
        .into();
    };
    let file = failed.attempt.case.path.file_name().unwrap_or_default();
    let (file, kind) = (file.to_string_lossy(), failed.kind().name());
    let when = match failed.attempt.terms.calls {
        Calls::JustOne => "",
        Calls::OtherSizesFirst => " after other calls",
    };
    format!("The plain build was right here, but it fails {file}{when}: {kind}.")
}

/// Takes the first observation that applies.
fn wrong_answer(failure: &Failure) -> Explanation {
    let observations = [
        text::nothing_printed,
        boards::wrong_queens,
        text::only_blanks,
        extra::extra_text,
        numbers::wrong_yes_or_no,
        numbers::wrong_count,
        boards::wrong_shape,
    ];
    let found = observations.iter().find_map(|observe| observe(failure));
    let mut explanation = found.unwrap_or_else(|| failure.at_the_line(""));
    if let Some(name) = name_of_case(failure.case, failure.rejection.answered) {
        explanation.say(&format!("This is {name}."));
    }
    if let Some(line) = failure.question().and_then(|question| question.line) {
        let text = quoted_excerpt(failure.case.input.lines().nth(line).unwrap_or_default(), 0);
        explanation.say(&format!("It starts on line {}: {text}", line + 1));
    }
    if !failure.case.folder.is_known() {
        explanation
            .say("Here the exact text was compared, except for blanks at the ends of lines.");
    }
    explanation
}
