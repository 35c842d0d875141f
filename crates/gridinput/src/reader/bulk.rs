//! The fast path for *clean* input, which is exactly in the statement's format. It refuses nothing:
//! other input is left to the slow path, in `header` and `map`.
//!
//! SIMD comparisons turn a chunk of text into two bit masks, its line feeds and its *terrain*,
//! which is the floor and the obstacles. Only the remaining bytes are examined one by one, and in a
//! clean map those are the markers.

use gridsearch::{Grid, Size};
use wide::u8x16;

use crate::Alphabet;
use crate::alphabet::MAX_MARKERS;

/// The bytes that are compared at once: one vector register on any 64-bit machine.
const LANES: usize = 16;

/// The bytes of text that one mask covers. A 10×10 map needs only one mask, so the loops over such
/// maps always run equally often, which the processor predicts well.
const MASK_BYTES: usize = u128::BITS as usize;

/// The offset of each marker in a map's text.
pub(super) type MarkerOffsets = [usize; MAX_MARKERS];

/// A line `rows cols`.
pub(super) struct Header {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// Its length in bytes, with the line feed.
    pub(super) length: usize,
}

/// A bit for each byte of a chunk.
struct Masks {
    line_feeds: u128,
    terrain: u128,
}

/// An alphabet, in the form that the fast path needs.
pub(super) struct Bulk {
    /// The floor and the first two obstacles, each in every lane. With fewer obstacles, the floor
    /// is repeated. A map with a third obstacle takes the slow path.
    terrain: [u8x16; 3],
    /// For each byte, its index among the markers, or `MAX_MARKERS` if it is not one.
    marker_indices: [u8; 256],
    /// A bit for each marker.
    all_markers: u8,
}

impl Bulk {
    pub(super) fn new(alphabet: &Alphabet) -> Self {
        let mut terrain = [u8x16::splat(alphabet.floor); 3];
        for (lanes, symbol) in terrain.iter_mut().zip(alphabet.terrain()) {
            *lanes = u8x16::splat(symbol);
        }
        let marker_indices = std::array::from_fn(|byte| {
            alphabet.marker_index(byte as u8).unwrap_or(MAX_MARKERS) as u8
        });
        let all_markers = (1 << alphabet.markers.len()) - 1;
        Self { terrain, marker_indices, all_markers }
    }

    /// How many bytes at the start are terrain. Only whole vectors are examined, so the count may
    /// stop short near the end of `bytes`.
    #[inline]
    pub(super) fn terrain_span(&self, bytes: &[u8]) -> usize {
        let mut span = 0;
        let (chunks, _) = bytes.as_chunks::<LANES>();
        for &chunk in chunks {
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
    ///
    /// Only whole chunks are examined, so a clean map near the end of `bytes` may give `None` too.
    #[inline]
    pub(super) fn clean_map(
        &self,
        bytes: &[u8],
        size: Size,
        text: &mut Vec<u8>,
    ) -> Option<(Grid, MarkerOffsets)> {
        let length = size.rows() * (size.cols() + 1);
        let (chunks, _) = bytes.as_chunks::<MASK_BYTES>();
        let chunks = chunks.get(..length.div_ceil(MASK_BYTES))?;
        let mut line_feeds = 0;
        let mut offsets = [0; MAX_MARKERS];
        let mut seen_markers = 0u8;
        for (index, chunk) in chunks.iter().enumerate() {
            let start = index * MASK_BYTES;
            let bytes_after_map = (start + MASK_BYTES).saturating_sub(length);
            let in_map = u128::MAX >> bytes_after_map;
            let masks = self.masks(chunk);
            line_feeds += (masks.line_feeds & in_map).count_ones() as usize;
            let mut others = in_map & !(masks.line_feeds | masks.terrain);
            while others != 0 {
                let offset = others.trailing_zeros() as usize;
                let marker = self.marker_index(chunk[offset]);
                if marker >= MAX_MARKERS || seen_markers & (1 << marker) != 0 {
                    return None;
                }
                offsets[marker] = start + offset;
                seen_markers |= 1 << marker;
                // This clears the lowest bit that is set.
                others &= others - 1;
            }
        }
        if line_feeds != size.rows() || seen_markers != self.all_markers {
            return None;
        }
        text.clear();
        text.extend_from_slice(&bytes[..length]);
        // This checks that each line feed is at the end of a row.
        let grid = Grid::from_text(size, std::mem::take(text))?;
        Some((grid, offsets))
    }

    #[inline]
    fn marker_index(&self, byte: u8) -> usize {
        self.marker_indices[usize::from(byte)].into()
    }

    #[inline]
    fn masks(&self, chunk: &[u8; MASK_BYTES]) -> Masks {
        let mut masks = Masks { line_feeds: 0, terrain: 0 };
        let (vectors, _) = chunk.as_chunks::<LANES>();
        for (index, &bytes) in vectors.iter().enumerate() {
            let vector = u8x16::from(bytes);
            let line_feeds = vector.simd_eq(u8x16::splat(b'\n')).to_bitmask();
            masks.line_feeds |= u128::from(line_feeds) << (LANES * index);
            masks.terrain |= u128::from(self.terrain_mask(vector)) << (LANES * index);
        }
        masks
    }

    #[inline]
    fn terrain_mask(&self, vector: u8x16) -> u16 {
        let [first, second, third] = self.terrain;
        (first.simd_eq(vector) | second.simd_eq(vector) | third.simd_eq(vector)).to_bitmask() as u16
    }
}

/// The header at the start of `bytes`, if it is short and in the statement's format.
#[inline]
pub(super) fn clean_header(bytes: &[u8]) -> Option<Header> {
    let (rows, rest) = short_number(bytes, b' ')?;
    let (cols, rest) = short_number(rest, b'\n')?;
    Some(Header { rows, cols, length: bytes.len() - rest.len() })
}

/// A number of up to three digits that `end` follows, and the bytes after that.
#[inline]
fn short_number(bytes: &[u8], end: u8) -> Option<(usize, &[u8])> {
    let mut value = 0;
    for (index, &byte) in bytes.first_chunk::<4>()?.iter().enumerate() {
        if byte == end {
            return Some((value, &bytes[index + 1..]));
        }
        if !byte.is_ascii_digit() {
            return None;
        }
        value = value * 10 + usize::from(byte - b'0');
    }
    None
}
