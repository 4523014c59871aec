//! The one way a program runs: read, solve, write, exit.

use super::input::{quote, Input};
use super::local::{help, terminal}; // not pasted
use super::text::read_text;
use std::io::{self, BufWriter, ErrorKind, Result, Write};
use std::process;

/// Runs `solve` from standard input to standard output. So that bad input prints
/// no answer, `solve` reads all that it needs before it writes.
#[track_caller] // not pasted
pub fn run(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) {
    help::refuse_arguments(); // not pasted
    exit_on_error(answer(solve));
}

/// Reads, solves and writes, and warns of any input that is left over.
pub fn answer(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) -> Result<()> {
    let source = io::stdin();
    let source = terminal::prompt_if_typed(source)?; // not pasted
    let text = read_text(source)?;
    let mut input = Input::new(&text);
    let mut output = BufWriter::new(io::stdout());
    solve(&mut input, &mut output)?;
    output.flush()?;
    if !input.word().is_empty() {
        let unread = format!("{} (left unread, with all after it)", quote(input.word));
        let warning = input.error(&unread, "the end of the input");
        let _ = writeln!(io::stderr(), "warning: {}", warning);
    }
    Ok(())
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
