//! The command line.

use crate::method::symmetry::TaskNumber;
use n_queens::tools::command_line::{quoted_argument, CommandLine};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

const USAGE: &str = "\
count_fast reads standard input: board sizes from 1 to 24, in the forms that count takes.

    count_fast [OPTIONS] < in.txt
    cargo run --release --bin count_fast -- [OPTIONS] < in.txt

Options:
    --threads N   use N threads (default: one for each core)
    --part I/M    count only part I of M, and print its share; the M shares add up to the count
    --save DIR    keep finished work in DIR, and count only what is not there yet
    -h, --help    show this text
    --version     show the version

It uses AVX-512 (if built by Rust 1.89 or later), AVX2 or portable code, as the processor allows.
At size 24 a thread needs about 200 MB, judging by a sample of the work.

Any runs may share one DIR, and you may copy several DIRs together. A damaged record is
counted again. A run with no --part adds up all that is saved, and counts what is missing.

Install it with cargo install --path . and run this. If it is interrupted, run it again:

    echo 22 | count_fast --save run

To share the work, run the parts first, and then that line adds them up. Each machine needs
count_fast installed, and the same shared folder. With GNU parallel, a part on each core here:

    seq 16 | parallel 'echo 22 | count_fast --threads 1 --part {}/16 --save run'

On several machines, give each one part at a time, on all its cores. With GNU parallel, or Slurm:

    seq 16 | parallel -j1 --sshloginfile hosts --workdir \"$PWD\" 'echo 22 | ~/.cargo/bin/count_fast --part {}/16 --save run'
    sbatch --array=1-16 --exclusive --mem=0 --wrap 'echo 22 | ~/.cargo/bin/count_fast --part $SLURM_ARRAY_TASK_ID/16 --save run'

--exclusive gives every core, and --mem=0 all the memory. By default, a job array in Slurm
stops at 1,000 parts.";

pub struct Options {
    pub threads: NonZeroUsize,
    pub part: Part,
    pub save: Option<PathBuf>,
}

/// Part `number`, counted from 1, of so many `parts`.
#[derive(Clone, Copy)]
pub struct Part {
    number: usize,
    parts: usize,
}

impl Part {
    fn parse(text: &str) -> Option<Part> {
        let (number, parts) = text.split_once('/')?;
        let (number, parts) = (number.parse().ok()?, parts.parse().ok()?);
        (1..=parts)
            .contains(&number)
            .then_some(Part { number, parts })
    }

    /// What this part gets when so many `tasks` are dealt out in turn.
    pub fn deal(self, tasks: usize) -> impl Iterator<Item = TaskNumber> {
        (self.number - 1..tasks).step_by(self.parts)
    }
}

impl Options {
    /// Exits with status 0 after `--help`, and with status 2 on a wrong argument.
    pub fn from_arguments() -> Options {
        let mut options = Options {
            threads: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            part: Part {
                number: 1,
                parts: 1,
            },
            save: None,
        };
        let mut line = CommandLine::new("count_fast", USAGE);
        while let Some(word) = line.word() {
            match word.to_str() {
                Some("--threads") => {
                    options.threads = line.value("1 or more", |text| text.to_str()?.parse().ok())
                }
                Some("--part") => {
                    options.part =
                        line.value("I/M, I from 1 to M", |text| Part::parse(text.to_str()?))
                }
                Some("--save") => {
                    options.save = line.value("a folder", |path| Some(Some(path.into())))
                }
                _ => line.refuse(&format!(
                    "found {}, expected an option",
                    quoted_argument(&word)
                )),
            }
        }
        options
    }
}
