//! Fewest pushes, then fewest moves, without a search over (box, player) pairs.
//!
//! After a push, the player is next to the box. So a state is the box's cell and the player's side.
//!
//! 1. `pushes` finds all routes of the box with the fewest pushes, by A*. It only needs to know
//!    whether the player can walk from one side of the box to another. That is true if and only if
//!    both sides are in the same biconnected component of the floor, which takes O(1) to test.
//! 2. `walks` chooses the one of these routes with the least walking, by dynamic programming.
//! 3. `turn_lengths` gives it the length of each walk around the box. A long walk has a lower bound
//!    from `extents`, and those between the same two walls share one search, in `rings`.
//! 4. `route` turns the chosen pushes into moves.

mod extents;
mod limits;
mod paths;
mod position;
mod pushes;
mod rings;
mod route;
mod turn;
mod turn_lengths;
mod walks;

use gridsearch::{Direction, OutOfMemory};

use crate::parse::Maze;
pub(crate) use limits::{MAX_MOVES, MAX_WORK};
pub use limits::{OverLimit, Refusal};
use paths::{FirstWalks, Paths};
pub use position::Move;
pub(crate) use position::{Cost, Position};
use pushes::FewestPushes;
pub use route::{Moves, Route};
use turn::Turn;
use turn_lengths::TurnLengths;
use walks::LeastWalking;

/// Solves one maze after another, in the same memory.
#[derive(Default)]
pub struct Solver {
    paths: Paths,
    pushes: FewestPushes,
    walks: LeastWalking,
    turns: TurnLengths,
    /// The pushes of the best answer.
    plan: Vec<Direction>,
}

impl Solver {
    /// The best answer, or `None` if the box cannot reach the target.
    pub fn solve<'a>(&'a mut self, maze: &'a Maze) -> Result<Option<Route<'a>>, OverLimit> {
        let maze = Position::new(&maze.grid, [maze.player, maze.parcel, maze.target]);
        let Some(cost) = self.best_cost(maze, MAX_MOVES)? else { return Ok(None) };
        let Self { paths, turns, plan, .. } = self;
        Ok(Some(Route { maze, cost, pushes: plan, paths, turns }))
    }

    /// The cost of the best answer, or `None` if there is none. Its pushes are left in `self.plan`.
    pub(crate) fn best_cost(
        &mut self,
        maze: Position,
        max_moves: u32,
    ) -> Result<Option<Cost>, OverLimit> {
        self.best_cost_within(maze, max_moves, MAX_WORK)
    }

    fn best_cost_within(
        &mut self,
        maze: Position,
        max_moves: u32,
        max_work: u64,
    ) -> Result<Option<Cost>, OverLimit> {
        self.plan.clear();
        if maze.parcel == maze.target {
            return Ok(Some(Cost::default()));
        }
        let first_walks = self.load(maze)?;
        if !self.pushes.search(&self.paths, maze.parcel, first_walks, Some(maze.target))? {
            return Ok(None);
        }
        self.turns.reset(max_work);
        let mut walking = self.choose_plan(maze, first_walks)?;
        if self.turns.gave_bound {
            // The plan was chosen by lower bounds. If its own bounds are exact, no other plan can be
            // better. And every best plan is then best under the bounds too, so ties are still right.
            self.turns.is_exact = true;
            if self.measure_plan(maze, first_walks)? != walking {
                walking = self.choose_plan(maze, first_walks)?;
            }
        }
        let pushes = self.plan.len() as u32;
        let moves = walking.saturating_add(pushes);
        if moves > max_moves {
            return Err(OverLimit::Moves);
        }
        Ok(Some(Cost { pushes, moves }))
    }

    fn load(&mut self, maze: Position) -> Result<FirstWalks, OutOfMemory> {
        self.paths.load(maze.grid)?;
        self.paths.first_walks(maze.parcel, maze.player)
    }

    /// Makes the route with the least walking the plan, and returns its walking steps.
    fn choose_plan(&mut self, maze: Position, first_walks: FirstWalks) -> Result<u32, OverLimit> {
        let Self { paths, pushes, walks, turns, plan } = self;
        walks.plan(paths, pushes, turns, maze, first_walks, plan)
    }

    /// The walking steps that the plan really takes.
    fn measure_plan(&mut self, maze: Position, first_walks: FirstWalks) -> Result<u32, OverLimit> {
        let mut walking = first_walks[self.plan[0] as usize].expect("the first push is possible");
        let mut parcel = maze.parcel;
        for pair in self.plan.windows(2) {
            parcel = self.paths.size.step(parcel, pair[0]);
            if pair[0] != pair[1] {
                let turn = Turn { parcel, arrival: pair[0], push: pair[1] };
                walking = walking.saturating_add(self.turns.length(&mut self.paths, turn)?);
            }
        }
        Ok(walking)
    }

    /// Tells for each cell whether the box can be pushed there. The target is ignored.
    #[cfg(feature = "kit")]
    pub(crate) fn box_range(
        &mut self,
        maze: Position,
    ) -> Result<impl Fn(gridsearch::Cell) -> bool + use<'_>, OutOfMemory> {
        let first_walks = self.load(maze)?;
        self.pushes.search(&self.paths, maze.parcel, first_walks, None)?;
        Ok(|cell| self.pushes.reaches(cell))
    }
}

/// Solves one maze with a new [`Solver`], and lists the moves.
///
/// # Errors
///
/// If the maze is [over a limit](OverLimit).
pub fn solve(maze: &Maze) -> Result<Option<Vec<Move>>, Refusal> {
    let mut solver = Solver::default();
    let Some(route) = solver.solve(maze)? else { return Ok(None) };
    let mut moves = Vec::new();
    moves.try_reserve_exact(route.count()).map_err(OutOfMemory::from)?;
    route.for_each(|step| moves.push(step))?;
    Ok(Some(moves))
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
        let maze = Position::new(&grid, b"SBT".map(|marker| grid.find(marker).unwrap()));
        // One step to the box, then back along the top, around the ring, and up behind it.
        let walks = 1 + (3 + 5 + 32 + 2 + 28) + (2 + 1 + 2 + 1);
        let cost = Cost { pushes: 5, moves: 5 + walks };
        assert_eq!(Solver::default().best_cost(maze, cost.moves), Ok(Some(cost)));
        assert_eq!(Solver::default().best_cost(maze, cost.moves - 1), Err(OverLimit::Moves));
        assert_eq!(Solver::default().best_cost_within(maze, cost.moves, 10), Err(OverLimit::Work));
    }
}
