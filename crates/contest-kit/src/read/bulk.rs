//! Clean input, taken many bytes at a time. Nothing here refuses anything: what is not clean is
//! left to the reader proper, which is thus this file's plain twin.
//!
//! A whole case is checked by counting. If every row ends in a line feed, every marker occurs,
//! and the terrain accounts for all the other bytes, then no byte is left to be anything else.

use gridsearch::{Grid, Size};
use wide::u8x16;

use crate::{Case, Format};

/// The bytes that are compared at once: one vector register on any 64-bit machine.
const LANES: usize = 16;

/// The floor and the first two obstacles, each in every lane. Any other goes the slow way.
pub(super) struct Terrain([u8x16; 3]);

impl Terrain {
    pub(super) fn new(format: &Format) -> Self {
        let mut symbols = format.terrain();
        Self([(); 3].map(|()| u8x16::splat(symbols.next().unwrap_or(format.floor))))
    }

    /// 255 in the lanes that hold terrain, 0 in the others.
    #[inline]
    fn lanes(&self, chunk: [u8; LANES]) -> u8x16 {
        let [first, second, third] = self.0.map(|symbol| symbol.simd_eq(u8x16::from(chunk)));
        first | second | third
    }

    /// How many of `bytes`, from the first on, are terrain. It stops short of a last part-chunk.
    #[inline]
    pub(super) fn span(&self, bytes: &[u8]) -> usize {
        let mut span = 0;
        for &chunk in bytes.as_chunks().0 {
            let terrain = self.lanes(chunk).to_bitmask() as u16;
            if terrain != u16::MAX {
                return span + terrain.trailing_ones() as usize;
            }
            span += LANES;
        }
        span
    }

    /// How many of the first `len` bytes are terrain. It looks at whole chunks, so `None` if
    /// `bytes` ends before the last of those does.
    #[inline]
    fn count(&self, bytes: &[u8], len: usize) -> Option<usize> {
        let (&last, chunks) = bytes.as_chunks().0.get(..=len / LANES)?.split_last()?;
        let mut total = (self.lanes(last).to_bitmask() & ((1 << (len % LANES)) - 1)).count_ones();
        // A lane counts in one byte, so it is emptied before it can overflow.
        for group in chunks.chunks(255) {
            let counts =
                group.iter().fold(u8x16::ZERO, |counts, &chunk| counts - self.lanes(chunk));
            total += counts.to_array().into_iter().map(u32::from).sum::<u32>();
        }
        Some(total as usize)
    }
}

/// The case at the start of `bytes` and its length, if all of it is there in the statement's own
/// form. The case takes over the allocation of `text`.
#[inline]
pub(super) fn clean_case(
    bytes: &[u8],
    format: &Format,
    terrain: &Terrain,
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
