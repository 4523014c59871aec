//! Counts one task: lists its top and bottom halves, and joins them.

use crate::halves::{Halves, List};
use crate::join::count_pairs;
use crate::pack::{Cpu, Portable};
use crate::quadrants::Quadrants;
use crate::symmetry::{Rank, Task};

/// Gives what each task adds to the total, on the best instructions that this processor has.
pub fn fastest(quadrants: &Quadrants) -> Box<dyn FnMut(Task) -> u64 + '_> {
    #[cfg(has_avx512)]
    if let Some(cpu) = crate::vector::Avx512::detect() {
        return Box::new(weighted(cpu, quadrants));
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = crate::vector::Avx2::detect() {
        return Box::new(weighted(cpu, quadrants));
    }
    Box::new(weighted(Portable, quadrants))
}

/// Gives what each task adds to the total, and reuses its lists from task to task.
pub fn weighted(cpu: impl Cpu, quadrants: &Quadrants) -> impl FnMut(Task) -> u64 + '_ {
    let board = quadrants.board;
    let mut halves = Default::default();
    move |task| {
        task.weight(board) * count_under(cpu, quadrants, task, task.rank(board), &mut halves)
    }
}

/// The task's placements: twice each one whose top and bottom arms are both under
/// `rank`, and once each one in which the higher of the two ties with it.
pub fn count_under(
    cpu: impl Cpu,
    quadrants: &Quadrants,
    task: Task,
    rank: Rank,
    [top, bottom]: &mut [Halves; 2],
) -> u64 {
    let board = quadrants.board;
    let middle = board.signature(board.half(), task.middle);
    cpu.run(
        #[inline(always)]
        || {
            top.relist(cpu, quadrants, task.top, middle, rank);
            // A bottom half is a top half upside down.
            bottom.relist(
                cpu,
                quadrants,
                task.bottom(board),
                board.upside_down(middle),
                rank,
            );
            for list in [&mut bottom.lower, &mut bottom.tied] {
                for signature in list.signatures() {
                    *signature = board.upside_down(*signature);
                }
            }
        },
    );
    let bits = board.signature_bits();
    let pairs = |a: &mut List, b: &mut List| count_pairs(cpu, bits, a.signatures(), b.signatures());
    2 * pairs(&mut top.lower, &mut bottom.lower)
        + pairs(&mut top.lower, &mut bottom.tied)
        + pairs(&mut top.tied, &mut bottom.lower)
        + pairs(&mut top.tied, &mut bottom.tied)
}
