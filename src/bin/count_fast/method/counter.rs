//! Counts one task: lists its top and bottom halves, and joins them.

use super::block::Blocks;
use super::board::Signature;
use super::cpu::{Cpu, Portable};
use super::halves::{Halves, List};
use super::join::count_pairs;
use super::quadrants::Quadrants;
use super::symmetry::{Rank, Task};

pub trait CountTasks {
    /// What `task` adds to the total.
    fn count(&mut self, task: Task) -> u64;
}

/// A counter on the best instructions that this processor has.
pub fn new_counter(quadrants: &Quadrants) -> Box<dyn CountTasks + '_> {
    #[cfg(has_avx512)]
    if let Some(cpu) = super::vector::Avx512::detect() {
        return Box::new(Counter::new(cpu, quadrants));
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = super::vector::Avx2::detect() {
        return Box::new(Counter::new(cpu, quadrants));
    }
    Box::new(Counter::new(Portable, quadrants))
}

/// The memory that one thread reuses from task to task.
pub struct Counter<'a, C> {
    quadrants: &'a Quadrants,
    blocks: Blocks<C>,
    top: Halves,
    bottom: Halves,
    spare: Vec<List>,
}

impl<C: Cpu> CountTasks for Counter<'_, C> {
    fn count(&mut self, task: Task) -> u64 {
        let board = self.quadrants.board;
        task.weight(board) * self.count_under(task, task.rank(board))
    }
}

impl<'a, C: Cpu> Counter<'a, C> {
    pub fn new(cpu: C, quadrants: &'a Quadrants) -> Self {
        Counter {
            quadrants,
            blocks: Blocks::new(cpu, quadrants.board.signature_bits()),
            top: Halves::default(),
            bottom: Halves::default(),
            spare: vec![List::default(); Signature::BITS as usize],
        }
    }

    /// The task's placements: twice each one whose top and bottom arms are both under
    /// `rank`, and once each one in which the higher of the two ties with it.
    pub fn count_under(&mut self, task: Task, rank: Rank) -> u64 {
        let (cpu, quadrants, board) = (self.blocks.cpu, self.quadrants, self.quadrants.board);
        let (top, bottom) = (&mut self.top, &mut self.bottom);
        let queen = board.signature(board.half(), task.centre_row);
        cpu.run(
            #[inline(always)]
            || {
                let mirrored = top.relist(cpu, quadrants, task.top, queen, rank);
                // A bottom half is a top half upside down, and must face the way that the top does.
                let (columns, queen) = (task.bottom(board), board.upside_down(queen));
                let differs = bottom.relist(cpu, quadrants, columns, queen, rank) != mirrored;
                for list in [&mut bottom.lower, &mut bottom.tied] {
                    for half in list.signatures() {
                        *half = board.upside_down(*half);
                        *half = if differs { board.mirror(*half) } else { *half };
                    }
                }
            },
        );
        count_pairs(&mut self.blocks, top, bottom, &mut self.spare)
    }
}
