//! Shares tasks among threads.

use crate::method::counter::new_counter;
use crate::method::quadrants::Quadrants;
use crate::method::symmetry::{Task, TaskNumber};
use std::io::Result;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError::Timeout, Sender};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{iter, mem, thread};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(500);

/// A task that is still to count.
pub struct Job {
    pub number: TaskNumber,
    pub task: Task,
}

/// A task, and what it adds to the total.
pub struct Finished {
    pub number: TaskNumber,
    pub count: u64,
}

/// Counts the `jobs`, and hands the finished ones to `report` in batches, until that fails.
pub fn run(
    quadrants: &Quadrants,
    jobs: &[Job],
    threads: NonZeroUsize,
    report: impl FnMut(&[Finished]) -> Result<()>,
) -> Result<()> {
    let queue = Queue {
        quadrants,
        jobs,
        taken: AtomicUsize::new(0),
        finished: Mutex::new(Vec::new()),
    };
    thread::scope(
        |scope| match queue.start_threads(scope, threads.get().min(jobs.len())) {
            Some(running) => queue.report_while(running, report),
            None => queue.work_and_report(report),
        },
    )
}

/// What the threads share.
struct Queue<'a> {
    quadrants: &'a Quadrants,
    jobs: &'a [Job],
    /// How many of the jobs some thread has taken.
    taken: AtomicUsize,
    /// Those that are not reported yet.
    finished: Mutex<Vec<Finished>>,
}

/// A channel that carries nothing. Each thread holds a sender, so it closes when the last ends.
type Running = Receiver<()>;

impl Queue<'_> {
    /// Starts as many of the `threads` as the system allows. `None` if that is none.
    fn start_threads<'scope>(
        &'scope self,
        scope: &'scope thread::Scope<'scope, '_>,
        threads: usize,
    ) -> Option<Running> {
        let (sender, running) = channel();
        let start = |sender: Sender<()>| {
            let work = move || self.work(sender);
            thread::Builder::new().spawn_scoped(scope, work).ok()
        };
        let started = iter::repeat(sender).take(threads).map_while(start).count();
        (started > 0).then_some(running)
    }

    fn work(&self, _held_while_running: Sender<()>) {
        for done in self.counts() {
            self.finished.lock().unwrap().push(done);
        }
    }

    /// Takes jobs one by one and counts them, until none is left.
    fn counts(&self) -> impl Iterator<Item = Finished> + '_ {
        let mut counter = new_counter(self.quadrants);
        let ours = iter::from_fn(|| self.jobs.get(self.taken.fetch_add(1, Relaxed)));
        ours.map(move |job| Finished {
            number: job.number,
            count: counter.count(job.task),
        })
    }

    /// Does the work of both kinds of thread, when no other can start.
    fn work_and_report(&self, mut report: impl FnMut(&[Finished]) -> Result<()>) -> Result<()> {
        let (mut batch, mut last_report) = (Vec::new(), Instant::now());
        for done in self.counts() {
            batch.push(done);
            if last_report.elapsed() >= TIME_BETWEEN_REPORTS {
                report(&mem::take(&mut batch))?;
                last_report = Instant::now();
            }
        }
        report(&batch)
    }

    fn report_while(
        &self,
        running: Running,
        mut report: impl FnMut(&[Finished]) -> Result<()>,
    ) -> Result<()> {
        loop {
            let is_last = running.recv_timeout(TIME_BETWEEN_REPORTS) != Err(Timeout);
            let batch = mem::take(&mut *self.finished.lock().unwrap());
            let reported = report(&batch);
            if is_last || reported.is_err() {
                self.taken.store(self.jobs.len(), Relaxed); // so that no thread takes another
                return reported;
            }
        }
    }
}
