//! Finds the standard under which a file builds.

use super::builder::{Builder, Built, Fault};
use super::checks::{self, Checked};
use super::errors::most_telling;
use super::languages::{CommandWords, Standard};
use std::thread::{self, ScopedJoinHandle};

/// A standard, and the plain and the checked build under it.
type Builds = (&'static Standard, CommandWords, Checked);

pub fn under_the_first_that_fits(builder: &Builder) -> Result<Builds, Fault> {
    let mut refusals = Vec::new();
    let mut left = builder.source.language.standards;
    while let [standard, others @ ..] = left {
        left = others;
        match under(builder, standard) {
            Err(Fault::Refused(said)) if standard.is_named_in(&said) && !left.is_empty() => {}
            Err(Fault::Refused(said)) => refusals.push(said),
            builds => return builds,
        }
        // After an error in the file, a check of the syntax is enough to choose among several.
        if !refusals.is_empty() && left.len() > 1 {
            for (standard, check) in left.iter().zip(syntax_checks(builder, left)) {
                match check {
                    Err(Fault::Refused(said)) => refusals.push(said),
                    _ => return under(builder, standard),
                }
            }
            break;
        }
    }
    Err(Fault::Refused(most_telling(refusals, &builder.source)))
}

/// The two builds take seconds each, so they run side by side.
fn under(builder: &Builder, standard: &'static Standard) -> Result<Builds, Fault> {
    let (plain, best) = thread::scope(|scope| {
        let best = scope.spawn(|| checks::best(builder, standard));
        let flags = [standard.flags, builder.steps().warnings].concat();
        (builder.build("plain", &flags), joined(best))
    });
    let plain = plain?.command;
    Ok((standard, plain, checks::or_weaker(best, builder, standard)))
}

fn syntax_checks(builder: &Builder, standards: &[Standard]) -> Vec<Result<Built, Fault>> {
    let check = |standard: &Standard| {
        let flags = [standard.flags, &["-w", "-fsyntax-only"]].concat();
        builder.build("syntax", &flags)
    };
    thread::scope(|scope| {
        let threads = Vec::from_iter(standards.iter().map(|it| scope.spawn(move || check(it))));
        threads.into_iter().map(joined).collect()
    })
}

fn joined<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().expect("a build does not panic")
}
