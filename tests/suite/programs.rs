//! Finding the problems, and running the real binaries.

use crate::process::{self, piped, Ending, Process};
use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::{ChildStdout, Command};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// Far more than any test needs: it only turns a hang into a failure.
const DEADLINE: Duration = Duration::from_secs(120);

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// What `folder` holds, sorted, without the hidden files that editors and desktops leave.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|e| panic!("{}: {e}", folder.display()));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    paths
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_string_lossy().into_owned()
}

/// The source files directly in `src/bin` and in `src/bin/judges`.
pub fn problem_files() -> Vec<PathBuf> {
    let mut files = entries(&in_project("src/bin"));
    files.extend(entries(&in_project("src/bin/judges")));
    files.retain(|path| path.extension() == Some("rs".as_ref()));
    assert!(files.len() >= 3, "the problems are missing: {files:?}");
    files
}

pub fn problems() -> Vec<String> {
    problem_files().iter().map(|path| stem(path)).collect()
}

/// The binary that cargo built under this name.
pub fn binary(name: &str) -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_count")).with_file_name(name.to_owned() + env::consts::EXE_SUFFIX)
}

/// A folder that no other test or test run has. It is removed, unless its test fails.
pub struct Scratch(PathBuf);

pub fn scratch() -> Scratch {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    fs::create_dir_all(env!("CARGO_TARGET_TMPDIR")).unwrap();
    loop {
        let name = format!("{}-{}", std::process::id(), MADE.fetch_add(1, Relaxed));
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        match fs::create_dir(&folder) {
            Err(_) if folder.exists() => continue,
            made => return made.map(|()| Scratch(folder)).unwrap(),
        }
    }
}

impl Deref for Scratch {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if !thread::panicking() {
            let _ = fs::remove_dir_all(&self.0);
        }
    }
}

/// Starts `command`, which is killed at the deadline, or when the result is dropped.
pub fn spawn(command: &mut Command) -> Process {
    process::start(command, DEADLINE).unwrap_or_else(|error| panic!("{command:?}: {error}"))
}

/// Starts `command`, and feeds it `input` while the caller goes on.
pub fn start(command: &mut Command, input: impl AsRef<[u8]>) -> Process {
    let mut process = spawn(command);
    process.feed(input.as_ref().to_vec());
    process
}

pub fn finish(process: Process) -> Outcome {
    let (ending, [stdout, stderr]) = process.finish(1 << 30);
    let Ending::Exited(status) = ending else {
        panic!("the program was stopped: {ending:?}")
    };
    Outcome {
        status: status.code(),
        stdout: String::from_utf8(stdout).unwrap(),
        stderr: String::from_utf8(stderr).unwrap(),
    }
}

pub fn kill(process: Process) {
    process.child.lock().unwrap().kill().unwrap();
    process.finish(1 << 30);
}

pub fn stdout_of(process: &Process) -> BufReader<ChildStdout> {
    BufReader::new(process.child.lock().unwrap().stdout.take().unwrap())
}

/// The first `lines` that a binary prints, before it is killed.
pub fn first_lines(name: &str, input: &str, lines: usize) -> Vec<String> {
    let process = start(&mut piped(binary(name)), input);
    let mut stdout = stdout_of(&process);
    let first = (&mut stdout)
        .lines()
        .take(lines)
        .map(Result::unwrap)
        .collect();
    kill(process);
    first
}

/// A figure such as `Threads` from the status of a running process.
#[cfg(target_os = "linux")]
pub fn status_figure(process: &Process, name: &str) -> usize {
    let id = process.child.lock().unwrap().id();
    let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap();
    let (_, rest) = status.split_once(&format!("\n{name}:")).unwrap();
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(
            start.elapsed() < DEADLINE / 2,
            "waited in vain until {what}"
        );
        thread::sleep(Duration::from_millis(5));
    }
}

pub fn run_program(program: &Path, input: impl AsRef<[u8]>) -> Outcome {
    finish(start(&mut piped(program), input))
}

pub fn run(name: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_with(name, &[], input)
}

pub fn run_with(name: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    finish(start(piped(binary(name)).args(arguments), input))
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn answer(stdout: &str) -> Outcome {
        Outcome {
            status: Some(0),
            stdout: stdout.to_owned(),
            stderr: String::new(),
        }
    }

    pub fn refusal(message: &str) -> Outcome {
        Outcome {
            status: Some(1),
            stdout: String::new(),
            stderr: format!("error: {message}\n"),
        }
    }
}
