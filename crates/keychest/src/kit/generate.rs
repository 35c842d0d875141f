//! Where the markers go, and this problem's own shapes.
//!
//! People store seeds, so a shape that has been released must keep making the same maps.

use gridsearch::{Cell, DistanceField};
use kit_problem::generate::{Canvas, Generator, Paint, Placement, Recipe, Shape, terrain};

use crate::kit::problem_words;
use crate::parse::{ALPHABET, CHEST, KEY, START};

/// A maze with this many rows and columns is a corridor of 7 cells, enough for [`line_up`].
const MIN_MAZE_SIDE: usize = 3;

const SHAPES: &[Shape] = &[
    Shape {
        name: "chest-in-the-way",
        about: |words| problem_words(words).shape_chest_in_the_way(),
        min_side: MIN_MAZE_SIDE,
        recipe: Recipe::WholeMap(chest_in_the_way),
    },
    Shape {
        name: "backtrack",
        about: |words| problem_words(words).shape_backtrack(),
        min_side: MIN_MAZE_SIDE,
        recipe: Recipe::WholeMap(backtrack),
    },
];

pub(crate) const GENERATOR: Generator = Generator {
    sample: include_str!("../../problem/tests/sample.in"),
    traps: include_str!("../../problem/tests/traps.in"),
    corners: include_str!("../../problem/tests/corners.in"),
    shapes: SHAPES,
    // This is one of the shapes that the kit gives to every problem.
    slowest_shapes: &["longest"],
    place_markers,
    // The statement allows any walls, so every room is valid already.
    make_valid: |_| (),
};

/// Places one marker, and then the other two at a distance from it that suits the `placement`.
fn place_markers(canvas: &mut Canvas, paint_terrain: Paint, placement: Placement) {
    paint_terrain(canvas);
    let size = canvas.size();
    let allowed = placement.allowed_cells(size);

    let mut markers = [KEY, START, CHEST];
    let first = if placement == Placement::FarApart {
        // This placement comes with `terrain::snake`, one corridor that starts in the first cell.
        // With the key there, and the others at the far end, the route walks it twice.
        canvas.place(KEY, |cell| cell == size.cell(0, 0))
    } else {
        // Any of the three may be the one that is cut off.
        let chosen = canvas.rng.below(markers.len());
        markers.swap(0, chosen);
        canvas.place(markers[0], |cell| allowed[cell])
    };

    let from_first = canvas.distances([first]);
    let farthest = canvas.farthest(&from_first).map_or(0, |(distance, _)| distance);
    let min_distance = match placement {
        Placement::FarApart => farthest.saturating_sub(1),
        // This leaves room for a wall between the markers.
        Placement::CutOff => 2,
        Placement::Anywhere | Placement::OnBorder => 1,
    };
    let is_wanted = |cell| {
        allowed[cell] && from_first.get(cell).is_some_and(|distance| distance >= min_distance)
    };
    let second = canvas.place(markers[1], is_wanted);
    canvas.place(markers[2], is_wanted);

    if placement == Placement::CutOff {
        cut_off(canvas, first, second, &from_first);
    }
}

/// Builds a ring of walls around `first` that leaves `second` outside, if there is room for one.
fn cut_off(canvas: &mut Canvas, first: Cell, second: Cell, from_first: &DistanceField) {
    let Some(distance @ 2..) = from_first.get(second) else { return };
    let radius = canvas.rng.within(1..=distance as usize - 1) as u32;
    canvas.wall_in(from_first, radius);

    // If the third marker is on the ring, it is a gap. A second ring just inside closes the gap.
    // Where there is no room inside, that ring goes just outside, and `second` may then be a gap in
    // it, so that the room has an answer after all.
    let has_gap = canvas.distances([first]).get(second).is_some();
    if has_gap {
        let next_radius = if radius == 1 { 2 } else { radius - 1 };
        canvas.wall_in(from_first, next_radius);
    }
}

fn chest_in_the_way(canvas: &mut Canvas) {
    line_up(canvas, [START, CHEST, KEY]);
}

fn backtrack(canvas: &mut Canvas) {
    line_up(canvas, [KEY, START, CHEST]);
}

/// Paints a maze without cycles, and puts `middle` on the only route from `first` to `last`.
fn line_up(canvas: &mut Canvas, [first, middle, last]: [u8; 3]) {
    terrain::tree(canvas);
    let from = canvas.place(first, |_| true);
    let field = canvas.distances([from]);
    // Two steps leave room for the middle marker. The maze has at least 7 connected cells, and only
    // 4 can be next to `from`, so there is always such a cell.
    let to = canvas.place(last, |cell| field.get(cell).is_some_and(|distance| distance >= 2));

    let mut between = Vec::new();
    let mut cell = to;
    while let Some(nearer) = field.downhill(cell).next() {
        cell = nearer;
        if canvas.grid[cell] == ALPHABET.floor {
            between.push(cell);
        }
    }
    // `to` is at least two steps from `from`, so `between` is not empty.
    let cell = between[canvas.rng.below(between.len())];
    canvas.grid.set(cell, middle);
}
