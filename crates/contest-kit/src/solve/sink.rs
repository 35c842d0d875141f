//! Puts batches of answers back in order. An early batch is parked, so that its worker can go on,
//! but only up to a fixed number of bytes; past that the worker waits.

use std::collections::BTreeMap;
use std::io::Write;
use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex};

use anyhow::Context;

use super::POISONED;

const MOST_PARKED_BYTES: usize = 4 << 20;
const MOST_PARKED_BATCHES: usize = 16;

pub(super) struct Sink<W> {
    state: Mutex<State<W>>,
    turn_moved: Condvar,
    failed: AtomicBool,
}

struct State<W> {
    out: W,
    /// The ticket of the batch that is written next.
    turn: u64,
    parked: BTreeMap<u64, (Vec<u8>, Option<anyhow::Error>)>,
    /// The buffer of a batch that was parked, for the next worker that parks its own.
    spare: Vec<u8>,
    failure: Option<anyhow::Error>,
}

impl<W: Write> Sink<W> {
    pub(super) fn new(out: W) -> Self {
        let state = Mutex::new(State {
            out,
            turn: 0,
            parked: BTreeMap::new(),
            spare: Vec::new(),
            failure: None,
        });
        Self { state, turn_moved: Condvar::new(), failed: AtomicBool::new(false) }
    }

    /// Empties `answers` into the output, in the order of the tickets. A `failure` comes after
    /// these answers, and ends the output.
    pub(super) fn deliver(
        &self,
        ticket: u64,
        answers: &mut Vec<u8>,
        failure: Option<anyhow::Error>,
    ) {
        let must_wait =
            |state: &mut State<W>| state.turn != ticket && !state.can_park(answers.capacity());
        let state = self.state.lock().expect(POISONED);
        let mut state = self.turn_moved.wait_while(state, must_wait).expect(POISONED);
        if failure.is_some() {
            self.failed.store(true, Ordering::Relaxed);
        }
        if state.turn == ticket {
            state.write(answers, failure);
            while let Some((answers, failure)) = state.take_parked() {
                state.write(&answers, failure);
                state.spare = answers;
            }
            self.failed.fetch_or(state.failure.is_some(), Ordering::Relaxed);
            self.turn_moved.notify_all();
        } else {
            let full = mem::replace(answers, mem::take(&mut state.spare));
            state.parked.insert(ticket, (full, failure));
        }
        answers.clear();
    }

    /// Whether there is no point in reading further.
    pub(super) fn has_failed(&self) -> bool {
        self.failed.load(Ordering::Relaxed)
    }

    pub(super) fn finish(self) -> anyhow::Result<()> {
        self.state.into_inner().expect(POISONED).failure.map_or(Ok(()), Err)
    }
}

impl<W: Write> State<W> {
    fn can_park(&self, bytes: usize) -> bool {
        let parked: usize = self.parked.values().map(|(answers, _)| answers.capacity()).sum();
        self.parked.len() < MOST_PARKED_BATCHES && parked + bytes <= MOST_PARKED_BYTES
    }

    fn take_parked(&mut self) -> Option<(Vec<u8>, Option<anyhow::Error>)> {
        self.parked.remove(&self.turn)
    }

    fn write(&mut self, answers: &[u8], failure: Option<anyhow::Error>) {
        if self.failure.is_none() {
            let written = self.out.write_all(answers).and_then(|()| self.out.flush());
            self.failure = written.context("cannot write the answers").err().or(failure);
        }
        self.turn += 1;
    }
}
