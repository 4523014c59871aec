//! Lists a task's halves as the peaceful pairs of a left and a right quadrant.

use crate::board::{places_for, Lines, Signature};
use crate::pack::{front, Cpu, Pack, LANES};
use crate::quadrants::{Quadrants, PADDING};
use crate::symmetry::Rank;
use std::cmp::Ordering;

/// Top halves, by how the top arm's rank compares with the task's. Higher ones never count.
#[derive(Default)]
pub struct Halves {
    pub lower: List,
    pub tied: List,
}

impl Halves {
    /// Lists the top halves on `columns` that leave the `middle_row`'s queen in peace.
    #[inline(always)]
    pub fn relist(
        &mut self,
        cpu: impl Cpu,
        quadrants: &Quadrants,
        columns: Lines,
        middle_row: Signature,
        rank: Rank,
    ) {
        (self.lower.length, self.tied.length) = (0, 0);
        let (board, near) = (quadrants.board, quadrants.board.near_lines());
        let left = quadrants.with_columns(columns & near);
        let right = quadrants.with_columns(board.reverse(columns) & near);
        let middle = columns & board.middle_line();
        for on_arm in places_for(middle, near) {
            // An even board has no such queen: both sets are empty, and so is the signature.
            let middle_column = board.signature(on_arm.trailing_zeros() as usize, middle);
            if middle_column & middle_row != 0 || Rank::of_arm(0, on_arm, 0) > rank {
                continue;
            }
            for &left_rows in left.row_sets.iter().filter(|&&rows| rows & on_arm == 0) {
                let right_rows = near ^ on_arm ^ left_rows;
                let list = match Rank::of_arm(left_rows, on_arm, right_rows).cmp(&rank) {
                    Ordering::Less => &mut self.lower,
                    Ordering::Equal => &mut self.tied,
                    Ordering::Greater => continue,
                };
                let lefts = left.as_left.with_rows(left_rows);
                let rights = right.as_right.with_rows(right_rows);
                list.add_pairs(cpu, lefts, rights, middle_column, middle_row);
            }
        }
    }
}

/// Signatures, with spare room after them so that whole packs can be written.
#[derive(Default)]
pub struct List {
    room: Vec<Signature>,
    length: usize,
}

impl List {
    pub fn signatures(&mut self) -> &mut [Signature] {
        &mut self.room[..self.length]
    }

    /// Adds each union of a left quadrant, a right one and `middle_column` in which
    /// no two clash, and neither quadrant clashes with `middle_row`.
    #[inline(always)]
    fn add_pairs(
        &mut self,
        cpu: impl Cpu,
        lefts: &[Signature],
        rights: &[Pack],
        middle_column: Signature,
        middle_row: Signature,
    ) {
        let most = self.length + lefts.len() * rights.len() * LANES;
        if self.room.len() < most {
            self.room.resize(most, 0);
        }
        let (room, mut length) = (&mut self.room[..], self.length);
        let taken = middle_column | middle_row | PADDING;
        for &right in rights {
            for &left in lefts {
                // Wanting what no lane has is cheaper than a branch around a clashing `left`.
                let wanted = if left & taken == 0 { 0 } else { !0 };
                let out = front(&mut room[length..]);
                length += cpu.select(right, left | taken, wanted, left | middle_column, out);
            }
        }
        self.length = length;
    }
}
