//! The first step at which a search with a mistake leaves the right search.

use gridsearch::Direction;
use kit_problem::mistakes::DIRECTION;
use kit_problem::models::{Model, way};
use kit_problem::search::{Arrival, Cost, Search, Trace};
use kit_problem::{Case, Problem};
use kit_words::Message;
use serde::Serialize;

use super::cell_index;
use super::play::Narrator;

#[derive(Serialize)]
pub(super) struct Difference {
    /// The index of the frame, which is the same in both searches.
    frame: usize,
    /// The cell to point at.
    cell: Option<usize>,
    text: String,
}

/// The search to play for a proved model. If the model is only a property, the order of the moves
/// is not known, so a search of the same mistake is chosen that gives the program's own answer.
pub(super) fn best_example(
    problem: &Problem,
    proved: &Model,
    case: &Case,
    claimed: Option<Option<Cost>>,
) -> Option<Model> {
    let right = (problem.lesson.search)(case, problem.lesson.order).cost;
    let others = (problem.mistakes.models)()
        .into_iter()
        .filter(|model| model.mistake.id == proved.mistake.id);
    let models = [proved.clone()].into_iter().chain(others);
    let results = models.filter_map(|model| Some((model.search.as_ref()?(case).cost, model)));
    results
        .filter(|(cost, _)| *cost != right)
        .min_by_key(|(cost, _)| Some(*cost) != claimed)
        .map(|(_, model)| model)
}

pub(super) fn first(
    narrator: &Narrator,
    model: &Model,
    right: &Search,
    wrong: &Search,
) -> Option<Difference> {
    let (words, mut frame) = (narrator.words, 0);
    let difference = |frame, arrival: Option<&Arrival>, text: Message| {
        let cell = arrival.map(|arrival| cell_index(narrator.size, arrival.state.cell));
        Some(Difference { frame, cell, text: text.to_string() })
    };
    for ((_, ours), (_, theirs)) in right.parts.iter().zip(&wrong.parts) {
        let [our_start, their_start] = [ours, theirs].map(|trace| &trace.arrivals[0]);
        if our_start.state != their_start.state {
            let text =
                words.differs_in_start(narrator.state(our_start), narrator.state(their_start));
            return difference(frame, Some(their_start), text);
        }
        for step in 0..=ours.expansions.len() {
            frame += 1;
            if let Some((arrival, text)) = in_step(narrator, model, [ours, theirs], step) {
                return difference(frame, arrival, text);
            }
        }
        frame += 1;
    }
    if right.cost == wrong.cost {
        None
    } else {
        difference(frame - 1, None, words.differs_in_answer())
    }
}

/// How two searches, which were the same so far, differ in this step. The step after the last
/// expansion is the end of a search.
fn in_step<'a>(
    narrator: &Narrator,
    model: &Model,
    traces: [&'a Trace; 2],
    step: usize,
) -> Option<(Option<&'a Arrival>, Message)> {
    let words = narrator.words;
    let [our_next, their_next] = traces.map(|trace| {
        let index = trace.expansions.get(step).map(|expansion| expansion.arrival).or(trace.goal);
        index.map(|index| &trace.arrivals[index])
    });
    let [ours, theirs] =
        traces.map(|trace| trace.expansions.get(step).map(|it| &trace.arrivals[it.added.clone()]));
    let (Some(our_next), Some(their_next)) = (our_next, their_next) else { return None };
    let (ours, theirs) = match (ours, theirs) {
        (None, Some(_)) => {
            return Some((Some(our_next), words.differs_goes_on(narrator.arrival(our_next))));
        }
        (None, None) if our_next.state != their_next.state => {
            let text =
                words.differs_in_end(narrator.arrival(our_next), narrator.arrival(their_next));
            return Some((Some(their_next), text));
        }
        (Some(_), None) => {
            return Some((Some(their_next), words.differs_stops(narrator.arrival(their_next))));
        }
        _ if our_next.state != their_next.state => {
            return Some((
                Some(their_next),
                words.differs_in_order(narrator.arrival(our_next), narrator.arrival(their_next)),
            ));
        }
        (ours, theirs) => (ours?, theirs?),
    };
    let twin = |list: &'a [Arrival], arrival: &Arrival| {
        list.iter().find(|other| other.state == arrival.state)
    };
    for arrival in ours {
        let text = match twin(theirs, arrival) {
            Some(other) if other.cost == arrival.cost => continue,
            Some(other) => words.differs_in_cost(
                narrator.state(arrival),
                narrator.cost(arrival),
                narrator.cost(other),
            ),
            None if arrival.replaces.is_some() => {
                words.differs_keeps_first(narrator.arrival(arrival))
            }
            None => {
                let leads_there = |&side: &Direction| {
                    narrator.size.step(our_next.state.cell, side) == arrival.state.cell
                };
                let is_plain_move =
                    model.mistake.id == DIRECTION.id && arrival.state.second.is_none();
                match Direction::ALL.into_iter().find(leads_there).filter(|_| is_plain_move) {
                    Some(direction) => words.differs_never_moves(&*way(words, direction)),
                    None => words.differs_missing(narrator.arrival(arrival)),
                }
            }
        };
        return Some((Some(arrival), text));
    }
    let extra = theirs.iter().find(|arrival| twin(ours, arrival).is_none())?;
    Some((Some(extra), words.differs_extra(narrator.arrival(extra))))
}
