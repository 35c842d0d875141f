//! Fewest pushes, then fewest moves, without a search over (box, player) pairs.
//!
//! After a push, the player is next to the box. So a state is the box's cell and the player's side.
//!
//! 1. `pushes` finds all routes of the box with the fewest pushes, by A*. It only needs to know
//!    whether the player can walk from one side of the box to another. That is true if and only if
//!    both sides are in the same biconnected component of the floor, which takes O(1) to test.
//! 2. `walks` chooses the one of these routes with the least walking, by dynamic programming.
//! 3. `turns` gives it the length of each walk around the box. A long walk has a lower bound from
//!    `extents`, and those between the same two walls share one search, in `rings`.

mod extents;
mod paths;
mod pushes;
mod rings;
mod turns;
mod walks;

use std::fmt;

use gridsearch::{Cell, Direction, Grid};

use crate::parse::Maze;
use paths::Paths;
use pushes::FewestPushes;
use turns::{Turn, Turns};
use walks::LeastWalking;

/// The most moves in an answer.
pub(crate) const MAX_MOVES: u32 = 250_000_000;

/// The most cells that the searches for walks may visit in one maze, repeats included.
pub(crate) const MAX_WORK: u64 = 4_000_000_000;

/// The best moves, or `None` if the box cannot reach the target.
///
/// # Errors
///
/// If the answer has over 250 million moves, or the searches for walks visit over 4 billion cells.
pub fn solve(maze: &Maze) -> Result<Option<Vec<Move>>, Refusal> {
    let (mut solver, mut moves) = (Solver::default(), Vec::new());
    let maze = Position::new(&maze.grid, maze.markers);
    let cost = solver.solve(maze, MAX_MOVES).map_err(|limit| Refusal(match limit {
        OverLimit::Moves => format!("the answer is over the limit of {MAX_MOVES} moves"),
        OverLimit::Work => format!("there are too many long walks: searching them is over the limit of {MAX_WORK} cells"),
    }))?;
    solver.for_each_move(maze, |step| moves.push(step));
    Ok(cost.map(|_| moves))
}

/// The reason why a well-formed maze gets no answer: it is over a limit of the solver.
#[derive(Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// The state of a game. Only the rock in `grid` matters; its markers may be out of date.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) player: Cell,
    /// The box. (`box` is a keyword.)
    pub(crate) parcel: Cell,
    pub(crate) target: Cell,
}

impl<'a> Position<'a> {
    pub(crate) fn new(grid: &'a Grid, [player, parcel, target]: [Cell; 3]) -> Self {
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
pub(crate) struct Cost {
    pub(crate) pushes: u32,
    /// Walks and pushes together.
    pub(crate) moves: u32,
}

/// Why a maze gets no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OverLimit {
    /// The best answer has more moves than were allowed.
    Moves,
    /// The searches for walks visited more cells than were allowed.
    Work,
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
    ) -> Result<Option<Cost>, OverLimit> {
        self.solve_within(maze, most_moves, MAX_WORK)
    }

    fn solve_within(
        &mut self,
        maze: Position,
        most_moves: u32,
        most_work: u64,
    ) -> Result<Option<Cost>, OverLimit> {
        self.plan.clear();
        if maze.parcel == maze.target {
            return Ok(Some(Cost::default()));
        }
        let first_walks = self.load(maze);
        let Self { paths, pushes, walks, turns, plan } = self;
        if !pushes.search(paths, maze.parcel, first_walks, Some(maze.target)) {
            return Ok(None);
        }
        turns.reset(most_work);
        let mut walking = walks.plan(paths, pushes, turns, maze, first_walks, plan);
        if turns.gave_bound {
            turns.is_exact = true;
            // Every best route is also best under the bounds, so the first of them is not missed.
            let first_walk = first_walks[plan[0] as usize].expect("the first push is possible");
            if first_walk.saturating_add(measure_turns(paths, turns, maze.parcel, plan)) != walking
            {
                walking = walks.plan(paths, pushes, turns, maze, first_walks, plan);
            }
        }
        let cost =
            Cost { pushes: plan.len() as u32, moves: walking.saturating_add(plan.len() as u32) };
        if turns.gave_up {
            Err(OverLimit::Work)
        } else if cost.moves > most_moves {
            Err(OverLimit::Moves)
        } else {
            Ok(Some(cost))
        }
    }

    /// Calls `each` for every move of the answer that [`Solver::solve`] has just found for `maze`.
    /// Each walk is searched when it is needed, so a long answer takes no memory here.
    pub(crate) fn for_each_move(&mut self, maze: Position, mut each: impl FnMut(Move)) {
        let Self { paths, turns, plan, .. } = self;
        let (mut parcel, mut last_push, mut walk) = (maze.parcel, None, Vec::new());
        for &push in &*plan {
            match last_push.replace(push) {
                None => {
                    paths.append_walk(parcel, [maze.player, paths.behind(parcel, push)], &mut walk)
                }
                Some(arrival) if arrival == push => {}
                Some(arrival) => {
                    turns.append_walk(paths, Turn { parcel, arrival, push }, &mut walk)
                }
            }
            walk.drain(..).map(Move::Walk).for_each(&mut each);
            each(Move::Push(push));
            parcel = paths.size.step(parcel, push);
        }
    }

    /// Tells for each cell whether the box can be pushed there. The target is ignored.
    #[cfg(feature = "cli")]
    pub(crate) fn box_range(&mut self, maze: Position) -> impl Fn(Cell) -> bool + use<'_> {
        let first_walks = self.load(maze);
        self.pushes.search(&self.paths, maze.parcel, first_walks, None);
        |cell| self.pushes.reaches(cell)
    }

    fn load(&mut self, maze: Position) -> FirstWalks {
        let paths = &mut self.paths;
        paths.load(maze.grid);
        let sides = Direction::ALL.map(|push| paths.behind(maze.parcel, push));
        paths.with_box(maze.parcel, |finder| finder.distances(maze.player, sides))
    }
}

/// The steps that all the turns of `plan` take.
fn measure_turns(
    paths: &mut Paths,
    turns: &mut Turns,
    mut parcel: Cell,
    plan: &[Direction],
) -> u32 {
    let mut measured = 0u32;
    for pair in plan.windows(2) {
        parcel = paths.size.step(parcel, pair[0]);
        if pair[0] != pair[1] {
            measured = measured.saturating_add(
                turns.length(paths, Turn { parcel, arrival: pair[0], push: pair[1] }),
            );
        }
    }
    measured
}

#[cfg(test)]
mod tests {
    use gridsearch::Grid;

    use super::{Cost, OverLimit, Position, Solver};

    /// The one turn takes a walk around the whole ring.
    #[test]
    fn an_answer_is_refused_if_and_only_if_it_is_over_a_limit() {
        let rows = [
            "####..###########################",
            "S.B...###########################",
            ".###..###########################",
            ".###.############################",
            ".###T............................",
            ".###############################.",
            ".................................",
        ];
        let grid = Grid::from_rows(&rows).unwrap();
        let [player, parcel, target] = [b'S', b'B', b'T'].map(|marker| grid.find(marker).unwrap());
        let maze = Position { grid: &grid, player, parcel, target };
        // One step to the box, then back along the top, around the ring, and up behind it.
        let walks = 1 + (3 + 5 + 32 + 2 + 28) + (2 + 1 + 2 + 1);
        let cost = Cost { pushes: 5, moves: 5 + walks };
        assert_eq!(Solver::default().solve(maze, cost.moves), Ok(Some(cost)));
        assert_eq!(Solver::default().solve(maze, cost.moves - 1), Err(OverLimit::Moves));
        assert_eq!(Solver::default().solve_within(maze, cost.moves, 10), Err(OverLimit::Work));
    }
}
