//! One search serves all the long turns between the same two walls. A *wall* is a group of rocks
//! that touch each other, at a side or at a corner.
//!
//! The walk of a turn, together with the box's cell, is a cycle. It separates a wall on the box's
//! right from a wall on its left. Call a cell that touches both walls a *gate*. Every cycle
//! between the two walls passes through all their gates, in the same order, and the gates cut the
//! floor between the walls into independent parts.
//!
//! ```text
//! A A A A A A A A A A A
//! A . . . A . . . A . A      Each g is a gate of the walls A and B. With the box on a gate, only
//! A g . g g g . g g g A      the two parts next to it need a new search. The rest of the walk
//! A g B B B B B B B g A      is the same for every gate.
//! A g g g g g g g g g A
//! A A A A A A A A A A A
//! ```
//!
//! So we store the shortest cycle, a *ring*, for each pair of walls. A walk is then: from the box
//! to the next gate, along the ring to the previous gate, and from there to the box.
//!
//! Of equally short walks, we must print the one whose steps sort first. Every walk passes those
//! two gates, and each piece sorts first among the shortest ones between its ends, so the whole
//! walk does too.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use gridsearch::{Cell, Direction, OutOfMemory, TryPush, Wall, try_extend};

use super::paths::Paths;
use super::turn::Turn;

/// The walls on the two sides of a cycle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct WallPair {
    right: Wall,
    left: Wall,
}

/// A gate on a walk.
#[derive(Clone, Copy)]
struct Gate {
    cell: Cell,
    /// The number of steps that the walk takes to get here.
    steps_before: usize,
}

/// The shortest cycle between two walls.
struct Ring {
    /// The steps from the first gate, all the way round to it.
    steps: Vec<Direction>,
    /// In the order in which the steps pass them.
    gates: Vec<Gate>,
    /// Where each gate is in `gates`.
    gate_indices: HashMap<Cell, usize>,
}

/// The part of a turn's walk that follows a ring.
pub(super) struct Middle<'a> {
    pub(super) from: Cell,
    pub(super) to: Cell,
    /// The steps are in two pieces, because they may wrap around the end of the ring's list.
    steps: [&'a [Direction]; 2],
}

impl Middle<'_> {
    pub(super) fn len(&self) -> usize {
        self.steps[0].len() + self.steps[1].len()
    }

    pub(super) fn append_to(&self, walk: &mut Vec<Direction>) -> Result<(), OutOfMemory> {
        try_extend(walk, self.steps[0])?;
        try_extend(walk, self.steps[1])
    }
}

/// The rings of one maze. Each is made from the first long turn between its two walls.
#[derive(Default)]
pub(super) struct Rings {
    /// `None` for a pair with so few gates that a ring would save nothing.
    rings: HashMap<WallPair, Option<Ring>>,
}

impl Rings {
    pub(super) fn clear(&mut self) {
        self.rings.clear();
    }

    /// The middle of the turn's walk, if a ring has it.
    pub(super) fn middle(&self, paths: &Paths, turn: Turn) -> Option<Middle<'_>> {
        if self.rings.is_empty() {
            return None;
        }
        for pair in wall_pairs(paths, turn) {
            if let Some(Some(ring)) = self.rings.get(&pair) {
                return Some(ring.middle(turn.parcel));
            }
        }
        None
    }

    /// Makes the rings for the walls of a turn, from its whole `walk`.
    pub(super) fn add(
        &mut self,
        paths: &mut Paths,
        turn: Turn,
        walk: &[Direction],
    ) -> Result<(), OutOfMemory> {
        for pair in wall_pairs(paths, turn) {
            self.rings.try_reserve(1)?;
            if let Entry::Vacant(entry) = self.rings.entry(pair) {
                entry.insert(Ring::new(paths, pair, turn, walk)?);
            }
        }
        Ok(())
    }
}

impl Ring {
    /// Closes the `walk` of a turn into a ring. Returns `None` if it has fewer than three gates.
    fn new(
        paths: &mut Paths,
        pair: WallPair,
        turn: Turn,
        walk: &[Direction],
    ) -> Result<Option<Self>, OutOfMemory> {
        let start = turn.start(paths);
        let [first, second, .., last] = find_gates(paths, pair, start, walk)?[..] else {
            return Ok(None);
        };

        let mut steps = Vec::new();
        try_extend(&mut steps, &walk[first.steps_before..last.steps_before])?;
        // The ring must close through the box's cell, and not go back along the walk. So this
        // search blocks the second gate in place of the box.
        paths.append_walk(second.cell, last.cell, first.cell, &mut steps)?;

        let mut gates = find_gates(paths, pair, first.cell, &steps)?;
        // The steps end where they began, so the first gate is listed twice.
        gates.pop();
        let mut gate_indices = HashMap::new();
        gate_indices.try_reserve(gates.len())?;
        for (index, gate) in gates.iter().enumerate() {
            gate_indices.insert(gate.cell, index);
        }
        Ok(Some(Self { steps, gates, gate_indices }))
    }

    /// The part of the ring from the gate after `parcel`, which must be a gate, to the one before
    /// it.
    fn middle(&self, parcel: Cell) -> Middle<'_> {
        let index = self.gate_indices[&parcel];
        let count = self.gates.len();
        let next = self.gates[(index + 1) % count];
        let previous = self.gates[(index + count - 1) % count];
        let start = next.steps_before;
        let end = previous.steps_before;
        let steps = if start <= end {
            [&self.steps[start..end], &[]]
        } else {
            [&self.steps[start..], &self.steps[..end]]
        };
        Middle { from: next.cell, to: previous.cell, steps }
    }
}

/// The gates on the walk that takes these `steps` from `start`.
fn find_gates(
    paths: &Paths,
    pair: WallPair,
    start: Cell,
    steps: &[Direction],
) -> Result<Vec<Gate>, OutOfMemory> {
    let mut gates = Vec::new();
    let mut cell = start;
    for steps_before in 0..=steps.len() {
        let walls = paths.blocks.corner_walls(cell);
        if walls.contains(&Some(pair.right)) && walls.contains(&Some(pair.left)) {
            gates.try_push(Gate { cell, steps_before })?;
        }
        if let Some(&step) = steps.get(steps_before) {
            cell = paths.size.step(cell, step);
        }
    }
    Ok(gates)
}

/// The pairs of walls that touch the box, and that the turn's walk separates.
fn wall_pairs(paths: &Paths, turn: Turn) -> impl Iterator<Item = WallPair> + use<> {
    let walls = paths.blocks.corner_walls(turn.parcel);
    let right_walls = turn.right_corners().filter_map(move |corner| walls[corner]);
    right_walls.flat_map(move |right| {
        let left_walls = turn.left_corners().filter_map(move |corner| walls[corner]);
        left_walls.map(move |left| WallPair { right, left })
    })
}

#[cfg(test)]
mod tests {
    use gridsearch::Grid;
    use gridtest::{Rng, random_map};

    use super::{Paths, Rings, Turn};

    /// The solver makes rings only for long turns. This test makes them for every turn, because
    /// small mazes have every arrangement of walls at the box.
    #[test]
    fn a_walk_along_a_ring_is_the_walk_of_a_whole_search() {
        let mut rng = Rng::new(1);
        let mut paths = Paths::default();
        let mut walks_along_a_ring = 0;
        for _ in 0..300 {
            let map = random_map(&mut rng, &[6, 9, 14], b".#", b"");
            let grid = Grid::from_rows(&map).unwrap();
            let mut rings = Rings::default();
            paths.load(&grid).unwrap();
            let floor = grid.size().cells().filter(|&cell| grid[cell] == b'.');
            for turn in floor.flat_map(Turn::all_at) {
                let start = turn.start(&paths);
                let end = turn.end(&paths);
                let Some(whole) = paths.whole_walk(turn.parcel, start, end) else { continue };
                if let Some(middle) = rings.middle(&paths, turn) {
                    let mut pieces = Vec::new();
                    paths.append_walk(turn.parcel, start, middle.from, &mut pieces).unwrap();
                    middle.append_to(&mut pieces).unwrap();
                    paths.append_walk(turn.parcel, middle.to, end, &mut pieces).unwrap();
                    assert_eq!(pieces, whole, "{grid:?} {:?}", turn.parcel);
                    walks_along_a_ring += 1;
                }
                rings.add(&mut paths, turn, &whole).unwrap();
            }
        }
        assert!(walks_along_a_ring > 5000, "{walks_along_a_ring}");
    }
}
