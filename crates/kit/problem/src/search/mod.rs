//! The plain search of a textbook, with everything that students get wrong as a parameter.
//!
//! It remembers every step. The models of mistakes use its result, and an HTML page plays its
//! steps. The solvers do not use it: they are much faster, and share no search code with it.
//!
//! [`Rules`] are the parameters, [`search()`] is the loop, and a [`Trace`] is its record. A problem
//! combines one or more traces into a [`Search`], and its [`Lesson`] tells the page how to show
//! that.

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

/// The cost of a route, such as its pushes and its moves. The second number decides only if the
/// first is equal. A problem with one count leaves the second at 0.
pub type Cost = [i64; 2];

/// A node of the graph that is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct State {
    /// The cell of whatever must reach the goal, such as the prisoner or the box.
    pub cell: Cell,
    /// Another cell, if the problem needs one to tell states apart, such as that of the player who
    /// pushes the box.
    pub second: Option<Cell>,
}

impl State {
    /// The state that is only a cell.
    pub fn at(cell: Cell) -> Self {
        Self { cell, second: None }
    }
}

/// One arrival at a state, which is one entry of the frontier. A state may have several.
#[derive(Clone, Copy)]
pub struct Arrival {
    /// The state that was reached.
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
    /// The arrivals, in the order in which they entered the frontier. The start is first.
    pub arrivals: Vec<Arrival>,
    /// The expansions, in the order in which they happened.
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
        let indices = std::iter::successors(Some(index), |&index| match index {
            0 => None,
            _ => Some(self.arrivals[index].parent),
        });
        indices.map(|index| &self.arrivals[index])
    }
}

/// The searches for one case, and the answer that follows from them.
pub struct Search {
    /// The searches, in the order in which they run.
    pub parts: Vec<SearchPart>,
    /// The cost that is answered, or `None` for "no route".
    pub cost: Option<Cost>,
}

impl Search {
    /// A search of one part, whose cost is the answer.
    pub fn single(introduction: Phrase, trace: Trace) -> Self {
        Self { cost: trace.cost(), parts: vec![SearchPart { introduction, trace }] }
    }
}

/// One of the searches for a case, such as that for the first half of a route.
pub struct SearchPart {
    /// The page's caption before its first step.
    pub introduction: Phrase,
    /// What it did.
    pub trace: Trace,
}

/// How the page shows a problem's search. It is the editorial's search, not our tuned one.
pub struct Lesson {
    /// The name of the problem, which is the title of the page.
    pub title: Phrase,
    /// The right search, which tries the directions in the given order. In every order, it must
    /// find the cost that the solver finds.
    pub search: fn(case: &Case, order: [Direction; 4]) -> Search,
    /// The order in which the page's search tries the directions. Beside the wrong search of a
    /// model, it takes the model's order instead.
    pub order: [Direction; 4],
    /// Names a state, given its two cells as text. It must only insert those texts, and not read
    /// them, because the page also calls it with placeholders that a script fills in.
    pub state: fn(words: &Words, cell: &str, second_cell: &str) -> Message,
    /// Describes a [`Cost`], given its two numbers as text. These too may be placeholders.
    pub cost: fn(words: &Words, first_number: &str, second_number: &str) -> Message,
    /// The legend's label for an entry of the queue.
    pub queue_label: Phrase,
    /// The legend's label for the number in a cell.
    pub number_label: Phrase,
    /// The legend's other labels, if states have a second cell.
    pub second_cell_labels: Option<SecondCellLabels>,
    /// The cells over which the second cell moves between a state and the next, such as the
    /// player's walk before a push, last cell first. It is empty if states have no second cell.
    /// The page draws it where a wrong search first differs from the right one.
    pub walk: fn(case: &Case, from_and_to: [State; 2]) -> Vec<Cell>,
    /// The sentence that states the answer at the end of a search, which may be a wrong search.
    pub answer: fn(words: &Words, search: &Search) -> Message,
    /// The most cells in all the maps of one page. It bounds the time that `search` takes, and the
    /// size of the page.
    pub page_cells: usize,
}

/// What the legend says about the three things that show a state's second cell.
pub struct SecondCellLabels {
    /// The mark in a state's cell, on the side where its second cell is.
    pub side: Phrase,
    /// The ring on the second cell itself.
    pub ring: Phrase,
    /// The line along which the second cell has walked.
    pub walk: Phrase,
}
