//! Puts batches of answers back in order. A batch that is ready early is stored, so that its
//! worker can continue. If too much is stored, the worker waits.

use std::collections::BTreeMap;
use std::io::Write;
use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};

use super::lock;
use crate::Error;

// These limits keep the memory small when one batch is slow and the other workers run ahead.
const MAX_STORED_BYTES: usize = 4 << 20;
const MAX_STORED_BATCHES: usize = 16;

/// The output, which takes batches of answers from any thread and in any order.
pub(super) struct Sink<W, E> {
    state: Mutex<State<W, E>>,
    /// Wakes the workers that wait for their turn, or for room to store a batch.
    batch_written: Condvar,
    /// Whether any batch has had a failure, even one whose turn has not come.
    has_failed: AtomicBool,
}

struct State<W, E> {
    out: W,
    /// The index of the batch that is written next. It stops at a failure.
    next_index: u64,
    /// The batches that came early, by their index.
    stored: BTreeMap<u64, Stored<E>>,
    /// An old buffer, for the next worker that has to store its own.
    spare: Vec<u8>,
}

/// A batch that waits for its turn.
struct Stored<E> {
    answers: Vec<u8>,
    failure: Option<Error<E>>,
}

impl<W: Write, E> Sink<W, E> {
    pub(super) fn new(out: W) -> Self {
        let state =
            Mutex::new(State { out, next_index: 0, stored: BTreeMap::new(), spare: Vec::new() });
        Self { state, batch_written: Condvar::new(), has_failed: AtomicBool::new(false) }
    }

    /// Takes the `answers` of the batch `index`, and the `failure` that follows them, and leaves
    /// `answers` empty.
    ///
    /// A failure is returned only once all earlier answers are written. If its batch was stored, it
    /// is returned to the worker that writes that batch, which may not be the one that delivered it.
    pub(super) fn deliver(
        &self,
        index: u64,
        answers: &mut Vec<u8>,
        failure: Option<Error<E>>,
    ) -> Result<(), Error<E>> {
        let mut state = lock(&self.state);
        while state.next_index != index && !state.can_store(answers.capacity()) {
            state = self.batch_written.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        if failure.is_some() {
            self.has_failed.store(true, Ordering::Relaxed);
        }
        if state.next_index != index {
            state.store(index, answers, failure);
            return Ok(());
        }
        if let Err(error) = state.write_with_successors(answers, failure) {
            self.has_failed.store(true, Ordering::Relaxed);
            return Err(error);
        }
        self.batch_written.notify_all();
        answers.clear();
        Ok(())
    }

    /// Whether reading more cases would be useless.
    pub(super) fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }
}

impl<W: Write, E> State<W, E> {
    fn can_store(&self, bytes: usize) -> bool {
        let stored_bytes: usize = self.stored.values().map(|batch| batch.answers.capacity()).sum();
        self.stored.len() < MAX_STORED_BATCHES && stored_bytes + bytes <= MAX_STORED_BYTES
    }

    /// Keeps the worker's buffer of `answers`, and gives it an empty one.
    fn store(&mut self, index: u64, answers: &mut Vec<u8>, failure: Option<Error<E>>) {
        self.spare.clear();
        let answers = mem::replace(answers, mem::take(&mut self.spare));
        self.stored.insert(index, Stored { answers, failure });
    }

    /// Writes the batch whose turn it is, and then the stored ones that follow it without a gap.
    fn write_with_successors(
        &mut self,
        answers: &[u8],
        failure: Option<Error<E>>,
    ) -> Result<(), Error<E>> {
        self.write(answers, failure)?;
        while let Some(Stored { answers, failure }) = self.stored.remove(&self.next_index) {
            self.write(&answers, failure)?;
            self.spare = answers;
        }
        Ok(())
    }

    /// Writes the answers of one batch, and then returns its `failure`, if it has one.
    fn write(&mut self, answers: &[u8], failure: Option<Error<E>>) -> Result<(), Error<E>> {
        self.out.write_all(answers).map_err(Error::Write)?;
        self.out.flush().map_err(Error::Write)?;
        if let Some(failure) = failure {
            return Err(failure);
        }
        self.next_index += 1;
        Ok(())
    }
}
