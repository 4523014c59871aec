//! Makes a problem's pasted file, and compiles it as a judge would.

use super::programs::{finish, piped, run_with};
use n_queens::tools::process;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::OnceLock;
use std::{env, fs};

/// The options of `one_file` for each form of a pasted file.
pub type Form = &'static [&'static str];
pub const COMMENTED: Form = &[];
pub const SHORT: Form = &["--short"];

pub fn pasted(problem: &str, form: Form) -> String {
    try_paste(problem, form).unwrap()
}

/// The file, or why `one_file` makes none.
pub fn try_paste(problem: &str, form: Form) -> Result<String, String> {
    let outcome = run_with("one_file", &[&[problem], form].concat(), "");
    match outcome.status {
        Some(0) => Ok(outcome.stdout),
        _ => Err(first_line(&outcome.stderr)),
    }
}

fn first_line(messages: &str) -> String {
    let line = messages.trim().lines().next().unwrap_or_default();
    line.chars().take(300).collect()
}

/// Where the judge calls a function: its own items, and how it answers the `numbers` read.
pub fn driver(problem: &str) -> Option<[&'static str; 2]> {
    Some(match problem {
        "leetcode_51" => [
            "pub struct Solution;",
            r#"let boards: Vec<Vec<String>> = Solution::solve_n_queens(numbers[0] as i32);
            println!("{}", format!("{:?}", boards).replace(", ", ","));"#,
        ],
        "leetcode_52" => [
            "pub struct Solution;",
            r#"let count: i32 = Solution::total_n_queens(numbers[0] as i32);
            println!("{}", count);"#,
        ],
        "nowcoder_nc39" => [
            "",
            r#"let count: i32 = Solution::new().Nqueen(numbers[0] as i32);
            println!("{}", count);"#,
        ],
        // Codewars runs `mod tests`, each test on a thread with a stack of 2 MiB.
        "codewars_n_queens" => [
            "mod tests {
                use super::solve_n_queens;
                pub fn call(v: &[usize]) -> Option<String> { solve_n_queens(v[0], (v[1], v[2])) }
            }",
            r#"let thread = std::thread::Builder::new().stack_size(2 << 20);
            let board = thread.spawn(move || tests::call(&numbers)).unwrap().join().unwrap();
            print!("{}", board.unwrap_or("None\n".into()));"#,
        ],
        _ => return None,
    })
}

/// What the judge compiles. Its own items have names that ours must not meet.
pub fn with_driver(problem: &str, pasted: &str) -> String {
    let Some([items, call]) = driver(problem) else {
        return pasted.into();
    };
    format!(
        "use std::io::Read;
pub mod common {{}}
{pasted}
{items}
pub fn placements() {{}}
fn main() {{
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|n| n.parse().unwrap()).collect();
    {call}
}}
"
    )
}

/// The compiler that `one_file` uses: the one that built it, or else the one on `PATH`.
pub fn rustc() -> &'static OsStr {
    static STARTS: OnceLock<bool> = OnceLock::new();
    let of_build = env!("RUSTC_OF_BUILD");
    let starts = *STARTS.get_or_init(|| piped(of_build).arg("--version").output().is_ok());
    OsStr::new(if starts { of_build } else { "rustc" })
}

#[derive(Debug)]
pub enum NoProgram {
    /// With the compiler's first error in the source.
    Refused(String),
    /// The compiler did not start, or failed with no error in the source.
    NotRun(String),
}

/// Compiles `source` in `folder`, where a warning is a failure.
pub fn compile(source: &str, rustc: &OsStr, flags: &[&str], folder: &Path) -> PathBuf {
    let compiled = try_compile(source, rustc, &[flags, &["-Dwarnings"]].concat(), folder);
    compiled.unwrap_or_else(|error| panic!("{folder:?} with {rustc:?} {flags:?}: {error:?}"))
}

pub fn try_compile(
    source: &str,
    rustc: &OsStr,
    flags: &[&str],
    folder: &Path,
) -> Result<PathBuf, NoProgram> {
    fs::write(folder.join("main.rs"), source).unwrap();
    let mut command = piped(rustc);
    command
        .args(["main.rs", "--error-format=short"])
        .args(flags);
    command.current_dir(folder).stdin(Stdio::null());
    command.env("TMPDIR", folder); // the linker then needs no room elsewhere
    let cannot_start = |error| NoProgram::NotRun(format!("cannot start {rustc:?}: {error}"));
    let outcome = finish(process::start(&mut command).map_err(cannot_start)?);
    if outcome.status == Some(0) {
        return Ok(folder.join(format!("main{}", env::consts::EXE_SUFFIX)));
    }
    match outcome.stderr.find("main.rs:") {
        Some(place) => Err(NoProgram::Refused(first_line(&outcome.stderr[place..]))),
        None => Err(NoProgram::NotRun(format!(
            "{rustc:?} failed: {}",
            first_line(&outcome.stderr)
        ))),
    }
}
