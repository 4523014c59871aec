//! The one way a program runs: read, solve, write, exit.

use super::help;
use super::input::Input;
use super::source::Source;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Result, Write};
use std::panic::Location;
use std::path::Path;
use std::{mem, process};

const BUFFER_BYTES: usize = 64 << 10; // as much as a pipe holds

/// Runs `solve` from standard input to standard output, and answers `--help`. So that
/// bad input prints no answer, `solve` reads all that it needs before it writes.
/// If it reads nothing, the program waits for no input.
#[track_caller]
pub fn run(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) {
    help::refuse_arguments(Path::new(Location::caller().file()));
    exit_on_error(answer(solve));
}

/// Reads, solves and writes. Numbers or grid rows that `solve` leaves unread are an
/// error, and nothing is written. Other text that is left over gets a warning.
#[track_caller]
pub fn answer(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) -> Result<()> {
    let source = Source::default();
    let mut input = Input::new(&source, binary_of(Location::caller().file()));
    input.gives_notes = io::stderr().is_terminal();
    let answers = Answers {
        source: &source,
        held: Vec::new(),
    };
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, answers);
    let solved = solve(&mut input, &mut output);
    let read_well = source.failure().map_or(solved, Err);
    let warning = match read_well.and_then(|()| input.left_over()) {
        Ok(warning) => warning,
        Err(error) => {
            drop(output.into_parts()); // to drop it whole would write what it holds
            return Err(error);
        }
    };
    output.flush()?;
    output.get_mut().release()?;
    if let Some(warning) = warning {
        let _ = writeln!(io::stderr(), "warning: {warning}");
    }
    Ok(())
}

/// Reports bad input or a failed write, and exits with status 1.
pub fn exit_on_error(outcome: Result<()>) {
    if let Err(error) = outcome {
        let _ = match error.kind() {
            ErrorKind::BrokenPipe => return, // the reader has all that it wants
            ErrorKind::InvalidData => writeln!(io::stderr(), "error: {error}"),
            _ => writeln!(io::stderr(), "error: cannot write the output: {error}"),
        };
        process::exit(1);
    }
}

/// Standard output. It holds the answers back while they may be answers to another question.
struct Answers<'a> {
    source: &'a Source,
    held: Vec<u8>,
}

impl Answers<'_> {
    fn release(&mut self) -> Result<()> {
        io::stdout().write_all(&mem::take(&mut self.held))?;
        io::stdout().flush()
    }
}

impl Write for Answers<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        if self.source.is_in_doubt() {
            return self.held.write(bytes);
        }
        if !self.held.is_empty() {
            self.release()?;
        }
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        io::stdout().flush()
    }
}

/// The binary's name for a source `file` such as `count.rs` or `count_fast/main.rs`.
fn binary_of(file: &str) -> &str {
    let mut parts = file.trim_end_matches(".rs").rsplit(['/', '\\']);
    parts.find(|&part| part != "main").unwrap_or_default()
}
