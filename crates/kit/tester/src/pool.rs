//! Does jobs on several threads, and keeps their results in order.

use std::sync::Mutex;
use std::thread;

/// The number of cores that this process may use.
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
    let mut results = thread::scope(|scope| {
        // This thread is a worker too.
        let mut other_workers = Vec::new();
        for _ in 1..threads {
            other_workers.push(scope.spawn(|| do_jobs(&jobs, &work)));
        }
        let mut results = do_jobs(&jobs, &work);
        for worker in other_workers {
            results.extend(worker.join().expect("no worker panicked"));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Takes jobs until none is left. Each result comes with the index of its job.
fn do_jobs<J, R>(
    jobs: &Mutex<impl Iterator<Item = (usize, J)>>,
    work: impl Fn(J) -> R,
) -> Vec<(usize, R)> {
    let mut results = Vec::new();
    loop {
        // The lock is released before the work begins.
        let next = jobs.lock().expect("no worker panicked").next();
        let Some((index, job)) = next else { return results };
        results.push((index, work(job)));
    }
}
