//! The parameters of the plain search.

use gridsearch::{Cell, Direction, Grid};

use super::{Cost, Frontier, State, Trace, search};
use crate::Alphabet;

/// The cost of a move in a search over cells.
const ONE_STEP: Cost = [1, 0];

/// A move: the rows that it goes down, and the columns that it goes to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset(pub isize, pub isize);

impl Offset {
    /// The same move backwards.
    pub fn opposite(self) -> Self {
        Self(-self.0, -self.1)
    }
}

impl From<Direction> for Offset {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::North => Self(-1, 0),
            Direction::South => Self(1, 0),
            Direction::West => Self(0, -1),
            Direction::East => Self(0, 1),
        }
    }
}

/// What happens at the sides of the map.
#[derive(Clone, Copy)]
pub enum Bounds {
    /// The outermost row or column on these sides is never entered. The right search lists no side.
    Without(&'static [Direction]),
    /// A move off one of these sides comes back on the opposite side.
    Wraps(&'static [Direction]),
    /// The map is one long array, so the end of a row is next to the start of the next.
    Flat,
}

/// When a state counts as visited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    /// When it enters the frontier.
    OnEntering,
    /// When it enters, but a cheaper arrival replaces it. When the first goal leaves a queue or a
    /// stack, the answer is the cheapest of that goal and those that are still waiting.
    KeepCheapest,
    /// When it enters, but an arrival whose cost has a smaller first number, such as fewer pushes,
    /// replaces it.
    KeepLeastFirstNumber,
    /// When it leaves the frontier. With a stack, this is a recursive depth-first search.
    OnLeaving,
}

/// What a search does when it reaches a goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AtGoal {
    /// It ends when the goal leaves the frontier.
    Stops,
    /// It ends as soon as the goal enters the frontier.
    StopsEarly,
    /// It goes on, and keeps the cheapest route to a goal. A goal is not marked as visited.
    GoesOn,
    /// Like [`AtGoal::GoesOn`], but it drops every route that already costs as much as the best.
    Prunes,
}

/// How a search moves on a map.
#[derive(Clone)]
pub struct Rules {
    /// The moves, in the order in which they are tried.
    pub moves: Vec<Offset>,
    /// The symbols of the cells that cannot be entered.
    pub blocked: Vec<u8>,
    /// Whether a move near a side of the map is refused, or wraps around.
    pub bounds: Bounds,
    /// The order in which states are expanded.
    pub frontier: Frontier,
    /// When a state is marked as visited, and whether a later arrival can replace it.
    pub marking: Marking,
    /// Whether the start is marked as visited. If not, a route may come back to it once.
    pub marks_start: bool,
    /// Whether the search ends at the first goal.
    pub at_goal: AtGoal,
}

impl Rules {
    /// Breadth-first search, without a mistake.
    pub fn right(alphabet: &Alphabet, order: [Direction; 4]) -> Self {
        Self {
            moves: order.map(Offset::from).into(),
            blocked: alphabet.obstacles.iter().map(|obstacle| obstacle.byte).collect(),
            bounds: Bounds::Without(&[]),
            frontier: Frontier::Queue,
            marking: Marking::OnEntering,
            marks_start: true,
            at_goal: AtGoal::Stops,
        }
    }

    /// The cell that a move leads to, if it can be entered.
    pub fn neighbour(&self, grid: &Grid, from: Cell, Offset(down, right): Offset) -> Option<Cell> {
        let size = grid.size();
        let rows = size.rows() as isize;
        let cols = size.cols() as isize;
        let (row, col) = size.position(from);
        let mut row = row as isize + down;
        let mut col = col as isize + right;
        // The number of cells between the new cell and a side. It is negative beyond that side.
        let distance_to = |side: &Direction| match side {
            Direction::North => row,
            Direction::South => rows - 1 - row,
            Direction::West => col,
            Direction::East => cols - 1 - col,
        };
        match self.bounds {
            Bounds::Without(sides) if sides.iter().any(|side| distance_to(side) <= 0) => {
                return None;
            }
            Bounds::Wraps(sides) if sides.iter().any(|side| distance_to(side) < 0) => {
                row = row.rem_euclid(rows);
                col = col.rem_euclid(cols);
            }
            Bounds::Flat => {
                row += col.div_euclid(cols);
                col = col.rem_euclid(cols);
            }
            _ => {}
        }
        if !(0..rows).contains(&row) || !(0..cols).contains(&col) {
            return None;
        }
        let to = size.cell(row as usize, col as usize);
        if self.blocked.contains(&grid[to]) { None } else { Some(to) }
    }

    /// Whether these rules let a search enter `cell`, which must be on the map.
    pub fn can_enter(&self, grid: &Grid, cell: Cell) -> bool {
        let stay = Offset(0, 0);
        self.neighbour(grid, cell, stay).is_some()
    }

    /// The cells that can be entered from a cell, in the order of the moves.
    pub fn neighbours(&self, grid: &Grid, from: Cell) -> impl Iterator<Item = Cell> {
        self.moves.iter().filter_map(move |&step| self.neighbour(grid, from, step))
    }

    /// A search over cells, in which each move costs 1.
    pub fn walk(&self, grid: &Grid, from: Cell, is_goal: &dyn Fn(Cell) -> bool) -> Trace {
        let nothing_is_closed = |_| false;
        self.walk_avoiding(grid, from, &nothing_is_closed, is_goal)
    }

    /// Like [`Rules::walk`], but it also avoids each cell that `is_closed`.
    pub fn walk_avoiding(
        &self,
        grid: &Grid,
        from: Cell,
        is_closed: &dyn Fn(Cell) -> bool,
        is_goal: &dyn Fn(Cell) -> bool,
    ) -> Trace {
        let mut successors = |state: State| {
            let cells = self.neighbours(grid, state.cell);
            cells.filter(|&cell| !is_closed(cell)).map(|cell| (State::at(cell), ONE_STEP)).collect()
        };
        search(self, State::at(from), &|state| state, &mut successors, &|state| is_goal(state.cell))
    }
}

/// The 24 orders of the four directions.
pub fn orders() -> impl Iterator<Item = [Direction; 4]> {
    let mut orders = Vec::new();
    for first in Direction::ALL {
        for second in Direction::ALL {
            for third in Direction::ALL {
                for fourth in Direction::ALL {
                    let order = [first, second, third, fourth];
                    if Direction::ALL.iter().all(|direction| order.contains(direction)) {
                        orders.push(order);
                    }
                }
            }
        }
    }
    orders.into_iter()
}
