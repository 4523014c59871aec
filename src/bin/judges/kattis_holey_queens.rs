//! Kattis holeynqueensbatman: count around holes, many times over.
//!
//! Input:   cases of N and M, then M holes as a row and a column counted from 0.
//!          0 0 in place of N and M ends the input, but may be left out.
//! Output:  the number of placements with no queen on a hole, a line for each case.
//! Example: 4 1/0 1/5 1/0 0/0 0 -> 1/8 (a / is a line break)
//! Limits:  N from 1 to 14 (the judge asks 3 to 12), as all placements are held at once.
//! Idea:    a hole stops no attack, so list each size's placements once and filter them.
//! Cost:    a search for each different size, then M steps a placement for each case.

use n_queens::common::{open_board, search, Placement};
use n_queens::input::Input;
use n_queens::run::run;
use std::collections::{BTreeSet, HashMap};
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let mut lists = HashMap::new(); // the placements of each size so far
    loop {
        let (size, amount) = (input.number("N", 0..=14)?, input.amount("M")?);
        if (size, amount) == (0, 0) {
            return Ok(());
        } else if size == 0 {
            return Err(input.error("holes in no board", "0 0 to end the input"));
        }
        let holes = read_holes(input, size, amount)?;
        let all = lists.entry(size).or_insert_with(|| all_placements(size));
        let fitting = all.iter().filter(|placement| avoids(placement, &holes));
        writeln!(output, "{}", fitting.count())?;
        if input.at_end() {
            return Ok(());
        }
    }
}

/// A row and a column.
type Hole = (usize, usize);

/// Reads `amount` holes, and returns each different one once.
fn read_holes(input: &mut Input, size: usize, amount: usize) -> Result<Vec<Hole>> {
    let mut holes = BTreeSet::new();
    for _ in 0..amount {
        let row = input.number("a row", 0..=size - 1)?;
        let column = input.number("a column", 0..=size - 1)?;
        holes.insert((row, column));
    }
    Ok(holes.into_iter().collect())
}

fn all_placements(size: usize) -> Vec<Placement> {
    let mut all = Vec::new();
    search(&open_board(size), |placement| {
        all.push(placement.to_vec());
        true
    });
    all
}

fn avoids(placement: &[usize], holes: &[Hole]) -> bool {
    holes.iter().all(|&(row, column)| placement[row] != column)
}
