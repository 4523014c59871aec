//! Cleans up after us on Unix, even if we are killed. Other systems have no guard.

use std::ffi::OsStr;
use std::io;
use std::process::{Child, Command};

/// A shell that waits until its input closes: when this is dropped, or we end.
/// It has its own process group, so that Ctrl-C spares it.
pub struct Guard(Option<Child>);

impl Guard {
    /// Then the shell runs `script`, in which `"$0"` is the `argument`.
    #[cfg(unix)]
    pub fn start(script: &'static str, argument: &OsStr) -> Guard {
        use std::process::Stdio;
        let mut shell = Command::new("/bin/sh");
        shell.arg("-c").arg(format!("read line; {script}"));
        shell.arg(argument).stdin(Stdio::piped());
        shell.stdout(Stdio::null()).stderr(Stdio::null());
        Guard(spawn_as_group(&mut shell).ok())
    }

    #[cfg(not(unix))]
    pub fn start(_script: &'static str, _argument: &OsStr) -> Guard {
        Guard(None)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.0 {
            let _ = shell.wait();
        }
    }
}

pub(super) fn spawn_as_group(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.spawn()
}
