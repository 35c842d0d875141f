//! A grid of at most 32×32 cells is one `u32` for each row. A step in every direction from every
//! reached cell is then two shifts and two neighbouring rows, for four rows at once.
//!
//! The reached cells are kept for each distance, so that a route can be read from them.

use wide::u32x4;

use super::floor::Floor;
use crate::{Cell, Direction, Size};

const MAX_SIDE: usize = u32::BITS as usize;
/// The rows that one vector holds.
const LANES: usize = 4;

/// A set of cells. Row `r` is at index `r + 1`, between two empty rows.
type CellSet = [u32; MAX_SIDE + 2];

/// Whether a grid of this `size` can be searched in this way.
#[inline]
pub(super) fn fits(size: Size) -> bool {
    size.rows() <= MAX_SIDE && size.cols() <= MAX_SIDE
}

#[derive(Debug, Default)]
pub(super) struct Rows {
    /// For each distance, the cells that are at most that far from the source.
    reached: Vec<CellSet>,
}

impl Rows {
    /// The distance from `source` to each of `goals`, if it is at most `limit`.
    pub(super) fn distances<const N: usize>(
        &mut self,
        floor: &Floor,
        source: Cell,
        goals: [Cell; N],
        limit: u32,
    ) -> [Option<u32>; N] {
        let size = floor.size();
        let open = open_rows(floor);
        let (open, _) = open.as_chunks::<LANES>();
        let open = &open[..size.rows().div_ceil(LANES)];
        let goals =
            goals.map(|goal| if floor.is_open(goal) { Bit::of(size, goal) } else { Bit::NONE });

        let source = Bit::of(size, source);
        self.reached.clear();
        self.reached.push([0; _]);
        self.reached[0][source.index] = source.mask;
        // A goal's distance grows by one in each step that starts without having reached it.
        let mut distances = [0; N];
        for _ in 0..limit {
            self.reached.push([0; _]);
            let [.., last, next] = &mut self.reached[..] else {
                unreachable!("two sets were pushed");
            };
            let is_missing = goals.map(|goal| goal.is_missing_from(last));
            if !is_missing.contains(&true) || !grow(last, open, next) {
                self.reached.pop();
                break;
            }
            for (distance, is_missing) in distances.iter_mut().zip(is_missing) {
                *distance += u32::from(is_missing);
            }
        }
        let last = self.reached.last().expect("the set of the source is never removed");
        std::array::from_fn(|index| {
            let is_reached = goals[index].is_in(last);
            if is_reached { Some(distances[index]) } else { None }
        })
    }

    /// Puts in `steps` the first route by `order` between two open cells. Returns whether there
    /// is one.
    pub(super) fn route(
        &mut self,
        floor: &Floor,
        from: Cell,
        to: Cell,
        order: [Direction; 4],
        steps: &mut Vec<Direction>,
    ) -> bool {
        // The search goes backward, so that the route can be read from its first step on.
        let [distance] = self.distances(floor, to, [from], u32::MAX);
        if distance.is_none() {
            return false;
        }
        let mut here = Bit::of(floor.size(), from);
        steps.clear();
        // The last set is the first that holds `from`. Each step enters the set before.
        for nearer in self.reached.iter().rev().skip(1) {
            let neighbours = here.neighbours();
            let step = order.into_iter().find(|&step| neighbours[step as usize].is_in(nearer));
            let step = step.expect("a reached cell has a neighbour nearer to the source");
            here = neighbours[step as usize];
            steps.push(step);
        }
        true
    }
}

/// The open cells of each row.
#[inline(always)]
fn open_rows(floor: &Floor) -> [u32; MAX_SIDE] {
    let size = floor.size();
    let in_grid = u32::MAX >> (MAX_SIDE - size.cols());
    let mut rows = [0; MAX_SIDE];
    for (row, open) in rows[..size.rows()].iter_mut().enumerate() {
        let start = size.origin() + row * size.stride();
        let left = u32::from(floor.sixteen_open_bits(start));
        let right = u32::from(floor.sixteen_open_bits(start + 16));
        *open = (left | right << 16) & in_grid;
    }
    rows
}

/// Puts in `next` the `last` cells and their open neighbours. Returns whether any are new.
#[inline]
fn grow(last: &CellSet, open: &[[u32; LANES]], next: &mut CellSet) -> bool {
    let mut new = u32x4::ZERO;
    // `above` is the index in a `CellSet` of the row above the four that grow.
    for (above, &open) in (0..MAX_SIDE).step_by(LANES).zip(open) {
        let north = four_rows(last, above);
        let here = four_rows(last, above + 1);
        let south = four_rows(last, above + 2);
        let grown: u32x4 = (north | south | here | here << 1 | here >> 1) & u32x4::from(open);
        next[above + 1..][..LANES].copy_from_slice(&grown.to_array());
        new |= grown ^ here;
    }
    new != u32x4::ZERO
}

#[inline]
fn four_rows(cells: &CellSet, first: usize) -> u32x4 {
    u32x4::from(*cells[first..].first_chunk::<LANES>().expect("there is an empty row at each end"))
}

/// Where one cell is in [`CellSet`].
#[derive(Clone, Copy)]
struct Bit {
    index: usize,
    mask: u32,
}

impl Bit {
    /// Stands for a closed cell, which is in no set.
    const NONE: Self = Self { index: 0, mask: 0 };

    #[inline]
    fn of(size: Size, cell: Cell) -> Self {
        let (row, col) = size.position(cell);
        Self { index: row + 1, mask: 1 << col }
    }

    #[inline]
    fn is_in(self, cells: &CellSet) -> bool {
        cells[self.index] & self.mask != 0
    }

    /// Whether this is an open cell that `cells` lacks.
    #[inline]
    fn is_missing_from(self, cells: &CellSet) -> bool {
        self.mask & !cells[self.index] != 0
    }

    /// The neighbours, in the order of [`Direction::ALL`].
    #[inline]
    fn neighbours(self) -> [Self; 4] {
        let Self { index, mask } = self;
        [
            Self { index: index - 1, mask },
            Self { index: index + 1, mask },
            Self { index, mask: mask >> 1 },
            Self { index, mask: mask << 1 },
        ]
    }
}
