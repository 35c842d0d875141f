//! Fewest pushes, then fewest moves, without a search over (box, player) pairs.
//!
//! After a push, the player is next to the box. So a state is the box's cell and the player's side.
//!
//! 1. `pushes` finds all routes of the box with the fewest pushes, by A*. It only needs to know
//!    whether the player can walk from one side of the box to another. That is true if and only if
//!    both sides are in the same biconnected component of the floor, which takes O(1) to test.
//! 2. `walks` chooses the one of these routes with the least walking, by dynamic programming.
//! 3. `turns` gives it the length of each walk around the box. For a long walk it gives a lower
//!    bound, and measures the walk only if the chosen route uses it. Step 2 is repeated until the
//!    chosen route uses only exact lengths.

mod pushes;
mod turns;
mod walks;

use gridsearch::{Blocks, Cell, Direction, DirectionSet, Finder, Goal, Grid, Size};
use kit_core::Refusal;

use crate::parse::{ALPHABET, MAX_MOVES, Maze};
use pushes::FewestPushes;
use turns::Turns;
use walks::LeastWalking;

/// Of equally good walks, the one that sorts first in this order is printed.
const WALK_ORDER: [Direction; 4] =
    [Direction::North, Direction::South, Direction::West, Direction::East];

/// The state of a game. Only the rock in `grid` matters; its markers may be out of date.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) player: Cell,
    pub(crate) parcel: Cell,
    pub(crate) target: Cell,
}

impl<'a> From<&'a Maze> for Position<'a> {
    fn from(&Maze { ref grid, player, parcel, target }: &'a Maze) -> Self {
        Self { grid, player, parcel, target }
    }
}

/// One step of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A step onto an empty cell.
    Walk(Direction),
    /// A step that moves the box.
    Push(Direction),
}

/// The cost of an answer. Pushes are compared first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub(crate) pushes: u32,
    /// Walks and pushes together.
    pub(crate) moves: u32,
}

/// The best answer has more moves than were allowed.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct TooLong;

impl From<TooLong> for Refusal {
    fn from(_: TooLong) -> Self {
        Self(format!("the answer is over the limit of {MAX_MOVES} moves"))
    }
}

/// The searches over the maze's floor that the three steps need.
#[derive(Default)]
struct Paths {
    size: Size,
    finder: Finder,
    blocks: Blocks,
}

impl Paths {
    /// Where the player stands to push a box at `parcel`.
    fn behind(&self, parcel: Cell, push: Direction) -> Cell {
        self.size.step(parcel, push.opposite())
    }

    /// All the pushes that the player can make from here, if he can make `push`.
    fn pushes_beside(&self, parcel: Cell, push: Direction) -> DirectionSet {
        self.blocks.joined(parcel, push.opposite()).opposites()
    }

    /// Asks the finder something while the box is at `parcel`.
    fn with_box<T>(&mut self, parcel: Cell, ask: impl FnOnce(&mut Finder) -> T) -> T {
        self.finder.set_open(parcel, false);
        let answer = ask(&mut self.finder);
        self.finder.set_open(parcel, true);
        answer
    }
}

/// The length of the walk to each first push, if the player can make it.
type FirstWalks = [Option<u32>; 4];

#[derive(Default)]
pub(crate) struct Solver {
    paths: Paths,
    pushes: FewestPushes,
    walks: LeastWalking,
    turns: Turns,
    /// The pushes of the best answer.
    plan: Vec<Direction>,
}

impl Solver {
    /// The cost of the best answer, or `None` if there is none.
    pub(crate) fn solve(
        &mut self,
        maze: Position,
        most_moves: u32,
    ) -> Result<Option<Cost>, TooLong> {
        self.plan.clear();
        if maze.parcel == maze.target {
            return Ok(Some(Cost::default()));
        }
        let first_walks = self.load(maze);
        let Self { paths, pushes, walks, turns, plan } = self;
        if !pushes.search(paths, maze.parcel, first_walks, Some(maze.target)) {
            return Ok(None);
        }
        turns.reset();
        loop {
            let walking = walks.plan(paths, pushes, turns, maze, first_walks, plan);
            let cost = Cost {
                pushes: plan.len() as u32,
                moves: walking.saturating_add(plan.len() as u32),
            };
            // Every length is a lower bound, so no answer costs less than this.
            let spare = most_moves.checked_sub(cost.moves).ok_or(TooLong)?;
            if turns.confirm(paths, maze.parcel, plan, spare) {
                return Ok(Some(cost));
            }
        }
    }

    /// The moves of the answer that [`Solver::solve`] has just found for `maze`. Each walk is
    /// searched when it is needed, so a long answer takes no memory here.
    pub(crate) fn moves(&mut self, maze: Position) -> impl Iterator<Item = Move> {
        let Self { paths, plan, .. } = self;
        let (mut player, mut parcel) = (maze.player, maze.parcel);
        plan.iter().flat_map(move |&push| {
            let goal = paths.behind(parcel, push);
            let mut walk = Vec::new();
            if player != goal {
                paths.with_box(parcel, |finder| {
                    let route = finder.route(player, Goal::Cell(goal), WALK_ORDER);
                    walk.extend_from_slice(route.expect("the plan's walks were measured"));
                });
            }
            (player, parcel) = (parcel, paths.size.step(parcel, push));
            walk.into_iter().map(Move::Walk).chain([Move::Push(push)])
        })
    }

    /// Tells for each cell whether the box can be pushed there. The target is ignored.
    pub(crate) fn box_range(&mut self, maze: Position) -> impl Fn(Cell) -> bool + use<'_> {
        let first_walks = self.load(maze);
        self.pushes.search(&self.paths, maze.parcel, first_walks, None);
        |cell| self.pushes.reaches(cell)
    }

    fn load(&mut self, maze: Position) -> FirstWalks {
        let paths = &mut self.paths;
        paths.size = maze.grid.size();
        paths.finder.load(maze.grid, |symbol| ALPHABET.is_open(symbol));
        paths.blocks.load(maze.grid, |symbol| ALPHABET.is_open(symbol));
        let sides = Direction::ALL.map(|push| paths.behind(maze.parcel, push));
        paths.with_box(maze.parcel, |finder| finder.distances(maze.player, sides))
    }
}

#[cfg(test)]
mod tests {
    use gridsearch::Grid;

    use super::{Cost, Position, Solver, TooLong};

    /// The one turn takes a walk around the whole ring, far beyond the first radius.
    #[test]
    fn an_answer_is_refused_if_and_only_if_it_is_too_long() {
        let rows = [
            "####..#########################",
            "S.B...#########################",
            ".###..#########################",
            ".###.##########################",
            ".###T..........................",
            ".#############################.",
            "...............................",
        ];
        let grid = Grid::from_rows(&rows).unwrap();
        let [player, parcel, target] = [b'S', b'B', b'T'].map(|marker| grid.find(marker).unwrap());
        let maze = Position { grid: &grid, player, parcel, target };
        // One step to the box, then back along the top, around the ring, and up behind it.
        let walks = 1 + (3 + 5 + 30 + 2 + 26) + (2 + 1 + 2 + 1);
        let cost = Cost { pushes: 5, moves: 5 + walks };
        assert_eq!(Solver::default().solve(maze, cost.moves), Ok(Some(cost)));
        assert_eq!(Solver::default().solve(maze, cost.moves - 1), Err(TooLong));
    }
}
