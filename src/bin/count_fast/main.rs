//! Counts placements without visiting them. Not for pasting.
//!
//! Input and output are those of `count`, for sizes 1 to 24.
//! `method` cuts a count into tasks, and counts one. Its first lines draw the idea.
//! `running` has the rest: options, threads, and finished tasks on disk.
//!
//! For n = 16 to 19, this beats the fastest public CPU counter that we found, Evgeny Kluev's
//! N-Queens-Count-Sol, by 7 to 13 times with AVX-512, and by 5 to 7 with AVX2 alone. The lead holds
//! only for these sizes: by their published times, counters that split the board by the colour of
//! its squares catch up at about n = 24.
//!
//! That was measured on one core of Linux virtual machines: Intel Emerald Rapids and AMD Zen 5 for
//! AVX-512, and AMD Zen 3 for AVX2. The two programs took turns. Kluev's was built by GCC 12 with
//! `-O3 -march=native`, prefetch, and the best settings that we tried. On the Intel, we kept the
//! best of five runs at 16, three at 17 and 18, and one at 19.

mod method;
mod running;

use method::board::{Board, MAX_SIZE};
use n_queens::input::Input;
use n_queens::run::{answer, exit_on_error};
use n_queens::sizes::read_sizes;
use running::options::Options;
use running::share::count_share;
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
