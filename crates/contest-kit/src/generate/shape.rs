//! The kinds of case that can be made, and the making of one.

use gridsearch::{Grid, Size};

use super::{Canvas, Dice, Painter, terrain};
use crate::{Case, Problem};

/// Where a problem should put its markers, as far as the terrain lets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// So that there is an answer, and not a trivial one.
    Anywhere,
    /// So that the answer is as long as can be.
    FarApart,
    /// In the first or last row or column.
    OnBorder,
    /// So that there is no answer, if only just.
    CutOff,
}

/// A shape of one problem's own, built to expose one kind of mistake.
pub struct Trap {
    /// What `--shape` calls it.
    pub name: &'static str,
    /// What it exposes, for `--help`.
    pub about: &'static str,
    /// The fewest rows and columns that it needs. A smaller map gets `scatter` instead.
    pub least_side: usize,
    /// Paints the terrain and places the markers.
    pub paint: Painter,
}

#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) least_side: usize,
    paint: Painter,
    /// `None` for a trap, which places its own markers.
    placement: Option<Placement>,
}

const fn common(
    name: &'static str,
    about: &'static str,
    paint: Painter,
    placement: Placement,
) -> Shape {
    Shape { name, about, least_side: 1, paint, placement: Some(placement) }
}

const SCATTER: Shape =
    common("scatter", "Random walls, sparse to dense", terrain::scatter, Placement::Anywhere);
const LINE: Shape = common(
    "line",
    "One row or column: swapped sizes, steps off the map",
    terrain::line,
    Placement::Anywhere,
);

const COMMON: [Shape; 8] = [
    common(
        "open",
        "Open floor: many equal routes, the largest searches",
        terrain::open,
        Placement::Anywhere,
    ),
    SCATTER,
    common("maze", "Corridors, dead ends and loops", terrain::maze, Placement::Anywhere),
    common("rooms", "Rooms joined by narrow doors", terrain::rooms, Placement::Anywhere),
    common(
        "longest",
        "The longest routes: small buffers, deep recursion",
        terrain::snake,
        Placement::FarApart,
    ),
    LINE,
    common("no-answer", "No answer, if only just", terrain::scatter, Placement::CutOff),
    common(
        "border",
        "Markers on the border: bounds off by one",
        terrain::scatter,
        Placement::OnBorder,
    ),
];

impl Shape {
    pub(crate) fn all<P: Problem>() -> Vec<Self> {
        let traps = P::TRAPS.iter().map(|&Trap { name, about, least_side, paint }| Self {
            name,
            about,
            least_side,
            paint,
            placement: None,
        });
        COMMON.into_iter().chain(traps).collect()
    }

    /// Rows and columns, where they are not given, for a map of up to `side` each way with room
    /// for `markers`. One time in four they are `side` itself.
    pub(crate) fn choose_size(
        &self,
        dice: &mut Dice,
        side: usize,
        given: [Option<usize>; 2],
        markers: usize,
    ) -> [usize; 2] {
        let side = side.max(self.least_side);
        let least = if dice.chance(25) { side } else { (side / 2).max(self.least_side).max(2) };
        let mut chosen = [(); 2].map(|()| dice.within(least..=side));
        if self.name == LINE.name {
            let thin = match given {
                [Some(rows), None] => usize::from(rows > 1),
                [None, Some(cols)] => usize::from(cols == 1),
                _ => dice.below(2),
            };
            chosen[thin] = 1;
            if dice.chance(25) {
                chosen[1 - thin] = dice.within(1..=side);
            }
        }
        let mut size = [0, 1].map(|axis| given[axis].unwrap_or(chosen[axis]));
        let free = [0, 1].into_iter().filter(|&axis| given[axis].is_none());
        if let Some(longer) = free.max_by_key(|&axis| size[axis]) {
            size[longer] = size[longer].max(markers.div_ceil(size[1 - longer]));
        }
        size
    }

    /// A case that keeps the statement's promises. `size` must have a cell for each marker.
    pub(crate) fn make<P: Problem>(&self, dice: &mut Dice, size: Size) -> Case {
        let shape = if size.rows().min(size.cols()) < self.least_side { &SCATTER } else { self };
        let [transposed, flip_rows, flip_cols] = [(); 3].map(|()| dice.chance(50));
        let painted = if transposed { Size::new(size.cols(), size.rows()) } else { size };
        let mut canvas = Canvas::new(painted, P::FORMAT, dice);
        match shape.placement {
            Some(placement) => P::furnish(&mut canvas, shape.paint, placement),
            None => (shape.paint)(&mut canvas),
        }
        let mut grid = Grid::from_fn(size, |row, col| {
            let row = if flip_rows { size.rows() - 1 - row } else { row };
            let col = if flip_cols { size.cols() - 1 - col } else { col };
            canvas.grid[if transposed { painted.cell(col, row) } else { painted.cell(row, col) }]
        });
        P::keep_promise(&mut grid);
        Case::new(grid, P::FORMAT).expect("a shape places every marker")
    }
}
