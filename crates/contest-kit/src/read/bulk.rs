//! Clean input, taken many bytes at a time. Nothing here refuses anything: what is not clean is
//! left to the reader proper, which is thus this file's plain twin.
//!
//! A whole case is checked by counting. If every row ends in a line feed, every marker occurs,
//! and the terrain accounts for all the other bytes, then no byte is left to be anything else.

use gridsearch::{Grid, Size};

use crate::{Case, Format};

/// The bytes that are compared at once: one vector register on any 64-bit machine.
const LANES: usize = 16;

/// Floor and obstacles, repeated to a fixed number so that a test for them vectorises.
#[derive(Clone, Copy)]
pub(super) struct Terrain([u8; 3]);

impl Terrain {
    pub(super) fn new(format: &Format) -> Self {
        let mut symbols = format.terrain();
        Self([(); 3].map(|()| symbols.next().unwrap_or(format.floor)))
    }

    #[inline]
    fn has(self, byte: u8) -> bool {
        (byte == self.0[0]) | (byte == self.0[1]) | (byte == self.0[2])
    }

    /// How many of `bytes`, from the first on, are terrain.
    #[inline]
    pub(super) fn span(self, bytes: &[u8]) -> usize {
        let all_terrain =
            |chunk: &&[u8; 2 * LANES]| chunk.iter().fold(true, |all, &byte| all & self.has(byte));
        let whole = 2 * LANES * bytes.as_chunks().0.iter().take_while(all_terrain).count();
        whole + bytes[whole..].iter().take_while(|&&byte| self.has(byte)).count()
    }

    /// How many of the first `len` bytes are terrain. It looks at whole chunks, so `None` if
    /// `bytes` ends before the last of those does.
    #[inline]
    fn count(self, bytes: &[u8], len: usize) -> Option<usize> {
        let (whole, rest) = (len / LANES, (len % LANES) as u8);
        let (last, chunks) = bytes.as_chunks::<LANES>().0.get(..=whole)?.split_last()?;
        let mut lanes: [u8; LANES] =
            std::array::from_fn(|lane| u8::from(self.has(last[lane]) & ((lane as u8) < rest)));
        let mut total = 0;
        // A lane is one byte, so it is emptied before it can overflow.
        for group in chunks.chunks(254) {
            for chunk in group {
                lanes = std::array::from_fn(|lane| lanes[lane] + u8::from(self.has(chunk[lane])));
            }
            total += std::mem::take(&mut lanes).iter().map(|&lane| u32::from(lane)).sum::<u32>();
        }
        Some(total as usize + lanes.iter().map(|&lane| usize::from(lane)).sum::<usize>())
    }
}

/// The case at the start of `bytes` and its length, if all of it is there in the statement's own
/// form. The case takes over the allocation of `text`.
#[inline]
pub(super) fn clean_case(
    bytes: &[u8],
    format: &Format,
    terrain: Terrain,
    text: &mut Vec<u8>,
) -> Option<(Case, usize)> {
    let (rows, rest) = short_number(bytes, b' ')?;
    let (cols, rest) = short_number(rest, b'\n')?;
    let size = (1..=format.max_cells).contains(&(rows * cols)).then(|| Size::new(rows, cols))?;
    let body = rest.get(..rows * (cols + 1))?;
    if !Grid::is_text(size, body)
        || terrain.count(rest, body.len())? + format.markers.len() != size.area()
    {
        return None;
    }
    text.clear();
    text.extend_from_slice(body);
    let case = Case::new(Grid::from_text(size, std::mem::take(text)), format).ok()?;
    Some((case, bytes.len() - rest.len() + body.len()))
}

/// A number of up to three digits that `end` follows, and the bytes after that.
#[inline]
fn short_number(bytes: &[u8], end: u8) -> Option<(usize, &[u8])> {
    let mut value = 0;
    for (index, &byte) in bytes.first_chunk::<4>()?.iter().enumerate() {
        if !byte.is_ascii_digit() {
            return (byte == end).then(|| (value, &bytes[index + 1..]));
        }
        value = value * 10 + usize::from(byte - b'0');
    }
    None
}
