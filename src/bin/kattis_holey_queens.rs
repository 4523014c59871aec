//! Kattis holeynqueensbatman: count around holes, many times over.
//!
//! Input:   cases of N and M, then M holes as a row and a column counted from 0.
//!          0 0 in place of N and M ends the input, but may be left out.
//! Output:  the number of placements with no queen on a hole, a line for each case.
//! Example: 4 1/0 1/5 1/0 0/0 0 -> 1/8 (a / is a line break)
//! Limits:  N from 1 to 14 (the judge asks 3 to 12), as all placements are held at once.
//! Idea:    a hole stops no attack, so list each size's placements once and filter them.
//! Cost:    a search for each different size, then M steps a placement for each case.

use n_queens::common::{open_board, placements, Placement};
use n_queens::grid::read_square;
use n_queens::input::Input;
use n_queens::run::run;
use std::collections::BTreeSet;
use std::io::{Result, Write};

const MAX_SIZE: usize = 14;

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let mut lists: Vec<Option<Vec<Placement>>> = vec![None; MAX_SIZE + 1];
    let mut counts = Vec::new();
    while counts.is_empty() || !input.at_end() {
        let size = input.number("N", 0..=MAX_SIZE)?;
        if size == 0 {
            input.number("M in the closing 0 0", 0..=0)?;
            break;
        }
        let holes = read_holes(input, size)?;
        let list = lists[size].get_or_insert_with(|| placements(&open_board(size)).collect());
        let avoids_holes = |queens: &&Placement| holes.iter().all(|&(row, c)| queens[row] != c);
        counts.push(list.iter().filter(avoids_holes).count());
    }
    for count in counts {
        writeln!(output, "{}", count)?;
    }
    Ok(())
}

/// Reads M and then M holes, and returns each different hole once.
fn read_holes(input: &mut Input, size: usize) -> Result<Vec<(usize, usize)>> {
    let mut holes = BTreeSet::new();
    for _ in 0..input.amount("M")? {
        holes.insert(read_square(input, size)?);
    }
    Ok(holes.into_iter().collect())
}
