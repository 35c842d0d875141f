//! Breadth-first search that can be paused, and that never branches on what the map holds.
//!
//! Whether a neighbour is a wall cannot be predicted, so every neighbour is written to the queue
//! and the queue's end advances by 0 or 1. Neighbours are tried in the caller's order and the
//! first visit wins, which makes the route to each cell the one that sorts first.

use super::floor::{self, Floor, GOAL, STEP_SHIFT, UNVISITED};
use crate::{Cell, Direction};

/// The number of levels after which the search looks whether it is in straight corridors.
const ROUND: u32 = 32;

/// Why [`Queue::run`] returned. It can continue after any of them.
pub(super) enum Pause {
    /// This goal is this many steps away.
    Goal(Cell, u32),
    /// The frontier is wider than the caller allowed.
    Wide,
    /// Every cell within the limit has been seen.
    Exhausted,
}

#[derive(Debug, Default)]
pub(super) struct Queue {
    /// Before `head` are finished cells, up to `level_end` those at `distance`, up to `tail`
    /// those one step further.
    cells: Vec<u32>,
    head: usize,
    level_end: usize,
    tail: usize,
    distance: u32,
    order: [Direction; 4],
    goals: Vec<Cell>,
    /// Finished cells were dropped to save memory, so `cells` no longer lists all that is marked.
    dropped: bool,
    /// The cells that have left the queue, in all searches.
    pub(super) visits: u64,
}

impl Queue {
    /// For a floor that was just loaded, and so has no marks to wipe.
    #[inline]
    pub(super) fn forget(&mut self) {
        (self.tail, self.dropped) = (0, false);
        self.goals.clear();
    }

    pub(super) fn start(
        &mut self,
        floor: &mut Floor,
        from: Cell,
        goals: impl IntoIterator<Item = Cell>,
        order: [Direction; 4],
    ) {
        self.wipe(&mut floor.marks);
        for goal in goals {
            if floor.is_open(goal) {
                floor.marks[goal.index()] |= GOAL;
                self.goals.push(goal);
            }
        }
        // The queue holds 1/64 of the map. A search that overflows it costs more than a full wipe.
        let room = (floor.marks.len() / 64).max(1024);
        self.cells.resize(self.cells.len().max(room), 0);
        self.cells[0] = from.0;
        floor.marks[from.index()] &= !UNVISITED;
        (self.head, self.level_end, self.tail, self.distance, self.order) = (0, 1, 1, 0, order);
    }

    fn wipe(&mut self, marks: &mut [u8]) {
        // Wiping every cell is vectorised, so it is faster long before the list is as long as the map.
        if self.dropped || self.tail > marks.len() / 16 {
            marks.iter_mut().for_each(floor::wipe);
        } else {
            self.cells[..self.tail].iter().for_each(|&cell| floor::wipe(&mut marks[cell as usize]));
            self.goals.iter().for_each(|goal| floor::wipe(&mut marks[goal.index()]));
        }
        self.forget();
    }

    /// Continues the search, up to `limit` steps from the start and while the frontier is at most `widest`.
    pub(super) fn run(&mut self, floor: &mut Floor, limit: u32, widest: usize) -> Pause {
        loop {
            let round_end = self.distance.saturating_add(ROUND).min(limit);
            match self.run_until_full(floor, round_end, widest) {
                Some(Pause::Exhausted) if self.head < self.tail && round_end < limit => {
                    self.follow_straight_corridors(floor, limit);
                }
                Some(pause) => return pause,
                None => self.make_room(),
            }
        }
    }

    /// From the end of a level, continues while every cell leads only straight on.
    ///
    /// With so narrow a frontier, each step of the general loop must wait for the step before it.
    /// Here the processor predicts that the corridor goes on, and works on many steps at once.
    fn follow_straight_corridors(&mut self, floor: &mut Floor, limit: u32) {
        match self.tail - self.head {
            1 => self.follow::<1>(floor, limit),
            2 => self.follow::<2>(floor, limit),
            _ => {}
        }
    }

    fn follow<const WIDTH: usize>(&mut self, floor: &mut Floor, limit: u32) {
        let (offsets, stride) = (self.offsets(floor), floor.size().stride());
        let (marks, cells) = (&mut floor.marks[..], &mut self.cells[..]);
        let Self { mut head, mut level_end, mut tail, mut distance, .. } = *self;
        let mut corridors: [_; WIDTH] = std::array::from_fn(|index| {
            let cell = cells[head + index];
            let rank = marks[cell as usize] >> STEP_SHIFT & 3;
            let side = if self.order[usize::from(rank)].is_vertical() { 1 } else { stride };
            (cell, offsets[usize::from(rank)], side, UNVISITED | rank << STEP_SHIFT)
        });
        'levels: while distance < limit && tail + WIDTH <= cells.len() {
            (level_end, distance) = (tail, distance + 1);
            for (cell, offset, side, visit) in &mut corridors {
                let (here, next) = (*cell as usize, cell.wrapping_add(*offset));
                let others = marks[here - *side] | marks[here + *side] | !marks[next as usize];
                if others & UNVISITED | marks[here] & GOAL != 0 {
                    break 'levels;
                }
                marks[next as usize] ^= *visit;
                (*cell, cells[tail]) = (next, next);
                (head, tail) = (head + 1, tail + 1);
            }
        }
        self.visits += (head - self.head) as u64;
        (self.head, self.level_end, self.tail, self.distance) = (head, level_end, tail, distance);
    }

    fn run_until_full(&mut self, floor: &mut Floor, limit: u32, widest: usize) -> Option<Pause> {
        let offsets = self.offsets(floor);
        let (marks, cells) = (&mut floor.marks[..], &mut self.cells[..]);
        let Self { mut head, mut level_end, mut tail, mut distance, .. } = *self;
        let pause = loop {
            if head == level_end {
                if head == tail || distance == limit {
                    break Some(Pause::Exhausted);
                }
                if tail - head > widest {
                    break Some(Pause::Wide);
                }
                (level_end, distance) = (tail, distance + 1);
            }
            let cell = cells[head];
            let Some(room) = cells.get_mut(tail..tail + 4) else { break None };
            head += 1;
            let mut added = 0;
            for (rank, offset) in offsets.into_iter().enumerate() {
                let next = cell.wrapping_add(offset);
                let mark = &mut marks[next as usize];
                let unvisited = *mark & UNVISITED;
                *mark ^= unvisited * (UNVISITED | (rank as u8) << STEP_SHIFT);
                room[added] = next;
                added += usize::from(unvisited);
            }
            tail += added;
            if marks[cell as usize] & GOAL != 0 {
                break Some(Pause::Goal(Cell(cell), distance));
            }
        };
        self.visits += (head - self.head) as u64;
        (self.head, self.level_end, self.tail, self.distance) = (head, level_end, tail, distance);
        pause
    }

    #[cold]
    fn make_room(&mut self) {
        self.cells.copy_within(self.head..self.tail, 0);
        (self.level_end, self.tail) = (self.level_end - self.head, self.tail - self.head);
        (self.head, self.dropped) = (0, true);
        self.cells.resize(self.cells.len().max(self.tail + self.tail / 2), 0);
    }

    /// Puts in `steps` the route to `goal`, which the search found at `distance`.
    pub(super) fn trace(
        &self,
        floor: &Floor,
        goal: Cell,
        distance: u32,
        steps: &mut Vec<Direction>,
    ) {
        let offsets = self.offsets(floor);
        steps.resize(distance as usize, Direction::North);
        let rank_at = |cell: u32| usize::from(floor.marks[cell as usize] >> STEP_SHIFT & 3);
        let (mut cell, mut left) = (goal.0, steps.len());
        // Along a straight stretch, the next cell's address need not wait for this cell's mark.
        while left > 0 {
            let rank = rank_at(cell);
            let (step, offset) = (self.order[rank], offsets[rank]);
            while left > 0 && rank_at(cell) == rank {
                left -= 1;
                steps[left] = step;
                cell = cell.wrapping_sub(offset);
            }
        }
    }

    /// What a step in each direction adds to a cell's index.
    fn offsets(&self, floor: &Floor) -> [u32; 4] {
        self.order.map(|direction| floor.size().step(Cell(0), direction).0)
    }
}
