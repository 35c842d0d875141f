//! A* on 8×8 tiles, each a `u64`: 64 cells move at once, and most of the map is never looked at.
//!
//! A cell's *level* is its distance from the sources plus its Manhattan distance to the target.
//! A step toward the target keeps the level, and a step away adds two. So a whole level is one
//! flood that only runs toward the target, in any order, and shifts and masks can do it:
//!
//! ```text
//! s 5 5 # . t      The source s is 5 columns from the target t, so its level is 5.
//! 7 7 7 # . .      Whatever lies beside one level's flood is a *seed* of level + 2.
//! . . . . . .      Level 9 will run along this row and up to t: the distance is 9.
//! ```
//!
//! A level's flood starts from its seeds. Once the target is reached, the route is found by a *walk
//! down*, from the target to a source. At each step, the walk must tell a neighbour that is one
//! step nearer from one that is one step further. Their levels would differ by two, so it is enough
//! to store each level modulo 3, which is called its *phase*.
//!
//! On open ground the last level is most of the map. So its flood hurries through tiles without
//! walls, and stops at the target. It continues only if the walk down asks about a cell that may
//! belong to that level.
//!
//! This module decides which tile is flooded next. `tile` has the flood inside one, and `point` has
//! the coordinates.

mod point;
mod tile;

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::Handover;
use super::floor::Floor;
use crate::memory::try_resize;
use crate::{Cell, Direction, OutOfMemory, Size, TryPush};
use point::{BoundingBox, Point, TILE_SIDE};
use tile::{BOTTOM_ROW, LEFT_COLUMN, RIGHT_COLUMN, TOP_ROW, Tile, Toward};

/// How a search ended.
pub(super) enum Outcome {
    /// The target is this many steps from the nearest source.
    Found(u32),
    /// No route is within the limit.
    NoRoute,
    /// The map is so winding that the queue is cheaper.
    GaveUp,
}

/// A source, and the level at which it joins the search.
#[derive(Clone, Copy, Debug)]
struct Source {
    level: u32,
    point: Point,
}

#[derive(Debug, Default)]
pub(super) struct Tiles {
    size: Size,
    /// The tiles in one row of them, with one closed tile that separates it from the next row.
    tiles_per_row: usize,
    /// The tiles in reading order. They are built only when a search needs them.
    tiles: Vec<Tile>,
    /// The top left cells of the tiles that have seeds, by the phase of those seeds.
    waiting: [VecDeque<Point>; 3],
    /// The top left cells of the tiles that this search has flooded, which the next must wipe.
    flooded: Vec<Point>,
    /// The sources that are not in the search yet. The one with the lowest level is last.
    pending_sources: Vec<Source>,
    /// The bounding box of the sources that are in the search.
    joined_bounds: Option<BoundingBox>,
    /// Whether a flood hurries through empty tiles along a column first, or along a row.
    /// It changes how many tiles are visited, but no distance and no route. Each search sets it.
    is_vertical_first: bool,
    /// How many times a tile was flooded, in all searches on this floor.
    pub(super) visits: u64,
}

impl Tiles {
    /// Prepares for a floor that was just loaded.
    #[inline]
    pub(super) fn reset(&mut self) {
        self.visits = 0;
        self.tiles.clear();
    }

    #[expect(clippy::fn_params_excessive_bools, reason = "`open` is the value that is set")]
    pub(super) fn set_open(&mut self, cell: Cell, open: bool) {
        if self.tiles.is_empty() {
            return;
        }
        let point = Point::new(self.size, cell);
        let tile = self.tile_mut(point);
        if open {
            tile.open |= point.bit();
        } else {
            tile.open &= !point.bit();
        }
    }

    /// Searches for the distance from the nearest of `sources` to `target`, up to `limit`.
    ///
    /// `order` affects only the speed. It should be the one that [`Self::descend`] will be given.
    pub(super) fn search(
        &mut self,
        floor: &Floor,
        sources: impl IntoIterator<Item = Cell>,
        target: Cell,
        order: [Direction; 4],
        limit: u32,
        handover: Handover,
    ) -> Result<Outcome, OutOfMemory> {
        self.prepare(floor)?;
        // The walk down from the target goes in the direction `order[0]` for as long as it can.
        // If that is east, say, it reaches the source along a column. A flood that leaves the
        // source along that column covers the tiles that the walk will need, and few others.
        self.is_vertical_first = !order[0].is_vertical();
        let target = Point::new(self.size, target);
        for source in sources {
            if floor.is_open(source) {
                let point = Point::new(self.size, source);
                self.pending_sources.try_push(Source { level: point.manhattan(target), point })?;
            }
        }
        self.pending_sources.sort_unstable_by_key(|source| Reverse(source.level));

        let allowed_visits = self.tiles.len() * handover.max_visits_per_tile;
        let max_visits = self.visits + allowed_visits as u64;
        let mut level = 0;
        loop {
            if self.waiting.iter().all(VecDeque::is_empty) {
                // Nothing is left to flood until the next source joins.
                let Some(next) = self.pending_sources.last() else { return Ok(Outcome::NoRoute) };
                level = next.level;
            }
            if level > limit {
                return Ok(Outcome::NoRoute);
            }
            self.join_sources(level);
            if self.flood_until(target, target, phase_of(level)) {
                return Ok(Outcome::Found(level));
            }
            if self.visits > max_visits {
                return Ok(Outcome::GaveUp);
            }
            level += 1;
        }
    }

    /// Makes a seed of each source that has this `level`.
    fn join_sources(&mut self, level: u32) {
        let phase = phase_of(level);
        while let Some(source) = self.pending_sources.pop_if(|source| source.level == level) {
            let point = source.point;
            if self.tile_mut(point).seed(phase, point.bit()) {
                self.waiting[phase].push_back(point.corner());
            }
            self.joined_bounds = Some(match self.joined_bounds {
                Some(bounds) => bounds.with(point),
                None => BoundingBox::of(point),
            });
        }
    }

    /// Continues the flood of `phase` until it has reached `point`. Returns whether it has.
    fn flood_until(&mut self, point: Point, target: Point, phase: usize) -> bool {
        let index = self.index(point);
        while self.tiles[index].unreached() & point.bit() != 0 {
            let Some(corner) = self.waiting[phase].pop_front() else { return false };
            self.flood(corner, target, phase);
            self.visits += 1;
        }
        true
    }

    /// Floods one tile from its seeds of `phase`, and seeds the cells beside the flood.
    #[inline(always)]
    fn flood(&mut self, corner: Point, target: Point, phase: usize) {
        let index = self.index(corner);
        let tiles = &mut self.tiles[..];
        let waiting = &mut self.waiting;
        let tile = &mut tiles[index];
        let unreached = tile.unreached();
        let seeds = tile.take_seeds(phase);
        if seeds == 0 {
            return;
        }
        let toward = Toward::new(corner, target);
        let filled = toward.flood(seeds, unreached);
        let is_first_visit = unreached == tile.open;
        let has_no_walls = tile.has_no_walls();
        tile.mark(phase, filled);
        if is_first_visit {
            self.flooded.push(corner);
        }

        // Inside the tile, the flood has taken every step toward the target. So the cells beside
        // it are a step away from the target, and two levels higher.
        let later_phase = (phase + 2) % 3;
        let first_new = waiting[phase].len();
        if tile.seed(later_phase, tile::neighbours(filled)) {
            waiting[later_phase].push_back(corner);
        }
        let mut seed_neighbour = |direction, index: usize, is_toward: bool, cells| {
            let phase = if is_toward { phase } else { later_phase };
            if tiles[index].seed(phase, cells) {
                waiting[phase].push_back(corner.moved(direction, TILE_SIDE));
            }
        };
        let above = index - self.tiles_per_row;
        let below = index + self.tiles_per_row;
        let top = filled & TOP_ROW;
        let bottom = filled & BOTTOM_ROW;
        // Each shift moves an edge of the flood to the opposite edge of the next tile.
        seed_neighbour(Direction::North, above, toward.north & TOP_ROW != 0, top << 7);
        seed_neighbour(Direction::South, below, toward.south & BOTTOM_ROW != 0, bottom >> 7);
        seed_neighbour(Direction::West, index - 1, toward.west & LEFT_COLUMN != 0, filled << 56);
        seed_neighbour(Direction::East, index + 1, toward.east & RIGHT_COLUMN != 0, filled >> 56);

        // On open ground, one of the new tiles jumps the queue, so the flood runs to the target.
        // North and south were seeded first, so a vertical neighbour is the first of the new tiles.
        let waiting = &mut waiting[phase];
        if has_no_walls && first_new < waiting.len() {
            let next = if self.is_vertical_first { first_new } else { waiting.len() - 1 };
            waiting.swap(0, next);
        }
    }

    /// The walk down. Puts in `steps` the first route, by `order`, from `target` to a source. The
    /// last search must have found `target` at this `distance`.
    pub(super) fn descend(
        &mut self,
        target: Cell,
        distance: u32,
        order: [Direction; 4],
        steps: &mut Vec<Direction>,
    ) -> Result<(), OutOfMemory> {
        let target = Point::new(self.size, target);
        let sources = self.joined_bounds.expect("the search reached the target from a source");
        let mut here = target;
        steps.clear();
        steps.try_reserve_exact(distance as usize)?;
        for remaining in (0..distance).rev() {
            let step = order.into_iter().find(|&direction| {
                let next = here.moved(direction, 1);
                // Even without walls, no source would be in reach of the remaining steps.
                if sources.distance_to(next) > remaining {
                    return false;
                }
                // This is the level that `next` has if it is on a shortest route.
                let level = remaining + next.manhattan(target);
                // Only the last level's flood may be unfinished.
                if level == distance {
                    self.flood_until(next, target, phase_of(level));
                }
                self.tile_mut(next).is_marked(phase_of(level), next.bit())
            });
            let step = step.expect("a reached cell has a neighbour nearer to a source");
            here = here.moved(step, 1);
            steps.push(step);
        }
        Ok(())
    }

    #[inline(always)]
    fn index(&self, point: Point) -> usize {
        let tile_row = (point.row / TILE_SIDE) as usize;
        let tile_col = (point.col / TILE_SIDE) as usize;
        tile_row * self.tiles_per_row + tile_col
    }

    #[inline(always)]
    fn tile_mut(&mut self, point: Point) -> &mut Tile {
        let index = self.index(point);
        &mut self.tiles[index]
    }

    /// Leaves the tiles equal to the floor, without the levels of an earlier search.
    fn prepare(&mut self, floor: &Floor) -> Result<(), OutOfMemory> {
        let is_built = !self.tiles.is_empty();
        if is_built {
            for &corner in self.waiting.iter().flatten().chain(&self.flooded) {
                let index = self.index(corner);
                self.tiles[index] = Tile::new(self.tiles[index].open);
            }
        }
        for waiting in &mut self.waiting {
            waiting.clear();
        }
        self.flooded.clear();
        self.pending_sources.clear();
        self.joined_bounds = None;
        if !is_built {
            self.build(floor)?;
        }
        Ok(())
    }

    /// Builds the tiles, and reserves all the memory that floods on them can need.
    fn build(&mut self, floor: &Floor) -> Result<(), OutOfMemory> {
        self.size = floor.size();
        let side = TILE_SIDE as usize;
        let tiles_across = self.size.cols().div_ceil(side);
        let tiles_down = self.size.rows().div_ceil(side);
        // Closed tiles surround the map, so that a flood needs no test for the edge. One closed
        // column serves as both the left and the right side.
        self.tiles_per_row = tiles_across + 1;
        // There is also a closed row above and below, and a last tile in the bottom right corner.
        let count = (tiles_down + 2) * self.tiles_per_row + 1;
        self.tiles.try_reserve_exact(count)?;
        // A tile is in each of these lists at most once.
        self.flooded.try_reserve_exact(count)?;
        for waiting in &mut self.waiting {
            waiting.try_reserve_exact(count)?;
        }
        // One row of tiles, with a byte for each of a tile's eight columns.
        let mut columns = Vec::new();
        try_resize(&mut columns, tiles_across, [0; 8])?;

        // These are the closed row above the map, and the closed tile to the left of its first row.
        self.tiles.resize(self.tiles_per_row + 1, Tile::default());
        for top in (0..self.size.rows()).step_by(side) {
            floor.open_bits_by_column(top, columns.as_flattened_mut());
            self.tiles.extend(columns.iter().map(|&bytes| Tile::new(u64::from_le_bytes(bytes))));
            self.tiles.push(Tile::default());
        }
        self.tiles.resize(count, Tile::default());
        Ok(())
    }
}

fn phase_of(level: u32) -> usize {
    level as usize % 3
}
