//! Shares a list of independent tasks between threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Adds up a worker's answers to all `tasks`. Each thread makes its own worker, so that a
/// worker can keep its buffers from one task to the next.
pub fn sum<Task: Sync, Worker: FnMut(&Task) -> u64>(
    tasks: &[Task],
    threads: NonZeroUsize,
    new_worker: impl Fn() -> Worker + Sync,
) -> u64 {
    // Tasks differ a lot in size, so they are taken one at a time.
    let next = AtomicUsize::new(0);
    let work = || -> u64 {
        std::iter::from_fn(|| tasks.get(next.fetch_add(1, Ordering::Relaxed)))
            .map(new_worker())
            .sum()
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others take its share.
        let helpers: Vec<_> = (1..threads.get().min(tasks.len()))
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let own = work();
        let helped = helpers.into_iter().map(|helper| helper.join());
        own + helped
            .map(|sum| sum.expect("a worker panicked"))
            .sum::<u64>()
    })
}
