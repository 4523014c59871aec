//! `count_fast` from the outside. Its steps have their own tests, beside its source.

use crate::golden::{cases, failures};
use crate::programs::{binary, command, finish, run_with, start, Outcome};
use n_queens::mirror::count_mirrored;
use std::io::{BufRead, BufReader};

const SIZES: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13 0";

fn counts(arguments: &[&str]) -> Vec<u64> {
    let outcome = run_with("count_fast", arguments, SIZES);
    assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""));
    outcome
        .stdout
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

#[test]
fn it_passes_the_golden_cases_of_count() {
    assert_eq!(failures(&binary("count_fast"), &cases("count")), [""; 0]);
}

#[test]
fn shares_add_up_to_the_total_on_any_number_of_threads() {
    let totals: Vec<u64> = (1..=13).map(count_mirrored).collect();
    for parts in [1, 2, 7, 40] {
        let mut sums = vec![0; totals.len()];
        for number in 1..=parts {
            let part = format!("{number}/{parts}");
            let shares = counts(&["--part", &part, "--threads", "1"]);
            assert_eq!(counts(&["--threads", "5", "--part", &part]), shares);
            assert!(parts == 1 || shares[12] < totals[12]);
            sums.iter_mut()
                .zip(shares)
                .for_each(|(sum, share)| *sum += share);
        }
        assert_eq!(sums, totals, "{parts} parts");
    }
    assert_eq!(
        counts(&["--part", &format!("{0}/{0}", usize::MAX)]),
        [0; 13]
    );
}

#[test]
fn the_count_goes_on_when_no_thread_can_start() {
    let mut program = command(&binary("count_fast"));
    let impossible_stack = (usize::MAX / 16 * 15).to_string();
    program
        .args(["--threads", "4"])
        .env("RUST_MIN_STACK", impossible_stack);
    assert_eq!(
        finish(start(&mut program, "12")),
        Outcome::answer("14200\n")
    );
}

/// Size 24 would run for hours.
#[test]
fn earlier_answers_come_before_a_slow_count() {
    let mut child = start(&mut command(&binary("count_fast")), "8 24 0");
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(first.unwrap().unwrap(), "92");
}

#[test]
fn help_lists_the_options_and_a_wrong_one_gets_status_2() {
    let help = run_with("count_fast", &["--help"], "");
    assert_eq!((help.status, &*help.stderr), (Some(0), ""));
    assert!(help.stdout.contains("--threads N") && help.stdout.contains("--part I/M"));
    let wrong_ones = [
        "8",
        "--fast",
        "--threads",
        "--threads 0",
        "--threads two",
        "--part",
        "--part 1",
        "--part 0/4",
        "--part 5/4",
        "--part 1/0",
        "--part 1/2/3",
        "--part 1/2 8",
    ];
    for arguments in wrong_ones {
        let wrong = run_with("count_fast", &arguments.split(' ').collect::<Vec<_>>(), "8");
        assert_eq!((wrong.status, &*wrong.stdout), (Some(2), ""), "{arguments}");
        assert!(wrong.stderr.starts_with("error: found ") && wrong.stderr.ends_with(&help.stdout));
    }
}

/// On one thread, size 19 takes several seconds.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow, and needs util-linux's script for a terminal; .ci/run runs it"]
fn a_terminal_gets_a_progress_line_that_is_erased() {
    let screen = crate::programs::at_terminal("count_fast", "--threads 1", "19\n\n");
    let draws: Vec<&str> = screen.trim_end().split('\r').collect();
    let [.., progress, blanks, total] = draws[..] else {
        panic!("{screen:?}")
    };
    assert!(progress.contains("% done, about "), "{screen:?}");
    assert_eq!(blanks, " ".repeat(progress.len()));
    assert_eq!(total, "4968057848"); // OEIS A000170
}
