//! The cases that a worker reads in one turn.

use gridinput::{Place, ReadResult, Reader};
use gridsearch::{Grid, Size};

use crate::Solution;

/// A batch is full at this many bytes. A larger one would not stay in the cache of the core that
/// read it, and with a smaller one the workers lose more time in waking each other.
const FULL_BATCH_BYTES: usize = 1 << 18;

/// One map of this many bytes also fills a batch. So an input of a few large maps is shared among
/// the workers, and does not go to one of them as a single batch.
pub(super) const LARGE_MAP_BYTES: usize = 1 << 15;

/// A map with more cells than this is *huge*. Nothing more is read until it is solved, so memory
/// never holds two of them. The largest map of any statement has half as many cells.
pub(super) const HUGE_MAP_CELLS: usize = 2_000_000;

/// A case, and what messages say about it.
pub(super) struct Entry<Case> {
    pub(super) case: Case,
    /// Its number in the input, counted from 1.
    pub(super) number: u64,
    /// Where its line `rows cols` is.
    pub(super) place: Place,
    pub(super) size: Size,
}

/// Why a batch has no more cases.
pub(super) enum BatchEnd {
    /// It has reached [`FULL_BATCH_BYTES`], or its last map has [`LARGE_MAP_BYTES`].
    Full,
    /// Its last map has over [`HUGE_MAP_CELLS`].
    HugeMap,
    /// The next case has not arrived, and these answers should not wait for it.
    Paused,
    /// The input has no more cases.
    Last,
}

/// Consecutive cases, which one worker reads and then solves.
pub(super) struct Batch<S: Solution> {
    /// Its position among the batches of the input.
    pub(super) index: u64,
    pub(super) entries: Vec<Entry<S::Case>>,
    /// Why it has no more entries. If that is an error, the entries are answered first.
    pub(super) end: ReadResult<BatchEnd>,
}

impl<S: Solution> Batch<S> {
    /// Reads the next cases into the memory of the old `entries`.
    pub(super) fn read(reader: &mut Reader, index: u64, mut entries: Vec<Entry<S::Case>>) -> Self {
        let old_maps = entries.drain(..).map(|entry| -> Grid { entry.case.into() });
        reader.recycle(old_maps);
        let end = Self::fill(reader, &mut entries);
        Self { index, entries, end }
    }

    fn fill(reader: &mut Reader, entries: &mut Vec<Entry<S::Case>>) -> ReadResult<BatchEnd> {
        let mut bytes = 0;
        while let Some(case) = S::parse(reader)? {
            let (number, place) = reader.last_case();
            let size = reader.last_size();
            entries.push(Entry { case, number, place, size });

            // Each row ends in a line feed.
            let map_bytes = size.area() + size.rows();
            bytes += size_of::<Entry<S::Case>>() + map_bytes;
            if size.area() > HUGE_MAP_CELLS {
                return Ok(BatchEnd::HugeMap);
            }
            if bytes >= FULL_BATCH_BYTES || map_bytes >= LARGE_MAP_BYTES {
                return Ok(BatchEnd::Full);
            }
            if reader.would_wait() {
                return Ok(BatchEnd::Paused);
            }
        }
        Ok(BatchEnd::Last)
    }
}
