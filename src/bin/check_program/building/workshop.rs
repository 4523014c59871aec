//! The temporary folder of a build. It is removed when this is dropped, and on Unix after Ctrl-C too.

use n_queens::tools::guard::Guard;
use n_queens::tools::process::{self, Run};
use n_queens::tools::temporary;
use std::ffi::OsString;
use std::fs::{self, DirBuilder};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

pub const BUILD_TIME: Duration = Duration::from_secs(60);
const MOST_BYTES: usize = 1 << 20;

/// A leak is no failure, and nor is `new[]` freed with `delete`.
/// The odd status tells a finding from a program's own `return 1`.
pub const ASAN_OPTIONS: &str =
    "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:allow_addr2line=1:exitcode=86";

/// A finding comes with the calls that led to it, GCC speaks English, and Python writes UTF-8.
const ENVIRONMENT: [(&str, &str); 6] = [
    ("ASAN_OPTIONS", ASAN_OPTIONS),
    (
        "UBSAN_OPTIONS",
        "print_stacktrace=1:allow_addr2line=1:exitcode=86",
    ),
    ("GLIBCXX_DEBUG_MESSAGE_LENGTH", "0"),
    ("RUST_BACKTRACE", "0"),
    ("LANGUAGE", "en"),
    ("PYTHONIOENCODING", "utf-8"),
];

pub struct Workshop {
    pub path: PathBuf,
    _guard: Guard,
}

impl Workshop {
    pub fn new() -> io::Result<Workshop> {
        let path = temporary::new_path()?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(false).create(&path)?;
        let _guard = Guard::start("rm -rf \"$0\"", path.as_os_str());
        Ok(Workshop { path, _guard })
    }

    pub fn write(&self, file: impl AsRef<Path>, text: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.path.join(file);
        fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
        fs::write(path, text)
    }

    /// Makes `command` run in this folder.
    pub fn prepare(&self, command: &mut Command) {
        command.current_dir(&self.path).envs(ENVIRONMENT);
    }

    /// Runs a command that reads nothing, such as a compiler.
    pub fn run(&self, words: &[OsString], limit: Duration) -> io::Result<Run> {
        let mut command = Command::new(&words[0]);
        self.prepare(command.args(&words[1..]));
        command.env("TMPDIR", "."); // a compiler that is stopped leaves files there
        process::run(&mut command, Stdio::null(), limit, MOST_BYTES)
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
