//! Finding the problems, and running the real binaries.

use super::golden_cases::{survey, TIME_LIMIT};
use n_queens::tools::process::{self, Ending, Process};
use n_queens::tools::reading::text_of;
use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// Far more than any test needs: it only turns a hang into a failure.
const DEADLINE: Duration = Duration::from_secs(120);

/// Cargo and editors name the project's folder when they start a test. No path is compiled in,
/// since a project that is copied or moved keeps its built tests.
pub fn in_project(path: &str) -> PathBuf {
    let named = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    env::current_dir().unwrap().join(named).join(path)
}

/// What `folder` holds, sorted, without the hidden files that editors and desktops leave.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|e| panic!("{}: {e}", folder.display()));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort_unstable();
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

/// The problems that have golden cases. One that has none fails only its own golden test.
pub fn problems() -> Vec<String> {
    let mut names = Vec::from_iter(problem_files().iter().map(|path| stem(path)));
    names.retain(|name| !survey(name).cases.is_empty());
    names
}

/// The text of a `problem`, if it is one file.
pub fn source_of(problem: &str) -> String {
    let file = problem_files().into_iter().find(|it| stem(it) == problem);
    file.map_or(String::new(), |file| text_of(fs::read(file).unwrap()))
}

/// The lines of the comment at its top.
pub fn header_of(problem: &str) -> Vec<String> {
    let source = source_of(problem);
    let lines = source.lines().map_while(|line| line.strip_prefix("//!"));
    lines.map(|line| line.trim().to_owned()).collect()
}

/// The binary that cargo built under this name. A new cargo says where the binaries are.
/// Under an older one, they are beside the folder `deps` of this test.
pub fn binary(name: &str) -> PathBuf {
    let deps = || env::current_exe().unwrap().parent().unwrap().to_owned();
    let sibling = env::var_os("CARGO_BIN_EXE_count").map_or_else(deps, PathBuf::from);
    sibling.with_file_name(name.to_owned() + env::consts::EXE_SUFFIX)
}

/// A folder that no other test or test run has. It is removed, unless its test fails.
pub struct Scratch(PathBuf);

pub fn scratch() -> Scratch {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    let parent = binary("count").with_file_name("tmp");
    fs::create_dir_all(&parent).unwrap();
    loop {
        let name = format!("{}-{}", std::process::id(), MADE.fetch_add(1, Relaxed));
        let folder = parent.join(name);
        match fs::create_dir(&folder) {
            Err(_) if folder.exists() => continue,
            made => return made.map(|()| Scratch(folder)).unwrap(),
        }
    }
}

pub fn copy_of_the_project() -> Scratch {
    let folder = scratch();
    for path in ["Cargo.toml", "src", "tests", "testdata"] {
        copy(&in_project(path), &folder.join(path));
    }
    folder
}

/// Runs cargo in such a copy. It does not optimise, to be quick.
pub fn cargo(project: &Path, arguments: &str) -> Outcome {
    let mut cargo = piped(env!("CARGO"));
    cargo.args(arguments.split(' ')).current_dir(project);
    cargo.env("CARGO_TARGET_DIR", "target");
    cargo.env_remove("CARGO_BIN_EXE_count"); // that is ours, and not the copy's
    cargo.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    finish(start(cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"), ""))
}

pub fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for path in entries(from) {
            copy(&path, &to.join(path.file_name().unwrap()));
        }
    } else {
        fs::copy(from, to).unwrap();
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

/// `program`, with a pipe for each stream.
pub fn piped(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env("RUST_BACKTRACE", "0"); // some tests cause many panics, and a backtrace is slow
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Starts `command`, and feeds it `input` while the caller goes on. Dropping the result kills it.
pub fn start(command: &mut Command, input: impl AsRef<[u8]>) -> Process {
    start_on(command, Cursor::new(input.as_ref().to_vec()))
}

/// The same, for an input that may be endless.
pub fn start_on(command: &mut Command, mut input: impl Read + Send + 'static) -> Process {
    let mut process = process::start(command).unwrap_or_else(|it| panic!("{command:?}: {it}"));
    if let Some(mut stdin) = process.child.stdin.take() {
        thread::spawn(move || io::copy(&mut input, &mut stdin));
    }
    process
}

/// As `start`, but the program's input stays open for the caller to write to.
pub fn start_open(command: &mut Command) -> (Process, ChildStdin) {
    let mut process = process::start(command).unwrap();
    let keyboard = process.child.stdin.take().unwrap();
    (process, keyboard)
}

pub fn finish(process: Process) -> Outcome {
    let run = process::finish(process, DEADLINE, 1 << 30);
    let Ending::Exited(status) = run.ending else {
        panic!("it was stopped: {:?}", run.ending);
    };
    Outcome {
        status: status.code(),
        stdout: String::from_utf8_lossy(&run.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&run.stderr).into_owned(),
    }
}

/// What `read` makes of the stdout of a running program, before the deadline.
pub fn reading<T: Send + 'static>(
    process: &mut Process,
    read: impl FnOnce(BufReader<ChildStdout>) -> T + Send + 'static,
) -> T {
    let stdout = BufReader::new(process.child.stdout.take().unwrap());
    in_time(move || read(stdout))
}

/// What `work` gives. A hang is a failure.
pub fn in_time<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let worker = thread::spawn(work);
    wait_until("the work is done", || worker.is_finished());
    worker.join().unwrap()
}

/// Ends the whole run, unless the result is dropped within a golden case's time.
/// It is for tests of `placements`: no problem uses that, so no golden test shows that it ends.
pub fn hang_guard() -> Sender<()> {
    let (guard, dropped) = mpsc::channel();
    let test = thread::current().name().unwrap_or_default().to_owned();
    thread::spawn(move || {
        if dropped.recv_timeout(TIME_LIMIT) == Err(RecvTimeoutError::Timeout) {
            let _ = writeln!(io::stderr(), "{test} ran out of time, after {TIME_LIMIT:?}");
            std::process::exit(1);
        }
    });
    guard
}

/// The first `count` lines of a running program's stdout, which is then closed.
pub fn first_lines(process: &mut Process, count: usize) -> Vec<String> {
    reading(process, move |stdout| {
        stdout.lines().take(count).map(Result::unwrap).collect()
    })
}

/// A figure such as `Threads` from the status of a running process, on Linux.
pub fn status_figure(process: &Process, name: &str) -> usize {
    let id = process.child.id();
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
}
