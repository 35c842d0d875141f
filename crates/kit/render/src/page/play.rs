//! A search as the frames that the page plays.

use std::collections::BTreeMap;

use gridsearch::{Cell, Size};
use kit_problem::search::{Arrival, Expansion, Lesson, Search, Trace};
use kit_words::{Message, Words};
use serde::Serialize;

use super::cell_index;

/// If a search is shown a layer at a time and has more layers, some are skipped.
const MOST_LAYERS: usize = 2000;

/// One picture of a search. It is a tuple because a page has thousands.
///
/// The arrivals from the first number up to the second exist so far. Those whose clock is below the
/// third have left the frontier. Then come the arrival whose route is drawn, the arrival that it
/// has replaced, and the caption.
type Frame = (usize, usize, usize, Option<usize>, Option<usize>, String);

/// The arrivals of all the parts of a search, in lists of small numbers to keep the page small.
#[derive(Default, Serialize)]
pub(super) struct Play {
    title: String,
    cells: Vec<usize>,
    /// The second cell of each state, and the second number of each cost, if the problem has them.
    seconds: Vec<(Option<usize>, i64)>,
    /// How far back in the list each parent is; 0 for a start.
    parents: Vec<usize>,
    /// What each adds to the first number of its parent's cost.
    costs: Vec<i64>,
    /// When each leaves the frontier, less its own index. Some never do.
    clocks: Vec<Option<isize>>,
    /// The arrivals that were replaced, each with the one that replaced it.
    replaced: BTreeMap<usize, usize>,
    frames: Vec<Frame>,
}

/// Puts a search into words.
#[derive(Clone, Copy)]
pub(super) struct Narrator<'a> {
    pub(super) lesson: &'a Lesson,
    pub(super) words: &'a Words,
    pub(super) size: Size,
    /// Whether each expansion gets a frame. A part then has two more: its opening and its end.
    pub(super) is_stepwise: bool,
}

impl Narrator<'_> {
    pub(super) fn play(&self, search: &Search, is_model: bool) -> Play {
        let title =
            if is_model { self.words.page_model_search() } else { self.words.page_right_search() };
        let mut play = Play { title: title.to_string(), ..Play::default() };
        let has_seconds = search
            .parts
            .iter()
            .flat_map(|(_, trace)| &trace.arrivals)
            .any(|it| it.state.second.is_some());
        for (opening, trace) in &search.parts {
            let first = play.cells.len();
            for (index, arrival) in trace.arrivals.iter().enumerate() {
                play.cells.push(cell_index(self.size, arrival.state.cell));
                let second = arrival.state.second.map(|cell| cell_index(self.size, cell));
                play.seconds.extend(has_seconds.then_some((second, arrival.cost[1])));
                play.parents.push(index - arrival.parent);
                play.costs.push(arrival.cost[0] - trace.arrivals[arrival.parent].cost[0]);
                play.clocks.push(arrival.left_after.map(|clock| clock as isize - index as isize));
                play.replaced.extend(arrival.replaces.map(|old| (first + old, first + index)));
            }
            let frames = self.frames(opening(self.words), trace).into_iter();
            let shift = |index: Option<usize>| index.map(|index| first + index);
            play.frames.extend(frames.map(|(_, end, clock, current, earlier, caption)| {
                (first, first + end, first + clock, shift(current), shift(earlier), caption)
            }));
        }
        if let Some((.., caption)) = play.frames.last_mut() {
            *caption += &format!(
                "{}{}",
                self.words.sentence_separator(),
                (self.lesson.answer)(self.words, search)
            );
        }
        play
    }

    fn frames(&self, opening: Message, trace: &Trace) -> Vec<Frame> {
        let Trace { arrivals, expansions, goal } = trace;
        let mut frames = vec![(0, 1, 0, None, None, opening.to_string())];
        let stride = arrivals.last().map_or(0, |last| last.cost[0]) / MOST_LAYERS as i64 + 1;
        for (index, expansion) in expansions.iter().enumerate() {
            let (end, layer) = (expansion.added.end, arrivals[expansion.arrival].cost[0] + 1);
            let next_layer = expansions.get(index + 1).map(|next| arrivals[next.arrival].cost[0]);
            if self.is_stepwise {
                let (current, earlier, caption) = self.step(trace, expansion);
                let caption = caption + &self.dropped(trace, index, expansion.arrival);
                frames.push((0, end, index + 1, Some(current), earlier, caption));
            } else if next_layer == Some(layer) && layer % stride == 0 {
                let frontier =
                    arrivals[expansion.arrival + 1..end].iter().filter(|it| it.replaces.is_none());
                frames.push((
                    0,
                    end,
                    index + 1,
                    None,
                    None,
                    self.words.layer_done(layer, frontier.count()).to_string(),
                ));
            }
        }
        let ending = match goal {
            Some(goal) => {
                self.words.goal_found(self.arrival(&arrivals[*goal])).to_string()
                    + &self.dropped(trace, expansions.len(), *goal)
            }
            None => self.words.search_exhausted().to_string(),
        };
        frames.push((0, arrivals.len(), expansions.len() + 1, *goal, None, ending));
        frames
    }

    /// The arrival to draw, the one that it replaces, and the caption.
    fn step(
        &self,
        Trace { arrivals, .. }: &Trace,
        expansion: &Expansion,
    ) -> (usize, Option<usize>, String) {
        let replaced =
            expansion.added.clone().filter_map(|new| Some((new, arrivals[new].replaces?)));
        let Some((new, old)) = replaced.clone().next() else {
            let leaving = self.arrival(&arrivals[expansion.arrival]);
            return (
                expansion.arrival,
                None,
                self.words.expansion(leaving, expansion.added.len()).to_string(),
            );
        };
        let captions = replaced.map(|(new, old)| {
            let (new, old) = (&arrivals[new], &arrivals[old]);
            self.words.replacement(self.state(new), self.cost(old), self.cost(new)).to_string()
        });
        (new, Some(old), Vec::from_iter(captions).join(&self.words.sentence_separator()))
    }

    /// A sentence about the entries that leave the queue at this `clock`, besides the `announced` one.
    fn dropped(&self, Trace { arrivals, .. }: &Trace, clock: usize, announced: usize) -> String {
        let leaving = (0..arrivals.len())
            .filter(|&it| it != announced && arrivals[it].left_after == Some(clock));
        // An entry that was replaced is no longer shown.
        match leaving.filter(|&old| arrivals.iter().all(|new| new.replaces != Some(old))).count() {
            0 => String::new(),
            count => {
                format!("{}{}", self.words.sentence_separator(), self.words.entries_dropped(count))
            }
        }
    }

    pub(super) fn arrival(&self, arrival: &Arrival) -> String {
        self.words.state_with_cost(self.state(arrival), self.cost(arrival)).to_string()
    }

    pub(super) fn state(&self, Arrival { state, .. }: &Arrival) -> String {
        let name = |cell: Cell| {
            let (row, col) = self.size.position(cell);
            format!("({}, {})", row + 1, col + 1)
        };
        (self.lesson.state)(
            self.words,
            &name(state.cell),
            &state.second.map(name).unwrap_or_default(),
        )
        .to_string()
    }

    pub(super) fn cost(&self, Arrival { cost, .. }: &Arrival) -> String {
        (self.lesson.cost)(self.words, &cost[0].to_string(), &cost[1].to_string()).to_string()
    }
}
