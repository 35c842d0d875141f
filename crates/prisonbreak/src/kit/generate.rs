//! Where the prisoner and the gates go, and this problem's own shapes. A released shape never
//! changes.
//!
//! Most maps have a wall all around. A *gate* is a cell of floor in that wall.

use gridsearch::{Cell, Direction, DistanceField, Grid};
use kit_problem::generate::{Canvas, Generator, Paint, Placement, Shape, terrain};

use crate::kit::problem_words;
use crate::kit::unique;
use crate::parse::{ALPHABET, GUARD, PRISONER, WALL};

const SHAPES: &[Shape] = &[
    Shape::special("guards", 4, guards, |words| problem_words(words).shape_guards()),
    Shape::special("rival-gates", 4, rival_gates, |words| problem_words(words).shape_rival_gates()),
    Shape::special("closed-yard", 3, closed_yard, |words| problem_words(words).shape_closed_yard()),
];

pub(crate) const GENERATOR: Generator = Generator {
    sample: include_str!("../../problem/tests/sample.in"),
    traps: include_str!("../../problem/tests/traps.in"),
    corners: include_str!("../../problem/tests/corners.in"),
    shapes: SHAPES,
    slowest_shapes: &["closed-yard", "longest", "rival-gates"],
    place_markers,
    make_valid,
};

fn place_markers(canvas: &mut Canvas, terrain: Paint, placement: Placement) {
    let size = canvas.size();
    let has_inside = size.rows().min(size.cols()) >= 3;
    if !has_inside || placement == Placement::OnBorder {
        terrain(canvas);
        let exits = canvas.distances(size.border());
        // The prisoner is on the border, or one step from it.
        let distance = canvas.rng.below(2) as u32;
        canvas.place(PRISONER, |cell| exits.get(cell) == Some(distance));
        place_guards(canvas);
        return;
    }

    canvas.paint_inside(terrain);
    match placement {
        Placement::CutOff => cut_off(canvas),
        Placement::FarApart => {
            // A snake starts in the first cell inside.
            canvas.clear((0, 1), (0, 1));
            place_deep(canvas, 100);
        }
        Placement::Anywhere | Placement::OnBorder => {
            let count = canvas.rng.within(1..=3);
            open_gates(canvas, count);
            place_deep(canvas, 50);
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

/// One of `cells`, if there are any. It draws a random number even if there are none, and the
/// released shapes depend on that.
fn pick(canvas: &mut Canvas, cells: &[Cell]) -> Option<Cell> {
    let index = canvas.rng.below(cells.len());
    cells.get(index).copied()
}

/// Puts the prisoner at `percent`% or more of the largest distance from the gates. Returns his
/// cell, and the distances from the gates before he was placed.
fn place_deep(canvas: &mut Canvas, percent: u64) -> (Cell, DistanceField) {
    let exits = canvas.distances(canvas.size().border());
    let deepest = canvas.farthest(&exits).map_or(0, |(distance, _)| distance);
    let min_depth = (u64::from(deepest) * percent).div_ceil(100) as u32;
    let is_deep = |cell| exits.get(cell).is_some_and(|depth| depth >= min_depth);
    let prisoner = canvas.place(PRISONER, is_deep);
    (prisoner, exits)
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
    canvas.clear((1, 1), (1, 1));
    let prisoner = canvas.place(PRISONER, |_| true);
    open_gates(canvas, 3);
    // A corner is an exit too, but only a diagonal step would reach it.
    canvas.clear((0, 0), (0, 0));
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
    let (prisoner, mut exits) = place_deep(canvas, 50);
    for placed in 0..3 {
        let way = way_out(prisoner, &exits);
        let Some(post) = pick(canvas, &way) else { return };
        canvas.grid.set(post, GUARD);
        exits = canvas.distances(canvas.size().border());
        // Only the first guard may close the last way out.
        if exits.get(prisoner).is_none() && placed > 0 {
            canvas.grid.set(post, ALPHABET.floor);
            return;
        }
    }
}

/// The cells that the prisoner steps onto on a shortest way out. It is empty if he has none.
fn way_out(prisoner: Cell, exits: &DistanceField) -> Vec<Cell> {
    let mut way = Vec::new();
    let mut cell = prisoner;
    while let Some(nearer) = exits.downhill(cell).next() {
        way.push(nearer);
        cell = nearer;
    }
    way
}

/// There is no wall around this map, so its deepest cell has exits at similar distances.
fn rival_gates(canvas: &mut Canvas) {
    terrain::scatter(canvas);
    place_deep(canvas, 100);
    place_guards(canvas);
}

fn closed_yard(canvas: &mut Canvas) {
    canvas.paint_inside(terrain::open);
    canvas.place(PRISONER, |_| true);
}
