//! The line that shows how far a long count has come.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError::Timeout};
use std::time::{Duration, Instant};

/// Redraws the line on stderr each second, and erases it once `ended` is closed.
pub fn show(done: &AtomicUsize, tasks: usize, ended: Receiver<()>) {
    let start = Instant::now();
    let mut width = 0;
    while ended.recv_timeout(Duration::from_secs(1)) == Err(Timeout) {
        let text = line(done.load(Relaxed) as f64 / tasks as f64, start.elapsed());
        width = text.len().max(width);
        let _ = write!(io::stderr(), "\r{text:width$}");
    }
    if width > 0 {
        let _ = write!(io::stderr(), "\r{:width$}\r", "");
    }
}

/// Tasks come well mixed, so those that are left cost about as much as those done.
fn line(fraction: f64, elapsed: Duration) -> String {
    let left = match elapsed.as_secs_f64() * (1.0 - fraction) / fraction {
        seconds if !seconds.is_finite() => return "0.0% done".into(),
        seconds @ ..100.0 => format!("{seconds:.1} s"),
        seconds @ ..6000.0 => format!("{:.0} min", seconds / 60.0),
        seconds @ ..172800.0 => format!("{:.0} h", seconds / 3600.0),
        seconds => format!("{:.0} days", seconds / 86400.0),
    };
    format!("{:.1}% done, about {left} left", 100.0 * fraction)
}

#[test]
fn the_time_left_has_a_fitting_unit() {
    let after = |fraction: f64, seconds: u64| line(fraction, Duration::from_secs(seconds));
    assert_eq!(after(0.0, 1), "0.0% done");
    assert_eq!(after(0.25, 2), "25.0% done, about 6.0 s left");
    assert_eq!(after(0.5, 180), "50.0% done, about 3 min left");
    assert_eq!(after(0.1, 1200), "10.0% done, about 3 h left");
    assert_eq!(after(0.001, 864), "0.1% done, about 10 days left");
    assert_eq!(after(1.0, 5), "100.0% done, about 0.0 s left");
}
