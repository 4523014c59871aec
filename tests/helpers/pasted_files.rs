//! Makes a problem's pasted file, and compiles it as a judge would.

use super::programs::{finish, piped, run_with, start, Outcome};
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs};

/// The options of `one_file` for each form of a pasted file.
pub type Form = &'static [&'static str];
pub const COMMENTED: Form = &[];
pub const SHORT: Form = &["--short"];

pub fn pasted(problem: &str, form: Form) -> String {
    static MADE: Mutex<BTreeMap<(String, Form), String>> = Mutex::new(BTreeMap::new());
    let mut made = MADE.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let text = made.entry((problem.into(), form)).or_insert_with(|| {
        let outcome = run_with("one_file", &[&[problem], form].concat(), "");
        let lacks_comments = form == COMMENTED && !outcome.stdout.starts_with("// ");
        assert_eq!(outcome.status, Some(0), "{outcome:?}");
        assert_eq!(
            outcome.stderr.contains("comments are left out"),
            lacks_comments
        );
        assert_eq!(outcome.stderr.lines().count(), usize::from(lacks_comments));
        outcome.stdout
    });
    text.clone()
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
pub fn submission(problem: &str, form: Form) -> String {
    let pasted = pasted(problem, form);
    let Some([items, call]) = driver(problem) else {
        return pasted;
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

/// Compiles `source` in `folder`, where a warning is a failure.
pub fn compile(source: &str, rustc: &OsStr, flags: &[&str], folder: &Path) -> PathBuf {
    fs::write(folder.join("main.rs"), source).unwrap();
    let outcome = finish(start(
        piped(rustc).arg("main.rs").args(flags).current_dir(folder),
        "",
    ));
    assert!(
        outcome == Outcome::answer(""),
        "{folder:?} with {rustc:?} {flags:?}:\n{}",
        outcome.stderr
    );
    folder
        .join("main")
        .with_extension(env::consts::EXE_EXTENSION)
}
