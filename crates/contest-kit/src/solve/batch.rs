//! As many cases as are worth one turn at the reader, in buffers that outlive them.

use crate::read::{Entry, Reader};

/// A batch is full at this many bytes. It then stays in the cache of the core that read it.
/// One map of a quarter of this is work enough, and fills it too.
const FULL_BYTES: usize = 1 << 17;

/// A map of more cells than this, twice the largest contest size, is solved with no other.
const HUGE_CELLS: usize = 2_000_000;

pub(super) enum Ending {
    Full,
    /// The next case has yet to arrive, and these answers should not wait for it.
    Paused,
    Last,
}

#[derive(Default)]
pub(super) struct Batch {
    entries: Vec<Entry>,
    /// The allocations of the previous batch's maps.
    spare: Vec<Vec<u8>>,
}

impl Batch {
    /// Replaces the cases with the reader's next ones. After an error, those before it remain.
    pub(super) fn fill(&mut self, reader: &mut Reader) -> anyhow::Result<Ending> {
        self.spare.clear();
        let texts = self.entries.drain(..).map(|entry| entry.case.into_grid().into_text());
        // A large allocation that went to a small map is dropped, or such would pile up.
        self.spare.extend(texts.filter(|text| text.capacity() <= 4 * text.len() + 64));
        let mut bytes = 0;
        loop {
            let text = self.spare.pop().unwrap_or_default();
            let Some(entry) = reader.next_reusing(text)? else { return Ok(Ending::Last) };
            let length = entry.case.grid().text().len();
            bytes += size_of::<Entry>() + length;
            self.entries.push(entry);
            if bytes >= FULL_BYTES || length >= FULL_BYTES / 4 {
                return Ok(Ending::Full);
            }
            if reader.would_wait()? {
                return Ok(Ending::Paused);
            }
        }
    }

    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(super) fn is_huge(&self) -> bool {
        self.entries.last().is_some_and(|entry| entry.case.grid().size().area() > HUGE_CELLS)
    }
}
