//! Shares tasks among threads.

use crate::counter::new_counter;
use crate::quadrants::Quadrants;
use crate::symmetry::{Task, TaskNumber};
use std::io::Result;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{channel, RecvTimeoutError::Timeout};
use std::thread::{scope, Builder};
use std::{mem, sync::Mutex, time::Duration};

/// A task, and what it adds to the total.
pub type Finished = (TaskNumber, u64);

/// Counts the `tasks`, and hands the finished ones to `report` twice a second, until that fails.
pub fn run(
    quadrants: &Quadrants,
    tasks: &[(TaskNumber, Task)],
    threads: NonZeroUsize,
    mut report: impl FnMut(&[Finished]) -> Result<()>,
) -> Result<()> {
    let (taken, finished) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let counts = || {
        let mut counter = new_counter(quadrants);
        let ours = std::iter::from_fn(|| tasks.get(taken.fetch_add(1, Relaxed)));
        ours.map(move |&(number, task)| (number, counter.count(task)))
    };
    let work = |_running| counts().for_each(|done| finished.lock().unwrap().push(done));
    scope(|scope| {
        let (running, ended) = channel::<()>(); // closes when the last thread ends
        let senders = vec![running; threads.get().min(tasks.len())].into_iter();
        let start = |running| Builder::new().spawn_scoped(scope, || work(running)).ok();
        if senders.map_while(start).count() == 0 {
            return counts().try_for_each(|done| report(&[done])); // no thread could start
        }
        loop {
            let is_last = ended.recv_timeout(Duration::from_millis(500)) != Err(Timeout);
            let batch = mem::take(&mut *finished.lock().unwrap());
            let reported = report(&batch);
            if is_last || reported.is_err() {
                taken.store(tasks.len(), Relaxed);
                return reported;
            }
        }
    })
}
