//! Makes a problem's pasted file, and compiles it as a judge would.

use crate::programs::{run_with, scratch};
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

pub fn pasted(problem: &str) -> String {
    let outcome = run_with("one_file", &[problem], "");
    assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""));
    outcome.stdout
}

/// For a LeetCode problem, how its driver turns `n` into the answer.
pub fn leetcode_call(problem: &str) -> Option<&'static str> {
    match problem {
        "leetcode_51" => Some("let answer: Vec<Vec<String>> = Solution::solve_n_queens(n);"),
        "leetcode_52" => Some("let answer: i32 = Solution::total_n_queens(n);"),
        _ => None,
    }
}

/// What the judge compiles. LeetCode's own items have names that ours must not meet.
fn submission(problem: &str) -> String {
    let pasted = pasted(problem);
    let Some(call) = leetcode_call(problem) else {
        return pasted;
    };
    format!(
        r#"use std::io::Read;
pub struct Solution;
pub mod common {{}}
{pasted}
pub fn placements() {{}}
fn main() {{
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let n: i32 = text.trim().parse().unwrap();
    {call}
    println!("{{}}", format!("{{:?}}", answer).replace(", ", ","));
}}
"#
    )
}

/// Compiles the submission in the empty `folder`, where a warning is a failure.
pub fn compile(problem: &str, rustc: &OsStr, flags: &[&str], folder: &str) -> PathBuf {
    let folder = scratch(folder);
    fs::write(folder.join("main.rs"), submission(problem)).unwrap();
    let mut command = Command::new(rustc);
    let compiled = command
        .arg("main.rs")
        .args(flags)
        .current_dir(&folder)
        .output();
    let output = compiled.unwrap_or_else(|error| panic!("{rustc:?}: {error}"));
    let messages = String::from_utf8_lossy(&output.stderr);
    let clean = output.status.success() && messages.is_empty();
    assert!(clean, "{problem} with {rustc:?} {flags:?}:\n{messages}");
    folder
        .join("main")
        .with_extension(env::consts::EXE_EXTENSION)
}
