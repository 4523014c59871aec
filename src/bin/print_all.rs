//! AcWing 843, Jutge P17921: print every solution.
//!
//! Input:   sizes: just one, or T and then T of them, or several and a closing 0.
//! Output:  each size's boards, ascending (the judge takes any order), an empty line after each.
//! Example: 4 -> .Q../...Q/Q.../..Q.//..Q./Q.../...Q/.Q..// (a / is a line break)
//! Limits:  sizes 1 to 32.
//! Idea:    draw each placement as the search finds it, and keep none.
//! Cost:    a whole search for each size; size 14 prints 77 MB.

use n_queens::common::{open_board, placements, MAX_SIZE};
use n_queens::drawing::draw;
use n_queens::input::Input;
use n_queens::run::run;
use n_queens::sizes::read_sizes;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    for size in read_sizes(input, "a size", MAX_SIZE)? {
        for (index, placement) in placements(&open_board(size)).enumerate() {
            writeln!(output, "{}", draw(&placement))?; // `writeln!` adds the empty line
            if index == 0 {
                output.flush()?; // show it now: on a large board, the next may be a long way off
            }
        }
        output.flush()?; // and so may the first board of the next size
    }
    Ok(())
}
