//! AcWing 843, Jutge P17921: print every solution.
//!
//! Input:   sizes: just one, or T and then T of them, or several and a closing 0.
//! Output:  each size's boards, ascending (the judge takes any order), an empty line after each.
//! Example: 4 -> .Q../...Q/Q.../..Q.//..Q./Q.../...Q/.Q..// (a / is a line break)
//! Limits:  sizes 1 to 32.
//! Idea:    draw each placement as the search finds it, and keep none.
//! Cost:    a whole search for each size; size 14 prints 77 MB.

use n_queens::common::{open_board, search};
use n_queens::drawing::draw;
use n_queens::input::Input;
use n_queens::run::run;
use n_queens::sizes::read_sizes;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    for size in read_sizes(input, "a size", 32)? {
        let mut written = Ok(());
        search(&open_board(size), |placement| {
            written = writeln!(output, "{}", draw(placement)); // `writeln!` adds the empty line
            written.is_ok() // go on, unless the write failed
        });
        written?; // a `?` returns at once if there is an error
    }
    Ok(()) // success, with no value; a last line with no `;` is returned
}
