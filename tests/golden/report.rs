//! What the golden tests print. It fits on a screen, however many fail.

use crate::options::test_name;
use crate::problem::{Failure, THE_THREE};
use std::io::{self, Write};
use std::process::ExitCode;

/// How many lines the details of all failures may take.
const ROOM: usize = 18;

pub struct Report {
    tests: usize,
    fails_fast: bool,
    passed: usize,
    failures: Vec<(String, Failure)>,
}

/// Prints a line. At a closed pipe the tests go on, so that their status is still true.
pub fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

impl Report {
    pub fn start(tests: usize, fails_fast: bool) -> Report {
        say(&format!("\nrunning {tests} tests"));
        Report {
            tests,
            fails_fast,
            passed: 0,
            failures: Vec::new(),
        }
    }

    pub fn add(&mut self, name: &str, result: Result<(), Failure>) {
        let word = if result.is_ok() { "ok" } else { "FAILED" };
        say(&format!("test {} ... {word}", test_name(name)));
        match result {
            Ok(()) => self.passed += 1,
            Err(failure) => self.failures.push((name.into(), failure)),
        }
    }

    pub fn is_over(&self) -> bool {
        let ends_it = |(_, failure): &(String, Failure)| self.fails_fast || failure.ends_the_run;
        self.failures.iter().any(ends_it)
    }

    /// As many as there is room for, and one that ended the run in any case.
    fn show_failures(&mut self) {
        let is_later = |name: &str| !THE_THREE.contains(&name);
        self.failures.sort_by_key(|(name, _)| is_later(name));
        let (mut lines, mut hidden) = (0, None);
        say("");
        for (name, failure) in &self.failures {
            let details = format!("---- {} ----\n{}", test_name(name), failure.text);
            lines += details.lines().count();
            if lines <= ROOM || failure.ends_the_run {
                say(&details);
            } else {
                hidden.get_or_insert(name);
            }
        }
        if let Some(name) = hidden {
            say(&format!(
                "\nTo see another failure: cargo test --test golden {name}"
            ));
        }
    }

    pub fn finish(mut self, left_out: usize) -> ExitCode {
        let (passed, failed) = (self.passed, self.failures.len());
        if failed > 0 {
            self.show_failures();
        }
        let unfinished = self.tests - passed - failed;
        if unfinished > 0 {
            say(&format!(
                "\nThe run ended early. Tests not finished: {unfinished}."
            ));
        }
        say(&format!(
            "\ntest result: {}. {passed} passed; {failed} failed; 0 ignored; 0 measured; {left_out} filtered out\n",
            if failed == 0 { "ok" } else { "FAILED" },
        ));
        ExitCode::from(u8::from(failed > 0))
    }
}
