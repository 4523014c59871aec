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
use std::collections::HashMap;
use std::io::{Result, Write};

fn main() {
    run(solve);
}

fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let mut lists = HashMap::new(); // the placements of each size so far
    loop {
        let size = input.number("N", 0..=14)?;
        let amount = input.amount("M")?;
        if size == 0 && amount == 0 {
            return Ok(());
        } else if size == 0 {
            return Err(input.error("holes in no board", "0 0 to end the input"));
        }
        let holes = read_holes(input, size, amount)?;
        let mut total = 0;
        for placement in lists.entry(size).or_insert_with(|| all_placements(size)) {
            if holes.iter().all(|&(row, column)| placement[row] != column) {
                total += 1;
            }
        }
        writeln!(output, "{}", total)?;
        if input.at_end() {
            return Ok(());
        }
    }
}

/// Reads `amount` holes, and returns the row and the column of each different one.
fn read_holes(input: &mut Input, size: usize, amount: usize) -> Result<Vec<(usize, usize)>> {
    let mut holes = Vec::new();
    for _ in 0..amount {
        let row = input.number("a row", 0..=size - 1)?;
        let column = input.number("a column", 0..=size - 1)?;
        if !holes.contains(&(row, column)) {
            holes.push((row, column));
        }
    }
    Ok(holes)
}

fn all_placements(size: usize) -> Vec<Placement> {
    let mut all = Vec::new();
    search(&open_board(size), |placement| {
        all.push(placement.to_vec());
        true // go on
    });
    all
}
