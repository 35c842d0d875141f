//! A record of a breadth-first search, which a page plays one frame at a time.
//!
//! States are only ever added to one list. The queue is always a range of that list, so a frame
//! needs only a few indices and a sentence.

use std::collections::BTreeMap;

use gridsearch::{Cell, Direction, Size};
use kit_core::Language;
use kit_core::words::counted;
use serde::Serialize;

use super::labels::DIRECTIONS;
use super::{Phrase, cell_index, translate};

/// A larger map gets a frame for each layer, not for each step.
const STEPWISE_CELLS: usize = 900;
/// With more frames than this, some are skipped.
const MOST_FRAMES: usize = 20_000;

/// The position of a state in the list of all states.
pub type StateId = usize;

/// A value for the placeholders `{0}`, `{1}`, ... of a [`Phrase`].
#[derive(Clone, Copy)]
pub enum Value {
    /// A plain number.
    Number(u32),
    /// A number with its English noun. The Chinese phrase has its own noun.
    Count(usize, &'static str),
    /// A row and a column.
    Cell(Cell),
    /// A point of the compass.
    Side(Direction),
}

/// What a frame points at and says.
#[derive(Clone, Copy)]
pub struct Caption<'a> {
    /// The state whose route is drawn.
    pub current: Option<StateId>,
    /// A second state, whose route is drawn dashed.
    pub earlier: Option<StateId>,
    /// What has just happened.
    pub phrase: &'static Phrase,
    /// The values for the phrase.
    pub values: &'a [Value],
}

impl<'a> Caption<'a> {
    /// A caption with at most one route.
    pub fn new(current: Option<StateId>, phrase: &'static Phrase, values: &'a [Value]) -> Self {
        Self { current, earlier: None, phrase, values }
    }
}

/// The first state of this search, the queue's head and tail, the caption's two states, the index
/// of its phrase, and its values. It is a tuple because a page has thousands.
type Frame = (StateId, StateId, StateId, Option<StateId>, Option<StateId>, usize, Vec<String>);

/// The queue of a search, which remembers everything that passes through it.
#[derive(Serialize)]
pub struct Trace {
    /// Each state's cell.
    cells: Vec<usize>,
    /// How far back in the list each state's parent is; 0 for a start.
    parents: Vec<usize>,
    /// The player's cell and the moves so far, if the search is for a pushed object.
    players: Vec<(usize, u32)>,
    /// The states that a better arrival has replaced, each with that arrival.
    replaced: BTreeMap<StateId, StateId>,
    phrases: Vec<&'static str>,
    frames: Vec<Frame>,
    #[serde(skip)]
    first: StateId,
    #[serde(skip)]
    head: StateId,
    #[serde(skip)]
    size: Size,
    #[serde(skip)]
    language: Language,
}

impl Trace {
    /// The trace that `search` records.
    pub(super) fn record(size: Size, language: Language, search: impl FnOnce(&mut Self)) -> Self {
        let (cells, parents, players, replaced, phrases, frames) = Default::default();
        let (first, head) = (0, 0);
        let mut trace = Self {
            cells,
            parents,
            players,
            replaced,
            phrases,
            frames,
            first,
            head,
            size,
            language,
        };
        search(&mut trace);
        let last = trace.frames.pop();
        let stride = trace.frames.len() / MOST_FRAMES + 1;
        trace.frames = trace.frames.into_iter().step_by(stride).chain(last).collect();
        trace
    }

    /// Adds a state to the queue. A state without a parent starts a new search.
    pub fn enqueue(&mut self, cell: Cell, parent: Option<StateId>) -> StateId {
        let state = self.cells.len();
        if parent.is_none() {
            (self.first, self.head) = (state, state);
        }
        self.cells.push(cell_index(self.size, cell));
        self.parents.push(state - parent.unwrap_or(state));
        state
    }

    /// Says where the player is in the newest state, and how many moves he has made.
    pub fn add_player(&mut self, player: Cell, moves: u32) {
        self.players.push((cell_index(self.size, player), moves));
    }

    /// Removes `old` from the queue, because `new` is the same state with a better route.
    pub fn replace(&mut self, old: StateId, new: StateId) {
        self.replaced.insert(old, new);
    }

    /// The states in the queue, from front to back.
    pub fn queue(&self) -> impl Iterator<Item = StateId> {
        (self.head..self.cells.len()).filter(|state| !self.replaced.contains_key(state))
    }

    /// Takes the state at the front of the queue.
    pub fn dequeue(&mut self) -> Option<StateId> {
        let state = self.queue().next()?;
        self.head = state + 1;
        Some(state)
    }

    /// Whether the map is small enough for a frame after each step.
    pub fn is_stepwise(&self) -> bool {
        self.size.area() <= STEPWISE_CELLS
    }

    /// Adds a frame that shows the search as it is now.
    pub fn show(&mut self, Caption { current, earlier, phrase, values }: Caption) {
        let text = translate(phrase, self.language);
        let known = self.phrases.iter().position(|&known| known == text);
        let index = known.unwrap_or(self.phrases.len());
        self.phrases.extend(known.is_none().then_some(text));
        let values = values.iter().map(|&value| self.spell(value)).collect();
        self.frames.push((
            self.first,
            self.head,
            self.cells.len(),
            current,
            earlier,
            index,
            values,
        ));
    }

    fn spell(&self, value: Value) -> String {
        match value {
            Value::Number(number) => number.to_string(),
            Value::Count(count, noun) => {
                self.language.choose(counted(count, noun), count.to_string())
            }
            Value::Cell(cell) => {
                let (row, col) = self.size.position(cell);
                format!("({}, {})", row + 1, col + 1)
            }
            Value::Side(side) => translate(&DIRECTIONS[side as usize], self.language).to_owned(),
        }
    }
}
