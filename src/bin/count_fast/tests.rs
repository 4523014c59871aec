//! Each step against a plain version of it, on every set of instructions at hand.

use crate::board::{Board, Lines, Signature, MAX_SIZE};
use crate::counter::{count_under, weighted};
use crate::join::count_pairs;
use crate::pack::{Cpu, Pack, Portable, LANES};
use crate::quadrants::Quadrants;
use crate::symmetry::{tasks, Rank, Task};
use n_queens::common;
use n_queens::mirror::count_mirrored;

/// Calls a test on the portable code, and on the vector code that this processor can run.
macro_rules! on_every_cpu {
    ($test:ident) => {
        $test(Portable);
        #[cfg(target_arch = "x86_64")]
        crate::vector::Avx2::detect().map_or_else(|| not_tested("AVX2"), $test);
        #[cfg(has_avx512)]
        crate::vector::Avx512::detect().map_or_else(|| not_tested("AVX-512"), $test);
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
            for lengths in [
                [0, 600],
                [1, 1],
                [511, 512],
                [513, 513],
                [700, 5003],
                [2048, 3072],
            ] {
                let mut signature = || (random() & random()) >> (64 - bits);
                let mut a: Vec<Signature> = (0..lengths[0]).map(|_| signature()).collect();
                let mut b: Vec<Signature> = (0..lengths[1]).map(|_| signature() | always).collect();
                let fits = |a: &Signature| b.iter().filter(|&b| a & b == 0).count() as u64;
                let expected: u64 = a.iter().map(fits).sum();
                // The second time shows that the lists were only reordered.
                assert_eq!(count_pairs(cpu, bits, &mut a, &mut b), expected);
                assert_eq!(count_pairs(cpu, bits, &mut b, &mut a), expected);
            }
        }
    }
    on_every_cpu!(test);
}

#[test]
fn totals_agree_with_the_backtracker_and_tasks_with_the_portable_code() {
    fn test(cpu: impl Cpu) {
        for size in 1..=16 {
            let board = Board { size };
            let (tasks, quadrants) = (tasks(board).into_iter(), Quadrants::new(board));
            let ours: Vec<u64> = tasks.clone().map(weighted(cpu, &quadrants)).collect();
            assert!(tasks
                .map(weighted(Portable, &quadrants))
                .eq(ours.iter().copied()));
            let total = match size {
                15 => 2279184, // OEIS A000170
                16 => 14772512,
                _ => count_mirrored(size),
            };
            assert_eq!(ours.iter().sum::<u64>(), total, "size {size}");
        }
    }
    on_every_cpu!(test);
}

/// All of a task's placements: under a rank that no arm reaches, each counts twice.
fn unweighted(cpu: impl Cpu, quadrants: &Quadrants, task: Task) -> u64 {
    count_under(
        cpu,
        quadrants,
        task,
        Rank::of_arm(!0, !0, !0),
        &mut Default::default(),
    ) / 2
}

#[test]
fn single_tasks_agree_with_the_backtracker() {
    for size in 1..=12 {
        let (board, half) = (Board { size }, size / 2);
        let quadrants = Quadrants::new(board);
        for task in tasks(board) {
            let mut allowed = vec![task.middle; size];
            allowed[..half].fill(task.top);
            allowed[size - half..].fill(task.bottom(board));
            assert_eq!(
                unweighted(Portable, &quadrants, task),
                common::count(&allowed),
                "{task:?}"
            );
        }
    }
}

/// No whole count up to size 20 would show a signature that overflows at 23 or 24.
#[test]
fn single_tasks_are_right_up_to_the_largest_size() {
    fn test(cpu: impl Cpu) {
        // The size, the top half's columns, the middle queen, and a backtracker's count.
        let known: [(usize, &[u32], &[u32], u64); 5] = [
            (21, &[0, 1, 2, 3, 4, 6, 7, 8, 13, 15], &[10], 19),
            (22, &[0, 1, 2, 3, 4, 6, 8, 9, 10, 11, 15], &[], 95),
            (23, &[0, 1, 2, 3, 4, 5, 8, 9, 10, 12, 16], &[11], 20),
            (24, &[0, 1, 2, 3, 4, 5, 7, 8, 11, 13, 14, 15], &[], 7681),
            (24, &[0, 1, 2, 3, 4, 5, 6, 8, 9, 11, 13, 14], &[], 0),
        ];
        let lines = |columns: &[u32]| -> Lines { columns.iter().map(|column| 1 << column).sum() };
        for (size, top, middle, expected) in known {
            let task = Task {
                top: lines(top),
                middle: lines(middle),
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
        let middles = if n % 2 == 1 { n.div_ceil(2) } else { 1 };
        let weights: u64 = tasks(board).iter().map(|task| task.weight(board)).sum();
        assert_eq!(weights, tops * middles, "size {size}");
    }
}
