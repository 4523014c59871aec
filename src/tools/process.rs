//! Runs a program within limits, then ends its process group. The tests use this too.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{channel, Sender, TryRecvError::Disconnected};
use std::thread::{sleep, spawn, JoinHandle};
use std::time::{Duration, Instant};

/// A running program. Dropping this kills it.
pub struct Process {
    pub child: Child,
    /// On Unix, a shell that kills the program's group, children and all, once its own input
    /// closes: when we wait for it, or end. It has its own group, so that Ctrl-C spares it.
    guard: Option<Child>,
}

/// How a program ended, with its stdout and stderr, or why it had to be stopped.
pub type Ending = Result<(ExitStatus, [Vec<u8>; 2]), String>;

/// Starts `command`, and feeds it `input` while the caller goes on. It need not read it all.
pub fn start(command: &mut Command, mut input: impl Read + Send + 'static) -> io::Result<Process> {
    let mut child = spawn_as_group(command)?;
    let kill = format!("read line; kill -9 -{} 2>/dev/null", child.id());
    let mut shell = Command::new("/bin/sh");
    let guard = spawn_as_group(shell.args(["-c", &kill]).stdin(Stdio::piped())).ok();
    let stdin = child.stdin.take();
    spawn(move || stdin.map(|mut stdin| io::copy(&mut input, &mut stdin)));
    Ok(Process { child, guard })
}

fn spawn_as_group(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.spawn()
}

/// Waits for the end. A stream that reaches `most` bytes is a flood.
pub fn finish(mut process: Process, limit: Duration, most: u64) -> Ending {
    let (started, (alarm, floods)) = (Instant::now(), channel());
    let stdout = drain(process.child.stdout.take(), most, alarm.clone());
    let stderr = drain(process.child.stderr.take(), most, alarm);
    let status = loop {
        let status = process.child.try_wait().unwrap_or_default();
        if let (Some(_), Some(guard)) = (status, &mut process.guard) {
            let _ = guard.wait(); // kills the program's children, which may hold its pipes open
        }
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
