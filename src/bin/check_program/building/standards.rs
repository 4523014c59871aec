//! Finds the standard under which a file builds.

use super::builder::{Builder, NoBuild};
use super::checks::{self, Checked};
use super::errors::{first_error, is_final, most_telling};
use super::languages::{CommandWords, Standard};
use crate::threads::side_by_side;
use std::thread;

/// A standard, and the plain and the checked build under it.
type Builds = (&'static Standard, CommandWords, Checked);

pub fn under_the_first_that_fits(builder: &Builder) -> Result<Builds, NoBuild> {
    let mut refusals = Vec::new();
    let mut left = builder.source.language.standards;
    while let [standard, others @ ..] = left {
        left = others;
        match under(builder, standard) {
            Err(NoBuild::Refused(said)) if standard.is_named_in(&said) && !left.is_empty() => {}
            Err(NoBuild::Refused(said)) if !is_final(&said) => refusals.push(said),
            builds => return builds,
        }
        if !refusals.is_empty() && left.len() > 1 {
            match by_syntax(builder, left, &mut refusals) {
                Some(standard) => return under(builder, standard),
                None => break,
            }
        }
    }
    Err(NoBuild::Refused(most_telling(refusals, &builder.source)))
}

/// The two builds take seconds each, so they run side by side.
fn under(builder: &Builder, standard: &'static Standard) -> Result<Builds, NoBuild> {
    let (plain, best) = thread::scope(|scope| {
        let best = scope.spawn(|| checks::best(builder, standard));
        let flags = [standard.flags, builder.steps().warnings].concat();
        (builder.build("plain", &flags), best.join())
    });
    let (plain, best) = (plain?.command, best.expect("a build does not panic"));
    Ok((standard, plain, checks::or_weaker(best, builder, standard)))
}

/// The first of the `older` standards under which the file has no error. The rest add `refusals`.
fn by_syntax(
    builder: &Builder,
    older: &'static [Standard],
    refusals: &mut Vec<String>,
) -> Option<&'static Standard> {
    let refusal = |standard: &Standard| {
        let flags = [standard.flags, &["-w", "-fsyntax-only"]].concat();
        match builder.build("syntax", &flags) {
            Err(NoBuild::Refused(said)) => Some(said),
            _ => None,
        }
    };
    // An error that the newest and the oldest two all give is there in between, too.
    let (between, oldest) = older.split_at(older.len() - 2);
    let of_oldest = side_by_side(oldest, refusal);
    let newest = Some(first_error(&refusals[0]));
    let is_the_same = |said: &Option<String>| said.as_deref().map(first_error) == newest;
    if of_oldest.iter().all(is_the_same) {
        return None;
    }
    let all = [side_by_side(between, refusal), of_oldest].concat();
    let fitting = all.iter().position(Option::is_none);
    refusals.extend(all.into_iter().flatten());
    fitting.map(|index| &older[index])
}
