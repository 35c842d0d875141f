//! Where the markers go, and this problem's own shapes. A released shape never changes.

use gridsearch::{Cell, CellMap};
use kit_problem::generate::{Canvas, Generator, Paint, Placement, Shape, terrain};

use crate::kit::own;
use crate::parse::{ALPHABET, CHEST, KEY, START};

const SHAPES: &[Shape] = &[
    Shape::special("chest-in-the-way", 3, chest_in_the_way, |words| {
        own(words).shape_chest_in_the_way()
    }),
    Shape::special("backtrack", 3, backtrack, |words| own(words).shape_backtrack()),
];

pub(crate) const GENERATOR: Generator = Generator {
    sample: include_str!("../../problem/tests/sample.in"),
    traps: include_str!("../../problem/tests/traps.in"),
    corners: include_str!("../../problem/tests/corners.in"),
    shapes: SHAPES,
    slowest_shapes: &["longest"],
    place_markers,
    make_valid: |_| (),
};

fn place_markers(canvas: &mut Canvas, terrain: Paint, placement: Placement) {
    terrain(canvas);
    let size = canvas.size();
    let mut border = CellMap::new(size, false);
    for cell in size.border() {
        border[cell] = true;
    }
    let allowed = |cell| placement != Placement::OnBorder || border[cell];

    let mut markers = [KEY, START, CHEST];
    let first = match placement {
        // A snake starts in the first cell.
        Placement::FarApart => canvas.place(markers[0], |cell| cell == size.cell(0, 0)),
        _ => {
            // Any of the three may be the one that is cut off.
            markers.swap(0, canvas.rng.below(3));
            canvas.place(markers[0], allowed)
        }
    };
    let field = canvas.distances([first]);
    let farthest = canvas.farthest(&field).map_or(0, |(distance, _)| distance);
    let least = match placement {
        Placement::FarApart => farthest.saturating_sub(1),
        Placement::CutOff => 2,
        Placement::Anywhere | Placement::OnBorder => 1,
    };
    let wanted = |cell| allowed(cell) && field.get(cell).is_some_and(|distance| distance >= least);
    let second = canvas.place(markers[1], wanted);
    canvas.place(markers[2], wanted);

    if placement == Placement::CutOff
        && let Some(distance @ 2..) = field.get(second)
    {
        let ring = canvas.rng.within(1..=distance as usize - 1);
        canvas.wall_in(&field, ring as u32);
        // A marker on the ring is a gap in it; the next ring out or in may close that.
        if canvas.distances([first]).get(second).is_some() {
            canvas.wall_in(&field, if ring == 1 { 2 } else { ring as u32 - 1 });
        }
    }
}

fn chest_in_the_way(canvas: &mut Canvas) {
    line_up(canvas, [START, CHEST, KEY]);
}

fn backtrack(canvas: &mut Canvas) {
    line_up(canvas, [KEY, START, CHEST]);
}

/// Puts the markers along one corridor of a maze that has no cycles.
fn line_up(canvas: &mut Canvas, [first, middle, last]: [u8; 3]) {
    terrain::tree(canvas);
    let from = canvas.place(first, |_| true);
    let field = canvas.distances([from]);
    let to = canvas.place(last, |cell| field.get(cell) >= Some(2));
    let way: Vec<Cell> =
        std::iter::successors(Some(to), |&cell| field.downhill(cell).next()).collect();
    let between: Vec<_> =
        way.into_iter().filter(|&cell| canvas.grid[cell] == ALPHABET.floor).collect();
    let cell = between[canvas.rng.below(between.len())];
    canvas.grid.set(cell, middle);
}
