//! Uses more than one core, for work that is not timed.

use std::thread;

/// What `work` makes of each of the `items`, in their order.
pub fn side_by_side<'a, T: Sync, R: Send>(
    items: &'a [T],
    work: impl Fn(&'a T) -> R + Sync,
) -> Vec<R> {
    thread::scope(|scope| {
        let threads = Vec::from_iter(items.iter().map(|item| scope.spawn(|| work(item))));
        let results = threads.into_iter().map(|thread| thread.join());
        results.map(|it| it.expect("no work panics")).collect()
    })
}
