//! The kinds of map that can be generated.

use gridsearch::{CellMap, Grid, Size};
use kit_words::{Phrase, Words};

use super::{Canvas, Orientation, Paint, Rng, terrain};
use crate::Problem;

/// Where a problem should put its markers, if the terrain allows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// So that there is an answer, and not a trivial one.
    Anywhere,
    /// So that the answer is as long as possible.
    FarApart,
    /// In the first or last row or column.
    OnBorder,
    /// So that there is no answer, but a small change would give one.
    CutOff,
}

impl Placement {
    /// Whether a marker may go on each cell of a map of this `size`.
    pub fn allowed_cells(self, size: Size) -> CellMap<bool> {
        if self != Self::OnBorder {
            return CellMap::new(size, true);
        }
        let mut allowed = CellMap::new(size, false);
        for cell in size.border() {
            allowed[cell] = true;
        }
        allowed
    }
}

/// The rows and the columns that a map must have. A missing one is chosen at random.
#[derive(Clone, Copy, Default)]
pub struct GivenSize {
    /// The number of rows, if it is fixed.
    pub rows: Option<usize>,
    /// The number of columns, if it is fixed.
    pub cols: Option<usize>,
}

/// A kind of map, which is made to expose one kind of mistake.
#[derive(Clone, Copy)]
pub struct Shape {
    /// Its name for `--shape`. No two shapes of a problem may have the same.
    pub name: &'static str,
    /// What it looks like and which mistakes it finds, for `--help`.
    pub about: Phrase,
    /// The fewest rows and columns that it needs. A smaller map gets `scatter` instead.
    pub min_side: usize,
    /// How its maps are painted.
    pub recipe: Recipe,
}

/// How the map of a shape is painted, on a canvas of at least [`Shape::min_side`] rows and columns.
#[derive(Clone, Copy)]
pub enum Recipe {
    /// The function paints only walls and floor. The problem's
    /// [`place_markers`](super::Generator::place_markers) calls it, and adds the markers.
    Terrain(Paint, Placement),
    /// The function paints everything, and must place each marker exactly once.
    WholeMap(Paint),
}

const SCATTER: Shape =
    Shape::common("scatter", terrain::scatter, Placement::Anywhere, Words::shape_scatter);

const LINE: &str = "line";

const COMMON: [Shape; 8] = [
    Shape::common("open", terrain::open, Placement::Anywhere, Words::shape_open),
    SCATTER,
    Shape::common("maze", terrain::maze, Placement::Anywhere, Words::shape_maze),
    Shape::common("rooms", terrain::rooms, Placement::Anywhere, Words::shape_rooms),
    Shape::common("longest", terrain::snake, Placement::FarApart, Words::shape_longest),
    Shape::common(LINE, terrain::line, Placement::Anywhere, Words::shape_line),
    Shape::common("no-answer", terrain::scatter, Placement::CutOff, Words::shape_no_answer),
    Shape::common("border", terrain::scatter, Placement::OnBorder, Words::shape_border),
];

impl Shape {
    const fn common(name: &'static str, paint: Paint, placement: Placement, about: Phrase) -> Self {
        Self { name, about, min_side: 1, recipe: Recipe::Terrain(paint, placement) }
    }

    /// The shapes that every problem has, and then those of this one.
    pub fn all(problem: &Problem) -> Vec<Self> {
        [&COMMON[..], problem.generator.shapes].concat()
    }

    /// A random one of those `shapes` that fit a map with this `side`.
    pub fn choose(shapes: &[Self], side: usize, rng: &mut Rng) -> Self {
        let fitting: Vec<_> = shapes.iter().filter(|shape| shape.min_side <= side).collect();
        *fitting[rng.below(fitting.len())]
    }

    /// Returns `[rows, cols]`. Those that are not `given` are chosen, usually between half of
    /// `side` and `side`, and one time in four as `side` itself. They exceed `side` only if the
    /// shape or the markers need more room.
    pub fn choose_size(
        &self,
        problem: &Problem,
        rng: &mut Rng,
        side: usize,
        given: GivenSize,
    ) -> [usize; 2] {
        let side = side.max(self.min_side);
        let min = if rng.chance(25) { side } else { (side / 2).max(self.min_side).max(2) };
        let mut chosen = [rng.within(min..=side), rng.within(min..=side)];
        if self.name == LINE {
            chosen = size_of_line(rng, side, chosen, given);
        }
        let [chosen_rows, chosen_cols] = chosen;
        let mut rows = given.rows.unwrap_or(chosen_rows);
        let mut cols = given.cols.unwrap_or(chosen_cols);

        // A side that is not given grows until each marker has a cell. If neither is given, the
        // longer one grows, so that a line stays a line.
        let markers = problem.format.alphabet.markers.len();
        if given.rows.is_none() && (given.cols.is_some() || rows > cols) {
            rows = rows.max(markers.div_ceil(cols));
        } else if given.cols.is_none() {
            cols = cols.max(markers.div_ceil(rows));
        }
        [rows, cols]
    }

    /// A valid map of this shape. `size` must have a cell for each marker.
    pub fn make(&self, problem: &Problem, rng: &mut Rng, size: Size) -> Grid {
        let shape = if size.rows().min(size.cols()) < self.min_side { &SCATTER } else { self };
        let orientation = Orientation::random(rng);
        let mut canvas = Canvas::new(orientation.size(size), problem.format.alphabet, rng);
        match shape.recipe {
            Recipe::Terrain(paint_terrain, placement) => {
                (problem.generator.place_markers)(&mut canvas, paint_terrain, placement);
            }
            Recipe::WholeMap(paint) => paint(&mut canvas),
        }
        let mut grid = orientation.apply(&canvas.grid);
        (problem.generator.make_valid)(&mut grid);
        grid
    }
}

/// Cuts the `chosen` rows and columns down to one row or one column, whichever suits those that
/// are `given`. One time in four, the line gets any length up to `side`.
fn size_of_line(rng: &mut Rng, side: usize, chosen: [usize; 2], given: GivenSize) -> [usize; 2] {
    let is_one_row = match (given.rows, given.cols) {
        (Some(rows), None) => rows <= 1,
        (None, Some(cols)) => cols != 1,
        _ => rng.below(2) == 0,
    };
    let [rows, cols] = chosen;
    let mut length = if is_one_row { cols } else { rows };
    if rng.chance(25) {
        length = rng.within(1..=side);
    }
    if is_one_row { [1, length] } else { [length, 1] }
}
