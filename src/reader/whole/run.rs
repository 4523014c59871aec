//! The one way a program runs: read, solve, write, exit.

use super::input::Input;
use super::text::{decode, plain, read_bytes};
use std::io::{self, BufWriter, Error, ErrorKind, Result, Write};
use std::process;

/// Runs `solve` from standard input to standard output. So that bad input prints
/// no answer, `solve` reads all that it needs before it writes.
pub fn run(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) {
    exit_on_error(answer(solve));
}

/// Reads, solves and writes, and warns of any input that is left over.
pub fn answer(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) -> Result<()> {
    let text = plain(decode(read_bytes(io::stdin())?));
    let mut input = Input::new(&text);
    let mut output = BufWriter::new(io::stdout());
    solve(&mut input, &mut output)?;
    output.flush()?;
    warn_of(input.left_over());
    Ok(())
}

pub fn warn_of(left_over: Option<Error>) {
    if let Some(warning) = left_over {
        let _ = writeln!(io::stderr(), "warning: {}", warning);
    }
}

/// Reports bad input or a failed write, and exits with status 1.
pub fn exit_on_error(outcome: Result<()>) {
    if let Err(error) = outcome {
        let _ = match error.kind() {
            ErrorKind::BrokenPipe => return, // the reader has all that it wants
            ErrorKind::InvalidData => writeln!(io::stderr(), "error: {}", error),
            _ => writeln!(io::stderr(), "error: cannot write the output: {}", error),
        };
        process::exit(1);
    }
}
