//! The command line.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::{env, process, thread};

const USAGE: &str = "\
count_fast reads standard input: board sizes from 1 to 24, in the forms that count takes.

    count_fast [OPTIONS] < in.txt
    cargo run --release --bin count_fast -- [OPTIONS] < in.txt

Options:
    --threads N   use N threads (default: one for each core)
    --part I/M    print only share I of M, for I from 1 to M; the M shares add up to the count
    --help        show this text";

pub struct Options {
    pub threads: NonZeroUsize,
    pub part: Part,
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

    /// What this part gets when `tasks` are dealt out in turn.
    pub fn deal<T>(self, tasks: Vec<T>) -> Vec<T> {
        tasks
            .into_iter()
            .skip(self.number - 1)
            .step_by(self.parts)
            .collect()
    }
}

impl Options {
    /// Exits with status 0 after `--help`, and with status 2 on a wrong argument.
    pub fn from_arguments() -> Options {
        let arguments = env::args_os()
            .skip(1)
            .map(|text| text.to_string_lossy().into_owned());
        let arguments: Vec<String> = arguments.collect();
        if arguments.contains(&"--help".into()) {
            let _ = writeln!(io::stdout(), "{USAGE}");
            process::exit(0);
        }
        Options::parse(&arguments).unwrap_or_else(|fault| {
            let _ = writeln!(io::stderr(), "error: {fault}\n{USAGE}");
            process::exit(2)
        })
    }

    fn parse(arguments: &[String]) -> Result<Options, String> {
        let mut options = Options {
            threads: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            part: Part {
                number: 1,
                parts: 1,
            },
        };
        let mut words = arguments.iter().map(String::as_str);
        while let Some(option) = words.next() {
            let value = words.next().unwrap_or_default();
            let wrong =
                |expected: &str| format!("found {value:?} after {option}, expected {expected}");
            match option {
                "--threads" => options.threads = value.parse().map_err(|_| wrong("1 or more"))?,
                "--part" => options.part = Part::parse(value).ok_or(wrong("I/M, I from 1 to M"))?,
                _ => return Err(format!("found {option:?}, expected an option")),
            }
        }
        Ok(options)
    }
}
