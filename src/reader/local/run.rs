//! The one way a program runs: read, solve, write, exit.

use super::encoding::{decode, plain};
use super::input::Input;
use super::{help, terminal};
use crate::reader::whole::run::warn_of;
use crate::reader::whole::text::read_bytes;
use std::io::{self, BufWriter, IsTerminal, Result, Write};
use std::panic::Location;
use std::path::Path;

pub use crate::reader::whole::run::exit_on_error;

/// Runs `solve` from standard input to standard output, and answers `--help`. So that
/// bad input prints no answer, `solve` reads all that it needs before it writes.
#[track_caller]
pub fn run(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) {
    help::refuse_arguments(Path::new(Location::caller().file()));
    exit_on_error(answer(solve));
}

/// Reads, solves and writes, and warns of any input that is left over.
#[track_caller]
pub fn answer(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) -> Result<()> {
    let text = read_text()?;
    let mut input = Input::new(&text, binary_of(Location::caller().file()));
    input.gives_notes = io::stderr().is_terminal();
    let mut output = BufWriter::new(io::stdout());
    solve(&mut input, &mut output)?;
    output.flush()?;
    warn_of(input.left_over());
    Ok(())
}

fn read_text() -> Result<String> {
    let source = terminal::prompt_if_typed(io::stdin())?;
    Ok(plain(decode(read_bytes(source)?)))
}

/// The binary's name for a source `file` such as `count.rs` or `count_fast/main.rs`.
fn binary_of(file: &str) -> &str {
    let mut parts = file.trim_end_matches(".rs").rsplit(['/', '\\']);
    parts.find(|&part| part != "main").unwrap_or_default()
}
