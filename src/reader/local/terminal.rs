//! Input that is typed or pasted at a terminal.
//!
//! A typed empty line ends it, and a pasted one must not. Time tells them apart: pasted
//! lines come all at once. So the terminal's mode is never changed, and Ctrl-C is safe.

use std::io::{self, BufRead, Error, ErrorKind, Result, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// Linux drops the rest of a line that reaches this many bytes, and says nothing.
const LONGEST_LINE: usize = 4095;

/// Shorter than the gap between two presses of Enter, and longer than that in most pastes.
const PAUSE_BEFORE: Duration = Duration::from_millis(40);
/// Longer than the gap between two lines, even on a terminal that pastes slowly.
const PAUSE_AFTER: Duration = Duration::from_millis(400);

/// Asks for the input, and ends it at an empty line that has a pause before it and after it.
/// It also ends once it is over `max_bytes`.
pub fn ask(max_bytes: usize) -> Result<Vec<u8>> {
    let prompt = "Type the input, and finish with an empty line.";
    let _ = writeln!(io::stderr(), "{prompt}");
    let lines = typed_lines()?;
    let mut text = Vec::new();
    let mut may_be_done = false;
    for number in 1.. {
        let waiting = Instant::now();
        let next = match may_be_done {
            true => lines.recv_timeout(PAUSE_AFTER).ok(),
            false => lines.recv().ok(),
        };
        let Some(line) = next.transpose()?.filter(|_| text.len() <= max_bytes) else {
            break;
        };
        if line.len() >= LONGEST_LINE {
            let message = format!(
                "line {number}: the terminal cuts a line at {LONGEST_LINE} bytes; \
                 put the input in a file, or break the line"
            );
            return Err(Error::new(ErrorKind::InvalidData, message));
        }
        may_be_done = waiting.elapsed() >= PAUSE_BEFORE && is_blank(&line) && !is_blank(&text);
        text.extend(line);
        text.push(b'\n');
    }
    Ok(text)
}

fn is_blank(text: &[u8]) -> bool {
    text.iter().all(u8::is_ascii_whitespace)
}

/// A thread waits for them, since a read cannot be given a time limit.
fn typed_lines() -> Result<Receiver<Result<Vec<u8>>>> {
    let (sender, lines) = mpsc::sync_channel(0);
    let read = move || {
        let mut lines = io::stdin().lock().split(b'\n');
        lines.try_for_each(|line| sender.send(line))
    };
    thread::Builder::new().spawn(read)?;
    Ok(lines)
}
