//! Where the markers go, and this problem's own shapes. A released shape never changes.

mod shapes;
mod staircase;

use gridsearch::{Cell, CellMap, Direction, Grid};
use kit_problem::generate::{Canvas, Generator, Paint, Placement};

use crate::parse::{BOX, FLOOR, PLAYER, ROCK, TARGET};
use crate::solve::{MAX_MOVES, Position, Solver};

/// Each try of the hill climbing solves the maze, so tries × cells is kept below this.
const HILL_CLIMBING_WORK: usize = 60_000;

pub(crate) const GENERATOR: Generator = Generator {
    sample: include_str!("../../../problem/tests/sample.in"),
    traps: include_str!("../../../problem/tests/traps.in"),
    corners: include_str!("../../../problem/tests/corners.in"),
    shapes: shapes::SHAPES,
    slowest_shapes: &["no-answer", "open", "long-walks"],
    place_markers,
    make_valid: |_| (),
};

fn place_markers(canvas: &mut Canvas, terrain: Paint, placement: Placement) {
    terrain(canvas);
    let size = canvas.size();
    let mut allowed = CellMap::new(size, placement != Placement::OnBorder);
    for cell in size.border() {
        allowed[cell] = true;
    }

    // A box in a random place often cannot be moved, so the best of a few places is kept.
    let bare = canvas.grid.clone();
    let mut solver = Solver::default();
    let mut best = None;
    let tries = if size.area() <= 10_000 { 12 } else { 3 };
    for _ in 0..tries {
        canvas.grid.clone_from(&bare);
        let parcel = canvas.place(BOX, |cell| allowed[cell]);
        let player = canvas.place(PLAYER, |cell| allowed[cell]);
        let range = solver
            .box_range(Position { grid: &canvas.grid, player, parcel, target: parcel })
            .expect("there is memory for the search");
        let room = size.cells().filter(|&cell| range(cell)).count();
        if best.as_ref().is_some_and(|(most, _)| *most >= room) {
            continue;
        }
        if placement == Placement::CutOff {
            place_out_of_range(canvas, range);
        } else {
            let target = canvas.pick(|cell| range(cell) && allowed[cell]);
            canvas
                .place(TARGET, |cell| target.map_or_else(|| range(cell), |target| cell == target));
        }
        best = Some((room, canvas.grid.clone()));
        if 4 * room >= size.area() {
            break;
        }
    }
    (_, canvas.grid) = best.expect("there was a try");
    if placement == Placement::FarApart {
        lengthen_answer(canvas);
    }
}

/// Puts the target where the box cannot get: if possible, next to a cell where it can.
fn place_out_of_range(canvas: &mut Canvas, range: impl Fn(Cell) -> bool) {
    let size = canvas.size();
    let near_miss = canvas.pick(|cell| {
        !range(cell) && Direction::ALL.iter().any(|&step| range(size.step(cell, step)))
    });
    let spot = near_miss.or_else(|| canvas.pick(|cell| !range(cell)));
    let target = canvas.place(TARGET, |cell| spot.is_none_or(|spot| cell == spot));
    if spot.is_none() {
        canvas.wall_in(&canvas.distances([target]), 1);
    }
}

/// Hill climbing: changes one cell at a time, and keeps each change that does not shorten the answer.
fn lengthen_answer(canvas: &mut Canvas) {
    let area = canvas.size().area();
    let mut solver = Solver::default();
    let mut longest = best_moves(&canvas.grid, &mut solver);
    for _ in 0..(2 * area).min(HILL_CLIMBING_WORK / area) {
        let before = canvas.grid.clone();
        let cell = canvas.any_cell();
        let marker = [PLAYER, BOX, TARGET, TARGET][canvas.rng.below(4)];
        match (before[cell], before.find(marker)) {
            (ROCK, _) => canvas.grid.set(cell, FLOOR),
            (FLOOR, Some(old)) if canvas.rng.chance(30) => {
                canvas.grid.set(old, FLOOR);
                canvas.grid.set(cell, marker);
            }
            (FLOOR, _) => canvas.grid.set(cell, ROCK),
            _ => continue,
        }
        let moves = best_moves(&canvas.grid, &mut solver);
        if moves >= longest {
            longest = moves;
        } else {
            canvas.grid = before;
        }
    }
}

fn best_moves(grid: &Grid, solver: &mut Solver) -> Option<u32> {
    let maze = Position {
        grid,
        player: grid.find(PLAYER)?,
        parcel: grid.find(BOX)?,
        target: grid.find(TARGET)?,
    };
    let cost = solver.best_cost(maze, MAX_MOVES).ok()??;
    Some(cost.moves)
}
