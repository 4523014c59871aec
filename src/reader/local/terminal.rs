//! Input that is typed or pasted at a terminal.

use crate::reader::whole::text::{bad_input, MAX_BYTES};
use std::io::{self, BufRead, Cursor, IsTerminal, Read, Result, Stdin, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread::Builder;
use std::time::Duration;

/// Linux drops the rest of a line that reaches this many bytes, and says nothing.
const LONGEST_LINE: usize = 4095;

/// At a terminal, asks for the input, and ends it at an empty line that nothing follows at once.
pub fn prompt_if_typed(stdin: Stdin) -> Result<Box<dyn Read>> {
    if !stdin.is_terminal() {
        return Ok(Box::new(stdin));
    }
    let _ = writeln!(
        io::stderr(),
        "Type the input, and finish with an empty line."
    );
    let mut text = Vec::new();
    while text.len() <= MAX_BYTES {
        let more = if ends_with_empty_line(&text) {
            read_briefly()
        } else {
            read()
        };
        match more.map_err(|error| bad_input(format!("cannot read the input: {error}")))? {
            more if more.is_empty() => break,
            more => text.extend(more),
        }
        // This is how `read_briefly` gives a Ctrl-D.
        if let Some(0 | 4) = text.last() {
            text.pop();
            break;
        }
    }
    let mut lines = text.split(|&byte| byte == b'\n');
    match lines.position(|line| line.len() >= LONGEST_LINE) {
        None => Ok(Box::new(Cursor::new(text))),
        Some(index) => Err(bad_input(format!(
            "line {}: the terminal cuts a line at {LONGEST_LINE} bytes; \
             put the input in a file, and add < in.txt to the command",
            index + 1
        ))),
    }
}

/// Empty lines before any text do not count.
fn ends_with_empty_line(text: &[u8]) -> bool {
    let last = text.iter().rposition(|byte| !byte.is_ascii_whitespace());
    last.is_some_and(|last| text.ends_with(b"\n") && text[last..text.len() - 1].contains(&b'\n'))
}

fn read() -> Result<Vec<u8>> {
    let mut stdin = io::stdin().lock();
    let bytes = stdin.fill_buf()?.to_vec();
    stdin.consume(bytes.len());
    Ok(bytes)
}

/// What comes within a tenth of a second. `stty` lets us see even a pasted last line that
/// lacks its line end. Without it, as on Windows, a thread waits for a whole line.
fn read_briefly() -> Result<Vec<u8>> {
    let Some(settings) = stty(&["-g"]) else {
        let (sender, receiver) = mpsc::channel();
        let _ = Builder::new().spawn(move || sender.send(read()));
        let more = receiver.recv_timeout(Duration::from_millis(100));
        return more.unwrap_or(Ok(Vec::new()));
    };
    stty(&["-icanon", "min", "0", "time", "1"]);
    let more = read();
    stty(&[settings.trim()]);
    more
}

fn stty(arguments: &[&str]) -> Option<String> {
    let mut command = Command::new("stty");
    let output = command
        .args(arguments)
        .stdin(Stdio::inherit())
        .output()
        .ok()?;
    let works = cfg!(unix) && output.status.success();
    String::from_utf8(output.stdout).ok().filter(|_| works)
}
