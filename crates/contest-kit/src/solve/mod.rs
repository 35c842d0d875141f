//! `TOOL [FILE]...`: the answers, in order, from as many threads as pay.
//!
//! The workers are all alike. Each takes its turn at the reader, solves the batch that it read
//! while the bytes are still in its own cache, and hands the answers to the [`Sink`]. The main
//! thread is the first worker, and starts the others only when a batch comes back full.

mod batch;
mod helper;
mod sink;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use crate::input::Input;
use crate::read::{Entry, Reader};
use crate::{Case, Problem, Refusal};
use batch::{Batch, Ending};
use sink::Sink;

/// More workers would only queue at the reader, and each holds a map of its own.
const MOST_WORKERS: usize = 4;

/// Release builds abort on a panic, so no lock is ever found poisoned.
const POISONED: &str = "another worker panicked";

pub(crate) fn run<P: Problem>(files: &[PathBuf]) -> anyhow::Result<()> {
    let standard_input = files.is_empty().then_some(Path::new("-"));
    for path in files.iter().map(PathBuf::as_path).chain(standard_input) {
        let mut reader = Reader::new(Input::open(path)?, P::FORMAT);
        reader.announce(P::NAME);
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        answer_all(&mut reader, P::answer, io::stdout(), cores)?;
        reader.finish_aloud(P::NAME)?;
    }
    Ok(())
}

/// Writes and flushes the answer to every case, up to the first that fails.
fn answer_all<S: Default>(
    reader: &mut Reader,
    answer: impl Fn(&mut S, &Case, u64, &mut Vec<u8>) -> Result<(), Refusal> + Sync,
    out: impl Write + Send,
    cores: impl FnOnce() -> usize,
) -> anyhow::Result<()> {
    let origin = reader.origin().clone();
    let solve = |solver: &mut S, entry: &Entry, answers: &mut Vec<u8>| {
        answer(solver, &entry.case, entry.number, answers)
            .map_err(|refusal| origin.refused(entry, refusal))
    };
    let source = Mutex::new(Source { reader, batches_read: 0, ended: false });
    let sink = Sink::new(out);
    thread::scope(|scope| {
        let start_helpers = || {
            for _ in 1..cores().min(MOST_WORKERS) {
                helper::start(scope, || work(&source, solve, &sink, || ()));
            }
        };
        work(&source, solve, &sink, start_helpers);
    });
    sink.finish()
}

struct Source<'r, 'a> {
    reader: &'r mut Reader<'a>,
    batches_read: u64,
    ended: bool,
}

fn work<S: Default>(
    source: &Mutex<Source>,
    solve: impl Fn(&mut S, &Entry, &mut Vec<u8>) -> anyhow::Result<()>,
    sink: &Sink<impl Write>,
    on_full_batch: impl FnOnce(),
) {
    let (mut solver, mut batch, mut answers) = (S::default(), Batch::default(), Vec::new());
    let mut on_full_batch = Some(on_full_batch);
    loop {
        let mut turn = source.lock().expect(POISONED);
        if turn.ended || sink.has_failed() {
            return;
        }
        let ending = batch.fill(turn.reader);
        let ticket = turn.batches_read;
        turn.batches_read += 1;
        turn.ended = matches!(ending, Ok(Ending::Last) | Err(_));
        // A huge map keeps the reader, so that no second one is in memory beside it.
        let alone = batch.is_huge().then_some(turn);
        if matches!(ending, Ok(Ending::Full))
            && let Some(start_helpers) = on_full_batch.take()
        {
            start_helpers();
        }

        let solved =
            batch.entries().iter().try_for_each(|entry| solve(&mut solver, entry, &mut answers));
        sink.deliver(ticket, &mut answers, solved.and(ending).err());
        if alone.is_some() {
            (solver, batch, answers) = Default::default();
        }
    }
}
