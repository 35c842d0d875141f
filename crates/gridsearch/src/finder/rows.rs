//! A grid of at most 32×32 cells is one `u32` for each row. A step in every direction from every
//! reached cell is then two shifts and two neighbouring rows, for four rows at once.
//!
//! The reached cells are kept for each distance, so that a route can be read from them.

use wide::u32x4;

use super::floor::Floor;
use crate::{Cell, Direction, Size};

const MOST_SIDE: usize = u32::BITS as usize;
const LANES: usize = 4;

/// A set of cells. Row `r` is at index `r + 1`, between two empty rows.
type Cells = [u32; MOST_SIDE + 2];

#[inline]
pub(super) fn fits(size: Size) -> bool {
    size.rows() <= MOST_SIDE && size.cols() <= MOST_SIDE
}

#[derive(Debug, Default)]
pub(super) struct Rows {
    /// For each distance, the cells that are at most that far from the source.
    reached: Vec<Cells>,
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
        let mut open = [0; MOST_SIDE];
        for (row, open) in open[..size.rows()].iter_mut().enumerate() {
            let start = size.origin() + row * size.stride();
            let bits = u32::from(floor.sixteen_from(start))
                | u32::from(floor.sixteen_from(start + 16)) << 16;
            *open = bits & u32::MAX >> (MOST_SIDE - size.cols());
        }
        let open = &open.as_chunks::<LANES>().0[..size.rows().div_ceil(LANES)];
        let goals = goals.map(|goal| if floor.is_open(goal) { place(size, goal) } else { (0, 0) });

        let (row, bit) = place(size, source);
        self.reached.clear();
        self.reached.push([0; _]);
        self.reached[0][row] = bit;
        let mut distances = [0; N];
        for _ in 0..limit {
            self.reached.push([0; _]);
            let [.., last, next] = &mut self.reached[..] else { unreachable!() };
            let missing = goals.map(|(row, bit)| bit & !last[row] != 0);
            if !missing.contains(&true) || !grow(last, open, next) {
                self.reached.pop();
                break;
            }
            distances.iter_mut().zip(missing).for_each(|(sum, missing)| *sum += u32::from(missing));
        }
        let last = self.reached.last().expect("the source is there");
        std::array::from_fn(|goal| {
            (last[goals[goal].0] & goals[goal].1 != 0).then_some(distances[goal])
        })
    }

    /// Puts in `steps` the first route by `order` between two open cells, if there is one.
    pub(super) fn route(
        &mut self,
        floor: &Floor,
        [from, to]: [Cell; 2],
        order: [Direction; 4],
        steps: &mut Vec<Direction>,
    ) -> bool {
        if self.distances(floor, to, [from], u32::MAX) == [None] {
            return false;
        }
        let (mut row, mut bit) = place(floor.size(), from);
        steps.clear();
        for nearer in self.reached.iter().rev().skip(1) {
            let around = [(row - 1, bit), (row + 1, bit), (row, bit >> 1), (row, bit << 1)];
            let step = order.into_iter().find(|&step| {
                let (row, bit) = around[step as usize];
                nearer[row] & bit != 0
            });
            let step = step.expect("a reached cell has a neighbour nearer to the source");
            (row, bit) = around[step as usize];
            steps.push(step);
        }
        true
    }
}

/// The index and the bit of a cell in [`Cells`].
#[inline]
fn place(size: Size, cell: Cell) -> (usize, u32) {
    let (row, col) = size.position(cell);
    (row + 1, 1 << col)
}

/// Puts in `next` the `last` cells and their open neighbours. Returns whether any are new.
#[inline]
fn grow(last: &Cells, open: &[[u32; LANES]], next: &mut Cells) -> bool {
    let mut new = u32x4::ZERO;
    for (above, &open) in (0..MOST_SIDE).step_by(LANES).zip(open) {
        let [north, here, south] = [0, 1, 2].map(|row| {
            u32x4::from(*last[above + row..].first_chunk::<LANES>().expect("there is room"))
        });
        let grown: u32x4 = (north | south | here | here << 1 | here >> 1) & u32x4::from(open);
        next[above + 1..][..LANES].copy_from_slice(&grown.to_array());
        new |= grown ^ here;
    }
    new != u32x4::ZERO
}
