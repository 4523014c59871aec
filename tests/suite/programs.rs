//! Finding the problems, and running the real binaries.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs, thread};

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

/// The names of the source files directly in `src/bin`.
pub fn problems() -> Vec<String> {
    let mut files = entries(&in_project("src/bin"));
    files.retain(|path| path.extension() == Some("rs".as_ref()));
    assert!(files.len() >= 3, "the problems are missing: {files:?}");
    files.iter().map(|path| stem(path)).collect()
}

/// The binary that cargo built under this name.
pub fn binary(name: &str) -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_count")).with_file_name(name.to_owned() + env::consts::EXE_SUFFIX)
}

/// A new, empty folder.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// `program`, with a pipe for each stream.
pub fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Starts `command`, and feeds it `input` while the caller goes on.
pub fn start(command: &mut Command, input: impl AsRef<[u8]>) -> Child {
    let spawned = command.spawn();
    let mut child = spawned.unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    thread::spawn(move || stdin.write_all(&input)); // fails if the program rightly stops early
    child
}

pub fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    Outcome {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run(name: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_with(name, &[], input)
}

pub fn run_with(name: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    finish(start(command(&binary(name)).args(arguments), input))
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

/// What a terminal shows when a person starts the binary and types, without closing the input.
#[cfg(target_os = "linux")]
pub fn at_terminal(name: &str, arguments: &str, typed: &str) -> String {
    let line = format!("'{}' {arguments}", binary(name).display());
    let mut script = command(Path::new("script"));
    let mut child = script.args(["-qec", &line, "/dev/null"]).spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(typed.as_bytes()).unwrap();
    let outcome = finish(child);
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    outcome.stdout
}
