//! Breadth-first search that can be paused.
//!
//! A processor cannot predict whether a neighbour is a wall, so the general loop does not branch on
//! that. It writes every neighbour to the queue, and advances the queue's end by 0 or 1. A second
//! loop, which does branch, follows straight corridors.
//!
//! Neighbours are tried in the caller's order, and a direction's *rank* is its index in that order.
//! The first visit to a cell wins, which makes the route to each cell the one that sorts first.
//!
//! A *layer* is all the cells at one distance. What the search knows about a cell is in its *mark*,
//! a byte whose bits `floor` lays out.

use super::floor::{self, Floor, GOAL, UNVISITED};
use crate::memory::try_resize;
use crate::{Cell, Direction, OutOfMemory, TryPush};

/// The general loop runs in *rounds* of this many layers. After each, the search checks whether it
/// is in straight corridors.
const LAYERS_PER_ROUND: u32 = 32;

/// To save memory, the queue starts with only one slot for this many cells of the map. A search that
/// fills it drops its finished cells, so the next search must wipe the marks of the whole map. That
/// is affordable, because filling the queue takes longer than such a wipe.
const CELLS_PER_SLOT: usize = 64;
const MIN_SLOTS: usize = 1024;

/// Wiping every mark is vectorised, so it takes about as long for this many cells as wiping one
/// cell from a list does.
const CELLS_PER_LISTED_WIPE: usize = 16;

/// Why [`Queue::run`] returned. It can continue after any of them.
pub(super) enum Pause {
    /// It has reached a goal.
    Goal { cell: Cell, distance: u32 },
    /// The frontier is wider than the caller allowed.
    Wide,
    /// Every cell within the limit that the caller gave has been seen.
    Exhausted,
}

/// How far a search has come. The loops work on a copy, which stays in registers.
#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    /// The cells before this index are finished.
    head: usize,
    /// The cells from `head` up to this index are the rest of the layer at `distance`.
    layer_end: usize,
    /// The cells from `layer_end` up to this index are one step further.
    tail: usize,
    distance: u32,
}

/// The end of a straight corridor that the search follows.
struct Corridor {
    cell: u32,
    /// What a step along the corridor adds to a cell's index.
    forward: u32,
    /// What a step across the corridor adds to a cell's index.
    sideways: usize,
    /// The bits to flip in the mark of each cell that is entered.
    visit_bits: u8,
}

#[derive(Debug, Default)]
pub(super) struct Queue {
    /// The indices of the cells that were reached, in order, up to `progress.tail`.
    cells: Vec<u32>,
    progress: Progress,
    /// The order in which a cell's neighbours are tried.
    order: [Direction; 4],
    /// The cells that are marked as [`GOAL`].
    goals: Vec<Cell>,
    /// Finished cells were dropped to save memory, so `cells` no longer lists all that is marked.
    has_dropped_cells: bool,
    /// The cells that have left the queue, in all searches on this floor.
    pub(super) visits: u64,
}

impl Queue {
    /// Prepares for a floor that was just loaded, and so has no marks to wipe.
    #[inline]
    pub(super) fn reset(&mut self) {
        self.visits = 0;
        self.forget_marks();
    }

    #[inline]
    fn forget_marks(&mut self) {
        self.progress.tail = 0;
        self.has_dropped_cells = false;
        self.goals.clear();
    }

    /// Sets up a search from an open cell. [`Queue::run`] then carries it out.
    pub(super) fn start(
        &mut self,
        floor: &mut Floor,
        from: Cell,
        goals: impl IntoIterator<Item = Cell>,
        order: [Direction; 4],
    ) -> Result<(), OutOfMemory> {
        self.wipe(&mut floor.marks);
        self.grow_to((floor.marks.len() / CELLS_PER_SLOT).max(MIN_SLOTS))?;
        for goal in goals {
            if floor.is_open(goal) {
                self.goals.try_push(goal)?;
                floor.marks[goal.index()] |= GOAL;
            }
        }
        self.cells[0] = from.0;
        floor.marks[from.index()] &= !UNVISITED;
        self.progress = Progress { head: 0, layer_end: 1, tail: 1, distance: 0 };
        self.order = order;
        Ok(())
    }

    /// Removes the marks of the last search.
    fn wipe(&mut self, marks: &mut [u8]) {
        let is_list_long = self.progress.tail > marks.len() / CELLS_PER_LISTED_WIPE;
        if self.has_dropped_cells || is_list_long {
            for mark in marks {
                floor::wipe(mark);
            }
        } else {
            for &cell in &self.cells[..self.progress.tail] {
                floor::wipe(&mut marks[cell as usize]);
            }
            for goal in &self.goals {
                floor::wipe(&mut marks[goal.index()]);
            }
        }
        self.forget_marks();
    }

    /// Continues the search, up to `limit` steps from the start, and while the frontier has at
    /// most `max_frontier` cells.
    pub(super) fn run(
        &mut self,
        floor: &mut Floor,
        limit: u32,
        max_frontier: usize,
    ) -> Result<Pause, OutOfMemory> {
        loop {
            let round_end = self.progress.distance.saturating_add(LAYERS_PER_ROUND).min(limit);
            match self.run_until_full(floor, round_end, max_frontier) {
                // The limit that was reached is only the round's, so the search goes on.
                Some(Pause::Exhausted) if self.frontier_len() > 0 && round_end < limit => {
                    self.follow_straight_corridors(floor, limit);
                }
                Some(pause) => return Ok(pause),
                None => self.make_room()?,
            }
        }
    }

    fn frontier_len(&self) -> usize {
        self.progress.tail - self.progress.head
    }

    /// The search's general loop. It returns `None` when `cells` has no room for more, and
    /// [`Pause::Exhausted`] when no cell is left or the layer at `round_end` is finished.
    fn run_until_full(
        &mut self,
        floor: &mut Floor,
        round_end: u32,
        max_frontier: usize,
    ) -> Option<Pause> {
        let offsets = self.offsets(floor);
        let marks = &mut floor.marks[..];
        let cells = &mut self.cells[..];
        let Progress { mut head, mut layer_end, mut tail, mut distance } = self.progress;
        let pause = loop {
            if head == layer_end {
                if head == tail || distance == round_end {
                    break Some(Pause::Exhausted);
                }
                if tail - head > max_frontier {
                    break Some(Pause::Wide);
                }
                layer_end = tail;
                distance += 1;
            }
            let cell = cells[head];
            let Some(slots) = cells.get_mut(tail..tail + offsets.len()) else { break None };
            head += 1;
            let mut added = 0;
            for (rank, offset) in offsets.into_iter().enumerate() {
                let next = cell.wrapping_add(offset);
                let mark = &mut marks[next as usize];
                // This is 1 or 0, so a product or a sum can stand in for a branch.
                let unvisited = *mark & UNVISITED;
                *mark ^= unvisited * floor::visit_bits(rank);
                slots[added] = next;
                added += usize::from(unvisited);
            }
            tail += added;
            if marks[cell as usize] & GOAL != 0 {
                break Some(Pause::Goal { cell: Cell(cell), distance });
            }
        };
        self.advance_to(Progress { head, layer_end, tail, distance });
        pause
    }

    /// From the end of a layer, continues while every cell leads only straight on.
    ///
    /// With so narrow a frontier, each step of the general loop must wait for the step before it.
    /// Here the processor predicts that the corridor goes on, and works on many steps at once.
    fn follow_straight_corridors(&mut self, floor: &mut Floor, limit: u32) {
        match self.frontier_len() {
            1 => self.follow::<1>(floor, limit),
            2 => self.follow::<2>(floor, limit),
            _ => {}
        }
    }

    /// Follows one corridor from each of the `WIDTH` cells of the frontier.
    ///
    /// It may stop in the middle of a layer. It moves `head` and `tail` for each cell just as the
    /// general loop would, so that loop can continue with the cell at which this one stopped.
    fn follow<const WIDTH: usize>(&mut self, floor: &mut Floor, limit: u32) {
        let Progress { mut head, mut layer_end, mut tail, mut distance } = self.progress;
        let mut corridors: [Corridor; WIDTH] =
            std::array::from_fn(|index| self.corridor(floor, self.cells[head + index]));
        let marks = &mut floor.marks[..];
        let cells = &mut self.cells[..];
        'layers: while distance < limit && tail + WIDTH <= cells.len() {
            layer_end = tail;
            distance += 1;
            for corridor in &mut corridors {
                let here = corridor.cell as usize;
                let next = corridor.cell.wrapping_add(corridor.forward);
                let beside = marks[here - corridor.sideways] | marks[here + corridor.sideways];
                // The corridor branches if a cell beside it is unvisited. It ends if the cell ahead
                // is a wall or was visited, and so lacks that bit.
                let branches_or_ends = (beside | !marks[next as usize]) & UNVISITED;
                let is_goal = marks[here] & GOAL;
                if (branches_or_ends | is_goal) != 0 {
                    break 'layers;
                }
                marks[next as usize] ^= corridor.visit_bits;
                corridor.cell = next;
                cells[tail] = next;
                head += 1;
                tail += 1;
            }
        }
        self.advance_to(Progress { head, layer_end, tail, distance });
    }

    /// The corridor that goes on from `cell`, in the direction by which it was entered.
    #[inline]
    fn corridor(&self, floor: &Floor, cell: u32) -> Corridor {
        let rank = floor::entry_rank(floor.marks[cell as usize]);
        let sideways = if self.order[rank].is_vertical() { 1 } else { floor.size().stride() };
        let forward = self.offsets(floor)[rank];
        Corridor { cell, forward, sideways, visit_bits: floor::visit_bits(rank) }
    }

    #[inline]
    fn advance_to(&mut self, progress: Progress) {
        self.visits += (progress.head - self.progress.head) as u64;
        self.progress = progress;
    }

    /// Drops the finished cells, and grows the queue if that does not free enough of it.
    #[cold]
    fn make_room(&mut self) -> Result<(), OutOfMemory> {
        let Progress { head, layer_end, tail, distance } = self.progress;
        self.cells.copy_within(head..tail, 0);
        self.progress =
            Progress { head: 0, layer_end: layer_end - head, tail: tail - head, distance };
        self.has_dropped_cells = true;
        self.grow_to(self.frontier_len() + self.frontier_len() / 2)
    }

    fn grow_to(&mut self, length: usize) -> Result<(), OutOfMemory> {
        if self.cells.len() < length {
            try_resize(&mut self.cells, length, 0)?;
        }
        Ok(())
    }

    /// Puts in `steps` the route to `goal`, which the search found at `distance`.
    pub(super) fn trace(
        &self,
        floor: &Floor,
        goal: Cell,
        distance: u32,
        steps: &mut Vec<Direction>,
    ) -> Result<(), OutOfMemory> {
        let offsets = self.offsets(floor);
        try_resize(steps, distance as usize, Direction::North)?;
        let mut cell = goal.0;
        let mut remaining = steps.len();
        // The route is read backward, and the inner loop takes one straight stretch of it. There
        // `offset` is fixed, so the processor can go on to the next cell while it still loads the
        // mark of this one. A single loop would need each mark to find the next cell.
        while remaining > 0 {
            let rank = floor::entry_rank(floor.marks[cell as usize]);
            let step = self.order[rank];
            let offset = offsets[rank];
            while remaining > 0 && floor::entry_rank(floor.marks[cell as usize]) == rank {
                remaining -= 1;
                steps[remaining] = step;
                cell = cell.wrapping_sub(offset);
            }
        }
        Ok(())
    }

    /// What a step in each direction adds to a cell's index.
    #[inline]
    fn offsets(&self, floor: &Floor) -> [u32; 4] {
        self.order.map(|direction| floor.size().step(Cell(0), direction).0)
    }
}
