//! The `run` of `one_file --short`. Bad input or a failed write ends it with a panic.

use super::input::Input;
use std::io::{self, BufWriter, Read, Result, Write};

pub fn run(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    // Windows may add a byte-order mark and a Ctrl-Z.
    let text = text.trim().trim_matches(&['\u{FEFF}', '\x1A'][..]);
    let mut output = BufWriter::new(io::stdout());
    solve(&mut Input(text), &mut output).unwrap();
    output.flush().unwrap();
}
