//! Counts placements by meeting in the middle. Not for pasting.
//!
//! Input and output are those of `count`, for sizes 1 to 24.
//!
//! Cut the board into a top and a bottom half, and give each its own columns.
//! Then the halves can clash only on the *long* diagonals, which cross the cut.
//! So a half shrinks to a *signature*, the long diagonals that it occupies (x),
//! and two halves make a placement when their signatures share no bit:
//!
//! ```text
//!                 columns    falling, column - row    rising, column + row
//!                              -2 -1  0  1  2            3  4  5  6  7
//! . Q . | . . .
//! . . . | Q . .    1 3 5        .  .  .  x  x            .  x  .  .  x
//! . . . | . . Q
//! ------+------
//! Q . . | . . .
//! . . Q | . . .    0 2 4        x  x  .  .  .            x  .  .  x  .
//! . . . | . Q .
//! ```
//!
//! A second cut, down the middle, makes four *quadrants*, which are few enough
//! to tabulate. No whole placement is ever visited. In reading order:
//!
//! - `board`: signatures, and their mirror images.
//! - `symmetry`: a task for each set of columns, and the seven eighths of the work to skip.
//! - `quadrants` and `halves`: a task's halves, as products of tabulated quadrants.
//! - `join` and `block`: the number of pairs that share no bit, 512 pairs at a time.
//! - `counter`: those steps in order, on the instructions of `cpu` or `vector`.
//! - `workers` and `save`: threads, and finished tasks on disk.
//!
//! A *part* is some of the tasks, as `--part` deals them out. Its *share* is their sum.

mod block;
mod board;
#[path = "../tools/command_line.rs"]
mod command_line;
mod counter;
mod cpu;
mod halves;
mod join;
mod options;
mod progress;
mod quadrants;
mod save;
mod symmetry;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod vector;
mod workers;

use board::{Board, MAX_SIZE};
use n_queens::input::Input;
use n_queens::run::{answer, exit_on_error};
use n_queens::sizes::read_sizes;
use options::Options;
use progress::Progress;
use quadrants::Quadrants;
use save::Journal;
use std::io::{Result, Write};

fn main() {
    let options = Options::from_arguments();
    exit_on_error(answer(|input, output| solve(input, output, &options)));
}

fn solve(input: &mut Input, output: &mut dyn Write, options: &Options) -> Result<()> {
    let mut shares = [None; MAX_SIZE + 1];
    for size in read_sizes(input, "a size", MAX_SIZE)? {
        let share = match shares[size] {
            Some(share) => share,
            None => {
                output.flush()?; // this count may take long
                *shares[size].insert(count_share(Board { size }, options)?)
            }
        };
        writeln!(output, "{share}")?;
    }
    Ok(())
}

/// What the tasks of our part add to the total.
fn count_share(board: Board, options: &Options) -> Result<u64> {
    let all = symmetry::tasks(board);
    let mut saved = vec![None; all.len()];
    let open = |folder| Journal::open(folder, board, &mut saved);
    let journal = options.save.as_deref().map(open).transpose()?;
    let (mut share, mut done, mut missing) = (0, 0, Vec::new());
    for number in options.part.deal(all.len()) {
        match saved[number] {
            Some(count) => (share, done) = (share + count, done + 1),
            None => missing.push((number, all[number])),
        }
    }
    drop((all, saved));
    missing.sort_by_cached_key(|(_, task)| task.turn(board));

    let mut progress = Progress::new(done + missing.len(), done);
    workers::run(&Quadrants::new(board), &missing, options.threads, |batch| {
        share += batch.iter().map(|(_, count)| count).sum::<u64>();
        progress.advance(batch.len());
        journal.iter().try_for_each(|file| file.append(batch))
    })?;
    Ok(share)
}
