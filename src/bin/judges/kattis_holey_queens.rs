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
use n_queens::grid::{read_square, Square};
use n_queens::input::Input;
use n_queens::run::run;
use std::collections::BTreeSet;
use std::io::{Result, Write};

const LIMIT: usize = 14;

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let mut lists: Vec<Option<Vec<Placement>>> = vec![None; LIMIT + 1];
    let mut counts = Vec::new();
    while counts.is_empty() || !input.at_end() {
        let size = input.number("N", 0..=LIMIT)?;
        let amount = input.amount("the number of holes, M")?;
        if (size, amount) == (0, 0) {
            break;
        } else if size == 0 {
            return Err(input.error("holes in no board", "0 0 to end the input"));
        }
        let holes = read_holes(input, size, amount)?;
        let all = lists[size].get_or_insert_with(|| placements(&open_board(size)).collect());
        counts.push(all.iter().filter(|&each| avoids(each, &holes)).count());
    }
    for count in counts {
        writeln!(output, "{}", count)?;
    }
    Ok(())
}

/// Reads `amount` holes, and returns each different one once.
fn read_holes(input: &mut Input, size: usize, amount: usize) -> Result<Vec<Square>> {
    let mut holes = BTreeSet::new();
    for _ in 0..amount {
        holes.insert(read_square(input, size)?);
    }
    Ok(holes.into_iter().collect())
}

fn avoids(placement: &[usize], holes: &[Square]) -> bool {
    holes.iter().all(|hole| placement[hole.row] != hole.column)
}
