//! The cases that a worker reads in one turn.

use kit_core::{Case, Entry, InputError, Parser, Reader};

/// A batch is full at this many bytes, so it stays in the cache of the core that read it.
/// One map of a quarter of this size also fills it.
const FULL_BYTES: usize = 1 << 17;

/// A map with more cells, twice the largest contest size, is never in memory with another.
const HUGE_CELLS: usize = 2_000_000;

#[derive(PartialEq, Eq)]
pub(super) enum BatchEnd {
    Full,
    /// The next case has not arrived, and these answers should not wait for it.
    Paused,
    Last,
}

pub(super) struct Batch<C> {
    /// Its position among the batches of the input.
    pub(super) index: u64,
    pub(super) entries: Vec<Entry<C>>,
    /// An error comes after the entries.
    pub(super) end: Result<BatchEnd, InputError>,
}

impl<C: Case> Batch<C> {
    /// Reads the next cases into the memory of the old `entries`.
    pub(super) fn read(
        reader: &mut Reader<impl Parser<Case = C>>,
        index: u64,
        mut entries: Vec<Entry<C>>,
    ) -> Self {
        reader.scanner.recycle(entries.drain(..).map(|entry| entry.case.into_grid()));
        let mut bytes = 0;
        let end = loop {
            let entry = match reader.next_entry() {
                Ok(Some(entry)) => entry,
                other => break other.map(|_| BatchEnd::Last),
            };
            let length = entry.case.grid().text().len();
            bytes += size_of::<Entry<C>>() + length;
            entries.push(entry);
            if bytes >= FULL_BYTES || length >= FULL_BYTES / 4 {
                break Ok(BatchEnd::Full);
            } else if reader.scanner.would_wait() {
                break Ok(BatchEnd::Paused);
            }
        };
        Self { index, entries, end }
    }

    pub(super) fn is_huge(&self) -> bool {
        self.entries.last().is_some_and(|entry| entry.case.grid().size().area() > HUGE_CELLS)
    }
}
