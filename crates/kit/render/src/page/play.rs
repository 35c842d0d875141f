//! A search as the frames that the page plays.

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

/// The arrivals of all the parts of a search, in lists of small numbers to keep the page small.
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
    /// The clock at which each leaves the frontier, less its own index. Some never leave. The clock
    /// counts expansions, from the index of the part's first arrival.
    clocks: Vec<Option<isize>>,
    /// The arrivals that were replaced, each with the one that replaced it.
    replaced: BTreeMap<usize, usize>,
    parts: Vec<Part>,
    frames: Vec<Frame>,
}

/// One search of several.
#[derive(Serialize)]
struct Part {
    /// The index of its first arrival.
    first: usize,
    /// The open cells that it takes for closed.
    closed: Vec<usize>,
}

/// One picture of a search.
#[derive(Serialize)]
struct Frame {
    /// The index of the part that it shows.
    part: usize,
    /// The arrivals of that part exist up to this index.
    end: usize,
    /// Those whose clock is below this have left the frontier.
    clock: usize,
    /// The arrival whose route is drawn.
    current: Option<usize>,
    /// The arrival that `current` has just replaced, if it has.
    earlier: Option<usize>,
    caption: String,
}

impl Play {
    /// `closed` has the open cells that each part takes for closed, if any does.
    pub(super) fn new(
        narrator: &Narrator,
        search: &Search,
        title: Message,
        closed: &[Vec<Cell>],
    ) -> Self {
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

    /// The frame after `step`. Its caption tells of the replacements if there are any, and else of
    /// the arrival that leaves.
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

    /// The frame after `step`, if that finishes a layer that is shown.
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

    /// Adds a sentence about the entries that leave the queue in this `step`, besides the
    /// `announced` one.
    fn tell_of_dropped(&self, frame: &mut Frame, step: usize, announced: usize) {
        let arrivals = &self.trace.arrivals;
        let mut count = 0;
        for (index, arrival) in arrivals.iter().enumerate() {
            if index == announced || arrival.left_after != Some(step) {
                continue;
            }
            // The page hides an entry from the moment at which it is replaced.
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
