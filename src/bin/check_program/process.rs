//! Runs a program under a deadline, and leaves nothing running. The tests use this too.

use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{channel, RecvTimeoutError::Timeout, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A running program. Dropping this kills it.
pub struct Process {
    pub child: Arc<Mutex<Child>>,
    flooded: Sender<()>,
    watcher: JoinHandle<Ending>,
}

#[derive(Debug)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Finished {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// `program`, with a pipe for each stream.
pub fn piped(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn start(command: &mut Command, limit: Duration) -> io::Result<Process> {
    let guard = guard(command);
    let child = Arc::new(Mutex::new(command.spawn()?));
    let (watched, started, (flooded, stop)) = (child.clone(), Instant::now(), channel());
    let watcher = thread::spawn(move || {
        let ending = loop {
            if stop.recv_timeout(Duration::from_millis(1)) != Err(Timeout) {
                break Ending::Flooded;
            } else if let Ok(Some(status)) = watched.lock().unwrap().try_wait() {
                break Ending::Exited(status);
            } else if started.elapsed() > limit {
                break Ending::TimedOut;
            }
        };
        let mut child = watched.lock().unwrap();
        let _ = (
            child.kill(),
            child.wait(),
            guard.map(|mut guard| guard.wait()),
        );
        ending
    });
    Ok(Process {
        child,
        flooded,
        watcher,
    })
}

/// Puts `command` in a process group whose leader kills the whole group once its own input
/// closes. So a script's children end too, even if we are ended by Ctrl-C.
#[cfg(unix)]
fn guard(command: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read line; kill -9 0"]).process_group(0);
    let guard = shell.stdin(Stdio::piped()).spawn().ok()?;
    command.process_group(guard.id() as i32);
    Some(guard)
}

#[cfg(not(unix))]
fn guard(_: &mut Command) -> Option<Child> {
    None
}

impl Process {
    /// Writes `input` while the caller goes on. The program need not read it all.
    pub fn feed(&mut self, input: Vec<u8>) {
        let stdin = self.child.lock().unwrap().stdin.take();
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
    }

    /// Waits for the end. Over `most` bytes on one stream are a flood.
    pub fn finish(self, most: usize) -> Finished {
        let mut child = self.child.lock().unwrap();
        let stdout = child
            .stdout
            .take()
            .map(|pipe| Box::new(pipe) as Box<dyn Read + Send>);
        let stderr = child.stderr.take().map(|pipe| Box::new(pipe) as _);
        drop((child.stdin.take(), child));
        let readers = [stdout, stderr].map(|pipe| {
            let (flooded, (sender, receiver)) = (self.flooded.clone(), channel());
            thread::spawn(move || {
                let mut bytes = Vec::new();
                pipe.map(|pipe| pipe.take(most as u64 + 1).read_to_end(&mut bytes));
                let _ = (bytes.len() > most).then(|| flooded.send(()));
                sender.send(bytes)
            });
            receiver
        });
        let ending = self.watcher.join().expect("the watcher never panics");
        // A process that left the group could hold a pipe open for ever.
        let [stdout, stderr] = readers.map(|bytes| {
            bytes
                .recv_timeout(Duration::from_secs(5))
                .unwrap_or_default()
        });
        let ending = if stdout.len().max(stderr.len()) > most {
            Ending::Flooded
        } else {
            ending
        };
        Finished {
            ending,
            stdout,
            stderr,
        }
    }
}
