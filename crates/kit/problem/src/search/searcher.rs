//! The loop of the plain search.

use std::collections::HashMap;

use super::frontier::Waiting;
use super::{Arrival, AtGoal, Cost, Expansion, Frontier, Marking, Rules, State, Trace};

/// A right search arrives at a state at most once from each side. Some wrong ones take exponential
/// time, so a search gives up, with "no route", after this many arrivals for each visited state.
const MAX_ARRIVALS_PER_STATE: usize = 32;

/// Searches from `start` for a goal.
///
/// `successors` gives the next states, each with the cost of the step to it. `key` gives what is
/// marked as visited for a state. A right search marks the whole state, and a wrong one may mark
/// only a part, such as the box's cell without the player's.
pub fn search(
    rules: &Rules,
    start: State,
    key: &dyn Fn(State) -> State,
    successors: &mut dyn FnMut(State) -> Vec<(State, Cost)>,
    is_goal: &dyn Fn(State) -> bool,
) -> Trace {
    let first = Arrival { state: start, cost: [0, 0], parent: 0, replaces: None, left_after: None };
    let mut searcher = Searcher {
        rules,
        key,
        is_goal,
        arrivals: vec![first],
        expansions: Vec::new(),
        waiting: Waiting::new(rules.frontier),
        visited: HashMap::from([(key(start), 0)]),
    };
    searcher.waiting.add(0, [0, 0], [0, 0]);
    let goal = searcher.run(successors);
    Trace { arrivals: searcher.arrivals, expansions: searcher.expansions, goal }
}

struct Searcher<'a> {
    rules: &'a Rules,
    key: &'a dyn Fn(State) -> State,
    is_goal: &'a dyn Fn(State) -> bool,
    arrivals: Vec<Arrival>,
    expansions: Vec<Expansion>,
    waiting: Waiting,
    /// For the key of each visited state, the index of its *holder*: the one arrival at that state
    /// which may be expanded.
    visited: HashMap<State, usize>,
}

impl Searcher<'_> {
    /// Returns the index of the arrival that gives the answer.
    fn run(&mut self, successors: &mut dyn FnMut(State) -> Vec<(State, Cost)>) -> Option<usize> {
        let at_goal = self.rules.at_goal;
        let mut best: Option<usize> = None;
        while let Some(index) = self.waiting.take() {
            self.arrivals[index].left_after = Some(self.expansions.len());
            let Arrival { state, cost, .. } = self.arrivals[index];
            let is_cheaper = best.is_none_or(|best| cost < self.arrivals[best].cost);
            if at_goal == AtGoal::Prunes && !is_cheaper {
                continue;
            }
            if matches!(at_goal, AtGoal::GoesOn | AtGoal::Prunes) && (self.is_goal)(state) {
                if is_cheaper {
                    best = Some(index);
                }
                continue;
            }
            // A search that marks on leaving makes its mark here. The arrival is skipped if another
            // is the holder, because that one left first or has replaced it.
            let holder = *self.visited.entry((self.key)(state)).or_insert(index);
            if holder != index {
                continue;
            }
            if (self.is_goal)(state) {
                return Some(self.choose_goal(index));
            }
            let is_start = index == 0;
            if is_start && !self.rules.marks_start {
                // So far, only the start is marked.
                self.visited.clear();
            }
            let first_new = self.arrivals.len();
            if first_new > MAX_ARRIVALS_PER_STATE * (self.visited.len() + 1) {
                return None;
            }
            self.expand(index, successors(state));
            if at_goal == AtGoal::StopsEarly {
                for new in first_new..self.arrivals.len() {
                    if self.is_at_goal(new) {
                        return Some(new);
                    }
                }
            }
        }
        best
    }

    fn is_at_goal(&self, index: usize) -> bool {
        (self.is_goal)(self.arrivals[index].state)
    }

    /// A queue or a stack is not ordered by cost, so a search that keeps the cheapest arrivals
    /// also looks at the goals that are still waiting.
    fn choose_goal(&mut self, first: usize) -> usize {
        let is_unordered = matches!(self.rules.frontier, Frontier::Queue | Frontier::Stack);
        if self.rules.marking != Marking::KeepCheapest || !is_unordered {
            return first;
        }
        let mut goal = first;
        while let Some(other) = self.waiting.take() {
            if self.is_at_goal(other) && self.arrivals[other].cost < self.arrivals[goal].cost {
                goal = other;
            }
        }
        // The record must show the chosen goal as the one that left the frontier.
        self.arrivals[goal].left_after = self.arrivals[first].left_after.take();
        goal
    }

    fn expand(&mut self, parent: usize, successors: Vec<(State, Cost)>) {
        let first_new = self.arrivals.len();
        let before = self.arrivals[parent].cost;
        for (state, step) in successors {
            let cost = [before[0] + step[0], before[1] + step[1]];
            let replaces = self.visited.get(&(self.key)(state)).copied();
            if replaces.is_some_and(|old| !self.may_replace(old, cost)) {
                continue;
            }
            let index = self.arrivals.len();
            if self.rules.marking != Marking::OnLeaving {
                self.visited.insert((self.key)(state), index);
            }
            self.arrivals.push(Arrival { state, cost, parent, replaces, left_after: None });
            self.waiting.add(index, cost, step);
        }
        self.expansions.push(Expansion { arrival: parent, added: first_new..self.arrivals.len() });
    }

    fn may_replace(&self, old: usize, cost: Cost) -> bool {
        let old_cost = self.arrivals[old].cost;
        match self.rules.marking {
            Marking::KeepCheapest => cost < old_cost,
            Marking::KeepLeastFirstNumber => cost[0] < old_cost[0],
            Marking::OnEntering | Marking::OnLeaving => false,
        }
    }
}
