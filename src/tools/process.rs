//! Runs a program within limits, then ends its process group.

use std::io::{self, Read, Write};
use std::mem;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A running program. Dropping this kills it.
pub struct Process {
    pub child: Child,
    /// On Unix, a shell that kills the program's group, children and all, once its own input
    /// closes: when we wait for it, or end. It has its own group, so that Ctrl-C spares it.
    guard: Option<Child>,
    started: Instant,
}

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    FloodedStdout,
    FloodedStderr,
}

/// How a program ended, and what it had written by then.
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

/// Starts `command`, and feeds it `input` while the caller goes on. It need not read it all.
pub fn start(command: &mut Command, mut input: impl Read + Send + 'static) -> io::Result<Process> {
    let started = Instant::now();
    let mut child = spawn_as_group(command)?;
    let kill = format!("read line; kill -9 -{} 2>/dev/null", child.id());
    let mut shell = Command::new("/bin/sh");
    let guard = spawn_as_group(shell.args(["-c", &kill]).stdin(Stdio::piped())).ok();
    if let Some(mut stdin) = child.stdin.take() {
        thread::spawn(move || io::copy(&mut input, &mut stdin));
    }
    Ok(Process {
        child,
        guard,
        started,
    })
}

fn spawn_as_group(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.spawn()
}

/// Waits for the end, up to `limit` from the start. A stream that reaches `flood` bytes ends it.
pub fn finish(mut process: Process, limit: Duration, flood: usize) -> Run {
    let stdout = Drain::start(process.child.stdout.take(), flood);
    let stderr = Drain::start(process.child.stderr.take(), flood);
    let ending = loop {
        let status = process.child.try_wait().unwrap_or_default();
        if status.is_some() {
            process.kill_group(); // the program's children may hold its pipes open
        }
        let is_drained = stdout.thread.is_finished() && stderr.thread.is_finished();
        match status {
            _ if stdout.length() == flood => break Ending::FloodedStdout,
            _ if stderr.length() == flood => break Ending::FloodedStderr,
            Some(status) if is_drained => break Ending::Exited(status),
            _ if process.started.elapsed() > limit => break Ending::OutOfTime,
            _ => thread::sleep(Duration::from_micros(250)),
        }
    };
    Run {
        ending,
        time: process.started.elapsed(),
        stdout: stdout.take(),
        stderr: stderr.take(),
    }
}

impl Process {
    fn kill_group(&mut self) {
        if let Some(mut guard) = self.guard.take() {
            let _ = guard.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill_group();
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
