use super::input::Input;
use std::io::{self, BufWriter, Read, Result, Write};

/// Calls `solve` with the whole input, and with the output (`dyn Write` is like an `ostream`).
pub fn run(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    let rest = text.trim_matches(|c| c <= ' ' || c == '\u{FEFF}'); // FEFF is a byte-order mark
    let mut output = BufWriter::new(io::stdout()); // one large write is faster than many small
    let solved = solve(&mut Input { rest }, &mut output);
    if let Err(error) = solved.and_then(|()| output.flush()) {
        eprintln!("error: {}", error);
        std::process::exit(1);
    }
}

/// Calls `solve` with the whole input and with the output, and returns its error.
pub fn answer(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) -> Result<()> {
    let mut outcome = Ok(());
    run(|input, output| {
        outcome = solve(input, output);
        Ok(())
    });
    outcome
}

/// Prints an error, and exits with status 1.
pub fn exit_on_error(outcome: Result<()>) {
    if let Err(error) = outcome {
        eprintln!("error: {}", error);
        std::process::exit(1);
    }
}
