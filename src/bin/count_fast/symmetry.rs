//! Cuts a count into tasks, and uses the board's eight symmetries.
//!
//! The two mirrors turn tasks into tasks, so one task in four is run, and weighed.
//!
//! The diagonal flip halves each of those. Four *arms* run from the board's edges
//! to its centre, and each line that crosses an arm has its queen on one side, on
//! the other, or (on an odd board) on the arm. That pattern gives the arm a rank
//! which no mirror changes. The flip swaps the left and right arms, which a task
//! fixes, with the top and bottom ones. So a placement counts twice if its highest
//! rank is left or right only, never if it is top or bottom only, and once on a tie.

use crate::board::{places_for, Board, Lines};

/// The placements whose top half has the columns `top`, and whose middle row
/// has the column `middle` (none on an even board). The bottom half has the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Task {
    pub top: Lines,
    pub middle: Lines,
}

/// Any order would count correctly. Ranking an arm's own queen first, and higher
/// the nearer it is to the edge, leaves the least work.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u64);

impl Rank {
    /// The lines are counted from the edge where the arm starts.
    pub fn of_arm(one_side: Lines, on_arm: Lines, other_side: Lines) -> Rank {
        Rank(u64::from(on_arm.reverse_bits()) << 32 | u64::from(one_side.min(other_side)))
    }
}

impl Task {
    pub fn bottom(self, board: Board) -> Lines {
        board.all_lines() ^ self.top ^ self.middle
    }

    fn mirrored(self, board: Board) -> Task {
        Task {
            top: board.reverse(self.top),
            middle: board.reverse(self.middle),
        }
    }

    /// The four tasks that mirrors turn this one into, itself included.
    fn images(self, board: Board) -> [Task; 4] {
        let upside_down = Task {
            top: self.bottom(board),
            ..self
        };
        [
            self,
            upside_down,
            self.mirrored(board),
            upside_down.mirrored(board),
        ]
    }

    /// How many different tasks this one stands for.
    pub fn weight(self, board: Board) -> u64 {
        4 / self
            .images(board)
            .iter()
            .filter(|&&image| image == self)
            .count() as u64
    }

    /// The higher rank of the left and right arms.
    pub fn rank(self, board: Board) -> Rank {
        let near = board.near_lines();
        let left_arm = |task: Task| {
            Rank::of_arm(
                task.top & near,
                task.middle & near,
                task.bottom(board) & near,
            )
        };
        left_arm(self).max(left_arm(self.mirrored(board)))
    }
}

/// The least task of each set of mirror images. Their order is the same on every
/// machine, and well mixed, so that any part of the list is a fair sample.
pub fn tasks(board: Board) -> Vec<Task> {
    let is_least = |task: &Task| task.images(board).iter().all(|image| task <= image);
    let mut tasks = Vec::new();
    for top in (0..=board.all_lines()).filter(|top| top.count_ones() as usize == board.half()) {
        let middles = places_for(board.middle_line(), board.all_lines() ^ top);
        tasks.extend(middles.map(|middle| Task { top, middle }).filter(is_least));
    }
    tasks.sort_unstable_by_key(|task| {
        (u64::from(task.middle) << 32 | u64::from(task.top)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    });
    tasks
}
