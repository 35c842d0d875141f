//! The editorial's search, for the page and for the models of mistakes.
//!
//! One step of it is a push, together with the walk before it. A state is the box's cell, and the
//! player's cell as the second one.

use gridsearch::{Cell, Direction, Finder};
use kit_problem::Case;
use kit_problem::search::{self, Cost, Frontier, Lesson, Marking, Offset, Rules, Search, State};

use crate::kit::own;
use crate::parse::ALPHABET;

pub(crate) const LESSON: Lesson = Lesson {
    title: |words| own(words).title(),
    search: |maze, order| Pushing::right(order).search(maze),
    order: Direction::ALL,
    state: |words, parcel, player| own(words).state(parcel, player),
    cost: |words, pushes, moves| own(words).cost(pushes, moves),
    legend: [|words| own(words).queue_of_states(), |words| own(words).number_is_pushes()],
    side_legend: Some([
        |words| own(words).side_is_state(),
        |words| own(words).ring_is_player(),
        |words| own(words).walk_before_push(),
    ]),
    walk: |maze, states| Pushing::right(Direction::ALL).cells_of_walk(maze, states),
    answer: |words, search| match search.cost {
        Some([pushes, moves]) => own(words).answer(pushes, moves),
        None => own(words).no_answer(),
    },
    // This search takes O(cells²).
    page_cells: 10_000,
};

/// The search over pushes, with everything that can be done wrong in it.
#[derive(Clone)]
pub(crate) struct Pushing {
    /// How the box moves.
    pub(crate) pushes: Rules,
    /// How the player walks, or `None` if he takes the shortest walk.
    pub(crate) walks: Option<Rules>,
    pub(crate) box_blocks: bool,
    pub(crate) visited: Visited,
    pub(crate) tested: Tested,
}

/// Which cells a program tests. This matters only if a mistake closes the cell that a piece is on.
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

impl Pushing {
    pub(crate) fn right(order: [Direction; 4]) -> Self {
        Self::with(order, Frontier::Queue, Marking::KeepCheapest)
    }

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

    pub(crate) fn search(&self, maze: &Case) -> Search {
        let [player, parcel, target] = maze.markers();
        let mut finder = Finder::default();
        finder.load(&maze.grid, |symbol| ALPHABET.is_open(symbol));
        let mut successors = |state| {
            let steps = self.pushes.moves.iter();
            steps.filter_map(|&step| self.push(maze, &mut finder, state, step)).collect()
        };
        let start = State { cell: parcel, second: Some(player) };
        let key = |state| match self.visited {
            Visited::BoxAndPlayer => state,
            Visited::Box => State { second: None, ..state },
        };
        let trace = search::search(&self.pushes, start, &key, &mut successors, &|state| {
            state.cell == target
        });
        Search { cost: trace.cost(), parts: vec![(|words| own(words).search(), trace)] }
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
        let player = state.second.expect("every state has a player");
        let ahead = self.pushes.neighbour(&maze.grid, parcel, step)?;
        let next = State { cell: ahead, second: Some(parcel) };
        if self.tested != Tested::BothSides && is_behind(maze, player, parcel, step) {
            return Some((next, [1, 1]));
        }
        if self.tested == Tested::BothPieces {
            // During the walk, the box's own cell is tested again.
            self.pushes.neighbour(&maze.grid, parcel, Offset(0, 0))?;
        }
        let walks = self.walks.as_ref().unwrap_or(&self.pushes);
        let behind = walks.neighbour(&maze.grid, parcel, step.opposite())?;
        let walk = self.walk(maze, finder, parcel, [player, behind])?;
        Some((next, [1, walk + 1]))
    }

    /// The player's cells from one state up to the push that gives the next.
    pub(crate) fn cells_of_walk(&self, maze: &Case, [from, to]: [State; 2]) -> Vec<Cell> {
        let size = maze.grid.size();
        let push = Direction::ALL.into_iter().find(|&side| size.step(from.cell, side) == to.cell);
        let Some(push) = push else { return Vec::new() };
        let player = from.second.expect("every state has a player");
        let plain = Rules::right(&ALPHABET, Direction::ALL);
        let trace = self.walks.as_ref().unwrap_or(&plain).walk(
            &maze.grid,
            player,
            &|cell| self.box_blocks && cell == from.cell,
            &|cell| size.step(cell, push) == from.cell,
        );
        let arrivals = trace.goal.into_iter().flat_map(|goal| trace.route(goal));
        arrivals.map(|arrival| arrival.state.cell).collect()
    }

    /// The number of steps in a walk.
    pub(crate) fn walk(
        &self,
        maze: &Case,
        finder: &mut Finder,
        parcel: Cell,
        [from, to]: [Cell; 2],
    ) -> Option<i64> {
        if let Some(rules) = &self.walks {
            let trace =
                rules.walk(&maze.grid, from, &|cell| self.box_blocks && cell == parcel, &|cell| {
                    cell == to
                });
            return trace.cost().map(|[steps, _]| steps);
        }
        // A page may need 100,000 walks, and does not show their steps, so `Finder` measures them.
        let was_open = finder.is_open(parcel);
        finder.set_open(parcel, was_open && !self.box_blocks);
        let [steps] = finder.distances(from, [to]);
        finder.set_open(parcel, was_open);
        steps.map(i64::from)
    }
}

/// Whether one `step` takes the player onto the box's cell.
fn is_behind(maze: &Case, player: Cell, parcel: Cell, Offset(down, right): Offset) -> bool {
    let (row, col) = maze.grid.size().position(player);
    (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
        == maze.grid.size().position(parcel)
}
