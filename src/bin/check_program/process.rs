//! Runs a program under a deadline, and leaves nothing running. The tests use this too.

use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError::Timeout, Sender};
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

/// `program`, with a pipe for each stream.
pub fn piped(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn start(command: &mut Command, limit: Duration) -> io::Result<Process> {
    let mut guard = guard(command);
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
        let _ = child.kill();
        for child in guard.iter_mut().chain([&mut *child]) {
            let _ = child.wait(); // this closes the guard's input
        }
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

    /// Waits for the end, and returns stdout and stderr. Over `most` bytes on one are a flood.
    pub fn finish(self, most: usize) -> (Ending, [Vec<u8>; 2]) {
        let mut child = self.child.lock().unwrap();
        let stdout = self.collect(child.stdout.take(), most);
        let stderr = self.collect(child.stderr.take(), most);
        drop((child.stdin.take(), child));
        let mut ending = self.watcher.join().expect("the watcher never panics");
        // A process that left the group could hold a pipe open for ever.
        let streams = [stdout, stderr].map(|bytes| bytes.recv_timeout(Duration::from_secs(5)));
        let streams = streams.map(Result::unwrap_or_default);
        if streams.iter().any(|bytes| bytes.len() > most) {
            ending = Ending::Flooded;
        }
        (ending, streams)
    }

    fn collect(&self, pipe: Option<impl Read + Send + 'static>, most: usize) -> Receiver<Vec<u8>> {
        let (flooded, (sender, receiver)) = (self.flooded.clone(), channel());
        thread::spawn(move || {
            let mut bytes = Vec::new();
            pipe.map(|pipe| pipe.take(most as u64 + 1).read_to_end(&mut bytes));
            let _ = (bytes.len() > most).then(|| flooded.send(()));
            sender.send(bytes)
        });
        receiver
    }
}
