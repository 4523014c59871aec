//! Lists a task's halves as the peaceful pairs of a left and a right quadrant.

use super::board::{places_for, Lines, Signature};
use super::cpu::{front, Cpu, Pack, LANES};
use super::quadrants::{Quadrants, PADDING, ROWS, SIGNATURE};
use super::symmetry::Rank;
use std::cmp::Ordering;

/// Top halves, by how the top arm's rank compares with the task's. Higher ones never count.
#[derive(Default)]
pub struct Halves {
    pub lower: List,
    pub tied: List,
    right_quadrants: List,
}

impl Halves {
    /// Lists the top halves on `columns` that leave the `centre_row_queen` in peace. Returns
    /// whether it found their mirror images instead. Bits from `ROWS` up are left over in them.
    #[inline(always)]
    pub fn relist(
        &mut self,
        cpu: impl Cpu,
        quadrants: &Quadrants,
        mut columns: Lines,
        mut centre_row_queen: Signature,
        rank: Rank,
    ) -> bool {
        (self.lower.length, self.tied.length) = (0, 0);
        let (board, near) = (quadrants.board, quadrants.board.near_lines());
        // The left quadrants come a pack at a time, so they should be the more numerous.
        let mirrored = (columns & near).count_ones() < (board.reverse(columns) & near).count_ones();
        if mirrored {
            (columns, centre_row_queen) = (board.reverse(columns), board.mirror(centre_row_queen));
        }
        let left = quadrants.with_columns(columns & near);
        let right = quadrants.with_columns(board.reverse(columns) & near);
        // Reading a table in order fetches it into the cache sooner than using it would.
        std::hint::black_box(left.items.iter().fold(0, |all, pack| all ^ pack.0[0]));
        let centre_column = columns & board.centre_line();
        for on_arm in places_for(centre_column, near) {
            // With no such queen both sets are empty, and so is the signature.
            let arm_queen = board.signature(on_arm.trailing_zeros() as usize, centre_column);
            if arm_queen & centre_row_queen != 0 || Rank::of_arm(0, on_arm, 0) > rank {
                continue;
            }
            let taken = arm_queen | centre_row_queen;
            let unwanted = board.mirror(taken) | u64::from(on_arm) << ROWS;
            self.right_quadrants.length = 0;
            self.right_quadrants.add(cpu, &right.items, unwanted, 0);
            for &mut right in self.right_quadrants.signatures() {
                let right_rows = (right >> ROWS) as Lines;
                let left_rows = near ^ on_arm ^ right_rows;
                let list = match Rank::of_arm(left_rows, on_arm, right_rows).cmp(&rank) {
                    Ordering::Less => &mut self.lower,
                    Ordering::Equal => &mut self.tied,
                    Ordering::Greater => continue,
                };
                let right = board.mirror(right & SIGNATURE);
                let lefts = left.with_rows(left_rows);
                list.add(cpu, lefts, right | taken, right | arm_queen);
            }
        }
        mirrored
    }
}

/// Signatures, with spare room after them so that whole packs can be written.
#[derive(Clone, Default)]
pub struct List {
    room: Vec<Signature>,
    pub length: usize,
}

impl List {
    pub fn signatures(&mut self) -> &mut [Signature] {
        &mut self.room[..self.length]
    }

    /// Adds each quadrant of `packs` that has no `unwanted` bit, with the `extra` bits set.
    #[inline(always)]
    fn add(&mut self, cpu: impl Cpu, packs: &[Pack], unwanted: u64, extra: u64) {
        let (room, mut added) = (self.room_for(packs.len() * LANES), 0);
        for &pack in packs {
            let out = front(&mut room[added..]);
            added += cpu.select(pack, unwanted | PADDING, 0, extra, out);
        }
        self.length += added;
    }

    /// The room after the signatures, for at least so many `more`.
    #[inline(always)]
    pub fn room_for(&mut self, more: usize) -> &mut [Signature] {
        if self.room.len() < self.length + more {
            self.room.resize(self.length + more, 0);
        }
        &mut self.room[self.length..]
    }
}
