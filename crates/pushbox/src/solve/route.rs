//! The moves of an answer.
//!
//! An answer may have many more moves than its maze has cells. So the solver keeps only the pushes,
//! and searches each walk between them when it is asked for the moves.

use gridsearch::{Direction, OutOfMemory};

use super::paths::Paths;
use super::position::{Cost, Move, Position};
use super::turn::Turn;
use super::turn_lengths::TurnLengths;

/// Moves that can be gone through once, in order.
pub trait Moves {
    /// The number of moves, walks and pushes together.
    fn count(&self) -> usize;

    /// Calls `visit` for each move. It may need memory to find them.
    fn for_each(self, visit: impl FnMut(Move)) -> Result<(), OutOfMemory>;
}

impl Moves for &[Move] {
    fn count(&self) -> usize {
        self.len()
    }

    fn for_each(self, visit: impl FnMut(Move)) -> Result<(), OutOfMemory> {
        self.iter().copied().for_each(visit);
        Ok(())
    }
}

/// The best answer to a maze. It gives its [`Moves`] with the help of the solver that found it.
pub struct Route<'a> {
    pub(super) start: Position<'a>,
    pub(super) cost: Cost,
    /// The direction of each push, in order.
    pub(super) plan: &'a [Direction],
    pub(super) paths: &'a mut Paths,
    pub(super) turns: &'a mut TurnLengths,
}

impl Moves for Route<'_> {
    fn count(&self) -> usize {
        self.cost.moves as usize
    }

    fn for_each(self, mut visit: impl FnMut(Move)) -> Result<(), OutOfMemory> {
        let Self { start, plan, paths, turns, .. } = self;
        let mut parcel = start.parcel;
        let mut last_push = None;
        let mut walk = Vec::new();
        for &push in plan {
            walk.clear();
            match last_push {
                None => {
                    let behind_box = paths.behind(parcel, push);
                    paths.append_walk(parcel, start.player, behind_box, &mut walk)?;
                }
                Some(arrival) if arrival != push => {
                    turns.find_walk(paths, Turn { parcel, arrival, push }, &mut walk)?;
                }
                // The player pushes straight on.
                Some(_) => {}
            }
            for &step in &walk {
                visit(Move::Walk(step));
            }
            visit(Move::Push(push));
            parcel = paths.size.step(parcel, push);
            last_push = Some(push);
        }
        Ok(())
    }
}
