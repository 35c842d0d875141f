//! Where the prisoner and the gates go, and this problem's own shapes.
//!
//! Most maps have a wall all around. A *gate* is a cell of floor in that wall. A cell's *depth* is
//! its distance from the nearest open cell of the border.
//!
//! People store seeds, so a shape that has been released must keep making the same maps.

use gridsearch::{Cell, Direction, DistanceField, Grid};
use kit_problem::generate::{Canvas, Generator, Paint, Placement, Recipe, Shape, terrain};

use crate::kit::problem_words;
use crate::kit::unique;
use crate::parse::{ALPHABET, GUARD, PRISONER, WALL};

/// A map needs this many rows and columns to have a cell that is not on the border.
const MIN_SIDE_WITH_INSIDE: usize = 3;

/// The least depth of the prisoner, in percent of the greatest depth on the map.
const DEEPEST: u64 = 100;
const DEEPER_HALF: u64 = 50;

const SHAPES: &[Shape] = &[
    Shape {
        name: "guards",
        about: |words| problem_words(words).shape_guards(),
        min_side: 4,
        recipe: Recipe::WholeMap(guards),
    },
    Shape {
        name: "rival-gates",
        about: |words| problem_words(words).shape_rival_gates(),
        min_side: 4,
        recipe: Recipe::WholeMap(rival_gates),
    },
    Shape {
        name: "closed-yard",
        about: |words| problem_words(words).shape_closed_yard(),
        min_side: MIN_SIDE_WITH_INSIDE,
        recipe: Recipe::WholeMap(closed_yard),
    },
];

pub(crate) const GENERATOR: Generator = Generator {
    sample: include_str!("../../problem/tests/sample.in"),
    traps: include_str!("../../problem/tests/traps.in"),
    corners: include_str!("../../problem/tests/corners.in"),
    shapes: SHAPES,
    // "longest" is one of the shapes that the kit gives to every problem.
    slowest_shapes: &["closed-yard", "longest", "rival-gates"],
    place_markers,
    make_valid,
};

fn place_markers(canvas: &mut Canvas, paint_terrain: Paint, placement: Placement) {
    let size = canvas.size();
    let has_inside = size.rows().min(size.cols()) >= MIN_SIDE_WITH_INSIDE;
    if !has_inside || placement == Placement::OnBorder {
        paint_terrain(canvas);
        let depths = canvas.distances(size.border());
        // The prisoner is on the border, or one step from it.
        let distance = canvas.rng.below(2) as u32;
        canvas.place(PRISONER, |cell| depths.get(cell) == Some(distance));
        place_guards(canvas);
        return;
    }

    canvas.paint_inside(paint_terrain);
    match placement {
        Placement::CutOff => cut_off(canvas),
        Placement::FarApart => {
            // This placement comes with `terrain::snake`, one corridor that starts in the first
            // cell inside the wall. The only gate is just above that cell.
            canvas.clear_cell(0, 1);
            place_deep(canvas, DEEPEST);
        }
        Placement::Anywhere | Placement::OnBorder => {
            let count = canvas.rng.within(1..=3);
            open_gates(canvas, count);
            place_deep(canvas, DEEPER_HALF);
        }
    }
    place_guards(canvas);
}

/// Walls up every shortest way but one, as the statement demands.
fn make_valid(map: &mut Grid) {
    for cell in unique::branch_cells(map) {
        map.set(cell, WALL);
    }
}

/// Opens a cell of the border that has floor beside it, this many times.
fn open_gates(canvas: &mut Canvas, count: usize) {
    for _ in 0..count {
        let border = canvas.size().border();
        let gates: Vec<_> = border.filter(|&cell| is_beside_floor(&canvas.grid, cell)).collect();
        if let Some(gate) = pick(canvas, &gates) {
            canvas.grid.set(gate, ALPHABET.floor);
        }
    }
}

fn is_beside_floor(map: &Grid, cell: Cell) -> bool {
    Direction::ALL.iter().any(|&step| ALPHABET.is_open(map[map.size().step(cell, step)]))
}

/// One of `cells`, if there are any. It draws a random number even if there are none: without that
/// call, all later numbers, and so the maps of stored seeds, would change.
fn pick(canvas: &mut Canvas, cells: &[Cell]) -> Option<Cell> {
    let index = canvas.rng.below(cells.len());
    cells.get(index).copied()
}

/// Puts the prisoner at `percent`% or more of the greatest depth. Returns his cell, and the depth
/// of every cell as it was before he was placed.
fn place_deep(canvas: &mut Canvas, percent: u64) -> (Cell, DistanceField) {
    let depths = canvas.distances(canvas.size().border());
    let deepest = canvas.farthest(&depths).map_or(0, |(distance, _)| distance);
    let min_depth = (u64::from(deepest) * percent).div_ceil(100) as u32;
    let is_deep = |cell| depths.get(cell).is_some_and(|depth| depth >= min_depth);
    let prisoner = canvas.place(PRISONER, is_deep);
    (prisoner, depths)
}

/// Turns some of the walls into guards, which changes no answer.
fn place_guards(canvas: &mut Canvas) {
    const PERCENTS: [usize; 3] = [0, 10, 40];
    let percent = PERCENTS[canvas.rng.below(PERCENTS.len())];
    for cell in canvas.size().cells() {
        if canvas.grid[cell] == WALL && canvas.rng.chance(percent) {
            canvas.grid.set(cell, GUARD);
        }
    }
}

/// Opens gates, and then builds a wall between the prisoner and the nearest one.
fn cut_off(canvas: &mut Canvas) {
    let size = canvas.size();
    // The prisoner needs at least one cell of floor.
    canvas.clear_cell(1, 1);
    let prisoner = canvas.place(PRISONER, |_| true);
    open_gates(canvas, 3);
    // An open corner is an exit too. While its two neighbours are walls, only a program that steps
    // diagonally gets there.
    canvas.clear_cell(0, 0);
    let field = canvas.distances([prisoner]);
    if let Some(nearest) = size.border().filter_map(|cell| field.get(cell)).min() {
        let nearest = nearest as usize;
        let radius = canvas.rng.within(nearest.div_ceil(2)..=nearest);
        canvas.wall_in(&field, radius as u32);
    }
}

/// A maze with up to three guards. Each stands on what was the shortest way until he came.
fn guards(canvas: &mut Canvas) {
    canvas.paint_inside(terrain::maze);
    open_gates(canvas, 4);
    let (prisoner, mut depths) = place_deep(canvas, DEEPER_HALF);
    for placed in 0..3 {
        let way = way_out(prisoner, &depths);
        let Some(post) = pick(canvas, &way) else { return };
        canvas.grid.set(post, GUARD);
        depths = canvas.distances(canvas.size().border());
        // The first guard may leave the prisoner without a way out. A later guard who does so is
        // taken away again.
        if depths.get(prisoner).is_none() && placed > 0 {
            canvas.grid.set(post, ALPHABET.floor);
            return;
        }
    }
}

/// The cells that the prisoner steps onto on a shortest way out. It is empty if he has none.
fn way_out(prisoner: Cell, depths: &DistanceField) -> Vec<Cell> {
    let mut way = Vec::new();
    let mut cell = prisoner;
    while let Some(nearer) = depths.downhill(cell).next() {
        way.push(nearer);
        cell = nearer;
    }
    way
}

/// There is no wall around this map, so its deepest cell has exits at similar distances.
fn rival_gates(canvas: &mut Canvas) {
    terrain::scatter(canvas);
    place_deep(canvas, DEEPEST);
    place_guards(canvas);
}

fn closed_yard(canvas: &mut Canvas) {
    canvas.paint_inside(terrain::open);
    canvas.place(PRISONER, |_| true);
}
