//! An answer as a problem describes it, for every kind of picture.

use gridsearch::{Cell, CellMap, Direction, Size};
use kit_words::{Message, Phrase, Sentence, Words};

use crate::Case;
use crate::check::Claim;

/// How a problem's answers are drawn.
pub struct Painter {
    /// Draws a best claim.
    pub draw_best: fn(&Case, &Claim) -> Drawing,
    /// Takes a best claim, and then somebody's. Draws the second, and marks its first mistake.
    pub draw_claim: fn(&Case, &Claim, &Claim) -> Drawing,
    /// What the legend calls a line.
    pub line_label: fn(&Words, Stroke) -> Message,
    /// Describes a step, given the heaviest line that it draws and the name of its direction.
    pub step_caption: fn(&Words, Stroke, &str) -> Message,
}

/// The two kinds of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    /// The less important part of a route.
    Light,
    /// The main part.
    Heavy,
}

/// What a piece does in one unit of time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// It stays where it is.
    Wait,
    /// It moves, and leaves a line.
    Draw(Direction, Stroke),
    /// It moves along a line that another piece has drawn.
    Follow(Direction),
}

impl Step {
    /// Where it moves.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Wait => None,
            Self::Draw(direction, _) | Self::Follow(direction) => Some(direction),
        }
    }
}

/// The way of one piece. It never leaves the map.
pub struct Track {
    /// What the legend calls the piece.
    pub label: Phrase,
    /// Where it starts.
    pub start: Cell,
    /// All tracks of a drawing have equally many steps.
    pub steps: Vec<Step>,
}

/// Cells to shade, such as all that can be reached when there is no answer.
pub struct Area {
    /// What the legend calls them.
    pub label: Phrase,
    /// Which they are.
    pub cells: CellMap<bool>,
}

impl Area {
    /// The cells for which `holds` is true.
    pub fn new(label: Phrase, size: Size, holds: impl Fn(Cell) -> bool) -> Self {
        let mut cells = CellMap::new(size, false);
        for cell in size.cells() {
            cells[cell] = holds(cell);
        }
        Self { label, cells }
    }
}

/// The first mistake in an answer.
#[derive(Clone, Copy)]
pub struct Mark {
    /// Its place.
    pub cell: Cell,
    /// The number of steps after which it shows.
    pub time: usize,
}

/// An answer, ready to be drawn on its map.
pub struct Drawing {
    /// Its counts.
    pub summary: Sentence,
    /// The first piece is drawn as a disc, and any other as a square.
    pub tracks: Vec<Track>,
    /// Cells to shade.
    pub area: Option<Area>,
    /// The first mistake.
    pub mark: Option<Mark>,
}

/// One step of a drawn line.
#[derive(Clone, Copy)]
pub struct Segment {
    /// Where it starts.
    pub from: Cell,
    /// Where it goes.
    pub direction: Direction,
    /// How it is drawn.
    pub stroke: Stroke,
}

impl Drawing {
    /// A drawing without an area or a mark.
    pub fn new(summary: Sentence, tracks: Vec<Track>) -> Self {
        Self { summary, tracks, area: None, mark: None }
    }

    /// The number of steps.
    pub fn duration(&self) -> usize {
        self.tracks.first().map_or(0, |track| track.steps.len())
    }

    /// The lines to draw, track by track.
    pub fn segments(&self, size: Size) -> impl Iterator<Item = Segment> {
        self.tracks.iter().flat_map(move |track| {
            let mut cell = track.start;
            track.steps.iter().filter_map(move |&step| {
                let from = cell;
                cell = size.step(from, step.direction()?);
                let Step::Draw(direction, stroke) = step else { return None };
                Some(Segment { from, direction, stroke })
            })
        })
    }
}
