//! Shares tasks among threads.

use crate::progress;
use crate::symmetry::Task;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread::{self, Builder};

/// The sum of all tasks' counts. Each thread makes one counter, and takes tasks
/// until none is left. The caller is one of them, so no other has to start.
pub fn sum<C>(tasks: &[Task], threads: NonZeroUsize, new_counter: impl Fn() -> C + Sync) -> u64
where
    C: FnMut(Task) -> u64,
{
    let (taken, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let work = || -> u64 {
        let (mut count, mut sum) = (new_counter(), 0);
        while let Some(&task) = tasks.get(taken.fetch_add(1, Relaxed)) {
            sum += count(task);
            done.fetch_add(1, Relaxed);
        }
        sum
    };
    thread::scope(|scope| {
        let (_running, ended) = mpsc::channel(); // dropping the sender ends the progress line
        if io::stderr().is_terminal() {
            let show = || progress::show(&done, tasks.len(), ended);
            let _ = Builder::new().spawn_scoped(scope, show);
        }
        let helpers: Vec<_> = (1..threads.get().min(tasks.len()))
            .map_while(|_| Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let own = work();
        let theirs = helpers.into_iter().map(|helper| helper.join());
        own + theirs.map(|sum| sum.expect("a task failed")).sum::<u64>()
    })
}
