//! Runs a program within limits, then ends it with its children.

use super::guard::{spawn_as_group, Guard};
use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::mem;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How long the pipes of a program that has ended are still read. A child
/// that has left the program's group may hold them open for ever.
const LAST_READS: Duration = Duration::from_millis(500);

const POLL: Duration = Duration::from_micros(250);

/// A running program. Dropping this kills it.
pub struct Process {
    pub child: Child,
    /// On Unix, it kills the program's group, children and all.
    guard: Option<Guard>,
    started: Instant,
}

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    FloodedStdout,
    FloodedStderr,
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Ending::Exited(status) if status.success())
    }
}

/// How a program ended, and what it had written by then.
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

/// Runs `command` on `input`, with a pipe for each output, as `finish` says.
pub fn run(command: &mut Command, input: Stdio, limit: Duration, flood: usize) -> io::Result<Run> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    Ok(finish(start(command.stdin(input))?, limit, flood))
}

/// Starts `command`. The guard needs the program's id, so it starts a moment later.
pub fn start(command: &mut Command) -> io::Result<Process> {
    let started = Instant::now();
    let child = spawn_as_group(command)?;
    let group = format!("-{}", child.id());
    let guard = Some(Guard::start("kill -9 \"$0\"", OsStr::new(&group)));
    Ok(Process {
        child,
        guard,
        started,
    })
}

/// Waits for the end, up to `limit` from the start. A stream that reaches `flood` bytes ends it.
pub fn finish(mut process: Process, limit: Duration, flood: usize) -> Run {
    let stdout = Drain::start(process.child.stdout.take(), flood);
    let stderr = Drain::start(process.child.stderr.take(), flood);
    let flooded = || match (stdout.length() == flood, stderr.length() == flood) {
        (true, _) => Some(Ending::FloodedStdout),
        (_, true) => Some(Ending::FloodedStderr),
        _ => None,
    };
    let ending = loop {
        let status = process.child.try_wait().unwrap_or_default();
        match flooded().or(status.map(Ending::Exited)) {
            Some(ending) => break ending,
            None if process.started.elapsed() > limit => break Ending::OutOfTime,
            None => thread::sleep(POLL),
        }
    };
    let time = process.started.elapsed();
    drop(process); // its children may hold its pipes open

    let ended = Instant::now();
    let is_drained = || stdout.thread.is_finished() && stderr.thread.is_finished();
    while !is_drained() && ended.elapsed() < LAST_READS {
        thread::sleep(POLL);
    }
    Run {
        ending: flooded().unwrap_or(ending),
        time,
        stdout: stdout.take(),
        stderr: stderr.take(),
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.guard.take());
        #[cfg(windows)]
        if let Ok(None) = self.child.try_wait() {
            let tree = ["/T", "/F", "/PID", &self.child.id().to_string()];
            let _ = Command::new("taskkill").args(tree).output();
        }
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// A thread that empties a pipe. What it has read is at hand even if the pipe never closes.
struct Drain {
    bytes: SharedBytes,
    thread: JoinHandle<()>,
}

impl Drain {
    fn start(pipe: Option<impl Read + Send + 'static>, most: usize) -> Drain {
        let bytes = SharedBytes::default();
        let mut sink = bytes.clone();
        let thread = thread::spawn(move || {
            if let Some(pipe) = pipe {
                let _ = io::copy(&mut pipe.take(most as u64), &mut sink);
            }
        });
        Drain { bytes, thread }
    }

    fn length(&self) -> usize {
        self.bytes.0.lock().unwrap().len()
    }

    fn take(self) -> Vec<u8> {
        mem::take(&mut self.bytes.0.lock().unwrap())
    }
}

#[derive(Clone, Default)]
struct SharedBytes(Arc<Mutex<Vec<u8>>>);

impl Write for SharedBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
