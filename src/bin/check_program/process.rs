//! Runs a program within limits, and leaves nothing running. The tests use this too.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{channel, Sender, TryRecvError::Disconnected};
use std::thread::{sleep, spawn, JoinHandle};
use std::time::{Duration, Instant};

/// A running program. Dropping this kills it.
pub struct Process {
    pub child: Child,
    /// On Unix, a shell that kills the program's process group once its own input closes: when
    /// we wait for it, or end, even by Ctrl-C. So a script's children end too.
    guard: Option<Child>,
}

/// How a program ended, with its stdout and stderr, or why it had to be stopped.
pub type Ending = Result<(ExitStatus, [Vec<u8>; 2]), String>;

/// Starts `command`, and feeds it `input` while the caller goes on. It need not read it all.
pub fn start(command: &mut Command, mut input: impl Read + Send + 'static) -> io::Result<Process> {
    #[cfg(not(unix))]
    let guard = None;
    #[cfg(unix)]
    let guard = {
        use std::{os::unix::process::CommandExt, process::Stdio};
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read line; kill -9 0"]).process_group(0);
        let guard = shell.stdin(Stdio::piped()).spawn().ok();
        command.process_group(guard.as_ref().map_or(0, Child::id) as i32);
        guard
    };
    let mut child = command.spawn()?;
    let stdin = child.stdin.take();
    spawn(move || stdin.map(|mut stdin| io::copy(&mut input, &mut stdin)));
    Ok(Process { child, guard })
}

/// Waits for the end. A stream that reaches `most` bytes is a flood.
pub fn finish(mut process: Process, limit: Duration, most: u64) -> Ending {
    let (started, (alarm, floods)) = (Instant::now(), channel());
    let stdout = drain(process.child.stdout.take(), most, alarm.clone());
    let stderr = drain(process.child.stderr.take(), most, alarm);
    let status = loop {
        let status = process.child.try_wait().unwrap_or_default();
        status.and(process.guard.as_mut()).map(Child::wait); // its children may hold the pipes
        match (floods.try_recv(), status) {
            (Ok(()), _) => return Err("because it floods its stdout or stderr".into()),
            (Err(Disconnected), Some(status)) => break status, // both streams are drained
            _ if started.elapsed() < limit => sleep(Duration::from_millis(1)),
            _ => return Err(format!("after {limit:?}: stuck, or slow? See --seconds")),
        }
    };
    Ok((status, [stdout, stderr].map(|bytes| bytes.join().unwrap())))
}

type Drain = JoinHandle<Vec<u8>>;

fn drain(pipe: Option<impl Read + Send + 'static>, most: u64, alarm: Sender<()>) -> Drain {
    spawn(move || {
        let mut bytes = Vec::new();
        pipe.map(|pipe| pipe.take(most).read_to_end(&mut bytes));
        (bytes.len() as u64 == most).then(|| alarm.send(()));
        bytes
    })
}

impl Drop for Process {
    fn drop(&mut self) {
        self.guard.as_mut().map(Child::wait);
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
