//! Cuts a count into tasks, and uses the board's eight symmetries.
//!
//! The two mirrors turn tasks into tasks, so one task in four is run, and weighed.
//!
//! The diagonal flip halves each of those. Four *arms* run from the board's edges
//! to its centre. Each line that crosses an arm has its queen on one side of it, on
//! the other, or (on an odd board) on the arm itself. Written from the edge inwards,
//! the sides make a pattern:
//!
//! ```text
//! . Q . | . . .    top arm: its rows' queens are left, right, right       1 0 0
//! . . . | Q . .    bottom arm: right, left, left                          0 1 1
//! . . . | . . Q
//! ------+------    left arm: its columns' queens are below, above, below  0 1 0
//! Q . . | . . .    right arm: above, below, above                         1 0 1
//! . . Q | . . .
//! . . . | . Q .
//! ```
//!
//! A pattern and its complement get the same *rank*, so the mirrors only move ranks
//! to the opposite arm. The flip swaps the left and right arms with the top and bottom
//! ones. So we count a placement twice if the left or right arm outranks both top and
//! bottom, once on a tie, and otherwise not at all. That is cheap to arrange: a task
//! determines the left and right patterns, and each half determines one of the others.

use super::board::{places_for, Board, Lines};

/// The placements whose top half has the columns `top`, and whose centre row
/// has its queen on `centre_row` (none on an even board). The bottom half has the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Task {
    pub top: Lines,
    pub centre_row: Lines,
}

/// A task's place in the list of `tasks`.
pub type TaskNumber = usize;

/// Any order of ranks gives the same total, but stored shares and saved runs rest on this
/// one. An arm's own queen is compared first, so that `halves` can skip its rows whole.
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
        board.all_lines() ^ self.top ^ self.centre_row
    }

    fn mirrored(self, board: Board) -> Task {
        Task {
            top: board.reverse(self.top),
            centre_row: board.reverse(self.centre_row),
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

    /// When to run this task. Tasks that differ only in their outer columns use the same few
    /// tables, so they run together while those are in the cache. The groups are well mixed.
    pub fn turn(self, board: Board) -> impl Ord {
        let outer = self.top & 0b11111;
        let inner = self.top & !outer & !board.reverse(0b11111);
        (mix(u64::from(inner << 3 | outer.count_ones())), self)
    }

    /// The higher rank of the left and right arms.
    pub fn rank(self, board: Board) -> Rank {
        let near = board.near_lines();
        let left_arm = |task: Task| {
            Rank::of_arm(
                task.top & near,
                task.centre_row & near,
                task.bottom(board) & near,
            )
        };
        left_arm(self).max(left_arm(self.mirrored(board)))
    }
}

/// The least task of each set of mirror images. Their order is well mixed, so that any
/// part is a fair sample. It must never change: stored shares and saved runs rest on it.
pub fn tasks(board: Board) -> Vec<Task> {
    let is_least = |task: &Task| task.images(board).iter().all(|image| task <= image);
    let mut tasks = Vec::new();
    for top in (0..=board.all_lines()).filter(|top| top.count_ones() as usize == board.half()) {
        let queens = places_for(board.centre_line(), board.all_lines() ^ top);
        tasks.extend(
            queens
                .map(|centre_row| Task { top, centre_row })
                .filter(is_least),
        );
    }
    tasks.sort_unstable_by_key(|task| mix(u64::from(task.centre_row) << 32 | u64::from(task.top)));
    tasks
}

fn mix(number: u64) -> u64 {
    number.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
