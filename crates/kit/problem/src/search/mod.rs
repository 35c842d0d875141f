//! The plain search of a textbook, with everything that students get wrong as a parameter.
//!
//! It remembers every step. The models of mistakes use its result, and the page plays its steps.
//! The solvers do not use it: they are much faster, and share no search code with it.

mod frontier;
mod rules;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, VecDeque};

use gridsearch::{Cell, Direction};
use kit_words::{Message, Phrase, Words};

use crate::Case;
pub use frontier::{Frontier, Ties};
pub use rules::{AtGoal, Bounds, Marking, Offset, Rules, orders};

/// The cost of a route. The second number decides only if the first is equal.
pub type Cost = [i64; 2];

/// A place in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct State {
    /// The cell that moves towards the goal.
    pub cell: Cell,
    /// Another cell, if the problem needs one to tell states apart.
    pub second: Option<Cell>,
}

/// One arrival at a state.
#[derive(Clone, Copy)]
pub struct Arrival {
    /// The state.
    pub state: State,
    /// The cost of the route to it.
    pub cost: Cost,
    /// The index of the arrival before it on that route. The start is its own parent.
    pub parent: usize,
    /// The index of a dearer arrival at the same state, which this one has replaced.
    pub replaces: Option<usize>,
    /// The number of expansions before it left the frontier, if it did.
    pub left_after: Option<usize>,
}

/// One arrival leaves the frontier, and its successors enter.
#[derive(Clone)]
pub struct Expansion {
    /// The index of the arrival that leaves.
    pub arrival: usize,
    /// The indices of those that enter.
    pub added: std::ops::Range<usize>,
}

/// Everything that one search did.
pub struct Trace {
    /// In the order in which they entered the frontier. The start is first.
    pub arrivals: Vec<Arrival>,
    /// In the order in which they happened.
    pub expansions: Vec<Expansion>,
    /// The index of the arrival at a goal that gives the answer, if there is one.
    pub goal: Option<usize>,
}

impl Trace {
    /// The cost of the route that was found.
    pub fn cost(&self) -> Option<Cost> {
        self.goal.map(|goal| self.arrivals[goal].cost)
    }

    /// The arrival at `index`, and those before it on its route, back to the start.
    pub fn route(&self, index: usize) -> impl Iterator<Item = &Arrival> {
        let parent = |&index: &usize| (index > 0).then(|| self.arrivals[index].parent);
        std::iter::successors(Some(index), parent).map(|index| &self.arrivals[index])
    }
}

/// The searches for one case, and the answer that follows from them.
pub struct Search {
    /// Each search, with the message that introduces it.
    pub parts: Vec<(Phrase, Trace)>,
    /// The answer.
    pub cost: Option<Cost>,
}

/// How the page shows a problem's search. It is the editorial's search, not our tuned one.
pub struct Lesson {
    /// The name of the problem.
    pub title: Phrase,
    /// The right search, which tries the directions in the given order.
    pub search: fn(&Case, [Direction; 4]) -> Search,
    /// The order that the page uses.
    pub order: [Direction; 4],
    /// Names a state, given its cell and its second cell as text.
    pub state: fn(&Words, &str, &str) -> Message,
    /// Describes a cost, given its two numbers as text.
    pub cost: fn(&Words, &str, &str) -> Message,
    /// Says what an entry of the queue shows, and what the number in a cell is.
    pub legend: [Phrase; 2],
    /// The legend for a state's second cell, if the page draws it: for the mark on that side of the
    /// state's cell, for the ring on the second cell, and for its walk.
    pub side_legend: Option<[Phrase; 3]>,
    /// The cells over which the second cell moves between one state and the next.
    pub walk: fn(&Case, [State; 2]) -> Vec<Cell>,
    /// States the answer at the end of a search.
    pub answer: fn(&Words, &Search) -> Message,
    /// The most cells in all the maps of one page.
    pub page_cells: usize,
}

/// Searches from `start` for a goal.
///
/// `successors` gives the next states, each with the cost of the step to it. Two states count as
/// the same if they have the same `key`.
pub fn search(
    rules: &Rules,
    start: State,
    key: &dyn Fn(State) -> State,
    successors: &mut dyn FnMut(State) -> Vec<(State, Cost)>,
    is_goal: &dyn Fn(State) -> bool,
) -> Trace {
    let mut arrivals =
        vec![Arrival { state: start, cost: [0, 0], parent: 0, replaces: None, left_after: None }];
    let (mut frontier, mut expansions) = (VecDeque::from([0]), Vec::new());
    // The arrival that holds each visited state.
    let mut visited = HashMap::from([(key(start), 0)]);
    let mut best: Option<usize> = None;
    while let Some(index) = rules.frontier.take(&mut frontier, &arrivals) {
        arrivals[index].left_after = Some(expansions.len());
        let Arrival { state, cost, .. } = arrivals[index];
        let is_cheaper = best.is_none_or(|best| cost < arrivals[best].cost);
        if rules.at_goal == AtGoal::Prunes && !is_cheaper {
            continue;
        }
        if matches!(rules.at_goal, AtGoal::GoesOn | AtGoal::Prunes) && is_goal(state) {
            if is_cheaper {
                best = Some(index);
            }
            continue;
        }
        if *visited.entry(key(state)).or_insert(index) != index {
            continue;
        }
        if is_goal(state) {
            let mut goal = index;
            if rules.marking == Marking::KeepCheapest
                && matches!(rules.frontier, Frontier::Queue | Frontier::Stack)
            {
                let goals = frontier.into_iter().filter(|&other| is_goal(arrivals[other].state));
                goal = [index]
                    .into_iter()
                    .chain(goals)
                    .min_by_key(|&it| arrivals[it].cost)
                    .unwrap_or(index);
                arrivals[goal].left_after = arrivals[index].left_after.take();
            }
            return Trace { arrivals, expansions, goal: Some(goal) };
        }
        if index == 0 && !rules.marks_start {
            visited.clear();
        }
        let first = arrivals.len();
        for (next, step) in successors(state) {
            let cost = [cost[0] + step[0], cost[1] + step[1]];
            let replaces = match (visited.get(&key(next)), rules.marking) {
                (None, _) | (_, Marking::OnLeavingOnly) => None,
                (Some(&old), Marking::KeepCheapest) if cost < arrivals[old].cost => Some(old),
                (Some(&old), Marking::KeepLeastFirstNumber) if cost[0] < arrivals[old].cost[0] => {
                    Some(old)
                }
                _ => continue,
            };
            if !matches!(rules.marking, Marking::OnLeaving | Marking::OnLeavingOnly) {
                visited.insert(key(next), arrivals.len());
            }
            arrivals.push(Arrival { state: next, cost, parent: index, replaces, left_after: None });
            rules.frontier.add(&mut frontier, &arrivals, step);
        }
        expansions.push(Expansion { arrival: index, added: first..arrivals.len() });
        if rules.at_goal == AtGoal::StopsEarly
            && let Some(goal) = (first..arrivals.len()).find(|&new| is_goal(arrivals[new].state))
        {
            return Trace { arrivals, expansions, goal: Some(goal) };
        }
    }
    Trace { arrivals, expansions, goal: best }
}
