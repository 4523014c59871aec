//! Counts one part: takes what is saved, and has the workers count the rest.

use super::options::{Options, Part};
use super::progress::Progress;
use super::save::{self, Journal};
use super::workers::{self, Job};
use crate::method::board::Board;
use crate::method::quadrants::Quadrants;
use crate::method::symmetry::{tasks, Task};
use std::io::Result;

/// What the tasks of our part add to the total.
pub fn count_share(board: Board, options: &Options) -> Result<u64> {
    let tasks = tasks(board);
    let folder = options.save.as_deref();
    let saved = match folder {
        Some(folder) => save::read_counts(folder, board, tasks.len())?,
        None => vec![None; tasks.len()],
    };
    let plan = Plan::new(board, options.part, tasks, saved);

    let journal = folder.map(|folder| Journal::new(folder, board));
    let mut progress = Progress::new(plan.saved_tasks + plan.jobs.len(), plan.saved_tasks);
    let mut share = plan.saved_share;
    let quadrants = Quadrants::new(board);
    workers::run(&quadrants, &plan.jobs, options.threads, |batch| {
        share += batch.iter().map(|finished| finished.count).sum::<u64>();
        progress.advance(batch.len());
        match &journal {
            Some(journal) => journal.append(batch),
            None => Ok(()),
        }
    })?;
    Ok(share)
}

/// What earlier runs did of a part, and what is left.
#[derive(Default)]
struct Plan {
    saved_tasks: usize,
    saved_share: u64,
    /// In the order in which they run fastest.
    jobs: Vec<Job>,
}

impl Plan {
    /// The two lists are large, so they are freed here, before the count starts.
    fn new(board: Board, part: Part, tasks: Vec<Task>, saved: Vec<Option<u64>>) -> Plan {
        let mut plan = Plan::default();
        for number in part.deal(tasks.len()) {
            if let Some(count) = saved[number] {
                plan.saved_tasks += 1;
                plan.saved_share += count;
            } else {
                let task = tasks[number];
                plan.jobs.push(Job { number, task });
            }
        }
        drop((tasks, saved));
        plan.jobs.sort_by_cached_key(|job| job.task.turn(board));
        plan
    }
}
