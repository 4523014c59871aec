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
    let (mut passed, mut failures) = (0, Vec::new());
    for &name in &chosen {
        let failure = problem::check(name).err();
        let word = if failure.is_some() { "FAILED" } else { "ok" };
        println!("test {} ... {word}", test_name(name));
        match failure {
            Some(failure) => failures.push((name, failure)),
            None => passed += 1,
        }
        if options.fails_fast && !failures.is_empty() {
            break;
        }
    }
    show(&failures);
    let (failed, left_out) = (failures.len(), all.len() - chosen.len());
    println!(
        "\ntest result: {}. {passed} passed; {failed} failed; 0 ignored; 0 measured; {left_out} filtered out\n",
        if failed == 0 { "ok" } else { "FAILED" },
    );
    ExitCode::from(u8::from(failed > 0))
}

/// Each problem's failure, and then their names.
fn show(failures: &[(&String, String)]) {
    let Some((first, _)) = failures.first() else {
        return;
    };
    println!();
    for (name, failure) in failures {
        println!("---- {} ----\n{failure}", test_name(name));
    }
    println!("\nTo test one again: cargo test --test golden {first}\n\nfailures:");
    for (name, _) in failures {
        println!("    {}", test_name(name));
    }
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
