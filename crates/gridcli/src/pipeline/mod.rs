//! The answers to one input, in order, computed on up to four threads.
//!
//! The workers take turns at the reader. Each solves the [`Batch`] that it read, while the bytes are
//! still in its cache, and passes the answers to the [`Sink`].
//!
//! The main thread works alone until a batch is full. Then it starts the workers, and only waits
//! for them. So it can return at the first failure, even if a worker is blocked on the input.

mod batch;
mod sink;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use crate::{Cases, Error, Reporter, Solution};
use batch::{Batch, BatchEnd, Entry};
use sink::Sink;

/// More workers would only wait for the reader, and each holds a map of its own.
const MAX_WORKERS: usize = 4;

/// Whether some work succeeded, or the failure that ends the run.
type WorkResult<S> = Result<(), Error<<S as Solution>::Error>>;

/// Writes the answer to every case, up to the first failure.
///
/// `count_cores` is called only if threads would help, so a small input does not pay for it.
pub(crate) fn answer_all<S: Solution, R: Reporter<S::Error>>(
    cases: Cases<'static>,
    out: impl Write + Send + 'static,
    count_cores: impl FnOnce() -> usize,
    reporter: &R,
) -> WorkResult<S> {
    let pipeline = Arc::new(Pipeline::<S, _> {
        input_name: cases.reader.name().to_owned(),
        input: Mutex::new(SharedInput { cases, batches_read: 0, unsolved: None, has_ended: false }),
        sink: Sink::new(out),
    });
    pipeline.work::<R>(Until::WorthSharing)?;
    if !lock(&pipeline.input).has_ended {
        let workers = count_cores().min(MAX_WORKERS);
        pipeline.run_workers::<R>(workers)?;
        // Cases are left only if no thread could be started, as in a judge's sandbox.
        pipeline.work::<R>(Until::End)?;
    }
    let cases = &mut lock(&pipeline.input).cases;
    cases.finish()?;
    for warning in cases.reader.warnings() {
        reporter.warning(warning);
    }
    Ok(())
}

/// What all the threads share.
struct Pipeline<S: Solution, W> {
    /// A copy of the reader's name, so that making an error needs no lock on the reader.
    input_name: String,
    input: Mutex<SharedInput<S>>,
    sink: Sink<W, S::Error>,
}

/// The input, which one thread reads at a time.
struct SharedInput<S: Solution> {
    cases: Cases<'static>,
    batches_read: u64,
    /// The full batch that the main thread read and left for a worker.
    unsolved: Option<Batch<S>>,
    /// Whether the last batch has been read.
    has_ended: bool,
}

/// How long a thread goes on, if nothing fails.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Until {
    /// Until it has read a full batch, which shows that other threads would help.
    WorthSharing,
    /// Until the input ends.
    End,
}

/// The memory that a thread keeps from one batch to the next.
struct Worker<S: Solution> {
    solution: S,
    entries: Vec<Entry<S::Case>>,
    answers: Vec<u8>,
}

impl<S: Solution> Worker<S> {
    fn new() -> Self {
        Self { solution: S::default(), entries: Vec::new(), answers: Vec::new() }
    }
}

impl<S: Solution, W: Write + Send + 'static> Pipeline<S, W> {
    /// Waits until all the workers have ended, or until one of them fails.
    fn run_workers<R: Reporter<S::Error>>(self: &Arc<Self>, count: usize) -> WorkResult<S> {
        let (sender, results) = mpsc::channel();
        for _ in 0..count {
            let pipeline = Arc::clone(self);
            let sender = sender.clone();
            // If a thread cannot be started, the others or the caller do its work.
            let _ = thread::Builder::new().spawn(move || {
                let work = AssertUnwindSafe(|| pipeline.work::<R>(Until::End));
                let _ = sender.send(panic::catch_unwind(work));
            });
        }
        drop(sender);
        for result in results {
            match result {
                Ok(work_result) => work_result?,
                Err(payload) => panic::resume_unwind(payload),
            }
        }
        Ok(())
    }

    /// Reads, solves and delivers one batch after another.
    fn work<R: Reporter<S::Error>>(&self, until: Until) -> WorkResult<S> {
        let mut worker = Worker::new();
        loop {
            let mut input = lock(&self.input);
            if input.has_ended || self.sink.has_failed() {
                return Ok(());
            }
            let batch = input.next_batch(std::mem::take(&mut worker.entries));
            match batch.end {
                Ok(BatchEnd::Full) if until == Until::WorthSharing => {
                    input.unsolved = Some(batch);
                    return Ok(());
                }
                Ok(BatchEnd::HugeMap) => {
                    // The reader stays locked, so no other thread reads a second huge map. Replacing
                    // the worker frees this one, and the solver's buffers, before the lock ends.
                    self.solve::<R>(&mut worker, batch)?;
                    worker = Worker::new();
                }
                _ => {
                    drop(input);
                    self.solve::<R>(&mut worker, batch)?;
                }
            }
        }
    }

    /// Answers the cases of `batch`, and passes the answers to the sink.
    fn solve<R: Reporter<S::Error>>(
        &self,
        worker: &mut Worker<S>,
        batch: Batch<S>,
    ) -> WorkResult<S> {
        // A case without an answer comes earlier in the input than an error that ended the batch.
        let failure = match self.answer_each::<R>(worker, &batch.entries) {
            Err(error) => Some(error),
            Ok(()) => batch.end.err().map(Error::Parse),
        };
        worker.entries = batch.entries;
        self.sink.deliver(batch.index, &mut worker.answers, failure)
    }

    /// Appends the answers to the worker's buffer, up to the first case that gets none.
    fn answer_each<R: Reporter<S::Error>>(
        &self,
        worker: &mut Worker<S>,
        entries: &[Entry<S::Case>],
    ) -> WorkResult<S> {
        let Worker { solution, answers, .. } = worker;
        for &Entry { ref case, number, place, size } in entries {
            let answer_start = answers.len();
            let answered = R::watch(number, size, || solution.answer(case, number, answers));
            if let Err(cause) = answered {
                answers.truncate(answer_start);
                // The cause may be a lack of memory, and the message needs some. So the solver's
                // buffers are freed.
                *solution = S::default();
                let input = self.input_name.clone();
                return Err(Error::Case { input, place, noun: S::FORMAT.noun, number, cause });
            }
        }
        Ok(())
    }
}

impl<S: Solution> SharedInput<S> {
    /// The next batch that nobody has solved. It may use the memory of `old_entries`.
    fn next_batch(&mut self, old_entries: Vec<Entry<S::Case>>) -> Batch<S> {
        if let Some(batch) = self.unsolved.take() {
            return batch;
        }
        let batch = Batch::read(&mut self.cases.reader, self.batches_read, old_entries);
        self.batches_read += 1;
        self.has_ended = matches!(batch.end, Ok(BatchEnd::Last) | Err(_));
        batch
    }
}

/// Locks `mutex`, even if it is poisoned. A panic reaches the main thread through the channel, so
/// the poison tells nothing new.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
