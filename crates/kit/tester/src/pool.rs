//! The one pool of threads.

use std::sync::Mutex;
use std::thread;

/// The number of programs that can run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Starts `work` on each job in order, on this many `threads`. Returns the results in that order.
pub fn in_parallel<J, R: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> R + Sync,
) -> Vec<R> {
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let next = || jobs.lock().expect("no worker panicked").next();
    let worker = || Vec::from_iter(std::iter::from_fn(next).map(|(index, job)| (index, work(job))));
    let mut results = thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|_| scope.spawn(worker)).collect();
        let others = others.into_iter().flat_map(|it| it.join().expect("no worker panicked"));
        worker().into_iter().chain(others).collect::<Vec<_>>()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
