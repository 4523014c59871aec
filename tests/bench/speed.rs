//! `cargo bench`: times the real binaries, from start to exit, best of five rounds.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 5;

/// OEIS A000170.
const TOTALS: [(usize, u64); 4] = [
    (15, 2279184),
    (16, 14772512),
    (17, 95815104),
    (18, 666090624),
];

struct Case {
    /// A binary's name and its arguments.
    command: &'static str,
    label: String,
    input: String,
    /// The count that it must print. Without one, the output is thrown away.
    total: Option<u64>,
}

fn main() {
    let cases: Vec<Case> = counters().into_iter().chain(worst_cases()).collect();
    println!(
        "Timing {} cases {ROUNDS} times; this takes about a minute.",
        cases.len()
    );
    let mut best = vec![f64::INFINITY; cases.len()];
    for _ in 0..ROUNDS {
        for (case, best) in cases.iter().zip(&mut best) {
            *best = best.min(seconds(case));
        }
    }
    for (case, best) in cases.iter().zip(best) {
        println!("{:26} {:36} {best:6.3} s", case.command, case.label);
    }
}

fn counters() -> Vec<Case> {
    let mut cases = Vec::new();
    for (n, total) in TOTALS {
        for command in ["count", "count_fast --threads 1", "count_fast"] {
            if command != "count" || n <= 16 {
                let (label, input) = (format!("n = {n}"), format!("{n}\n"));
                cases.push(Case {
                    command,
                    label,
                    input,
                    total: Some(total),
                });
            }
        }
    }
    cases
}

/// The most that each problem's judge asks, and more where that would be too quick to time.
fn worst_cases() -> Vec<Case> {
    let queries: String = (0..1_000_000)
        .map(|i| format!("{}\n", i * 37 % 92 + 1))
        .collect();
    let empty_grid = "........\n".repeat(8);
    let one_blocked = format!("14\n.{}", &"**************\n".repeat(14)[1..]);
    let holey = |case: usize| -> String {
        let holes = [
            case % 144,
            (case % 144 + case / 144 + 1) % 144,
            (case + 72) % 144,
        ];
        let holes = holes.map(|square| format!("{} {}\n", square / 12, square % 12));
        format!("12 3\n{}", holes.concat())
    };
    let cases = [
        ("print_all", "n = 14", "14".into()),
        (
            "kth_eight_queens",
            "a million queries",
            format!("1000000\n{queries}"),
        ),
        ("count", "n = 14", "14".into()),
        ("leetcode_51", "n = 9", "9".into()),
        ("leetcode_52", "n = 9", "9".into()),
        ("nowcoder_kth_eight_queens", "a million queries", queries),
        ("luogu_p1219", "n = 13", "13".into()),
        ("luogu_p1562", "n = 14, one square blocked", one_blocked),
        ("cses_1624", "nothing blocked", empty_grid),
        (
            "kattis_holey_queens",
            "1,000 cases of N = 12, three holes",
            (0..1000).map(holey).collect(),
        ),
        (
            "aizu_alds1_13_a",
            "one queen, in the last row",
            "1\n7 7".into(),
        ),
        (
            "atcoder_arc001_c",
            "three clashing queens, lowest rows",
            "........\n".repeat(5) + &"Q.......\n".repeat(3),
        ),
    ];
    let case = |(command, label, input): (&'static str, &str, String)| Case {
        command,
        label: label.into(),
        input,
        total: None,
    };
    cases.map(case).into()
}

fn seconds(case: &Case) -> f64 {
    let input = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed.in");
    fs::write(&input, &case.input).unwrap();
    let mut words = case.command.split(' ');
    let binary = Path::new(env!("CARGO_BIN_EXE_count")).with_file_name(words.next().unwrap());
    let mut command = Command::new(binary);
    command.args(words).stdin(File::open(input).unwrap());
    if case.total.is_none() {
        command.stdout(Stdio::null());
    }
    let start = Instant::now();
    let output = command.output().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    let expected = case
        .total
        .map_or(String::new(), |total| format!("{total}\n"));
    let right = output.status.success() && output.stdout == expected.as_bytes();
    assert!(right, "{}, {}: {output:?}", case.command, case.label);
    seconds
}
