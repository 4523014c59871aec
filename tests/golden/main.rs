//! The golden tests: one for each problem. `cargo test --test golden count` runs that of `count`.
//! Each runs the problem's program on its cases, and then its pasted file.
//!
//! They are found when this runs, so a new problem appears by itself, and nothing is rebuilt
//! for it. Rust's own test runner cannot do that. This one takes its filters, and looks like it.

#[allow(dead_code)] // the suite uses the rest
#[path = "../helpers"]
mod helpers {
    pub mod any_solution;
    pub mod golden_cases;
    pub mod pasted_files;
    pub mod programs;
}

mod example;
mod options;
mod problem;
mod report;

use helpers::programs::{entries, in_project, problem_files, stem};
use options::{test_name, Options, USAGE};
use problem::{check_paste, check_program, THE_THREE};
use report::{say, Report};
use std::process::ExitCode;
use std::sync::mpsc;
use std::{env, thread};

fn main() -> ExitCode {
    let options = match Options::read(env::args().skip(1)) {
        Ok(options) => options,
        Err(fault) => {
            eprintln!("error: {fault}\n\n{USAGE}");
            return ExitCode::from(2);
        }
    };
    let all = all_problems();
    let chosen = Vec::from_iter(all.iter().filter(|name| options.picks(name, &all)));
    if options.wants_help {
        say(USAGE);
    } else if options.wants_list {
        for name in chosen {
            say(&format!("{}: test", test_name(name)));
        }
    } else {
        let mut report = Report::start(chosen.len(), options.fails_fast);
        test(&chosen, &mut report);
        return report.finish(all.len() - chosen.len());
    }
    ExitCode::SUCCESS
}

/// All the programs come first, one at a time, so that a broken search shows at once.
fn test(problems: &[&String], report: &mut Report) {
    let mut right = Vec::new();
    for &name in problems {
        match check_program(name) {
            Ok(()) => right.push(name),
            failed => report.add(name, failed),
        }
        if report.is_over() {
            return;
        }
    }
    // A paste takes a second to compile, so the cores take them in turn.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let workers = Vec::from_iter((0..cores).map(|core| {
            let (sender, results) = mpsc::channel();
            let mut names = right.iter().skip(core).step_by(cores);
            scope.spawn(move || names.try_for_each(|name| sender.send(check_paste(name))));
            results
        }));
        for (name, worker) in right.iter().zip(workers.iter().cycle()) {
            report.add(name, worker.recv().unwrap());
            if report.is_over() {
                return;
            }
        }
    });
}

/// Each name that has a source file, or a folder of cases.
fn all_problems() -> Vec<String> {
    let mut paths = entries(&in_project("testdata"));
    paths.retain(|path| path.is_dir());
    paths.extend(problem_files());
    let mut others = Vec::from_iter(paths.iter().map(|path| stem(path)));
    others.retain(|name| !THE_THREE.contains(&name.as_str()));
    others.sort_unstable();
    others.dedup();
    [THE_THREE.map(String::from).into(), others].concat()
}
