//! The plain search of a textbook, with everything that students get wrong as a parameter.
//!
//! It remembers every step. The models of mistakes use its result, and the page plays its steps.
//! The solvers do not use it: they are much faster, and share no search code with it.

mod frontier;
mod rules;
mod searcher;
#[cfg(test)]
mod tests;

use gridsearch::{Cell, Direction};
use kit_words::{Message, Phrase, Words};

use crate::Case;
pub use frontier::Frontier;
pub use rules::{AtGoal, Bounds, Marking, Offset, Rules, orders};
pub use searcher::search;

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

impl State {
    /// The state that is only a cell.
    pub fn at(cell: Cell) -> Self {
        Self { cell, second: None }
    }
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
        let indices = std::iter::successors(Some(index), |&index| {
            (index > 0).then(|| self.arrivals[index].parent)
        });
        indices.map(|index| &self.arrivals[index])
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
