//! Counts placements by meeting in the middle.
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

mod block;
pub mod board;
pub mod counter;
mod cpu;
mod halves;
mod join;
pub mod quadrants;
pub mod symmetry;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod vector;
