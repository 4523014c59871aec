//! Joins a solution to standard input and standard output.

use super::input::Input;
use std::io::{self, BufWriter, ErrorKind, Read, Result, Write};

/// `solve` is a function that takes the input, and a `dyn Write`, which is like an `ostream`.
pub fn run(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) {
    exit_on_error(answer(solve));
}

/// Reads all the input, and then calls `solve`. Each `?` returns at once on an error.
pub fn answer(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) -> Result<()> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes); // a stray byte in a judge's data is no error
    let rest = text.trim().trim_start_matches('\u{FEFF}'); // Windows may put a byte-order mark first,
    let rest = rest.trim_end_matches('\x1A'); // and a Ctrl-Z last
    let mut output = BufWriter::new(io::stdout()); // one large write is faster than many small
    solve(&mut Input { rest }, &mut output)?;
    output.flush()
}

/// Prints an error, and exits with status 1.
pub fn exit_on_error(outcome: Result<()>) {
    if let Err(error) = outcome {
        // A closed pipe, as after `| head`, only means that nobody wants more output.
        if error.kind() != ErrorKind::BrokenPipe {
            eprintln!("error: {}", error);
            std::process::exit(1);
        }
    }
}
