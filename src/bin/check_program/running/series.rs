//! The attempts on a folder's cases, up to the first that fails.

use super::attempt::{Attempt, FailedAttempt};
use super::checked::Outcome;
use super::program::{Calls, Program, Terms};
use crate::judging::case::LoadedCase;
use crate::threads::side_by_side;

/// A driver makes at most so many calls, and the limit is for one.
const MOST_CALLS: u32 = 5;
/// These are tried after other calls: a size with one solution, with none, and with several.
const SIZES_AFTER_OTHERS: [usize; 3] = [1, 2, 5];
/// With a checked build so is LeetCode's largest, where a store that is never emptied overflows.
const LARGEST_SIZE: usize = 9;

/// Each case is judged and timed on one call. Only then does a driver make several in one run.
pub fn first_failure<'a>(
    program: &Program,
    cases: &'a [LoadedCase],
    mut terms: Terms,
    mut on_pass: impl FnMut(&Attempt),
) -> Result<Option<FailedAttempt<'a>>, String> {
    for case in cases {
        let attempt = Attempt::new(program, case, terms)?;
        if let Some(fault) = attempt.fault {
            return Ok(Some(FailedAttempt { attempt, fault }));
        }
        if attempt.checked == Outcome::OutOfTime {
            terms.checked_limit = Some(terms.limit); // one long wait is enough: the cases only grow
        }
        on_pass(&attempt);
    }
    if !program.may_have_driver(&cases[0].folder) {
        return Ok(None);
    }
    let mut sizes = Vec::from(SIZES_AFTER_OTHERS);
    sizes.extend(program.checked().map(|_| LARGEST_SIZE));
    let is_chosen = |case: &&LoadedCase| sizes.iter().any(|&size| case.is_of(size));
    let mut chosen = Vec::from_iter(cases.iter().filter(is_chosen));
    if chosen.is_empty() {
        chosen.push(&cases[0]);
    }
    terms.calls = Calls::OtherSizesFirst;
    terms.limit = terms.limit.saturating_mul(MOST_CALLS);
    for attempt in side_by_side(&chosen, |case| Attempt::new(program, case, terms)) {
        let attempt = attempt?;
        if let Some(fault) = attempt.fault {
            return Ok(Some(FailedAttempt { attempt, fault }));
        }
    }
    Ok(None)
}
