//! The cases that a worker reads in one turn.

use gridinput::ReadResult;
use kit_problem::Entry;

use crate::input::Cases;

/// A batch is full at this many bytes. A larger one would not stay in the cache of the core that
/// read it, and with a smaller one the workers lose more time in waking each other.
const FULL_BYTES: usize = 1 << 18;

/// One map of this many bytes also fills a batch.
const LARGE_MAP_BYTES: usize = 1 << 15;

/// A map with more cells, twice the largest contest size, is never in memory with another.
const HUGE_CELLS: usize = 2_000_000;

#[derive(PartialEq, Eq)]
pub(super) enum BatchEnd {
    Full,
    /// The next case has not arrived, and these answers should not wait for it.
    Paused,
    Last,
}

pub(super) struct Batch {
    /// Its position among the batches of the input.
    pub(super) index: u64,
    pub(super) entries: Vec<Entry>,
    /// An error comes after the entries.
    pub(super) end: ReadResult<BatchEnd>,
}

impl Batch {
    /// Reads the next cases into the memory of the old `entries`.
    pub(super) fn read(cases: &mut Cases, index: u64, mut entries: Vec<Entry>) -> Self {
        cases.reader.recycle(entries.drain(..).map(|entry| entry.case.grid));
        let mut bytes = 0;
        let end = loop {
            let entry = match cases.next_entry() {
                Ok(Some(entry)) => entry,
                other => break other.map(|_| BatchEnd::Last),
            };
            let length = entry.case.grid.text().len();
            bytes += size_of::<Entry>() + length;
            entries.push(entry);
            if bytes >= FULL_BYTES || length >= LARGE_MAP_BYTES {
                break Ok(BatchEnd::Full);
            } else if cases.reader.would_wait() {
                break Ok(BatchEnd::Paused);
            }
        };
        Self { index, entries, end }
    }

    pub(super) fn is_huge(&self) -> bool {
        self.entries.last().is_some_and(|entry| entry.case.grid.size().area() > HUGE_CELLS)
    }
}
