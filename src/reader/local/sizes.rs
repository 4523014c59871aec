//! The three forms in which judges give a list of board sizes.

use super::input::Input;
use super::text::bad_input;
use crate::sources::advice_on_larger_sizes;
use std::io::{self, Error, IsTerminal, Result, Write};

/// The rest of `input` as sizes from 1 to `max`, which an error calls `name`.
/// The first form that fits is taken, and only then are the sizes checked.
pub fn read_sizes(input: &mut Input, name: &str, max: usize) -> Result<Vec<usize>> {
    // Look ahead for the form, so that an error can then name the line of a bad size.
    let mut ahead = input.clone();
    let first = ahead.any_number(name, max)?;
    let (mut last, mut others) = (first, 0);
    while !ahead.at_end() {
        last = ahead.any_number(name, max)?;
        others += 1;
    }

    let amount = if last == 0 {
        others
    } else if others == 0 {
        1
    } else if first == others {
        input.amount("T")?;
        if first <= max && !input.text.is_a_file && io::stderr().is_terminal() {
            let _ = writeln!(
                io::stderr(),
                "note: the first number, {first}, was read as the number of cases; \
                 for a plain list of sizes, end with 0"
            );
        }
        others
    } else {
        let found = format!("{} numbers (the first is {first})", 1 + others);
        let forms = "one size, or the number of cases first, or 0 at the end";
        return Err(ahead.error(&found, forms));
    };
    let sizes = (0..amount).map(|_| input.number(name, 1..=max));
    let sizes: Result<Vec<usize>> = sizes.collect();
    let sizes = sizes.map_err(|error| with_advice(error, input, max))?;
    // A lone 0 may be a closing 0, or a T.
    if last == 0 && (others > 0 || input.clone().amount("T").is_err()) {
        input.amount(name)?;
    }
    input.skip_to("");
    input.text.note_complete();
    Ok(sizes)
}

/// After a size above `max`, adds what the problem's header says about larger ones.
fn with_advice(error: Error, input: &Input, max: usize) -> Error {
    let is_too_large = input.last_word.parse().is_ok_and(|size: usize| size > max);
    let problem = input.text.problem.filter(|_| is_too_large);
    match problem.and_then(advice_on_larger_sizes) {
        Some(advice) => bad_input(format!("{error}; {advice}")),
        None => error,
    }
}
