//! The backtracker and the programs against the textbook search and published totals.

use crate::helpers::formats::{Format, FORMATS};
use crate::helpers::naive::{solutions, Solver};
use crate::helpers::programs::{hang_guard, run, Outcome};
use crate::helpers::random::Random;
use n_queens::common::{count, open_board, placements, search, Placement, Squares, MAX_SIZE};
use n_queens::mirror::count_mirrored;

/// OEIS A000170, from n = 1.
const TOTALS: [usize; 16] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
];

#[test]
fn totals_are_the_published_ones() {
    for (n, total) in (1..=14).zip(TOTALS) {
        assert_eq!(count(&open_board(n)), total as u64, "n = {n}");
        assert_eq!(count_mirrored(n), total as u64, "n = {n}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn larger_totals_by_symmetry_are_the_published_ones() {
    for n in [15, 16] {
        assert_eq!(count_mirrored(n), TOTALS[n - 1] as u64, "n = {n}");
    }
}

#[test]
fn open_boards_give_the_textbook_placements_in_order() {
    let _guard = hang_guard();
    for n in 1..=11 {
        let expected = solutions(n, &|_, _| true);
        assert_eq!(expected.len(), TOTALS[n - 1]);
        let found = placements(&open_board(n)).take(expected.len() + 1);
        assert_eq!(Vec::from_iter(found), expected);
    }
}

/// Compares our search and its iterator with the textbook on `allowed`, and returns their count.
fn compare(allowed: &[Squares]) -> usize {
    let expected = solutions(allowed.len(), &|r, c| allowed[r] >> c & 1 == 1);
    let mut found: Vec<Placement> = Vec::new();
    search(allowed, |placement| {
        found.push(placement.to_vec());
        true
    });
    assert_eq!(found, expected, "allowed squares {allowed:x?}");
    assert!(placements(allowed).eq(expected), "{allowed:x?}");
    found.len()
}

fn random_row(random: &mut Random, n: usize, percent: usize) -> Squares {
    (0..n)
        .map(|column| Squares::from(random.percent(percent)) << column)
        .sum()
}

#[test]
fn random_allowed_squares_give_the_textbook_placements() {
    let _guard = hang_guard();
    let mut random = Random(1);
    let mut found = 0;
    for _ in 0..1000 {
        let (n, percent) = (random.within(1..=9), random.within(50..=100));
        let allowed: Vec<Squares> = (0..n)
            .map(|_| random_row(&mut random, n, percent))
            .collect();
        found += compare(&allowed);
    }
    assert!(found > 1000);
}

#[test]
fn the_largest_board_gives_the_textbook_placements() {
    let _guard = hang_guard();
    let mut random = Random(2);
    // One solution for certain: knight's moves from column 15, and the same turned half round.
    let upper = (0..16).map(|row| (2 * row + 15) % 32);
    let known: Vec<usize> = upper.clone().chain(upper.rev().map(|c| 31 - c)).collect();
    for _ in 0..20 {
        let row = |column: &usize| 1 << column | random_row(&mut random, MAX_SIZE, 8);
        assert!(compare(&known.iter().map(row).collect::<Vec<_>>()) > 0);
    }
    assert_eq!(open_board(MAX_SIZE), [Squares::MAX; 32]);
}

#[test]
#[should_panic(expected = "no board of size 33")]
fn there_is_no_board_past_the_limit() {
    open_board(MAX_SIZE + 1);
}

#[test]
fn a_search_outlives_its_board_and_stays_finished() {
    let _guard = hang_guard();
    for (size, total) in (1..=8).zip(TOTALS) {
        let mut all = placements(&open_board(size));
        assert_eq!(all.by_ref().take(total + 1).count(), total);
        assert_eq!([all.next(), all.next()], [None, None]);
    }
}

/// Size 12 with no last row takes a whole search. If each call made one, this would take hours.
#[test]
fn a_finished_search_does_no_more_work() {
    let _guard = hang_guard();
    let mut allowed = open_board(12);
    allowed[11] = 0;
    let mut all = placements(&allowed);
    assert!((0..10_000_000).all(|_| all.next().is_none()));
}

#[test]
fn a_search_stops_when_it_is_told_to() {
    let mut visits = 0;
    search(&open_board(8), |_| {
        visits += 1;
        visits < 3
    });
    assert_eq!(visits, 3);
}

/// To list them all first would never end.
#[test]
fn a_search_goes_only_as_far_as_it_is_asked() {
    let _guard = hang_guard();
    let first = Solver::default().first(17, &[]);
    assert_eq!(placements(&open_board(17)).next(), first);
    assert!(placements(&open_board(25)).nth(2).is_some());
}

#[test]
fn programs_answer_random_inputs_as_the_textbook_does() {
    let mut random = Random(3);
    for format in FORMATS {
        for _ in 0..20 {
            let input = (format.random_input)(&mut random);
            assert_eq!(format.judge(&input, run(format.problem, &input), ""), "");
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn long_outputs_are_the_textbook_ones_to_the_byte() {
    for format in ["print_all", "leetcode_51"].map(Format::of) {
        for input in ["10", "11", "12"] {
            let expected = Outcome::answer(&format.right_answer(input));
            assert!(
                run(format.problem, input) == expected,
                "{} on {input}",
                format.problem
            );
        }
    }
}

#[test]
fn the_trace_places_as_many_queens_as_the_textbook() {
    for (size, placed, found) in [("4", 16, 2), ("6", 152, 4), ("8", 2056, 92)] {
        let trace = run("trace_search", size).stdout;
        assert!(trace.ends_with(&format!(
            "\nQueens placed: {placed}. Solutions found: {found}.\n"
        )));
        assert_eq!(trace.matches("<- place a queen").count(), placed);
        assert_eq!(trace.matches("<- SOLUTION").count(), found);
        assert_eq!(trace.matches("go back to row").count(), placed - found);
    }
}
