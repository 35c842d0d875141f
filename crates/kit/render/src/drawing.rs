//! An answer as a problem describes it, for every kind of picture.

use gridsearch::{Cell, CellMap, Direction, Size};

/// The two kinds of line in a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// The less important part, such as the player's walks.
    Light,
    /// The main part, such as the box's track.
    Heavy,
}

/// Cells to shade, such as all that can be reached when there is no answer.
pub struct Area {
    /// What the legend calls them.
    pub label: &'static str,
    /// Which they are.
    pub cells: CellMap<bool>,
}

impl Area {
    /// The cells for which `holds` is true.
    pub fn new(label: &'static str, size: Size, holds: impl Fn(Cell) -> bool) -> Self {
        let mut cells = CellMap::new(size, false);
        size.cells().for_each(|cell| cells[cell] = holds(cell));
        Self { label, cells }
    }
}

/// An answer, ready to be drawn on its map.
pub struct Drawing {
    /// The counts, such as "6 pushes, 28 moves".
    pub summary: String,
    /// Where the player starts.
    pub start: Cell,
    /// The player's steps. None of them leaves the map.
    pub steps: Vec<(Direction, Stroke)>,
    /// The start of an object that each heavy step pushes. The heavy line is then its track.
    pub pushed: Option<Cell>,
    /// What the legend calls the light line and the heavy line.
    pub labels: [&'static str; 2],
    /// Cells to shade.
    pub area: Option<Area>,
    /// The place of the first mistake.
    pub fault: Option<Cell>,
    /// The steps up to that mistake, if some follow it.
    pub steps_to_fault: Option<usize>,
}

/// One step of a drawn line.
#[derive(Clone, Copy)]
pub(super) struct Segment {
    pub(super) from: Cell,
    pub(super) direction: Direction,
    pub(super) stroke: Stroke,
}

impl Drawing {
    /// A drawing that has only a summary so far.
    pub fn new(summary: String, start: Cell, labels: [&'static str; 2]) -> Self {
        let (steps, pushed, area, fault, steps_to_fault) = Default::default();
        Self { summary, start, steps, pushed, labels, area, fault, steps_to_fault }
    }

    /// The lines to draw, in the order of the steps.
    pub(super) fn segments(&self, size: Size) -> impl Iterator<Item = Segment> {
        let (mut player, mut last_push) = (self.start, None);
        self.steps.iter().flat_map(move |&(direction, stroke)| {
            let own = Segment { from: player, direction, stroke };
            player = size.step(player, direction);
            let push = (self.pushed.is_some() && stroke == Stroke::Heavy).then_some(direction);
            let straight_on = std::mem::replace(&mut last_push, push) == push;
            if push.is_none() {
                return [Some(own), None].into_iter().flatten();
            }
            // The player's own line runs up to the object's track, and is hidden under it from there.
            let approach = (!straight_on).then_some(Segment { stroke: Stroke::Light, ..own });
            [approach, Some(Segment { from: player, ..own })].into_iter().flatten()
        })
    }
}
