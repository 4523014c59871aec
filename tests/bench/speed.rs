//! `cargo bench`: times the real binaries, from start to exit, best of five rounds.

#[allow(dead_code)] // the suite uses the rest
#[path = "../helpers"]
mod helpers {
    pub mod any_solution;
    pub mod golden_cases;
    pub mod programs;
    pub mod random;
}

use helpers::programs::{binary, scratch};
use helpers::random::Random;
use n_queens::construction::construct;
use std::fs::{self, File};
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

struct TimedCase {
    /// A binary's name and its arguments.
    command: &'static str,
    label: String,
    input: String,
    /// The count that it must print. Without one, the output is thrown away.
    total: Option<u64>,
}

fn main() {
    let cases: Vec<TimedCase> = [counters(), worst_cases(), large_boards()]
        .into_iter()
        .flatten()
        .collect();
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

fn counters() -> Vec<TimedCase> {
    let mut cases = Vec::new();
    for (n, total) in TOTALS {
        for command in ["count", "count_fast --threads 1", "count_fast"] {
            if command != "count" || n <= 16 {
                let (label, input) = (format!("n = {n}"), format!("{n}\n"));
                cases.push(TimedCase {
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
fn worst_cases() -> Vec<TimedCase> {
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
    cases.map(unchecked).into()
}

fn large_boards() -> Vec<TimedCase> {
    let mut random = Random(1);
    let of_50 = (0..1000)
        .map(|i| given_queens(&mut random, 50, i % 26))
        .collect();
    let of_1000 = (0..20)
        .map(|_| given_queens(&mut random, 1000, 1))
        .collect();
    let banded = (0..1000)
        .map(|i| erased_band(44 + i % 7, i % 20, 22 + i % 9))
        .collect();
    let staircases = (1..1_000_000).step_by(2).chain((0..1_000_000).step_by(2));
    let squares = staircases
        .enumerate()
        .map(|(row, column)| format!("\n{row} {column}"));
    let cases = [
        ("spoj_nqueen", "1,000 boards of 50, 0 to 25 given", of_50),
        ("spoj_nqueen", "1,000 of 44 to 50, a band erased", banded),
        ("spoj_nqueen", "20 boards of 1,000, one given", of_1000),
        ("codewars_n_queens", "n = 1,000", "1000 3 5".into()),
        ("eolymp_2764", "N = 1,000,000", "1000000".into()),
        (
            "kattis_queens",
            "N = 1,000,000",
            squares.fold("1000000".to_owned(), |text, line| text + &line),
        ),
        ("jutge_p38211", "n = 32", "32".into()),
    ];
    cases.map(unchecked).into()
}

/// A SPOJ case with so many peaceful `queens` at random.
fn given_queens(random: &mut Random, n: usize, queens: usize) -> String {
    let mut given: Vec<(usize, usize)> = Vec::new();
    while given.len() < queens {
        let (row, column) = (random.within(0..=n - 1), random.within(1..=n));
        let is_safe = |&(r, c): &(usize, usize)| {
            r != row && ![0, r.abs_diff(row)].contains(&c.abs_diff(column))
        };
        if given.iter().all(is_safe) {
            given.push((row, column));
        }
    }
    let mut columns = vec!["0".to_owned(); n];
    given
        .iter()
        .for_each(|&(row, column)| columns[row] = column.to_string());
    format!("{n} {}\n", columns.join(" "))
}

/// A SPOJ case: the formula's solution, without so many `rows` from `start` on.
fn erased_band(n: usize, start: usize, rows: usize) -> String {
    let solution = construct(n).unwrap();
    let mut columns = Vec::from_iter(solution.iter().map(|column| (column + 1).to_string()));
    for column in columns.iter_mut().skip(start).take(rows) {
        *column = "0".to_owned();
    }
    format!("{n} {}\n", columns.join(" "))
}

fn unchecked((command, label, input): (&'static str, &str, String)) -> TimedCase {
    TimedCase {
        command,
        label: label.into(),
        input,
        total: None,
    }
}

fn seconds(case: &TimedCase) -> f64 {
    let folder = scratch();
    let input = folder.join("speed.in");
    fs::write(&input, &case.input).unwrap();
    let mut words = case.command.split(' ');
    let mut command = Command::new(binary(words.next().unwrap()));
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
