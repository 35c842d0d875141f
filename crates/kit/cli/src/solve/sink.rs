//! Puts batches of answers back in order. A batch that is ready early is stored, so that its
//! worker can continue. If too much is stored, the worker waits.

use std::collections::BTreeMap;
use std::io::Write;
use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};

use anyhow::{Error, Result};

use super::lock;
use crate::messages::printed;

const MOST_STORED_BYTES: usize = 4 << 20;
const MOST_STORED_BATCHES: usize = 16;

pub(super) struct Sink<W> {
    state: Mutex<State<W>>,
    batch_written: Condvar,
    failed: AtomicBool,
}

struct State<W> {
    out: W,
    /// The index of the batch that is written next. It stops at a failure.
    next: u64,
    stored: BTreeMap<u64, (Vec<u8>, Option<Error>)>,
    /// An old buffer, for the next worker that has to store its own.
    spare: Vec<u8>,
}

impl<W: Write> Sink<W> {
    pub(super) fn new(out: W) -> Self {
        let state = Mutex::new(State { out, next: 0, stored: BTreeMap::new(), spare: Vec::new() });
        Self { state, batch_written: Condvar::new(), failed: AtomicBool::new(false) }
    }

    /// Takes the `answers` of the batch `index`, and the `failure` that follows them.
    /// The first failure in the order of the output is returned to whichever worker reaches it.
    pub(super) fn deliver(
        &self,
        index: u64,
        answers: &mut Vec<u8>,
        failure: Option<Error>,
    ) -> Result<()> {
        let must_wait =
            |state: &mut State<W>| state.next != index && !state.can_store(answers.capacity());
        let state = self.batch_written.wait_while(lock(&self.state), must_wait);
        let mut state = state.unwrap_or_else(PoisonError::into_inner);
        self.failed.fetch_or(failure.is_some(), Ordering::Relaxed);
        if state.next == index {
            let written = state.write(answers, failure).and_then(|()| state.write_stored());
            written.inspect_err(|_| self.failed.store(true, Ordering::Relaxed))?;
            self.batch_written.notify_all();
        } else {
            let full = mem::replace(answers, mem::take(&mut state.spare));
            state.stored.insert(index, (full, failure));
        }
        answers.clear();
        Ok(())
    }

    /// Whether reading more cases would be useless.
    pub(super) fn has_failed(&self) -> bool {
        self.failed.load(Ordering::Relaxed)
    }
}

impl<W: Write> State<W> {
    fn can_store(&self, bytes: usize) -> bool {
        let stored: usize = self.stored.values().map(|(answers, _)| answers.capacity()).sum();
        self.stored.len() < MOST_STORED_BATCHES && stored + bytes <= MOST_STORED_BYTES
    }

    fn write_stored(&mut self) -> Result<()> {
        while let Some((answers, failure)) = self.stored.remove(&self.next) {
            self.write(&answers, failure)?;
            self.spare = answers;
        }
        Ok(())
    }

    fn write(&mut self, answers: &[u8], failure: Option<Error>) -> Result<()> {
        printed(self.out.write_all(answers).and_then(|()| self.out.flush()))?;
        if let Some(failure) = failure {
            return Err(failure);
        }
        self.next += 1;
        Ok(())
    }
}
