//! The first frame in which a search with a mistake differs from the right search.
//!
//! Every sentence is computed from the two recorded searches, and from the cells that the page
//! draws. Nothing is said because of what a mistake usually does.
//!
//! An *arrival* is one entry of a search's queue, or *frontier*. A *walk* is the way of a state's
//! second cell from one state to the next, such as a player's way round a box between two pushes.
//! Here `ours` always belongs to the right search, and `theirs` to the wrong one.

use gridsearch::{Cell, Direction};
use kit_problem::mistakes::Model;
use kit_problem::search::{Arrival, Search, Trace};
use kit_problem::{Alphabet, Case};
use kit_words::Message;
use serde::Serialize;

use super::cell_index;
use super::narrator::Narrator;

/// Where and how the two searches first differ, as the page shows it.
#[derive(Serialize)]
pub(super) struct Difference {
    /// The index of the frame, which is the same in both searches.
    frame: usize,
    /// The cell to point at.
    cell: Option<usize>,
    text: String,
    /// The cells of the walk to the state in question, in the right search and in the wrong one.
    walks: [Vec<usize>; 2],
}

/// Compares the search of a model with the right one, on one case.
pub(super) struct Comparison<'a> {
    pub(super) narrator: Narrator<'a>,
    pub(super) case: &'a Case,
    pub(super) alphabet: &'a Alphabet,
    pub(super) model: &'a Model,
    /// For each part of the wrong search, the open cells that it wrongly treats as obstacles.
    pub(super) closed: &'a [Vec<Cell>],
}

/// The first event in which two searches differ.
struct Parting<'a> {
    /// The arrival in question, in each search that has one.
    right: Option<&'a Arrival>,
    wrong: Option<&'a Arrival>,
    /// Whether the searches differ in how they reach that arrival, so that its walks are shown.
    shows_walks: bool,
    text: Message,
}

impl<'a> Parting<'a> {
    /// The searches differ in which arrival they take from the frontier, now or later.
    fn in_taking(right: Option<&'a Arrival>, wrong: Option<&'a Arrival>, text: Message) -> Self {
        Self { right, wrong, shows_walks: false, text }
    }

    /// The searches differ in whether an arrival enters the frontier, or at what cost.
    fn in_adding(right: Option<&'a Arrival>, wrong: Option<&'a Arrival>, text: Message) -> Self {
        Self { right, wrong, shows_walks: true, text }
    }
}

/// What a search does in one frame after its opening.
#[derive(Clone, Copy)]
enum Event<'a> {
    /// It takes the first arrival from the frontier, and adds the others.
    Expands(&'a Arrival, &'a [Arrival]),
    ReachesGoal(&'a Arrival),
    /// Its frontier is empty, and it has found no goal.
    RunsOut,
}

fn event(trace: &Trace, step: usize) -> Event<'_> {
    let Trace { arrivals, expansions, goal } = trace;
    match (expansions.get(step), goal) {
        (Some(expansion), _) => {
            Event::Expands(&arrivals[expansion.arrival], &arrivals[expansion.added.clone()])
        }
        (None, Some(goal)) => Event::ReachesGoal(&arrivals[*goal]),
        (None, None) => Event::RunsOut,
    }
}

impl Comparison<'_> {
    /// The frames are counted as in a play that goes step by step: each part of a search has one
    /// for its opening, one for each expansion, and one for its end.
    pub(super) fn first_difference(&self, right: &Search, wrong: &Search) -> Option<Difference> {
        let mut frame = 0;
        for part in 0..right.parts.len().min(wrong.parts.len()) {
            let ours = &right.parts[part].trace;
            let theirs = &wrong.parts[part].trace;
            if let Some(parting) = self.in_start(ours, theirs) {
                return Some(self.describe(frame, part, parting, ours, theirs));
            }
            frame += 1;
            for step in 0..=ours.expansions.len() {
                if let Some(parting) = self.in_step(event(ours, step), event(theirs, step)) {
                    return Some(self.describe(frame, part, parting, ours, theirs));
                }
                frame += 1;
            }
        }
        self.in_answer(frame, right, wrong)
    }

    /// The difference between searches that were the same for this many `frames`, after which at
    /// least one has ended. Either the other has a further part, or only their answers can differ.
    fn in_answer(&self, frames: usize, right: &Search, wrong: &Search) -> Option<Difference> {
        let Narrator { words, lesson, .. } = self.narrator;
        let our_answer = (lesson.answer)(words, right);
        let their_answer = (lesson.answer)(words, wrong);
        let (frame, text) = if right.parts.len() < wrong.parts.len() {
            (frames, words.differs_searches_again(&*our_answer))
        } else if right.parts.len() > wrong.parts.len() {
            (frames, words.differs_searches_no_more(&*their_answer))
        } else if right.cost != wrong.cost {
            (frames - 1, words.differs_in_answer(&*our_answer, &*their_answer))
        } else {
            return None;
        };
        Some(Difference { frame, cell: None, text: text.to_string(), walks: Default::default() })
    }

    fn in_start<'t>(&self, ours: &'t Trace, theirs: &'t Trace) -> Option<Parting<'t>> {
        let narrator = &self.narrator;
        let right = &ours.arrivals[0];
        let wrong = &theirs.arrivals[0];
        if right.state == wrong.state {
            return None;
        }
        let text = narrator.words.differs_in_start(narrator.state(right), narrator.state(wrong));
        Some(Parting::in_taking(Some(right), Some(wrong), text))
    }

    /// How two searches, which were the same so far, differ in one step.
    fn in_step<'t>(&self, ours: Event<'t>, theirs: Event<'t>) -> Option<Parting<'t>> {
        use Event::{Expands, ReachesGoal, RunsOut};
        let words = self.narrator.words;
        let name = |arrival| self.narrator.arrival(arrival);
        let (right, wrong, text) = match (ours, theirs) {
            (Expands(right, our_new), Expands(wrong, their_new)) if is_same(right, wrong) => {
                return self.in_new_arrivals(our_new, their_new);
            }
            (ReachesGoal(right), ReachesGoal(wrong)) if is_same(right, wrong) => return None,
            (RunsOut, RunsOut) => return None,
            (Expands(right, _), Expands(wrong, _)) => {
                (Some(right), Some(wrong), words.differs_in_order(name(right), name(wrong)))
            }
            (ReachesGoal(right), ReachesGoal(wrong)) => {
                (Some(right), Some(wrong), words.differs_in_end(name(right), name(wrong)))
            }
            (ReachesGoal(right), Expands(wrong, _)) => {
                (Some(right), Some(wrong), words.differs_goes_on(name(right), name(wrong)))
            }
            (Expands(right, _), ReachesGoal(wrong)) => {
                (Some(right), Some(wrong), words.differs_stops(name(wrong), name(right)))
            }
            (Expands(right, _) | ReachesGoal(right), RunsOut) => {
                (Some(right), None, words.differs_wrong_runs_out(name(right)))
            }
            (RunsOut, Expands(wrong, _) | ReachesGoal(wrong)) => {
                (None, Some(wrong), words.differs_right_runs_out(name(wrong)))
            }
        };
        Some(Parting::in_taking(right, wrong, text))
    }

    /// How the arrivals differ that both searches add when they expand the same one.
    fn in_new_arrivals<'t>(
        &self,
        ours: &'t [Arrival],
        theirs: &'t [Arrival],
    ) -> Option<Parting<'t>> {
        let narrator = &self.narrator;
        let words = narrator.words;
        for right in ours {
            let wrong = theirs.iter().find(|other| other.state == right.state);
            let text = match wrong {
                Some(wrong) if wrong.cost == right.cost => continue,
                Some(wrong) => words.differs_in_cost(
                    narrator.state(right),
                    narrator.cost(right),
                    narrator.cost(wrong),
                ),
                None if right.replaces.is_some() => {
                    words.differs_keeps_first(narrator.arrival(right))
                }
                None => words.differs_missing(narrator.arrival(right)),
            };
            return Some(Parting::in_adding(Some(right), wrong, text));
        }
        for wrong in theirs {
            if ours.iter().all(|right| right.state != wrong.state) {
                let text = words.differs_extra(narrator.arrival(wrong));
                return Some(Parting::in_adding(None, Some(wrong), text));
            }
        }
        // Both add the same states. If the order differs, they will take them in different orders.
        let (right, wrong) =
            ours.iter().zip(theirs).find(|(right, wrong)| right.state != wrong.state)?;
        let text = words.differs_in_adding(narrator.arrival(right), narrator.arrival(wrong));
        Some(Parting::in_taking(Some(right), Some(wrong), text))
    }

    /// Adds the walks to a `parting`, and a sentence about its cause if one can be seen on the map.
    fn describe(
        &self,
        frame: usize,
        part: usize,
        parting: Parting,
        ours: &Trace,
        theirs: &Trace,
    ) -> Difference {
        let narrator = &self.narrator;
        let Parting { right, wrong, shows_walks, text } = parting;
        let mut text = text.to_string();
        let mut our_walk = Vec::new();
        let mut their_walk = Vec::new();
        if shows_walks {
            if let Some(right) = right {
                let from = ours.arrivals[right.parent].state;
                our_walk = (narrator.lesson.walk)(self.case, [from, right.state]);
            }
            let mut reason = None;
            if let Some(wrong) = wrong {
                let from = theirs.arrivals[wrong.parent].state;
                let walk = self.model.walk.as_deref().unwrap_or(&narrator.lesson.walk);
                their_walk = walk(self.case, [from, wrong.state]);
                reason = self.forbidden_step(from.cell, wrong.state.cell, &their_walk);
            }
            if reason.is_none()
                && let Some(right) = right
            {
                reason = self.closed_cell(part, right, &our_walk);
            }
            if let Some(reason) = reason {
                narrator.append(&mut text, &reason);
            }
        }
        Difference {
            frame,
            cell: wrong.or(right).map(|arrival| cell_index(narrator.size, arrival.state.cell)),
            text,
            walks: [self.indices(&our_walk), self.indices(&their_walk)],
        }
    }

    /// Names a cell that the right search needs for `arrival`, and that the wrong one treats as an
    /// obstacle.
    fn closed_cell(&self, part: usize, arrival: &Arrival, walk: &[Cell]) -> Option<Message> {
        let closed = self.closed.get(part)?;
        let mut needed = vec![arrival.state.cell];
        if let Some(second) = arrival.state.second {
            needed.push(second);
        }
        needed.extend_from_slice(walk);
        let cell = needed.into_iter().find(|cell| closed.contains(cell))?;
        Some(self.narrator.words.because_closed(self.narrator.cell(cell)))
    }

    /// Names the first illegal step by which the wrong search reaches a state. The second cell goes
    /// along `walk`, which is listed from its end to its start. Then the state's own cell moves
    /// `from` one cell `to` another.
    fn forbidden_step(&self, from: Cell, to: Cell, walk: &[Cell]) -> Option<Message> {
        let narrator = &self.narrator;
        let words = narrator.words;
        let mut steps = Vec::new();
        for index in (1..walk.len()).rev() {
            steps.push((walk[index], walk[index - 1]));
        }
        steps.push((from, to));
        for (start, end) in steps {
            let is_adjacent =
                Direction::ALL.iter().any(|&side| narrator.size.step(start, side) == end);
            if !is_adjacent {
                return Some(words.because_jumps(narrator.cell(start), narrator.cell(end)));
            }
            if !self.alphabet.is_open(self.case.grid[end]) {
                return Some(words.because_enters_obstacle(narrator.cell(end)));
            }
            // During the walk, `from` is still taken: a player cannot walk through the box.
            if end == from {
                return Some(words.because_walks_through(narrator.cell(end)));
            }
        }
        None
    }

    fn indices(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| cell_index(self.narrator.size, cell)).collect()
    }
}

fn is_same(right: &Arrival, wrong: &Arrival) -> bool {
    right.state == wrong.state && right.cost == wrong.cost
}
