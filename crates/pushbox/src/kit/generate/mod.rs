//! Where the markers go, and this problem's own shapes.
//!
//! This file puts the markers on the kit's terrains. `shapes` lists our own shapes, and `staircase`
//! paints those of them in which every turn needs a long walk.
//!
//! People store seeds, so a shape that has been released must keep making the same maps.

mod shapes;
mod staircase;

use gridsearch::{Cell, CellMap, Direction, Grid};
use kit_problem::generate::{Canvas, Generator, Paint, Placement};

use crate::parse::{BOX, FLOOR, PLAYER, ROCK, TARGET};
use crate::solve::{MAX_MOVES, Position, Solver};

/// How many places are tried for the box. Each takes a search, so a large maze gets fewer.
const TRIES_IN_SMALL_MAZE: usize = 12;
const TRIES_IN_LARGE_MAZE: usize = 3;
const MAX_SMALL_AREA: usize = 10_000;

/// Each try of [`lengthen_answer`] solves the maze, so tries × cells is kept within this.
const HILL_CLIMBING_WORK: usize = 60_000;

pub(crate) const GENERATOR: Generator = Generator {
    sample: include_str!("../../../problem/tests/sample.in"),
    traps: include_str!("../../../problem/tests/traps.in"),
    corners: include_str!("../../../problem/tests/corners.in"),
    shapes: shapes::SHAPES,
    // The first two are among the shapes that the kit gives to every problem.
    slowest_shapes: &["no-answer", "open", "long-walks"],
    place_markers,
    // The statement allows rock anywhere, so every maze is valid already.
    make_valid: |_| (),
};

fn place_markers(canvas: &mut Canvas, paint_terrain: Paint, placement: Placement) {
    paint_terrain(canvas);
    let size = canvas.size();
    let allowed = placement.allowed_cells(size);

    // A box in a random place often cannot be moved, so the best of a few places is kept.
    let bare = canvas.grid.clone();
    let mut solver = Solver::default();
    let mut best: Option<Layout> = None;
    let tries =
        if size.area() <= MAX_SMALL_AREA { TRIES_IN_SMALL_MAZE } else { TRIES_IN_LARGE_MAZE };
    for _ in 0..tries {
        canvas.grid.clone_from(&bare);
        let parcel = canvas.place(BOX, |cell| allowed[cell]);
        let player = canvas.place(PLAYER, |cell| allowed[cell]);
        // There is no target yet. `box_range` ignores it, so any cell will do.
        let start = Position { grid: &canvas.grid, player, parcel, target: parcel };
        let box_reaches = solver.box_range(start).expect("there is memory for the search");
        let reachable_cells = size.cells().filter(|&cell| box_reaches(cell)).count();
        if best.as_ref().is_some_and(|best| best.reachable_cells >= reachable_cells) {
            continue;
        }

        if placement == Placement::CutOff {
            place_target_out_of_range(canvas, box_reaches);
        } else {
            place_target_in_range(canvas, box_reaches, &allowed);
        }
        best = Some(Layout { grid: canvas.grid.clone(), reachable_cells });
        // A box that reaches a quarter of the maze is good enough.
        if 4 * reachable_cells >= size.area() {
            break;
        }
    }
    canvas.grid = best.expect("there was a try").grid;
    if placement == Placement::FarApart {
        lengthen_answer(canvas);
    }
}

/// A maze with all its markers, and the number of cells to which its box can be pushed.
struct Layout {
    grid: Grid,
    reachable_cells: usize,
}

/// Puts the target where the box can get: if possible, on an `allowed` cell.
fn place_target_in_range(
    canvas: &mut Canvas,
    box_reaches: impl Fn(Cell) -> bool,
    allowed: &CellMap<bool>,
) {
    match canvas.pick(|cell| box_reaches(cell) && allowed[cell]) {
        Some(spot) => canvas.place(TARGET, |cell| cell == spot),
        None => canvas.place(TARGET, box_reaches),
    };
}

/// Puts the target where the box cannot get: if possible, next to a cell where it can.
fn place_target_out_of_range(canvas: &mut Canvas, box_reaches: impl Fn(Cell) -> bool) {
    let size = canvas.size();
    let is_near_miss = |cell| {
        !box_reaches(cell) && Direction::ALL.iter().any(|&step| box_reaches(size.step(cell, step)))
    };
    let spot = canvas.pick(is_near_miss).or_else(|| canvas.pick(|cell| !box_reaches(cell)));
    if let Some(spot) = spot {
        canvas.place(TARGET, |cell| cell == spot);
    } else {
        // The box reaches all the floor, so the target needs rock around it.
        let target = canvas.place(TARGET, |_| true);
        let from_target = canvas.distances([target]);
        canvas.wall_in(&from_target, 1);
    }
}

/// Hill climbing: changes one cell at a time, and keeps each change that does not shorten the
/// answer.
fn lengthen_answer(canvas: &mut Canvas) {
    /// The target is moved twice as often as the others.
    const MOVED_MARKERS: [u8; 4] = [PLAYER, BOX, TARGET, TARGET];
    /// How often a cell of floor gets a marker. Otherwise it becomes rock.
    const MARKER_PERCENT: usize = 30;

    let area = canvas.size().area();
    let tries = (2 * area).min(HILL_CLIMBING_WORK / area);
    let mut solver = Solver::default();
    let mut longest = answer_length(&canvas.grid, &mut solver);
    for _ in 0..tries {
        let before = canvas.grid.clone();
        let cell = canvas.any_cell();
        let marker = MOVED_MARKERS[canvas.rng.below(MOVED_MARKERS.len())];
        if before[cell] == ROCK {
            canvas.grid.set(cell, FLOOR);
        } else if before[cell] != FLOOR {
            continue;
        } else if let Some(old_cell) = before.find(marker)
            && canvas.rng.chance(MARKER_PERCENT)
        {
            canvas.grid.set(old_cell, FLOOR);
            canvas.grid.set(cell, marker);
        } else {
            canvas.grid.set(cell, ROCK);
        }

        // `None` is less than any length, so a maze that has an answer never loses it.
        let length = answer_length(&canvas.grid, &mut solver);
        if length >= longest {
            longest = length;
        } else {
            canvas.grid = before;
        }
    }
}

/// The number of moves in the best answer, if the solver finds one.
fn answer_length(grid: &Grid, solver: &mut Solver) -> Option<u32> {
    let start = Position {
        grid,
        player: grid.find(PLAYER)?,
        parcel: grid.find(BOX)?,
        target: grid.find(TARGET)?,
    };
    match solver.best_cost(start, MAX_MOVES) {
        Ok(Some(cost)) => Some(cost.moves),
        Ok(None) | Err(_) => None,
    }
}
