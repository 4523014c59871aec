//! Is the program right for a sister folder, which asks much the same in another format?

use super::attempt::{FailedAttempt, RunFault};
use super::program::Program;
use super::series::first_failure;
use crate::judging::case::LoadedCase;
use crate::judging::folder::load;
use crate::judging::output::marks;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A program for another format may wait or loop, and a small case needs far less than this.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// A sister folder whose small cases the program passes, if it has `failed` a small one here.
pub fn passed_sister(program: &Program, failed: &FailedAttempt) -> Option<PathBuf> {
    let (case, mut terms) = (failed.attempt.case, failed.attempt.terms);
    // With an answer to each of several questions, the first right, it knows this format.
    // More may follow, such as an answer to a closing 0.
    let (found, expected) = (&failed.attempt.output.text, &case.expected.text);
    let knows_the_format = case.questions.len() > 1
        && found.split_whitespace().count() >= expected.split_whitespace().count()
        && found.split_whitespace().next() == expected.split_whitespace().next();
    let is_right = match failed.fault {
        RunFault::Bug | RunFault::Blank(_) => true,
        RunFault::Rejected(_) => marks(found).eq(marks(expected)),
        RunFault::BadEnding(..) => false,
    };
    if !is_small(case) || knows_the_format || is_right {
        return None;
    }
    terms.limit = terms.limit.min(LONGEST_WAIT);
    terms.checked_limit = Some(terms.limit);
    let folder = case.path.parent()?;
    let folder = match folder.ends_with(case.folder.name) {
        true => folder.to_owned(),
        false => Path::new(".").join(folder).canonicalize().ok()?,
    };
    let testdata = folder
        .ancestors()
        .nth(case.folder.name.split('/').count())?;
    let mut sisters = case.folder.sisters().map(|it| testdata.join(it.name));
    sisters.find(|sister| {
        let mut cases = load(sister).unwrap_or_default();
        cases.retain(is_small);
        !cases.is_empty() && matches!(first_failure(program, &cases, terms, |_| ()), Ok(None))
    })
}

fn is_small(case: &LoadedCase) -> bool {
    case.questions.len() <= 10 && case.questions.iter().all(|question| question.size <= 8)
}
