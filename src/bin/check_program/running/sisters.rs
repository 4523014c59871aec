//! Is the program right for a sister folder, which asks much the same in another format?

use super::attempt::{first_failure, FailedAttempt, Kind};
use super::program::{Program, Terms};
use crate::judging::case::Case;
use crate::judging::folder::load;
use std::path::{Path, PathBuf};
use std::time::Duration;

const FAMILIES: [&[&str]; 5] = [
    &[
        "count",
        "count/eolymp_2712",
        "count/hdu_2553",
        "count/scau_18124",
        "luogu_p1219",
    ],
    &["leetcode_51", "leetcode_52"],
    &["kth_eight_queens", "nowcoder_kth_eight_queens"],
    &[
        "print_all",
        "jutge_p38211",
        "hackerearth_n_queens",
        "eolymp_2764",
    ],
    &["aizu_alds1_13_a", "atcoder_arc001_c"],
];

/// A program for another format may wait or loop, and a small case needs far less than this.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// A sister folder whose small cases the program passes, if it has `failed` a small one here.
pub fn passed_sister(
    program: &Program,
    failed: &FailedAttempt,
    mut terms: Terms,
) -> Option<PathBuf> {
    let case = failed.attempt.case;
    let lines = |text: &str| text.lines().count();
    // With a line for each of several questions, it knows this format, and has another fault.
    let knows_the_format = case.questions.len() > 1
        && lines(&failed.attempt.output.text) == lines(&case.expected.text);
    if !is_small(case) || knows_the_format || failed.kind() == Kind::WrongBlanks {
        return None;
    }
    terms.limit = terms.limit.min(LONGEST_WAIT);
    let family = FAMILIES.iter().find(|it| it.contains(&&*case.folder))?;
    let folder = case.path.parent()?;
    let folder = match folder.ends_with(&case.folder) {
        true => folder.to_owned(),
        false => Path::new(".").join(folder).canonicalize().ok()?,
    };
    let testdata = folder.ancestors().nth(case.folder.split('/').count())?;
    let sisters = family.iter().filter(|&&name| name != case.folder);
    sisters.map(|name| testdata.join(name)).find(|sister| {
        let mut cases = load(sister).unwrap_or_default();
        cases.retain(is_small);
        !cases.is_empty() && matches!(first_failure(program, &cases, terms, |_| ()), Ok(None))
    })
}

fn is_small(case: &Case) -> bool {
    case.questions.len() <= 10 && case.questions.iter().all(|question| question.size <= 8)
}
