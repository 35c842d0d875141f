//! Clean input, taken many bytes at a time. Nothing here refuses anything: what is not clean is
//! left to the reader proper, which is thus this file's plain twin.
//!
//! Vector comparisons turn a stretch of text into two masks, its line feeds and its terrain. Only
//! the bytes in neither are looked at one by one, and in a clean case those are just the markers.

use gridsearch::{Grid, Size};
use wide::u8x16;

use crate::case::MAX_MARKERS;
use crate::{Case, Format};

/// The bytes that are compared at once: one vector register on any 64-bit machine.
const LANES: usize = 16;

/// The bytes of one mask. A room of 10×10 is one stretch, so its loops are fully predictable.
const STRETCH: usize = u128::BITS as usize;

pub(super) struct Bulk {
    /// The floor and the first two obstacles, each in every lane. Any other goes the slow way.
    terrain: [u8x16; 3],
    /// For each byte, its index among the markers; past the last if it is none.
    marker_indices: [u8; 256],
    format: &'static Format,
}

impl Bulk {
    pub(super) fn new(format: &'static Format) -> Self {
        let mut terrain = format.terrain();
        Self {
            terrain: [(); 3].map(|()| u8x16::splat(terrain.next().unwrap_or(format.floor))),
            marker_indices: std::array::from_fn(|byte| {
                format.marker_index(byte as u8).unwrap_or(MAX_MARKERS) as u8
            }),
            format,
        }
    }

    /// How many of `bytes`, from the first on, are terrain. It stops short of a last part-chunk.
    #[inline]
    pub(super) fn terrain_span(&self, bytes: &[u8]) -> usize {
        let mut span = 0;
        for &chunk in bytes.as_chunks::<LANES>().0 {
            let terrain = self.terrain_mask(chunk.into());
            if terrain != u16::MAX {
                return span + terrain.trailing_ones() as usize;
            }
            span += LANES;
        }
        span
    }

    /// The case at the start of `bytes` and its length, if all of it is there in the statement's
    /// own form. The case takes over the allocation of `text`.
    #[inline]
    pub(super) fn clean_case(&self, bytes: &[u8], text: &mut Vec<u8>) -> Option<(Case, usize)> {
        let (rows, rest) = short_number(bytes, b' ')?;
        let (cols, rest) = short_number(rest, b'\n')?;
        let size =
            (1..=self.format.max_cells).contains(&(rows * cols)).then(|| Size::new(rows, cols))?;
        let length = rows * (cols + 1);

        let (mut line_feeds, mut markers, mut seen) = (0, [0; MAX_MARKERS], 0u8);
        for (index, stretch) in
            rest.as_chunks().0.get(..length.div_ceil(STRETCH))?.iter().enumerate()
        {
            let start = index * STRETCH;
            let inside = u128::MAX >> (start + STRETCH).saturating_sub(length);
            let (feeds, terrain) = self.masks(stretch);
            line_feeds += (feeds & inside).count_ones() as usize;
            let mut others = inside & !(feeds | terrain);
            while others != 0 {
                let at = others.trailing_zeros() as usize;
                let marker = self.marker_indices[usize::from(stretch[at])];
                *markers.get_mut(usize::from(marker)).filter(|_| seen >> marker & 1 == 0)? =
                    start + at;
                seen |= 1 << marker;
                others &= others - 1;
            }
        }
        if line_feeds != rows || seen != (1 << self.format.markers.len()) - 1 {
            return None;
        }

        text.clear();
        text.extend_from_slice(&rest[..length]);
        let grid = Grid::from_text(size, std::mem::take(text))?;
        Some((Case::with_markers_at(grid, markers), bytes.len() - rest.len() + length))
    }

    /// The line feeds, and the terrain.
    #[inline]
    fn masks(&self, stretch: &[u8; STRETCH]) -> (u128, u128) {
        let (mut feeds, mut terrain) = (0, 0);
        for (index, &chunk) in stretch.as_chunks::<LANES>().0.iter().enumerate() {
            let chunk = u8x16::from(chunk);
            feeds |= u128::from(chunk.simd_eq(u8x16::splat(b'\n')).to_bitmask()) << (LANES * index);
            terrain |= u128::from(self.terrain_mask(chunk)) << (LANES * index);
        }
        (feeds, terrain)
    }

    #[inline]
    fn terrain_mask(&self, chunk: u8x16) -> u16 {
        let [first, second, third] = self.terrain.map(|symbol| symbol.simd_eq(chunk));
        (first | second | third).to_bitmask() as u16
    }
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
