//! Is the program right for a sister folder, which asks much the same in another format?

use super::attempt::{first_failure, FailedAttempt, Kind};
use super::program::{Program, Terms};
use crate::judging::case::Case;
use crate::judging::folder::load;
use std::path::{Path, PathBuf};
use std::time::Duration;

const FAMILIES: [&[&str]; 6] = [
    &[
        "count",
        "count/eolymp_2712",
        "count/hdu_2553",
        "count/scau_18124",
        "luogu_p1219",
    ],
    &["count", "print_all"],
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
    // With a line for each of several questions, the first right, it knows this format.
    let (found, expected) = (&failed.attempt.output.text, &case.expected.text);
    let knows_the_format = case.questions.len() > 1
        && found.lines().count() == expected.lines().count()
        && found.lines().next() == expected.lines().next();
    if !is_small(case) || knows_the_format || failed.kind() == Kind::WrongBlanks {
        return None;
    }
    terms.limit = terms.limit.min(LONGEST_WAIT);
    let folder = case.path.parent()?;
    let folder = match folder.ends_with(&case.folder) {
        true => folder.to_owned(),
        false => Path::new(".").join(folder).canonicalize().ok()?,
    };
    let testdata = folder.ancestors().nth(case.folder.split('/').count())?;
    let families = FAMILIES.iter().filter(|it| it.contains(&&*case.folder));
    let sisters = families
        .copied()
        .flatten()
        .filter(|&&name| name != case.folder);
    sisters.map(|name| testdata.join(name)).find(|sister| {
        let mut cases = load(sister).unwrap_or_default();
        cases.retain(is_small);
        !cases.is_empty() && matches!(first_failure(program, &cases, terms, |_| ()), Ok(None))
    })
}

fn is_small(case: &Case) -> bool {
    case.questions.len() <= 10 && case.questions.iter().all(|question| question.size <= 8)
}
