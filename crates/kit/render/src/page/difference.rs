//! The first step at which a search with a mistake leaves the right search.

use gridsearch::Direction;
use kit_problem::mistakes::usual_models::way;
use kit_problem::mistakes::{DIRECTION, Model};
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
    /// For each search, the cells of the walk that leads to the state in question.
    walks: [Vec<usize>; 2],
}

/// How two searches part: the arrivals in question, of the right search and of the other, and why.
type Parting<'a> = ([Option<&'a Arrival>; 2], Message);

/// The model to play: one that goes wrong on `case`, and gives the `claimed` answer if any does.
pub(super) fn best_model(
    problem: &Problem,
    models: &[Model],
    case: &Case,
    claimed: Option<Option<Cost>>,
) -> Option<Model> {
    let right = (problem.lesson.search)(case, problem.lesson.order).cost;
    let results =
        models.iter().filter_map(|model| Some((model.search.as_ref()?(case).cost, model)));
    let wrong = results.filter(|(cost, _)| *cost != right);
    wrong.min_by_key(|(cost, _)| Some(*cost) != claimed).map(|(_, model)| model.clone())
}

pub(super) fn first(
    narrator: &Narrator,
    case: &Case,
    model: &Model,
    [right, wrong]: [&Search; 2],
) -> Option<Difference> {
    let (Narrator { words, lesson, size, .. }, mut frame) = (*narrator, 0);
    for ((_, ours), (_, theirs)) in right.parts.iter().zip(&wrong.parts) {
        let starts = [ours, theirs].map(|trace| &trace.arrivals[0]);
        let other_start = (starts[0].state != starts[1].state).then(|| {
            (
                starts.map(Some),
                words.differs_in_start(narrator.state(starts[0]), narrator.state(starts[1])),
            )
        });
        let steps =
            (0..=ours.expansions.len()).map(|step| in_step(narrator, model, [ours, theirs], step));
        for parting in [other_start].into_iter().chain(steps) {
            if let Some(([own, other], text)) = parting {
                let states =
                    |trace: &Trace, to: &Arrival| [trace.arrivals[to.parent].state, to.state];
                let their_walk = model.walk.as_deref().unwrap_or(&lesson.walk);
                let walks = [
                    own.map(|it| (lesson.walk)(case, states(ours, it))),
                    other.map(|it| their_walk(case, states(theirs, it))),
                ];
                let sentences = [text].into_iter().chain(model.why.iter().map(|why| why(words)));
                return Some(Difference {
                    frame,
                    cell: other.or(own).map(|it| cell_index(size, it.state.cell)),
                    text: Vec::from_iter(sentences.map(|it| it.to_string()))
                        .join(&words.sentence_separator()),
                    walks: walks.map(|cells| {
                        cells.into_iter().flatten().map(|it| cell_index(size, it)).collect()
                    }),
                });
            }
            frame += 1;
        }
    }
    let frames =
        |search: &Search| search.parts.iter().map(|(_, it)| it.expansions.len() + 2).sum::<usize>();
    let [our_answer, their_answer] = [right, wrong].map(|search| (lesson.answer)(words, search));
    (right.cost != wrong.cost).then(|| Difference {
        frame: frames(right).max(frames(wrong)) - 1,
        cell: None,
        text: words.differs_in_answer(&*our_answer, &*their_answer).to_string(),
        walks: Default::default(),
    })
}

/// How two searches, which were the same so far, differ in this step. The step after the last
/// expansion is the end of a search.
fn in_step<'a>(
    narrator: &Narrator,
    model: &Model,
    traces: [&'a Trace; 2],
    step: usize,
) -> Option<Parting<'a>> {
    let words = narrator.words;
    let [our_next, their_next] = traces.map(|trace| {
        let index = trace.expansions.get(step).map(|expansion| expansion.arrival).or(trace.goal);
        index.map(|index| &trace.arrivals[index])
    });
    let [ours, theirs] =
        traces.map(|trace| trace.expansions.get(step).map(|it| &trace.arrivals[it.added.clone()]));
    let (Some(our_next), Some(their_next)) = (our_next, their_next) else { return None };
    let [our_name, their_name] = [our_next, their_next].map(|it| narrator.arrival(it));
    let (both, is_other) = ([Some(our_next), Some(their_next)], our_next.state != their_next.state);
    let (ours, theirs) = match (ours, theirs) {
        (None, Some(_)) => return Some(([both[0], None], words.differs_goes_on(our_name))),
        (Some(_), None) => return Some(([None, both[1]], words.differs_stops(their_name))),
        (None, None) if is_other => {
            return Some((both, words.differs_in_end(our_name, their_name)));
        }
        _ if is_other => return Some((both, words.differs_in_order(our_name, their_name))),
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
        return Some(([Some(arrival), twin(theirs, arrival)], text));
    }
    let extra = theirs.iter().find(|arrival| twin(ours, arrival).is_none())?;
    Some(([None, Some(extra)], words.differs_extra(narrator.arrival(extra))))
}
