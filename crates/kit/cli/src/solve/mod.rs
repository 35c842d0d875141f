//! `TOOL [FILE]...`: the answers, in order, computed on up to four threads.
//!
//! The workers take turns at the reader. Each solves the batch that it read, while the bytes are
//! still in its cache, and passes the answers to the [`Sink`].
//!
//! The main thread works alone until a batch is full. Then it starts the workers, and only waits
//! for them. So it can return at the first failure, even if a worker is blocked on the input.

mod batch;
mod sink;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use anyhow::Result;
use gridinput::Mode;
use kit_problem::{Entry, Problem};

use crate::input::Cases;
use crate::progress;
use batch::{Batch, BatchEnd};
use sink::Sink;

/// More workers would only wait for the reader, and each holds a map of its own.
const MOST_WORKERS: usize = 4;

pub(crate) fn run(problem: &'static Problem, files: &[PathBuf]) -> Result<()> {
    let standard_input = files.is_empty().then_some(Path::new("-"));
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let mut paths = files.iter().map(PathBuf::as_path).chain(standard_input);
    paths.try_for_each(|path| {
        answer_all(Cases::open(problem, path, Mode::Lenient)?, io::stdout(), cores)
    })
}

struct Pipeline<W> {
    problem: &'static Problem,
    name: String,
    input: Mutex<SharedInput>,
    sink: Sink<W>,
}

struct SharedInput {
    cases: Cases<'static>,
    batches_read: u64,
    /// The full batch that the main thread read and left for a worker.
    handed_over: Option<Batch>,
    ended: bool,
}

/// Writes the answer to every case, up to the first failure.
fn answer_all(
    cases: Cases<'static>,
    out: impl Write + Send + 'static,
    cores: impl FnOnce() -> usize,
) -> Result<()> {
    let (problem, name) = (cases.problem, cases.reader.name().to_owned());
    let input = Mutex::new(SharedInput { cases, batches_read: 0, handed_over: None, ended: false });
    let pipeline = Arc::new(Pipeline { problem, name, input, sink: Sink::new(out) });
    pipeline.work(true)?;
    if !lock(&pipeline.input).ended {
        let (sender, results) = mpsc::channel();
        for _ in 0..cores().min(MOST_WORKERS) {
            let (pipeline, sender) = (Arc::clone(&pipeline), sender.clone());
            let work = move || {
                let _ = sender.send(panic::catch_unwind(AssertUnwindSafe(|| pipeline.work(false))));
            };
            let _ = thread::Builder::new().spawn(work);
        }
        drop(sender);
        for result in results {
            result.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
        }
        // Something is left only if no thread could be started, as in a judge's sandbox.
        pipeline.work(false)?;
    }
    let cases = &mut lock(&pipeline.input).cases;
    cases.finish().map(|()| cases.print_warnings())
}

impl<W: Write> Pipeline<W> {
    /// Solves batches until the input ends or, if `until_full`, until one is full.
    fn work(&self, until_full: bool) -> Result<()> {
        let (mut solver, mut entries, mut answers) =
            ((self.problem.solver)(), Vec::new(), Vec::new());
        loop {
            let mut input = lock(&self.input);
            if input.ended || self.sink.has_failed() {
                return Ok(());
            }
            let batch = input.handed_over.take().unwrap_or_else(|| input.next_batch(entries));
            if until_full && matches!(batch.end, Ok(BatchEnd::Full)) {
                input.handed_over = Some(batch);
                return Ok(());
            }
            // A huge map keeps the reader locked, so that no second one is read.
            let exclusive = batch.is_huge().then_some(input);

            let solved = batch.entries.iter().try_for_each(|entry| {
                let work = || solver.answer(&entry.case, entry.number, &mut answers);
                progress::watch(self.problem, entry, work)
                    .map_err(|refusal| entry.refused(&self.name, self.problem, refusal))
            });
            let failure = solved.err().map(Into::into).or(batch.end.err().map(Into::into));
            self.sink.deliver(batch.index, &mut answers, failure)?;
            entries = batch.entries;
            if exclusive.is_some() {
                (solver, entries, answers) = ((self.problem.solver)(), Vec::new(), Vec::new());
            }
        }
    }
}

impl SharedInput {
    fn next_batch(&mut self, old: Vec<Entry>) -> Batch {
        let batch = Batch::read(&mut self.cases, self.batches_read, old);
        self.batches_read += 1;
        self.ended = matches!(batch.end, Ok(BatchEnd::Last) | Err(_));
        batch
    }
}

/// A panic reaches the main thread through the channel, so a poisoned lock tells nothing new.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
