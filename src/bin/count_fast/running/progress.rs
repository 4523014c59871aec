//! The line that shows how far a long count has come.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// After the first second it is drawn on stderr, if that is a terminal. Dropping it erases it.
pub struct Progress {
    tasks: usize,
    saved: usize,
    done_now: usize,
    start: Instant,
    width: usize,
}

impl Progress {
    /// Of so many `tasks`, earlier runs have `saved` some.
    pub fn new(tasks: usize, saved: usize) -> Progress {
        Progress {
            tasks,
            saved,
            done_now: 0,
            start: Instant::now(),
            width: 0,
        }
    }

    pub fn advance(&mut self, tasks: usize) {
        self.done_now += tasks;
        if self.start.elapsed().as_secs() > 0 && io::stderr().is_terminal() {
            let text = self.line(self.start.elapsed());
            self.width = text.len().max(self.width);
            let _ = write!(io::stderr(), "\r{text:0$}", self.width);
        }
    }

    /// Tasks come well mixed, so those that are left cost about as much as those done.
    fn line(&self, elapsed: Duration) -> String {
        let done = self.saved + self.done_now;
        let percent = format!("{:.1}% done", 100.0 * done as f64 / self.tasks as f64);
        let left = match elapsed.as_secs_f64() * (self.tasks - done) as f64 / self.done_now as f64 {
            seconds if !seconds.is_finite() => return percent,
            seconds if seconds < 100.0 => format!("{seconds:.1} s"),
            seconds if seconds < 6000.0 => format!("{:.0} min", seconds / 60.0),
            seconds if seconds < 172800.0 => format!("{:.0} h", seconds / 3600.0),
            seconds => format!("{:.0} days", seconds / 86400.0),
        };
        format!("{percent}, about {left} left")
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", self.width);
        }
    }
}

#[test]
fn the_time_left_has_a_fitting_unit_and_saved_work_counts_as_done() {
    let after = |saved: usize, done_now: usize, seconds: u64| {
        let mut progress = Progress::new(1000, saved);
        progress.done_now = done_now;
        progress.line(Duration::from_secs(seconds))
    };
    assert_eq!(after(0, 0, 1), "0.0% done");
    assert_eq!(after(0, 250, 2), "25.0% done, about 6.0 s left");
    assert_eq!(after(0, 500, 180), "50.0% done, about 3 min left");
    assert_eq!(after(0, 100, 1200), "10.0% done, about 3 h left");
    assert_eq!(after(0, 1, 864), "0.1% done, about 10 days left");
    assert_eq!(after(0, 1000, 5), "100.0% done, about 0.0 s left");
    assert_eq!(after(800, 100, 5), "90.0% done, about 5.0 s left");
}
