//! Checking, constructing and completing, and the traps that the library must not set.

use crate::helpers::any_solution::{accepts, completes, is_solution};
use crate::helpers::naive::solutions;
use crate::helpers::programs::{hang_guard, in_time, run, Outcome};
use crate::helpers::random::Random;
use n_queens::any_completion::any_completion;
use n_queens::attack::{find_attack, is_peaceful, Line};
use n_queens::common::{count, placements, Squares};
use n_queens::completion::first_completion;
use n_queens::construction::construct;
use n_queens::grid::Square;
use n_queens::narrowing::narrow;
use n_queens::tools::reading::read_input;
use std::thread;

#[test]
fn an_attack_is_found_exactly_when_there_is_one_and_is_named_rightly() {
    let mut random = Random(10);
    let mut lines = Vec::new();
    for _ in 0..5000 {
        let n = random.within(1..=9);
        let mut square = |_| Square {
            row: random.within(0..=n - 1),
            column: random.within(0..=n - 1),
        };
        let queens: Vec<Square> = (0..n.min(4)).map(&mut square).collect();
        let shared = |a: Square, b: Square| match (
            a.row as i32 - b.row as i32,
            a.column as i32 - b.column as i32,
        ) {
            (0, _) => Some(Line::Row),
            (_, 0) => Some(Line::Column),
            (down, right) if down == -right => Some(Line::RisingDiagonal),
            (down, right) => (down == right).then_some(Line::FallingDiagonal),
        };
        let pairs = (0..queens.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
        let attacks: Vec<_> = pairs
            .filter_map(|(i, j)| Some(([queens[i], queens[j]], shared(queens[i], queens[j])?)))
            .collect();
        match find_attack(n, &queens) {
            Some(attack) => assert!(
                attacks.contains(&(attack.queens, attack.line)),
                "{queens:?}"
            ),
            None => assert_eq!(attacks, []),
        }
        assert_eq!(is_peaceful(n, &queens), attacks.is_empty(), "{queens:?}");
        lines.extend(attacks.iter().map(|&(_, line)| line as u8));
    }
    assert!((0..4).all(|line| lines.contains(&line)));
}

#[test]
fn every_size_but_2_and_3_is_constructed() {
    for n in 1..=1000 {
        match construct(n) {
            Some(columns) => assert!(
                is_solution(n, &Vec::from_iter((0..).zip(columns))),
                "size {n}"
            ),
            None => assert!(n == 2 || n == 3, "size {n}"),
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_million_queens_are_constructed_and_checked() {
    let list = run("eolymp_2764", "1000000").stdout;
    let mut columns = Vec::from_iter(
        list.split_whitespace()
            .map(|c| c.parse::<usize>().unwrap() - 1),
    );
    assert!(completes(&vec![None; 1_000_000], &columns));
    assert_eq!(
        run("pat_1128", format!("1 1000000 {list}")),
        Outcome::answer("YES\n")
    );
    columns.swap(999_998, 999_999); // two queens change to the diagonals of others
    assert!(!completes(&vec![None; 1_000_000], &columns));
    let squares = columns
        .iter()
        .enumerate()
        .map(|(row, column)| row.to_string() + " " + &column.to_string() + "\n");
    assert_eq!(
        run(
            "kattis_queens",
            "1000000\n".to_owned() + &String::from_iter(squares)
        ),
        Outcome::answer("INCORRECT\n")
    );
}

fn as_squares(given: &[Option<usize>]) -> Vec<Squares> {
    given
        .iter()
        .map(|column| column.map_or(0, |column| 1 << column))
        .collect()
}

#[test]
fn completions_are_found_exactly_when_the_textbook_has_one() {
    let mut random = Random(11);
    let mut found = [0, 0];
    for n in 1..=9 {
        let all = solutions(n, &|_, _| true);
        let single = |square: usize| {
            (0..n)
                .map(|row| (row == square / n).then_some(square % n))
                .collect()
        };
        let mut sets: Vec<Vec<Option<usize>>> = (0..n * n).map(single).collect();
        for _ in 0..300 {
            sets.push(
                (0..n)
                    .map(|_| random.percent(25).then(|| random.within(0..=n - 1)))
                    .collect(),
            );
        }
        for given in sets {
            let keeps = |queens: &&Vec<usize>| {
                (0..n).all(|row| given[row].unwrap_or(queens[row]) == queens[row])
            };
            let first = all.iter().find(keeps);
            assert_eq!(
                first_completion(&as_squares(&given)).as_ref(),
                first,
                "{given:?}"
            );
            let any = any_completion(&given);
            assert_eq!(any.is_some(), first.is_some(), "{given:?}");
            assert!(
                any.iter().all(|columns| completes(&given, columns)),
                "{given:?}"
            );
            found[usize::from(any.is_some())] += 1;
        }
    }
    assert!(found[0] > 500 && found[1] > 500, "{found:?}");
}

/// Some of these outlast the first attempt's budget.
#[test]
fn an_attempt_that_runs_out_is_no_proof() {
    let mut random = Random(12);
    for _ in 0..300 {
        let n = random.within(10..=40);
        let (mut given, row) = (vec![None; n], random.within(0..=n - 1));
        given[row] = Some(random.within(0..=n - 1));
        assert!(completes(&given, &any_completion(&given).unwrap()));
    }
}

/// A search that always fills a row, and never a column, takes many minutes over these.
#[test]
fn a_band_of_empty_rows_is_completed() {
    let mut input = String::new();
    for size in 44..=50 {
        let solution = construct(size).unwrap();
        for (start, height) in (0..20).flat_map(|start| [(start, 22), (start, 26)]) {
            let band = start..start + height;
            let given = |row: usize| {
                if band.contains(&row) {
                    0
                } else {
                    solution[row] + 1
                }
            };
            let columns = Vec::from_iter((0..size).map(|row| given(row).to_string()));
            input += &format!("{size} {}\n", columns.join(" "));
        }
    }
    let found = run("spoj_nqueen", &input).stdout;
    assert_eq!(found.lines().count(), input.lines().count());
    assert!(accepts("spoj_nqueen", &input, &found, &found));
}

#[test]
fn the_largest_completion_is_right_and_the_same_on_every_run() {
    let input = format!("2000 {}7", "0 ".repeat(1999));
    let outcome = run("spoj_nqueen", &input);
    assert!(
        !outcome.stdout.is_empty()
            && accepts("spoj_nqueen", &input, &outcome.stdout, &outcome.stdout)
    );
    assert!(run("spoj_nqueen", &input) == outcome);
}

#[test]
fn squares_outside_the_board_do_not_count() {
    let _guard = hang_guard();
    assert_eq!(count(&[!0; 4]), 2);
    assert_eq!(count(&narrow(&[!0; 4])), 2);
    assert_eq!(count(&[!0]), 1);
    assert_eq!(placements(&[1 << 4, !0, !0, !0]).next(), None);
    assert_eq!(first_completion(&[1 << 10, 0, 0, 0]), None);
    assert_eq!(first_completion(&[0, 0, 0, 1 << 10]), None);
    assert_eq!(any_completion(&[Some(10), None, None, None]), None);
}

#[test]
fn narrowing_keeps_every_placement() {
    let _guard = hang_guard();
    let mut random = Random(13);
    for _ in 0..1000 {
        let n = random.within(1..=8);
        let mut row = |_| (random.within(0..=255) | random.within(0..=255)) as Squares;
        let allowed: Vec<Squares> = (0..n).map(&mut row).collect();
        let expected = solutions(n, &|r, c| allowed[r] >> c & 1 == 1);
        let found = placements(&narrow(&allowed)).take(expected.len() + 1);
        assert_eq!(Vec::from_iter(found), expected);
    }
}

/// A search that does not look ahead would take days over these.
#[test]
fn given_queens_rule_out_squares_above_them() {
    let last_rows =
        |n: usize, columns: [usize; 2]| [vec![None; n - 2], columns.map(Some).into()].concat();
    let boards = [
        last_rows(20, [5, 5]),
        last_rows(32, [5, 6]),
        last_rows(24, [0, 2]),
        last_rows(24, [4, 1]),
    ];
    let masks = boards.clone().map(|given| as_squares(&given));
    let [same_column, same_diagonal, a, b] = in_time(move || masks.map(|it| first_completion(&it)));
    assert_eq!((same_column, same_diagonal), (None, None));
    assert!(completes(&boards[2], &a.unwrap()) && completes(&boards[3], &b.unwrap()));
}

#[test]
fn another_thread_can_read_the_input() {
    let read = read_input("8", |input| {
        thread::scope(|scope| scope.spawn(|| input.amount("n")).join().unwrap())
    });
    assert_eq!(read.unwrap(), 8);
}

#[test]
fn only_a_problem_that_asks_for_it_points_to_count_fast() {
    let read = read_input("19", |input| {
        n_queens::sizes::read_sizes(input, "a size", 18)
    });
    assert!(!read.unwrap_err().to_string().contains("count_fast"));
    assert!(run("count", "19").stderr.contains("count_fast"));
}
