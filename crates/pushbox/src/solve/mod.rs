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

mod extents;
mod paths;
mod position;
mod pushes;
mod rings;
mod turn;
mod turn_lengths;
mod walks;

use std::fmt;

use gridsearch::Direction;

use crate::parse::Maze;
use paths::{FirstWalks, Paths};
pub use position::Move;
pub(crate) use position::{Cost, Position};
use pushes::FewestPushes;
use turn::Turn;
use turn_lengths::TurnLengths;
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

/// Why a maze gets no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OverLimit {
    /// The best answer has more moves than were allowed.
    Moves,
    /// The searches for walks visited more cells than were allowed.
    Work,
}

#[derive(Default)]
pub(crate) struct Solver {
    paths: Paths,
    pushes: FewestPushes,
    walks: LeastWalking,
    turns: TurnLengths,
    /// The pushes of the best answer.
    plan: Vec<Direction>,
}

impl Solver {
    /// The cost of the best answer, or `None` if there is none.
    pub(crate) fn solve(
        &mut self,
        maze: Position,
        max_moves: u32,
    ) -> Result<Option<Cost>, OverLimit> {
        self.solve_within(maze, max_moves, MAX_WORK)
    }

    fn solve_within(
        &mut self,
        maze: Position,
        max_moves: u32,
        max_work: u64,
    ) -> Result<Option<Cost>, OverLimit> {
        self.plan.clear();
        if maze.parcel == maze.target {
            return Ok(Some(Cost::default()));
        }
        let first_walks = self.load(maze);
        if !self.pushes.search(&self.paths, maze.parcel, first_walks, Some(maze.target)) {
            return Ok(None);
        }
        self.turns.reset(max_work);
        let mut walking = self.choose_plan(maze, first_walks);
        if self.turns.gave_bound {
            // The plan was chosen by lower bounds. If its own bounds are exact, no other plan can be
            // better. And every best plan is then best under the bounds too, so ties are still right.
            self.turns.is_exact = true;
            if self.measure_plan(maze, first_walks) != walking {
                walking = self.choose_plan(maze, first_walks);
            }
        }
        if self.turns.gave_up {
            return Err(OverLimit::Work);
        }
        let pushes = self.plan.len() as u32;
        let moves = walking.saturating_add(pushes);
        if moves > max_moves {
            return Err(OverLimit::Moves);
        }
        Ok(Some(Cost { pushes, moves }))
    }

    /// Makes the route with the least walking the plan, and returns its walking steps.
    fn choose_plan(&mut self, maze: Position, first_walks: FirstWalks) -> u32 {
        let Self { paths, pushes, walks, turns, plan } = self;
        walks.plan(paths, pushes, turns, maze, first_walks, plan)
    }

    /// The walking steps that the plan really takes.
    fn measure_plan(&mut self, maze: Position, first_walks: FirstWalks) -> u32 {
        let mut walking = first_walks[self.plan[0] as usize].expect("the first push is possible");
        let mut parcel = maze.parcel;
        for pair in self.plan.windows(2) {
            let turn = Turn {
                parcel: self.paths.size.step(parcel, pair[0]),
                arrival: pair[0],
                push: pair[1],
            };
            if turn.arrival != turn.push {
                walking = walking.saturating_add(self.turns.length(&mut self.paths, turn));
            }
            parcel = turn.parcel;
        }
        walking
    }

    /// Calls `visit` for every move of the answer that [`Solver::solve`] has just found for `maze`.
    /// Each walk is searched when it is needed, so a long answer takes no memory here.
    pub(crate) fn for_each_move(&mut self, maze: Position, mut visit: impl FnMut(Move)) {
        let Self { paths, turns, plan, .. } = self;
        let mut parcel = maze.parcel;
        let mut last_push = None;
        let mut walk = Vec::new();
        for &push in &*plan {
            walk.clear();
            match last_push {
                None => {
                    paths.append_walk(parcel, maze.player, paths.behind(parcel, push), &mut walk);
                }
                Some(arrival) if arrival != push => {
                    turns.find_walk(paths, Turn { parcel, arrival, push }, &mut walk);
                }
                Some(_) => {}
            }
            for &step in &walk {
                visit(Move::Walk(step));
            }
            visit(Move::Push(push));
            parcel = paths.size.step(parcel, push);
            last_push = Some(push);
        }
    }

    /// Tells for each cell whether the box can be pushed there. The target is ignored.
    #[cfg(feature = "cli")]
    pub(crate) fn box_range(
        &mut self,
        maze: Position,
    ) -> impl Fn(gridsearch::Cell) -> bool + use<'_> {
        let first_walks = self.load(maze);
        self.pushes.search(&self.paths, maze.parcel, first_walks, None);
        |cell| self.pushes.reaches(cell)
    }

    fn load(&mut self, maze: Position) -> FirstWalks {
        self.paths.load(maze.grid);
        self.paths.first_walks(maze.parcel, maze.player)
    }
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
        assert_eq!(Solver::default().solve(maze, cost.moves), Ok(Some(cost)));
        assert_eq!(Solver::default().solve(maze, cost.moves - 1), Err(OverLimit::Moves));
        assert_eq!(Solver::default().solve_within(maze, cost.moves, 10), Err(OverLimit::Work));
    }
}
