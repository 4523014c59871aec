//! Finding the problems, and running the real binaries.

use super::golden_cases::survey;
use n_queens::tools::process::{self, Ending, Process};
use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Cursor};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// Far more than any test needs: it only turns a hang into a failure.
const DEADLINE: Duration = Duration::from_secs(120);

/// Cargo runs a test in its project's folder. No path is compiled in, since a project
/// that is copied or moved keeps its built tests.
pub fn in_project(path: &str) -> PathBuf {
    env::current_dir().unwrap().join(path)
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

/// The lines of the comment at the top of a `problem`, if it is one file.
pub fn header_of(problem: &str) -> Vec<String> {
    let file = problem_files().into_iter().find(|it| stem(it) == problem);
    let source = file.map_or(String::new(), |file| fs::read_to_string(file).unwrap());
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
    let input = Cursor::new(input.as_ref().to_vec());
    process::start(command, input).unwrap_or_else(|error| panic!("{command:?}: {error}"))
}

/// As `start`, but the program's input stays open for the caller to write to.
pub fn start_open(command: &mut Command) -> (Process, ChildStdin) {
    let mut cat = piped("cat").spawn().unwrap();
    let (keyboard, keys) = (cat.stdin.take().unwrap(), cat.stdout.take().unwrap());
    thread::spawn(move || cat.wait());
    (start(command.stdin(keys), ""), keyboard)
}

pub fn finish(process: Process) -> Outcome {
    try_finish(process).unwrap()
}

/// As `finish`, for a program that may have to be stopped.
pub fn try_finish(process: Process) -> Result<Outcome, String> {
    let run = process::finish(process, DEADLINE, 1 << 30);
    let Ending::Exited(status) = run.ending else {
        return Err(format!("it was stopped: {:?}", run.ending));
    };
    Ok(Outcome {
        status: status.code(),
        stdout: String::from_utf8_lossy(&run.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&run.stderr).into_owned(),
    })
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

    pub fn refusal(message: &str) -> Outcome {
        Outcome {
            status: Some(1),
            stdout: String::new(),
            stderr: format!("error: {message}\n"),
        }
    }
}
