//! Turns the marks on an answer's map, which are its letters `w`, back into steps. The checker, the
//! pictures and the symptoms use them.

use gridsearch::{Cell, Direction, DistanceField, Grid, Size};
use kit_problem::Case;
use kit_problem::check::Route;
use kit_words::escape::quoted;
use kit_words::{Sentence, sentence};

use crate::format::WAY;
use crate::kit::problem_words;
use crate::parse::{ALPHABET, GUARD, WALL};

/// The marks, followed from the prisoner to the border or as far as they go.
pub(crate) struct Trail {
    pub(crate) steps: Vec<Direction>,
    /// The map with those steps erased, so any mark that is left is an extra one.
    pub(crate) leftover: Grid,
    /// The first flaw that was found. It is `None` if the marks are exactly one way out on an
    /// unchanged map, even if that way is too long.
    pub(crate) flaw: Option<Flaw>,
}

/// A reason why a printed map is not the prison with one way out marked on it.
pub(crate) struct Flaw {
    pub(crate) cell: Cell,
    pub(crate) reason: Sentence,
}

impl Trail {
    /// Follows the marks of a `route` whose text is a map of the prison's size.
    pub(crate) fn follow(prison: &Case, route: &Route) -> Self {
        let size = prison.grid.size();
        let [prisoner] = prison.markers();
        let mut map = Grid::from_text(size, route.text.clone())
            .expect("only a map of the right size is read as a route");
        let change = first_change(&prison.grid, &map);

        // The search enters only marked cells, so the prisoner's cell needs a mark too.
        map.set(prisoner, WAY);
        let along_marks = DistanceField::new(&map, |symbol| symbol == WAY, [prisoner]);
        let exit = nearest_exit(&along_marks, size);
        let end = exit.unwrap_or_else(|| farthest_cell(&along_marks, size));
        let steps = erase_way_to(end, &along_marks, &mut map);

        let flaw = if change.is_some() {
            change
        } else if exit.is_none() {
            Some(way_breaks(size, end))
        } else {
            map.find(WAY).map(|stray| mark_not_needed(size, stray))
        };
        Self { steps, leftover: map, flaw }
    }
}

fn nearest_exit(field: &DistanceField, size: Size) -> Option<Cell> {
    let reached = size.border().filter(|&cell| field.get(cell).is_some());
    reached.min_by_key(|&cell| (field.get(cell), cell))
}

fn farthest_cell(field: &DistanceField, size: Size) -> Cell {
    let reached = size.cells().filter(|&cell| field.get(cell).is_some());
    reached.max_by_key(|&cell| (field.get(cell), cell)).expect("a field reaches its source")
}

/// Erases the marks on a shortest way from the source of `field` to `end`, and returns its steps.
fn erase_way_to(end: Cell, field: &DistanceField, map: &mut Grid) -> Vec<Direction> {
    let size = map.size();
    let mut steps = Vec::new();
    let mut cell = end;
    map.set(cell, ALPHABET.floor);
    while let Some(before) = field.downhill(cell).next() {
        let step = Direction::ALL.into_iter().find(|&step| size.step(before, step) == cell);
        steps.push(step.expect("the two cells are neighbours"));
        cell = before;
        map.set(cell, ALPHABET.floor);
    }
    steps.reverse();
    steps
}

/// The first cell of the `printed` map that has changed in another way than by a mark on floor.
fn first_change(original: &Grid, printed: &Grid) -> Option<Flaw> {
    let cell = original.size().cells().find(|&cell| {
        let is_mark_on_floor = printed[cell] == WAY && original[cell] == ALPHABET.floor;
        printed[cell] != original[cell] && !is_mark_on_floor
    })?;
    let (row, col) = original.size().position(cell);
    let old = original[cell];
    let new = printed[cell];
    let reason = sentence(move |words| match (old, new) {
        (WALL, WAY) => problem_words(words).through_wall(row + 1, col + 1),
        (GUARD, WAY) => problem_words(words).through_guard(row + 1, col + 1),
        _ => problem_words(words).map_changed(row + 1, col + 1, quoted(&[old]), quoted(&[new])),
    });
    Some(Flaw { cell, reason })
}

fn way_breaks(size: Size, cell: Cell) -> Flaw {
    let (row, col) = size.position(cell);
    Flaw { cell, reason: sentence(move |words| problem_words(words).way_breaks(row + 1, col + 1)) }
}

fn mark_not_needed(size: Size, cell: Cell) -> Flaw {
    let (row, col) = size.position(cell);
    Flaw {
        cell,
        reason: sentence(move |words| problem_words(words).mark_not_needed(row + 1, col + 1)),
    }
}
