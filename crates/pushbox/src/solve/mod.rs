//! Fewest pushes, then fewest moves, without a search over (box, player) pairs.
//!
//! After a push, the player is next to the box. So a *state* is the box's cell and the player's
//! side. Between two pushes in different directions he walks around the box, which is a *turn*.
//!
//! 1. `pushes` finds all routes of the box with the fewest pushes, by A*. It only needs to know
//!    whether the player can walk from one side of the box to another. That is true if and only if
//!    both sides are in the same biconnected component of the floor, which takes O(1) to test.
//! 2. `walks` chooses the one of these routes with the least walking, by dynamic programming. The
//!    pushes of that route are the *plan*.
//! 3. `turn_lengths` gives `walks` the length of each turn. A long turn has a lower bound from
//!    `extents`, and the long turns between the same two walls share one search, in `rings`.
//! 4. `route` expands the plan into moves.
//!
//! These steps search the floor only through `paths`. `position` and `turn` hold the types that
//! they share, and `limits` says when the solver gives up. The code calls the box `parcel`, because
//! `box` is a keyword.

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
        let start = Position::new(&maze.grid, [maze.player, maze.parcel, maze.target]);
        let Some(cost) = self.best_cost(start, MAX_MOVES)? else { return Ok(None) };
        let Self { paths, turns, plan, .. } = self;
        Ok(Some(Route { start, cost, plan, paths, turns }))
    }

    /// The cost of the best answer, or `None` if there is none. Its pushes are left in `self.plan`.
    /// An answer of more than `max_moves` gives [`OverLimit::Moves`].
    pub(crate) fn best_cost(
        &mut self,
        start: Position,
        max_moves: u32,
    ) -> Result<Option<Cost>, OverLimit> {
        self.best_cost_within(start, max_moves, MAX_WORK)
    }

    /// Like [`Self::best_cost`], but the searches for walks may visit only `max_work` cells.
    pub(crate) fn best_cost_within(
        &mut self,
        start: Position,
        max_moves: u32,
        max_work: u64,
    ) -> Result<Option<Cost>, OverLimit> {
        self.plan.clear();
        if start.is_solved() {
            return Ok(Some(Cost::default()));
        }
        let first_walks = self.load(start)?;
        let reaches_target =
            self.pushes.search(&self.paths, start.parcel, first_walks, Some(start.target))?;
        if !reaches_target {
            return Ok(None);
        }

        self.turns.reset(max_work);
        let mut walking = self.choose_plan(start, first_walks)?;
        if self.turns.gave_bound() {
            // The plan was chosen by lower bounds. If it really walks no more than they say, no
            // other plan can walk less. Any plan that ties with it also had the least bound, so the
            // right one of them was chosen. Otherwise the plan is chosen again, by exact lengths.
            self.turns.measure_long_turns();
            if self.measure_plan(start, first_walks)? != walking {
                walking = self.choose_plan(start, first_walks)?;
            }
        }

        let pushes = self.plan.len() as u32;
        let moves = walking.saturating_add(pushes);
        if moves > max_moves {
            return Err(OverLimit::Moves);
        }
        Ok(Some(Cost { pushes, moves }))
    }

    /// Loads the floor of a new maze, and measures the player's walks to the box.
    fn load(&mut self, start: Position) -> Result<FirstWalks, OutOfMemory> {
        self.paths.load(start.grid)?;
        self.paths.first_walks(start.parcel, start.player)
    }

    /// Makes the route with the least walking the plan, and returns its walking steps.
    fn choose_plan(&mut self, start: Position, first_walks: FirstWalks) -> Result<u32, OverLimit> {
        let Self { paths, pushes, walks, turns, plan } = self;
        walks.choose_plan(paths, pushes, turns, start, first_walks, plan)
    }

    /// The walking steps that the plan really takes.
    fn measure_plan(&mut self, start: Position, first_walks: FirstWalks) -> Result<u32, OverLimit> {
        let mut arrival = self.plan[0];
        let mut parcel = start.parcel;
        let mut walking = first_walks[arrival as usize].expect("the first push is possible");
        for &push in &self.plan[1..] {
            parcel = self.paths.size.step(parcel, arrival);
            if push != arrival {
                let length = self.turns.length(&mut self.paths, Turn { parcel, arrival, push })?;
                walking = walking.saturating_add(length);
            }
            arrival = push;
        }
        Ok(walking)
    }

    /// Tells for each cell whether some push can bring the box there. So the box's own cell counts
    /// only if the box can come back to it. The target is ignored.
    #[cfg(feature = "kit")]
    pub(crate) fn box_range(
        &mut self,
        start: Position,
    ) -> Result<impl Fn(gridsearch::Cell) -> bool + use<'_>, OutOfMemory> {
        let first_walks = self.load(start)?;
        self.pushes.search(&self.paths, start.parcel, first_walks, None)?;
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

    use super::{Cost, MAX_WORK, OverLimit, Position, Solver};

    /// The one turn in this maze takes a walk around the whole ring.
    const RING: [&str; 7] = [
        "####..###########################",
        "S.B...###########################",
        ".###..###########################",
        ".###.############################",
        ".###T............................",
        ".###############################.",
        ".................................",
    ];

    /// One step to the box; back along the top and around the ring; and up behind the box.
    const WALKING: u32 = 1 + (3 + 5 + 32 + 2 + 28) + (2 + 1 + 2 + 1);
    const BEST: Cost = Cost { pushes: 5, moves: 5 + WALKING };

    fn solve_ring(max_moves: u32, max_work: u64) -> Result<Option<Cost>, OverLimit> {
        let grid = Grid::from_rows(&RING).unwrap();
        let markers = b"SBT".map(|marker| grid.find(marker).unwrap());
        Solver::default().best_cost_within(Position::new(&grid, markers), max_moves, max_work)
    }

    #[test]
    fn an_answer_is_refused_only_if_it_has_more_moves_than_the_limit() {
        assert_eq!(solve_ring(BEST.moves, MAX_WORK), Ok(Some(BEST)));
        assert_eq!(solve_ring(BEST.moves - 1, MAX_WORK), Err(OverLimit::Moves));
    }

    #[test]
    fn a_maze_is_refused_if_its_walks_take_too_much_work() {
        let max_work = 10;
        assert_eq!(solve_ring(BEST.moves, max_work), Err(OverLimit::Work));
    }
}
