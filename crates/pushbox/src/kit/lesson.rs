//! The editorial's search, for the HTML page that plays a search step by step, and for the models
//! of mistakes.
//!
//! One step of it is a push, together with the walk before it, and costs `[pushes, moves]`. A
//! state's `cell` is that of the box, which the code calls `parcel`. Its `second` is the player's.

use gridsearch::{Cell, Direction, Finder};
use kit_problem::Case;
use kit_problem::search::{
    self, Cost, Frontier, Lesson, Marking, Offset, Rules, Search, SecondCellLabels, State,
};

use crate::kit::problem_words;
use crate::parse::ALPHABET;

pub(crate) const LESSON: Lesson = Lesson {
    title: |words| problem_words(words).title(),
    search: |maze, order| PushSearch::right(order).run(maze),
    order: Direction::ALL,
    state: |words, parcel, player| problem_words(words).state(parcel, player),
    cost: |words, pushes, moves| problem_words(words).cost(pushes, moves),
    queue_label: |words| problem_words(words).queue_of_states(),
    number_label: |words| problem_words(words).number_is_pushes(),
    second_cell_labels: Some(SecondCellLabels {
        side: |words| problem_words(words).side_is_state(),
        ring: |words| problem_words(words).ring_is_player(),
        walk: |words| problem_words(words).walk_before_push(),
    }),
    walk: |maze, states| PushSearch::right(Direction::ALL).cells_of_walk(maze, states),
    answer: |words, search| match search.cost {
        Some([pushes, moves]) => problem_words(words).answer(pushes, moves),
        None => problem_words(words).no_answer(),
    },
    // This is far fewer than in the other problems, because this search takes O(cells²).
    page_cells: 10_000,
};

/// The search over pushes, with everything that can be done wrong in it.
#[derive(Clone)]
pub(crate) struct PushSearch {
    /// How the box moves.
    pub(crate) pushes: Rules,
    /// How the player walks, or `None` if he takes a shortest walk, as he should.
    pub(crate) walks: Option<Rules>,
    /// Whether the player must walk around the box.
    pub(crate) box_blocks: bool,
    pub(crate) visited: Visited,
    pub(crate) tested: Tested,
}

/// Which cells a program tests for being open. This matters only if a mistake closes the cell that
/// the box or the player is already on, such as a start in a row that the program never enters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tested {
    /// The cells on both sides of the box, before each push.
    BothSides,
    /// The cell that a piece moves to.
    NewCell,
    /// The cells of both pieces, after each move.
    BothPieces,
}

/// What is marked as visited.
#[derive(Clone, Copy)]
pub(crate) enum Visited {
    BoxAndPlayer,
    Box,
}

impl PushSearch {
    /// The editorial's search, which tries the pushes in this `order`.
    pub(crate) fn right(order: [Direction; 4]) -> Self {
        Self::with(order, Frontier::Queue, Marking::KeepCheapest)
    }

    /// A search that keeps to the rules of the game, but has its own queue and marks.
    pub(crate) fn with(order: [Direction; 4], frontier: Frontier, marking: Marking) -> Self {
        let pushes = Rules { frontier, marking, ..Rules::right(&ALPHABET, order) };
        Self {
            pushes,
            walks: None,
            box_blocks: true,
            visited: Visited::BoxAndPlayer,
            tested: Tested::BothSides,
        }
    }

    pub(crate) fn run(&self, maze: &Case) -> Search {
        let [player, parcel, target] = maze.markers();
        let mut finder = Finder::default();
        finder.load(&maze.grid, |symbol| ALPHABET.is_open(symbol));
        let mut successors = |state| {
            let steps = self.pushes.moves.iter();
            steps.filter_map(|&step| self.push(maze, &mut finder, state, step)).collect()
        };
        let start = State { cell: parcel, second: Some(player) };
        let mark = |state: State| match self.visited {
            Visited::BoxAndPlayer => state,
            Visited::Box => State::at(state.cell),
        };
        let is_goal = |state: State| state.cell == target;
        let trace = search::search(&self.pushes, start, &mark, &mut successors, &is_goal);
        Search::single(|words| problem_words(words).search(), trace)
    }

    /// The state after the box is pushed one `step`, and the cost of that with its walk.
    fn push(
        &self,
        maze: &Case,
        finder: &mut Finder,
        state: State,
        step: Offset,
    ) -> Option<(State, Cost)> {
        let parcel = state.cell;
        let player = player_of(state);
        let ahead = self.pushes.neighbour(&maze.grid, parcel, step)?;
        let next = State { cell: ahead, second: Some(parcel) };
        if self.tested != Tested::BothSides && is_behind(maze, player, parcel, step) {
            // The player is in place already, so his cell is not tested.
            return Some((next, [1, 1]));
        }
        // A program that tests both pieces also tests the box's own cell during the walk.
        if self.tested == Tested::BothPieces && !self.pushes.can_enter(&maze.grid, parcel) {
            return None;
        }
        let walks = self.walks.as_ref().unwrap_or(&self.pushes);
        let behind = walks.neighbour(&maze.grid, parcel, step.opposite())?;
        let walking = self.walk_length(maze, finder, parcel, player, behind)?;
        Some((next, [1, walking + 1]))
    }

    /// The number of steps in the player's walk between two cells, if he finds one while the box
    /// is at `parcel`. `finder` must have the maze loaded.
    pub(crate) fn walk_length(
        &self,
        maze: &Case,
        finder: &mut Finder,
        parcel: Cell,
        from: Cell,
        to: Cell,
    ) -> Option<i64> {
        if let Some(rules) = &self.walks {
            let is_closed = |cell| self.box_blocks && cell == parcel;
            let trace = rules.walk_avoiding(&maze.grid, from, &is_closed, &|cell| cell == to);
            let [steps, _] = trace.cost()?;
            return Some(steps);
        }
        // A page may need 100,000 walks, and only their lengths. `Finder` is much faster at that
        // than the plain search, which records every step.
        let was_open = finder.is_open(parcel);
        finder.set_open(parcel, was_open && !self.box_blocks);
        let [steps] = finder.distances(from, [to]);
        finder.set_open(parcel, was_open);
        steps.map(i64::from)
    }

    /// The cells of the player's walk before the push that leads from one state to the next, last
    /// cell first. There are none if a wrong move takes the box to a cell that is no neighbour.
    pub(crate) fn cells_of_walk(&self, maze: &Case, [from, to]: [State; 2]) -> Vec<Cell> {
        let size = maze.grid.size();
        let parcel = from.cell;
        let push = Direction::ALL.into_iter().find(|&push| size.step(parcel, push) == to.cell);
        let Some(push) = push else { return Vec::new() };

        let shortest = Rules::right(&ALPHABET, Direction::ALL);
        let rules = self.walks.as_ref().unwrap_or(&shortest);
        let is_closed = |cell| self.box_blocks && cell == parcel;
        let is_behind_box = |cell| size.step(cell, push) == parcel;
        let trace = rules.walk_avoiding(&maze.grid, player_of(from), &is_closed, &is_behind_box);
        let Some(goal) = trace.goal else { return Vec::new() };
        trace.route(goal).map(|arrival| arrival.state.cell).collect()
    }
}

pub(crate) fn player_of(state: State) -> Cell {
    state.second.expect("every state has a player")
}

/// Whether one step by this offset takes the player onto the box's cell.
fn is_behind(maze: &Case, player: Cell, parcel: Cell, Offset(down, right): Offset) -> bool {
    let size = maze.grid.size();
    let (row, col) = size.position(player);
    let after_step = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
    after_step == size.position(parcel)
}
