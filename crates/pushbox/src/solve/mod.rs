//! Fewest pushes, then fewest moves, without a search over (box, player) pairs.
//!
//! Between pushes the player stands beside the box, so a state is the box's cell and a side.
//!
//! 1. `pushes` finds every route of the box that has the fewest pushes. It needs to know only
//!    whether the player can get from one side to another, which the blocks tell in O(1).
//! 2. `walks` picks, of those routes, the one with the least walking.
//! 3. `turns` prices each change of side for it. It guesses low on a long walk, and measures the
//!    walk only once a best route wants it; step 2 repeats until the guesses no longer matter.

mod pushes;
mod turns;
mod walks;

use gridsearch::{Blocks, Cell, Direction, DirectionSet, Finder, Goal, Size};

use crate::parse::{FORMAT, Maze};
use pushes::FewestPushes;
use turns::Turns;
use walks::LeastWalking;

/// Of equally good walks, the one that sorts first in this order is printed.
const WALK_ORDER: [Direction; 4] =
    [Direction::North, Direction::South, Direction::West, Direction::East];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Walk(Direction),
    Push(Direction),
}

/// What an answer takes. The order of the fields is the order of merit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cost {
    pub(crate) pushes: u32,
    /// Walks and pushes together.
    pub(crate) moves: u32,
}

/// The best answer has more moves than were allowed.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct TooLong;

/// The maze's floor, as the three steps ask about it.
#[derive(Default)]
struct Ground {
    size: Size,
    finder: Finder,
    blocks: Blocks,
}

impl Ground {
    /// Where the player stands to push a box at `parcel`.
    fn behind(&self, parcel: Cell, push: Direction) -> Cell {
        self.size.step(parcel, push.opposite())
    }

    /// The pushes that the player can get behind, if he can get behind `push`.
    fn pushes_beside(&self, parcel: Cell, push: Direction) -> DirectionSet {
        self.blocks.joined(parcel, push.opposite()).opposites()
    }

    /// Asks the finder something while the box stands at `parcel`.
    fn with_box<T>(&mut self, parcel: Cell, ask: impl FnOnce(&mut Finder) -> T) -> T {
        self.finder.set_open(parcel, false);
        let answer = ask(&mut self.finder);
        self.finder.set_open(parcel, true);
        answer
    }
}

/// The length of the walk to each first push, if the player can get behind it.
type Openings = [Option<u32>; 4];

#[derive(Default)]
pub(crate) struct Solver {
    ground: Ground,
    pushes: FewestPushes,
    walks: LeastWalking,
    turns: Turns,
    /// The pushes of the best answer.
    plan: Vec<Direction>,
}

impl Solver {
    /// The cost of the best answer, or `None` if there is none.
    pub(crate) fn solve(&mut self, maze: Maze, most_moves: u32) -> Result<Option<Cost>, TooLong> {
        self.plan.clear();
        if maze.parcel == maze.target {
            return Ok(Some(Cost::default()));
        }
        let openings = self.load(maze);
        let Self { ground, pushes, walks, turns, plan } = self;
        if !pushes.search(ground, maze.parcel, openings, Some(maze.target)) {
            return Ok(None);
        }
        turns.reset();
        loop {
            let walking = walks.plan(ground, pushes, turns, maze, openings, plan);
            let cost = Cost {
                pushes: plan.len() as u32,
                moves: walking.saturating_add(plan.len() as u32),
            };
            // No guess is too high, so no answer costs less than this one seems to.
            let spare = most_moves.checked_sub(cost.moves).ok_or(TooLong)?;
            if turns.confirm(ground, maze.parcel, plan, spare) {
                return Ok(Some(cost));
            }
        }
    }

    /// The moves of the answer that [`Solver::solve`] has just found for `maze`. Each walk is
    /// worked out as it is reached, so a long answer takes no memory here.
    pub(crate) fn moves(&mut self, maze: Maze) -> impl Iterator<Item = Move> {
        let Self { ground, plan, .. } = self;
        let (mut player, mut parcel) = (maze.player, maze.parcel);
        plan.iter().flat_map(move |&push| {
            let goal = ground.behind(parcel, push);
            let mut walk = Vec::new();
            if player != goal {
                ground.with_box(parcel, |finder| {
                    let route = finder.route(player, Goal::Cell(goal), WALK_ORDER);
                    walk.extend_from_slice(route.expect("the plan's walks were measured"));
                });
            }
            (player, parcel) = (parcel, ground.size.step(parcel, push));
            walk.into_iter().map(Move::Walk).chain([Move::Push(push)])
        })
    }

    /// Tells of each cell whether the box can be pushed there. The target plays no part.
    pub(crate) fn box_range(&mut self, maze: Maze) -> impl Fn(Cell) -> bool + use<'_> {
        let openings = self.load(maze);
        self.pushes.search(&self.ground, maze.parcel, openings, None);
        |cell| self.pushes.reaches(cell)
    }

    fn load(&mut self, maze: Maze) -> Openings {
        let ground = &mut self.ground;
        ground.size = maze.grid.size();
        ground.finder.load(maze.grid, |symbol| FORMAT.is_open(symbol));
        ground.blocks.load(maze.grid, |symbol| FORMAT.is_open(symbol));
        let stands = Direction::ALL.map(|push| ground.behind(maze.parcel, push));
        ground.with_box(maze.parcel, |finder| finder.distances(maze.player, stands))
    }
}

#[cfg(test)]
mod tests {
    use gridsearch::Grid;

    use super::{Cost, Maze, Solver, TooLong};

    /// The one turn takes a walk round the whole ring, far beyond the first horizon.
    #[test]
    fn an_answer_is_refused_just_when_it_is_too_long() {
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
        let maze = Maze { grid: &grid, player, parcel, target };
        // One step to the box, then back along the top, round the ring, and up behind it.
        let walks = 1 + (3 + 5 + 30 + 2 + 26) + (2 + 1 + 2 + 1);
        let cost = Cost { pushes: 5, moves: 5 + walks };
        assert_eq!(Solver::default().solve(maze, cost.moves), Ok(Some(cost)));
        assert_eq!(Solver::default().solve(maze, cost.moves - 1), Err(TooLong));
    }
}
