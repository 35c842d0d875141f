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
    let mut results = thread::scope(|scope| {
        let mut others = Vec::new();
        for _ in 1..threads {
            others.push(scope.spawn(|| do_jobs(&jobs, &work)));
        }
        let mut results = do_jobs(&jobs, &work);
        for other in others {
            results.extend(other.join().expect("no worker panicked"));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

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
