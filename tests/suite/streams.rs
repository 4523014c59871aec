//! Pipes, flushes, memory and failed writes.

use crate::helpers::programs::{
    binary, finish, first_lines, piped, reading, run, start, status_figure, Outcome,
};
use std::fs::{self, File};
use std::io::{self, Read};

/// Each of these would go on for long after the deadline, so it is killed.
#[test]
fn finished_answers_come_before_a_long_search() {
    let slow = "8 12 18 17 16 0";
    let mut count = start(&mut piped(binary("count")), slow);
    assert_eq!(first_lines(&mut count, 2), ["92", "14200"]);
    let mut count_fast = start(&mut piped(binary("count_fast")), "8 24 0");
    assert_eq!(first_lines(&mut count_fast, 1), ["92"]);
    let mut print_all = start(&mut piped(binary("print_all")), "1 32 32 32 32 32 0");
    assert_eq!(first_lines(&mut print_all, 2), ["Q", ""]);
    let mut luogu = start(&mut piped(binary("luogu_p1219")), "18");
    assert_eq!(first_lines(&mut luogu, 3).len(), 3);
    assert!(
        luogu.child.try_wait().unwrap().is_none() && print_all.child.try_wait().unwrap().is_none()
    );
}

/// If each were searched again, this would run for hours.
#[test]
fn repeated_sizes_are_not_searched_again() {
    let outcome = run("count", "13\n".repeat(1_000_000) + "0\n");
    assert!(outcome == Outcome::answer(&"73712\n".repeat(1_000_000)));
}

/// Each input ends just after a case, so only one more read shows that it is cut off.
#[test]
fn an_input_that_lacks_its_last_case_gets_no_answer() {
    for (name, case) in [("kth_eight_queens", "1\n"), ("pat_1128", "1 1\n")] {
        for cases in [1, 2, 100_000] {
            let outcome = run(name, format!("{}\n{}", cases + 1, case.repeat(cases)));
            assert_eq!((outcome.status, outcome.stdout.len()), (Some(1), 0));
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start(&mut piped(binary("print_all")), "20\n");
    let lengths = Vec::from_iter(first_lines(&mut child, 21).iter().map(String::len));
    assert_eq!(lengths, [&[20; 20][..], &[0]].concat());
    assert_eq!(finish(child), Outcome::answer(""));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_failed_write_is_reported() {
    for input in ["4", "9"] {
        let full = File::create("/dev/full").unwrap();
        let outcome = finish(start(piped(binary("print_all")).stdout(full), input));
        assert_eq!(outcome.status, Some(1));
        assert!(outcome
            .stderr
            .starts_with("error: cannot write the output: "));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_failed_read_is_reported() {
    let folder = File::open("/").unwrap();
    let outcome = finish(start(piped(binary("count")).stdin(folder), ""));
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.stderr.starts_with("error: cannot read the input: "));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_long_output_is_buffered() {
    let mut child = start(&mut piped(binary("print_all")), "15");
    let _still_open = reading(&mut child, |stdout| {
        let mut boards = stdout.take(100_000 * 241);
        io::copy(&mut boards, &mut io::sink()).unwrap();
        boards
    });
    let counts = fs::read_to_string(format!("/proc/{}/io", child.child.id())).unwrap();
    let writes = counts.lines().find_map(|line| line.strip_prefix("syscw: "));
    assert!(writes.unwrap().parse::<usize>().unwrap() < 2000, "{counts}");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn print_all_stays_under_8_mb() {
    let mut child = start(&mut piped(binary("print_all")), "15");
    let boards = reading(&mut child, |stdout| {
        let mut boards = stdout.take(50 << 20);
        assert_eq!(io::copy(&mut boards, &mut io::sink()).unwrap(), 50 << 20);
        boards
    });
    assert!(status_figure(&child, "VmHWM") < 8000);
    drop(boards);
    assert_eq!(finish(child), Outcome::answer(""));
}

/// All is read before anything is written, and a full pipe then keeps the program alive.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_largest_input_takes_at_most_six_times_its_size() {
    let many = (32 << 20) - 10;
    for (name, input) in [
        ("count", "1\n".repeat(many) + "0"),
        ("print_all", "1,".repeat(many) + "0"),
        (
            "kth_eight_queens",
            format!("\u{FEFF}{many}\n{}", "1\r".repeat(many)),
        ),
        ("nowcoder_kth_eight_queens", "1\n".repeat(many)),
        ("kattis_holey_queens", "1 0\n".repeat(many / 2)),
        (
            "pat_1128",
            format!("{}\n{}", many / 2, "1 1\n".repeat(many / 2)),
        ),
        ("spoj_nqueen", "1 0\n".repeat(many / 2)),
    ] {
        let mut child = start(&mut piped(binary(name)), input);
        let _still_open = reading(&mut child, |mut stdout| {
            stdout.read_exact(&mut [0]).unwrap();
            stdout
        });
        let kilobytes = status_figure(&child, "VmHWM");
        assert!(kilobytes <= 6 * (64 << 10), "{name} took {kilobytes} kB");
    }
}
