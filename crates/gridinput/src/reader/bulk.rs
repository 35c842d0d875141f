//! The fast path for clean input. It refuses nothing: other input is left to the slow path.
//!
//! SIMD comparisons turn a chunk of text into two bit masks, its line feeds and its terrain. Only
//! the remaining bytes are examined one by one, and in a clean map those are the markers.

use gridsearch::{Grid, Size};
use wide::u8x16;

use crate::Alphabet;
use crate::alphabet::MAX_MARKERS;

/// The bytes that are compared at once: one vector register on any 64-bit machine.
const LANES: usize = 16;

/// The bytes of one mask. A 10×10 map fits in one, so its loops are easy to predict.
const MASK_BYTES: usize = u128::BITS as usize;

pub(super) struct Bulk {
    /// The floor and the first two obstacles, each in every lane. A third takes the slow path.
    terrain: [u8x16; 3],
    /// For each byte, its index among the markers, or `MAX_MARKERS` if it is not one.
    marker_indices: [u8; 256],
    /// A bit for each marker.
    all_markers: u8,
}

impl Bulk {
    pub(super) fn new(alphabet: &Alphabet) -> Self {
        let mut terrain = alphabet.terrain();
        Self {
            terrain: [(); 3].map(|()| u8x16::splat(terrain.next().unwrap_or(alphabet.floor))),
            marker_indices: std::array::from_fn(|byte| {
                alphabet.marker_index(byte as u8).unwrap_or(MAX_MARKERS) as u8
            }),
            all_markers: (1 << alphabet.markers.len()) - 1,
        }
    }

    #[inline]
    fn marker_index(&self, byte: u8) -> usize {
        self.marker_indices[usize::from(byte)].into()
    }

    /// How many bytes at the start are terrain. The last 15 bytes may be left out.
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

    /// The map at the start of `bytes` and its markers' offsets, if all of it is there in the
    /// statement's format. The map takes over the memory of `text`.
    #[inline]
    pub(super) fn clean_map(
        &self,
        bytes: &[u8],
        size: Size,
        text: &mut Vec<u8>,
    ) -> Option<(Grid, [usize; MAX_MARKERS])> {
        let length = size.rows() * (size.cols() + 1);
        let (mut line_feeds, mut markers, mut seen) = (0, [0; MAX_MARKERS], 0u8);
        for (index, chunk) in
            bytes.as_chunks().0.get(..length.div_ceil(MASK_BYTES))?.iter().enumerate()
        {
            let start = index * MASK_BYTES;
            let inside = u128::MAX >> (start + MASK_BYTES).saturating_sub(length);
            let (feeds, terrain) = self.masks(chunk);
            line_feeds += (feeds & inside).count_ones() as usize;
            let mut others = inside & !(feeds | terrain);
            while others != 0 {
                let at = others.trailing_zeros() as usize;
                let marker = self.marker_index(chunk[at]);
                *markers.get_mut(marker).filter(|_| seen >> marker & 1 == 0)? = start + at;
                seen |= 1 << marker;
                others &= others - 1;
            }
        }
        if line_feeds != size.rows() || seen != self.all_markers {
            return None;
        }
        text.clear();
        text.extend_from_slice(&bytes[..length]);
        Some((Grid::from_text(size, std::mem::take(text))?, markers))
    }

    /// The line feeds, and the terrain.
    #[inline]
    fn masks(&self, chunk: &[u8; MASK_BYTES]) -> (u128, u128) {
        let (mut feeds, mut terrain) = (0, 0);
        for (index, &chunk) in chunk.as_chunks::<LANES>().0.iter().enumerate() {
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

/// The rows, the columns and the length of a short `rows cols` line at the start of `bytes`.
#[inline]
pub(super) fn clean_header(bytes: &[u8]) -> Option<(usize, usize, usize)> {
    let (rows, rest) = short_number(bytes, b' ')?;
    let (cols, rest) = short_number(rest, b'\n')?;
    Some((rows, cols, bytes.len() - rest.len()))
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
