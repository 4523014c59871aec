//! Jutge P16415, eolymp 2712, Baekjoon 9663, HDU 2553, SCAU 18124: count the solutions.
//!
//! Input:   sizes: just one, or T and then T of them, or several and a closing 0.
//! Output:  the number of placements, a line for each size.
//! Example: 1/8/5/0 -> 1/92/10 (a / is a line break)
//! Limits:  sizes 1 to 18.
//! Larger:  count_fast takes some larger sizes.
//! Idea:    search only some of each board's turns and mirror images; remember each count.
//! Cost:    a part of a search for each different size; size 18 takes minutes.

use n_queens::input::Input;
use n_queens::mirror::count_mirrored;
use n_queens::run::run;
use n_queens::sizes::read_sizes;
use std::collections::HashMap;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let mut counts = HashMap::new(); // a judge may ask for one size thousands of times
    for size in read_sizes(input, "a size", 18)? {
        // Count only if this size is new. `|| ...` is a lambda that takes no arguments.
        let count = counts.entry(size).or_insert_with(|| count_mirrored(size));
        writeln!(output, "{}", count)?; // a `?` returns at once if there is an error
    }
    Ok(()) // success, with no value; a last line with no `;` is returned
}
