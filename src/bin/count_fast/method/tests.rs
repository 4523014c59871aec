//! Each step against a plain version of it, on every set of instructions at hand.
//!
//! These run before the golden tests, so they call no search of the library.
//! If that is broken, the golden tests must be the first to say so.

use super::block::Blocks;
use super::board::{Board, Lines, Signature, MAX_SIZE};
use super::counter::{CountTasks, Counter};
use super::cpu::{Cpu, Pack, Portable, LANES};
use super::halves::{Halves, List};
use super::join::count_pairs;
use super::quadrants::Quadrants;
use super::symmetry::{tasks, Rank, Task};

/// OEIS A000170, from size 1 on.
const TOTALS: [u64; 15] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184,
];

/// Calls a test on the portable code, and on the vector code that this processor can run.
macro_rules! on_every_cpu {
    ($test:ident) => {
        $test(Portable);
        #[cfg(target_arch = "x86_64")]
        super::vector::Avx2::detect().map_or_else(|| not_tested("AVX2"), $test);
        #[cfg(has_avx512)]
        super::vector::Avx512::detect().map_or_else(|| not_tested("AVX-512"), $test);
    };
}

/// Unlike `eprintln!`, this shows even when the test passes.
#[cfg(target_arch = "x86_64")]
fn not_tested(instructions: &str) {
    use std::io::{stderr, Write};
    writeln!(
        stderr(),
        "note: this processor cannot test the {instructions} code"
    )
    .unwrap();
}

/// Seeded random words.
fn random() -> impl FnMut() -> u64 {
    let mut state: u64 = 0x2545_F491_4F6C_DD1D;
    move || {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        state
    }
}

#[test]
fn vector_code_agrees_with_its_safe_twin() {
    fn test(cpu: impl Cpu) {
        let mut random = random();
        for _ in 0..10_000 {
            let pack = Pack([(); LANES].map(|()| random()));
            assert_eq!(cpu.count_ones(pack).0, Portable.count_ones(pack).0);
            let mask = 1 << (random() % 64);
            let (wanted, add) = (mask & random(), random());
            let (mut ours, mut twins) = ([0; LANES], [0; LANES]);
            let length = cpu.select(pack, mask, wanted, add, &mut ours);
            let twins_length = Portable.select(pack, mask, wanted, add, &mut twins);
            assert_eq!(ours[..length], twins[..twins_length]);
        }
        assert_eq!(cpu.count_ones(Pack([!0; LANES])).0, [64; LANES]);
    }
    on_every_cpu!(test);
}

#[test]
fn the_join_agrees_with_trying_every_pair() {
    fn test(cpu: impl Cpu) {
        let mut random = random();
        for (bits, always) in [(2, 0), (30, 0), (34, 0), (38, 1 << 37), (46, 0)] {
            // The lower and the tied halves of the top, and those of the bottom.
            for lengths in [
                [0, 0, 600, 9],
                [1, 0, 1, 0],
                [511, 0, 512, 0],
                [448, 64, 449, 64],
                [513, 1, 513, 65],
                [700, 600, 5003, 1100],
                [2048, 0, 3072, 30],
                [0, 700, 0, 513],
            ] {
                let mut sides: [Halves; 2] = Default::default();
                let lists = sides
                    .iter_mut()
                    .flat_map(|side| [&mut side.lower, &mut side.tied]);
                let mut halves = [Vec::new(), Vec::new()];
                for (index, (list, length)) in lists.zip(lengths).enumerate() {
                    let mut half = || {
                        (random() & random()) >> (64 - bits) | if index >= 2 { always } else { 0 }
                    };
                    list.room_for(length).fill_with(&mut half);
                    list.length = length;
                    halves[index / 2]
                        .extend(list.signatures().iter().map(|&half| (half, index % 2)));
                }
                let weight = |&(a, a_tied): &(Signature, usize)| -> usize {
                    halves[1]
                        .iter()
                        .filter(|(b, _)| a & b == 0)
                        .map(|(_, b_tied)| 2 - (a_tied | b_tied))
                        .sum()
                };
                let expected = halves[0].iter().map(weight).sum::<usize>() as u64;
                let mut spare = vec![List::default(); 64];
                let [top, bottom] = &mut sides;
                assert_eq!(
                    count_pairs(&mut Blocks::new(cpu, bits), top, bottom, &mut spare),
                    expected
                );
            }
        }
    }
    on_every_cpu!(test);
}

#[test]
fn totals_agree_with_the_table_and_tasks_with_the_portable_code() {
    fn test(cpu: impl Cpu) {
        for (size, total) in (1..).zip(TOTALS) {
            let board = Board { size };
            let quadrants = Quadrants::new(board);
            let (mut counter, mut twin) = (
                Counter::new(cpu, &quadrants),
                Counter::new(Portable, &quadrants),
            );
            let ours = Vec::from_iter(tasks(board).into_iter().map(|task| counter.count(task)));
            assert_eq!(
                ours,
                Vec::from_iter(tasks(board).into_iter().map(|task| twin.count(task)))
            );
            assert_eq!(ours.iter().sum::<u64>(), total, "size {size}");
        }
    }
    on_every_cpu!(test);
}

/// All of a task's placements: under a rank that no arm reaches, each counts twice.
fn unweighted(cpu: impl Cpu, quadrants: &Quadrants, task: Task) -> u64 {
    Counter::new(cpu, quadrants).count_under(task, Rank::of_arm(!0, !0, !0)) / 2
}

/// The ways to fill the `allowed` squares below these `queens`.
fn backtrack(allowed: &[Lines], queens: &mut Vec<usize>) -> u64 {
    let row = queens.len();
    if row == allowed.len() {
        return 1;
    }
    let mut total = 0;
    for column in (0..allowed.len()).filter(|column| allowed[row] >> column & 1 == 1) {
        let attacks = |(r, &c): (usize, &usize)| c == column || c.abs_diff(column) == row - r;
        if !queens.iter().enumerate().any(attacks) {
            queens.push(column);
            total += backtrack(allowed, queens);
            queens.pop();
        }
    }
    total
}

#[test]
fn single_tasks_agree_with_the_backtracker() {
    for size in 1..=12 {
        let (board, half) = (Board { size }, size / 2);
        let quadrants = Quadrants::new(board);
        for task in tasks(board) {
            let mut allowed = vec![task.centre_row; size];
            allowed[..half].fill(task.top);
            allowed[size - half..].fill(task.bottom(board));
            assert_eq!(
                unweighted(Portable, &quadrants, task),
                backtrack(&allowed, &mut Vec::new()),
                "{task:?}"
            );
        }
    }
}

/// No whole count up to size 20 would show a signature that overflows at 23 or 24.
#[test]
fn single_tasks_are_right_up_to_the_largest_size() {
    fn test(cpu: impl Cpu) {
        // The size, the top half's columns, the centre row's queen, and a backtracker's count.
        let known: [(usize, &[u32], &[u32], u64); 5] = [
            (21, &[0, 1, 2, 3, 4, 6, 7, 8, 13, 15], &[10], 19),
            (22, &[0, 1, 2, 3, 4, 6, 8, 9, 10, 11, 15], &[], 95),
            (23, &[0, 1, 2, 3, 4, 5, 8, 9, 10, 12, 16], &[11], 20),
            (24, &[0, 1, 2, 3, 4, 5, 7, 8, 11, 13, 14, 15], &[], 7681),
            (24, &[0, 1, 2, 3, 4, 5, 6, 8, 9, 11, 13, 14], &[], 0),
        ];
        let lines = |columns: &[u32]| -> Lines { columns.iter().map(|column| 1 << column).sum() };
        for (size, top, centre_row, expected) in known {
            let task = Task {
                top: lines(top),
                centre_row: lines(centre_row),
            };
            assert_eq!(
                unweighted(cpu, &Quadrants::new(Board { size }), task),
                expected
            );
        }
    }
    on_every_cpu!(test);
}

#[test]
fn the_tasks_weights_cover_every_choice_of_columns() {
    for size in 1..=MAX_SIZE {
        let (board, n) = (Board { size }, size as u64);
        let tops = (0..n / 2).fold(1, |ways, i| ways * (n - i) / (i + 1));
        let centre_queens = if n % 2 == 1 { n.div_ceil(2) } else { 1 };
        let weights: u64 = tasks(board).iter().map(|task| task.weight(board)).sum();
        assert_eq!(weights, tops * centre_queens, "size {size}");
    }
}
