//! A search as the frames that the page plays.
//!
//! An *arrival* is one entry of the search's queue, or *frontier*: a state, its cost, and its
//! parent. A search may have several *parts*, such as one to the key and one from there to the
//! chest. The page gets the arrivals of all the parts once, in one list. A [`Frame`] then needs
//! only a few numbers to say which of them exist, and which have left the frontier.

use std::collections::BTreeMap;

use gridsearch::Cell;
use kit_problem::search::{Search, SearchPart, Trace};
use kit_words::Message;
use serde::Serialize;

use super::cell_index;
use super::narrator::Narrator;

/// A layer is all the arrivals whose costs have the same first number. If a search is shown a layer
/// at a time and has more layers than this, some are skipped.
const MAX_LAYERS: i64 = 2000;

/// A whole search. Each property of the arrivals has its own list. Most are given as differences,
/// whose few digits keep the page small.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Play {
    title: String,
    /// The cell of each arrival's state.
    cells: Vec<usize>,
    /// The second cell of each state, and the second number of each cost. They are empty if the
    /// problem has none.
    second_cells: Vec<usize>,
    second_costs: Vec<i64>,
    /// How far back in the list each parent is; 0 for a start.
    parents: Vec<usize>,
    /// What each adds to the first number of its parent's cost.
    costs: Vec<i64>,
    /// The time at which each leaves the frontier, less its own index, or `None` if it never does.
    /// A time is the index of the part's first arrival, plus the part's expansions so far. So this
    /// is 0 as long as the arrivals are expanded in the order of the list.
    clocks: Vec<Option<isize>>,
    /// The index of each arrival that a cheaper one has replaced, with the index of that one.
    replaced: BTreeMap<usize, usize>,
    parts: Vec<Part>,
    frames: Vec<Frame>,
}

/// One part of a search.
#[derive(Serialize)]
struct Part {
    /// The index of its first arrival.
    first: usize,
    /// The open cells that it wrongly treats as obstacles.
    closed: Vec<usize>,
}

/// One picture of a search.
#[derive(Serialize)]
struct Frame {
    /// The index of the part that it shows.
    part: usize,
    /// The arrivals of that part exist up to this index, which is not included.
    end: usize,
    /// The frame's time, as [`Play::clocks`] counts it. An arrival with an earlier time has left
    /// the frontier.
    clock: usize,
    /// The arrival whose route is drawn.
    current: Option<usize>,
    /// The arrival that `current` has just replaced, if it has.
    earlier: Option<usize>,
    caption: String,
}

impl Play {
    pub(super) fn of_right_search(narrator: &Narrator, search: &Search) -> Self {
        Self::new(narrator, search, narrator.words.page_right_search(), &[])
    }

    /// `closed` has the open cells that each part wrongly treats as obstacles. It may be empty.
    pub(super) fn of_wrong_search(
        narrator: &Narrator,
        search: &Search,
        closed: &[Vec<Cell>],
    ) -> Self {
        Self::new(narrator, search, narrator.words.page_model_search(), closed)
    }

    fn new(narrator: &Narrator, search: &Search, title: Message, closed: &[Vec<Cell>]) -> Self {
        let mut play = Self { title: title.to_string(), ..Self::default() };
        for (part, SearchPart { introduction, trace }) in search.parts.iter().enumerate() {
            let first = play.cells.len();
            let closed = match closed.get(part) {
                Some(cells) => cells.iter().map(|&cell| cell_index(narrator.size, cell)).collect(),
                None => Vec::new(),
            };
            play.parts.push(Part { first, closed });
            play.add_arrivals(narrator, trace);
            let framer = Framer { narrator, trace, part, first };
            play.frames.extend(framer.frames(introduction(narrator.words)));
        }
        if let Some(last) = play.frames.last_mut() {
            let answer = (narrator.lesson.answer)(narrator.words, search);
            narrator.append(&mut last.caption, &answer);
        }
        play
    }

    fn add_arrivals(&mut self, narrator: &Narrator, trace: &Trace) {
        let first = self.cells.len();
        for (index, arrival) in trace.arrivals.iter().enumerate() {
            self.cells.push(cell_index(narrator.size, arrival.state.cell));
            if let Some(second) = arrival.state.second {
                self.second_cells.push(cell_index(narrator.size, second));
                self.second_costs.push(arrival.cost[1]);
            }
            self.parents.push(index - arrival.parent);
            self.costs.push(arrival.cost[0] - trace.arrivals[arrival.parent].cost[0]);
            self.clocks.push(arrival.left_after.map(|clock| clock as isize - index as isize));
            if let Some(old) = arrival.replaces {
                self.replaced.insert(first + old, first + index);
            }
        }
    }
}

/// Makes the frames of one part.
struct Framer<'a> {
    narrator: &'a Narrator<'a>,
    trace: &'a Trace,
    part: usize,
    /// The index that the part's first arrival has in the play.
    first: usize,
}

impl Framer<'_> {
    fn frames(&self, opening: Message) -> Vec<Frame> {
        // At the opening, only the start has arrived, and no step has been taken.
        let mut frames = vec![self.frame(1, 0, opening.to_string())];
        for step in 0..self.trace.expansions.len() {
            if self.narrator.is_stepwise {
                frames.push(self.of_step(step));
            } else if let Some(frame) = self.of_finished_layer(step) {
                frames.push(frame);
            }
        }
        frames.push(self.of_end());
        frames
    }

    /// A frame with this many `arrivals`, after this many `steps`.
    fn frame(&self, arrivals: usize, steps: usize, caption: String) -> Frame {
        Frame {
            part: self.part,
            end: self.first + arrivals,
            clock: self.first + steps,
            current: None,
            earlier: None,
            caption,
        }
    }

    /// The frame after the expansion with the index `step`. If that has found cheaper routes to
    /// known states, the caption tells of those. Otherwise it names the expanded arrival.
    fn of_step(&self, step: usize) -> Frame {
        let narrator = self.narrator;
        let Trace { arrivals, expansions, .. } = self.trace;
        let expansion = &expansions[step];
        let mut frame = self.frame(expansion.added.end, step + 1, String::new());
        for index in expansion.added.clone() {
            let new = &arrivals[index];
            let Some(old) = new.replaces else { continue };
            let sentence = narrator.words.step_replaces(
                narrator.state(new),
                narrator.cost(&arrivals[old]),
                narrator.cost(new),
            );
            narrator.append(&mut frame.caption, &sentence);
            frame.current.get_or_insert(self.first + index);
            frame.earlier.get_or_insert(self.first + old);
        }
        if frame.current.is_none() {
            let leaving = narrator.arrival(&arrivals[expansion.arrival]);
            frame.caption = narrator.words.step_expands(leaving, expansion.added.len()).to_string();
            frame.current = Some(self.first + expansion.arrival);
        }
        self.tell_of_dropped(&mut frame, step, expansion.arrival);
        frame
    }

    /// The frame after `step`, if that expands the last arrival of a layer. The next layer is then
    /// whole in the queue, and the frame shows it, unless it is one of those that are skipped.
    fn of_finished_layer(&self, step: usize) -> Option<Frame> {
        let Trace { arrivals, expansions, .. } = self.trace;
        let expansion = &expansions[step];
        let next_expansion = expansions.get(step + 1)?;
        let layer = arrivals[expansion.arrival].cost[0] + 1;
        let is_finished = arrivals[next_expansion.arrival].cost[0] == layer;
        let stride = arrivals.last()?.cost[0] / MAX_LAYERS + 1;
        if !is_finished || layer % stride != 0 {
            return None;
        }
        let waiting = &arrivals[expansion.arrival + 1..expansion.added.end];
        // A replacement is a second arrival at a state, so it is not counted.
        let count = waiting.iter().filter(|arrival| arrival.replaces.is_none()).count();
        let caption = self.narrator.words.layer_done(layer, count).to_string();
        Some(self.frame(expansion.added.end, step + 1, caption))
    }

    fn of_end(&self) -> Frame {
        let words = self.narrator.words;
        let Trace { arrivals, expansions, goal } = self.trace;
        let mut frame =
            self.frame(arrivals.len(), expansions.len() + 1, words.search_exhausted().to_string());
        if let Some(goal) = *goal {
            frame.caption = words.goal_found(self.narrator.arrival(&arrivals[goal])).to_string();
            frame.current = Some(self.first + goal);
            self.tell_of_dropped(&mut frame, expansions.len(), goal);
        }
        frame
    }

    /// Adds a sentence about the arrivals that the search takes from the queue in this `step`, and
    /// drops without expanding them. `announced` is the index of the one that it does expand, or
    /// that is the goal.
    fn tell_of_dropped(&self, frame: &mut Frame, step: usize, announced: usize) {
        let arrivals = &self.trace.arrivals;
        let mut count = 0;
        for (index, arrival) in arrivals.iter().enumerate() {
            if index == announced || arrival.left_after != Some(step) {
                continue;
            }
            // The page stops showing an arrival when it is replaced, so nobody sees that one leave.
            let is_replaced = arrivals.iter().any(|other| other.replaces == Some(index));
            if !is_replaced {
                count += 1;
            }
        }
        if count > 0 {
            self.narrator.append(&mut frame.caption, &self.narrator.words.entries_dropped(count));
        }
    }
}
