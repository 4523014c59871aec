//! `count_fast` from the outside. Its steps have their own tests, beside its source.

use crate::helpers::golden_cases::{first_miss, survey};
use crate::helpers::programs::{binary, finish, piped, run_with, start, Outcome};
use n_queens::mirror::count_mirrored;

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
    let cases = survey("count").cases;
    let miss = first_miss("count", &binary("count_fast"), &cases);
    assert_eq!(miss.map(|(case, miss)| (&case.path, miss)), None);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_total_of_size_18_is_the_published_one() {
    let total = Outcome::answer("666090624\n"); // OEIS A000170
    assert_eq!(run_with("count_fast", &[], "18"), total);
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
    let mut program = piped(binary("count_fast"));
    let impossible_stack = (usize::MAX / 16 * 15).to_string();
    program
        .args(["--threads", "4"])
        .env("RUST_MIN_STACK", impossible_stack);
    assert_eq!(
        finish(start(&mut program, "12")),
        Outcome::answer("14200\n")
    );
}

/// People hold these numbers, so they never change. They are what release 0.1.0 printed
/// when it first had `--part`; that they add up to the totals is tested above.
#[test]
fn shares_are_the_released_ones() {
    assert_shares(&[
        ("8", "2/3", 24),
        ("11", "1/2", 1268),
        ("12", "5/7", 2514),
        ("15", "3/16", 130680),
        ("16", "16/16", 933340),
        ("17", "9/40", 2236852),
        ("18", "3/64", 11162548),
        ("19", "77/1000", 5076080),
        ("20", "5/2000", 26663260),
        ("21", "11/20000", 15882712),
    ]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_largest_sizes_shares_are_the_released_ones() {
    assert_shares(&[
        ("22", "123/30000", 95429632),
        ("23", "4242/500000", 46540672),
        ("24", "9/400000", 824160372),
    ]);
}

fn assert_shares(known: &[(&str, &str, u64)]) {
    for (size, part, share) in known {
        let outcome = run_with("count_fast", &["--part", part], size);
        assert_eq!(
            outcome,
            Outcome::answer(&format!("{share}\n")),
            "{size}, {part}"
        );
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn it_runs_as_many_threads_as_it_is_told() {
    use crate::helpers::programs::{status_figure, wait_until};
    for threads in [1, 3, 5] {
        let option = format!("--threads={threads}");
        let process = start(piped(binary("count_fast")).arg(option), "22");
        let threads = threads + 1; // and one that saves and shows the progress
        wait_until("all threads run", || {
            status_figure(&process, "Threads") >= threads
        });
        std::thread::sleep(std::time::Duration::from_millis(100));
        assert_eq!(status_figure(&process, "Threads"), threads);
        drop(process); // this kills it
    }
}
