//! The golden tests: one for each problem. `cargo test golden::count` runs that of `count`.
//!
//! They are found when this runs, so a new problem appears by itself, and nothing is rebuilt
//! for it. Rust's own test runner cannot do that. This one takes its filters, and looks like it.

#[allow(dead_code)] // the suite uses the rest
#[path = "../suite/helpers"]
mod helpers {
    pub mod any_solution;
    pub mod golden_cases;
    pub mod programs;
}

mod problem;

use helpers::programs::{entries, in_project, problem_files, stem};
use std::collections::BTreeSet;
use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args().skip(1));
    let all = all_problems();
    let chosen = chosen(&all, &arguments);
    if arguments.iter().any(|argument| argument == "--list") {
        for name in chosen {
            println!("{}: test", test_name(name));
        }
        return ExitCode::SUCCESS;
    }

    println!("\nrunning {} tests", chosen.len());
    let mut failures = Vec::new();
    for name in &chosen {
        let (test, outcome) = (test_name(name), problem::check(name));
        println!(
            "test {test} ... {}",
            if outcome.is_ok() { "ok" } else { "FAILED" }
        );
        failures.extend(
            outcome
                .err()
                .map(|fault| format!("\n---- {test} ----\n{fault}")),
        );
    }
    for failure in &failures {
        println!("{failure}");
    }
    let (failed, left_out) = (failures.len(), all.len() - chosen.len());
    println!(
        "\ntest result: {}. {} passed; {failed} failed; 0 ignored; 0 measured; {left_out} filtered out\n",
        if failed == 0 { "ok" } else { "FAILED" },
        chosen.len() - failed
    );
    ExitCode::from(u8::from(failed > 0))
}

fn test_name(problem: &str) -> String {
    format!("golden::{problem}")
}

/// Each name that has a source file, or a folder of cases.
fn all_problems() -> BTreeSet<String> {
    let mut paths = entries(&in_project("testdata"));
    paths.retain(|path| path.is_dir());
    paths.extend(problem_files());
    paths.iter().map(|path| stem(path)).collect()
}

/// The problems that the `arguments` ask for. A whole name picks only its own test,
/// so `golden::count` leaves `count_fast` out.
fn chosen<'a>(all: &'a BTreeSet<String>, arguments: &[String]) -> Vec<&'a String> {
    let (mut filters, mut skips, mut is_exact) = (Vec::new(), Vec::new(), false);
    let mut words = arguments.iter().flat_map(|word| word.splitn(2, '='));
    while let Some(word) = words.next() {
        match word {
            "--ignored" | "--bench" => return Vec::new(),
            "--exact" => is_exact = true,
            "--skip" => skips.extend(words.next()),
            "--test-threads" | "--color" | "--format" | "--logfile" | "-Z" => drop(words.next()),
            _ if word.starts_with('-') => {}
            _ => filters.push(word),
        }
    }
    let picks = |filters: &[&str], name: &str| {
        filters.iter().any(|&filter| {
            if is_exact || all.iter().any(|other| test_name(other) == filter) {
                test_name(name) == filter
            } else {
                test_name(name).contains(filter)
            }
        })
    };
    let is_wanted = |name: &&String| filters.is_empty() || picks(&filters, name);
    let wanted = all.iter().filter(is_wanted);
    wanted.filter(|name| !picks(&skips, name)).collect()
}
