//! Usage and the prompt, for a person at a terminal. Judges need neither, so
//! this module is never pasted.

use std::env;
use std::io::{self, BufRead, IsTerminal, Read, Stdin, Write};
use std::path::PathBuf;
use std::process;

/// Answers `--help` with status 0, and any other argument with status 2.
pub(crate) fn refuse_arguments() {
    let mut arguments = env::args_os();
    let program = PathBuf::from(arguments.next().unwrap_or_default());
    let Some(argument) = arguments.next() else {
        return;
    };
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    let usage = format!(
        "{name} takes no arguments: it reads standard input, as on a judge.

    {name} < in.txt
    cargo run --bin {name} < in.txt
    Get-Content in.txt | cargo run --bin {name}    (PowerShell)

The README and the top of src/bin/{name}.rs give the format."
    );
    if argument == "--help" {
        let _ = writeln!(io::stdout(), "{usage}");
        process::exit(0);
    }
    let _ = writeln!(
        io::stderr(),
        "error: found the argument {argument:?}\n{usage}"
    );
    process::exit(2);
}

/// At a terminal, asks for the input and ends it at an empty line.
pub(crate) fn prompt_if_typed(stdin: Stdin) -> Box<dyn Read> {
    if !stdin.is_terminal() {
        return Box::new(stdin);
    }
    let _ = writeln!(
        io::stderr(),
        "Type the input, and finish with an empty line."
    );
    Box::new(UntilEmptyLine {
        source: stdin.lock(),
        seen_text: false,
        line_has_text: false,
    })
}

/// Gives `source` a byte at a time, and ends at the first empty line after some text.
struct UntilEmptyLine<R> {
    source: R,
    seen_text: bool,
    line_has_text: bool,
}

impl<R: BufRead> Read for UntilEmptyLine<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.by_ref().take(1).read(buffer)?;
        match buffer[..length] {
            [b'\n'] if self.seen_text && !self.line_has_text => return Ok(0),
            [b'\n'] => self.line_has_text = false,
            [byte] => self.line_has_text |= !byte.is_ascii_whitespace(),
            _ => {}
        }
        self.seen_text |= self.line_has_text;
        Ok(length)
    }
}
