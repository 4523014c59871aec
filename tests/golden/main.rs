//! The golden tests: one for each problem. `cargo test --test golden count` runs that of `count`.
//!
//! They are found when this runs, so a new problem appears by itself, and nothing is rebuilt
//! for it. Rust's own test runner cannot do that. This one takes its filters, and looks like it.

#[allow(dead_code)] // the suite uses the rest
#[path = "../helpers"]
mod helpers {
    pub mod any_solution;
    pub mod golden_cases;
    pub mod programs;
}

mod options;
mod problem;

use helpers::programs::{entries, in_project, problem_files, stem};
use options::{test_name, Options, USAGE};
use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    let options = match Options::read(env::args().skip(1)) {
        Ok(options) if options.wants_help => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        Ok(options) => options,
        Err(fault) => {
            eprintln!("error: {fault}\n\n{USAGE}");
            return ExitCode::from(2);
        }
    };
    let all = all_problems();
    let chosen = Vec::from_iter(all.iter().filter(|name| options.picks(name, &all)));
    if options.wants_list {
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

/// Each name that has a source file, or a folder of cases.
fn all_problems() -> Vec<String> {
    let mut paths = entries(&in_project("testdata"));
    paths.retain(|path| path.is_dir());
    paths.extend(problem_files());
    let mut names = Vec::from_iter(paths.iter().map(|path| stem(path)));
    names.sort_unstable();
    names.dedup();
    names
}
