//! An answer as a problem describes it, for every kind of picture.

use gridsearch::{Cell, CellMap, Direction, Size};
use kit_words::{Message, Phrase, Sentence, Words};

use crate::Case;
use crate::check::Claim;

/// How a problem's answers are drawn. The terminal, the SVG picture and the page all use it.
pub struct Painter {
    /// Draws our own answer, `best`. If an answer states only a cost, this must find the route.
    pub draw_best: fn(case: &Case, best: &Claim) -> Drawing,
    /// Draws somebody's `claim`, and marks its first wrong step. The claim may be wrong in any way
    /// that can be read, and the tracks of the drawing must still stay on the map.
    pub draw_claim: fn(case: &Case, best: &Claim, claim: &Claim) -> Drawing,
    /// What the legend calls each kind of line.
    pub line_label: fn(words: &Words, stroke: Stroke) -> Message,
    /// The page's caption for one step, such as "Push the box north". Several pieces may draw a
    /// line in one step, and `heaviest` is the heaviest of those lines.
    pub step_caption: fn(words: &Words, heaviest: Stroke, direction_name: &str) -> Message,
}

/// The two kinds of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    /// The less important part of a route.
    Light,
    /// The main part.
    Heavy,
}

/// What a piece, such as a player or a box, does in one unit of time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// It stays where it is.
    Wait,
    /// It moves, and leaves a line.
    Draw(Direction, Stroke),
    /// It moves along a line that another piece has drawn, and leaves none of its own.
    Follow(Direction),
}

impl Step {
    /// The direction in which the piece moves, unless it waits.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Wait => None,
            Self::Draw(direction, _) | Self::Follow(direction) => Some(direction),
        }
    }
}

/// The way of one piece, which is anything that moves, such as a player. It must stay on the map.
pub struct Track {
    /// What the legend calls the piece.
    pub label: Phrase,
    /// The piece's cell before its first step.
    pub start: Cell,
    /// One step for each unit of time. All tracks of a drawing must have equally many.
    pub steps: Vec<Step>,
}

impl Track {
    /// The steps that leave a line.
    fn segments(&self, size: Size) -> impl Iterator<Item = Segment> {
        let mut cell = self.start;
        self.steps.iter().filter_map(move |&step| {
            let from = cell;
            cell = size.step(from, step.direction()?);
            let Step::Draw(direction, stroke) = step else { return None };
            Some(Segment { from, direction, stroke })
        })
    }
}

/// Cells to shade, such as all that can be reached when there is no answer.
pub struct Area {
    /// What the legend calls them.
    pub label: Phrase,
    /// Whether each cell of the map is shaded.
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

/// Where an answer first goes wrong.
#[derive(Clone, Copy)]
pub struct Mark {
    /// The cell that a picture points at.
    pub cell: Cell,
    /// The number of steps that are played before the mark appears.
    pub time: usize,
}

/// An answer, ready to be drawn on its map.
pub struct Drawing {
    /// The caption of the picture. It gives the counts of the answer, or says that there is no
    /// route.
    pub summary: Sentence,
    /// The pieces that move, if any. The first is drawn as a disc, and any other as a square.
    pub tracks: Vec<Track>,
    /// The cells to shade, if any.
    pub area: Option<Area>,
    /// Where the answer first goes wrong, if a cell can be named for that.
    pub mark: Option<Mark>,
}

/// One step of a drawn line.
#[derive(Clone, Copy)]
pub struct Segment {
    /// The cell at which it starts.
    pub from: Cell,
    /// The side on which it leaves that cell.
    pub direction: Direction,
    /// The kind of line that it is part of.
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
        self.tracks.iter().flat_map(move |track| track.segments(size))
    }
}
