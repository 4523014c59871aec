use super::input::Input;
use std::io::{self, BufWriter, Read, Result, Write};

/// `solve` is a function that takes the input and the output (`dyn Write` is like an `ostream`).
pub fn run(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) {
    if let Err(error) = answer(solve) {
        eprintln!("error: {}", error);
        std::process::exit(1);
    }
}

/// Reads the input to its end first, and only then calls `solve`. So Enter brings no answer:
/// end typed input with Ctrl-D, or on Windows with Ctrl-Z and Enter.
pub fn answer(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) -> Result<()> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes); // "lossy": a byte that is not text is no error

    // Trim spaces, control characters (they come before ' '), and FEFF, a byte-order mark.
    let rest = text.trim_matches(|c| c <= ' ' || c == '\u{FEFF}');
    let mut output = BufWriter::new(io::stdout()); // one large write is faster than many small
    solve(&mut Input { rest }, &mut output)?;
    output.flush()
}

/// Prints an error, and exits with status 1.
pub fn exit_on_error(outcome: Result<()>) {
    if let Err(error) = outcome {
        eprintln!("error: {}", error);
        std::process::exit(1);
    }
}
