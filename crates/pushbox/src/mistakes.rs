//! The usual mistakes, and the wrong answers that reveal them.

use std::collections::HashSet;

use gridsearch::Finder;
use kit_core::check::{Diagnose, Mistake};

use crate::PushBox;
use crate::check::{Claim, Game};
use crate::parse::{ALPHABET, MAX_MOVES, Maze};
use crate::solve::Position;

const FIRST_VISIT: Mistake = Mistake {
    name: "The first visit to a state is kept",
    advice: "A later route can reach the same state with the same pushes and fewer moves. \
             Compare (pushes, moves), and keep the smaller pair.",
};
const MOVES_FIRST: Mistake = Mistake {
    name: "Moves are minimised before pushes",
    advice: "The fewest pushes come first, even if the walks are then much longer. \
             Compare (pushes, moves), in that order.",
};
const NO_SIDE: Mistake = Mistake {
    name: "The state does not include the player's side",
    advice: "Here the box must cross its own track, with the player on another side. \
             Mark (box, side) as visited, not only the box's cell.",
};
const LONG_WALK: Mistake = Mistake {
    name: "A walk is not a shortest path",
    advice: "Find each walk between two pushes with a breadth-first search.",
};
const THROUGH_BOX: Mistake = Mistake {
    name: "The player walks through the box",
    advice: "While the player walks, the box's current cell is an obstacle.",
};

impl Diagnose for PushBox {
    fn likely_mistake(
        &mut self,
        maze: &Maze,
        &best: &Self::Optimum,
        claim: &Claim,
        _: &mut dyn FnMut(&str) -> bool,
    ) -> Option<&'static Mistake> {
        let Claim::Letters(letters) = claim else {
            return self.crosses_own_track(maze.into()).then_some(&NO_SIDE);
        };
        let (Game { maze: end, cost }, illegal) = Game::play(maze.into(), letters);
        if let Some(illegal) = illegal {
            // An answer without any push may only have the wrong letter case.
            let hits_box = illegal.cause == crate::check::INTO_BOX;
            return (hits_box && letters.iter().any(u8::is_ascii_uppercase))
                .then_some(&THROUGH_BOX);
        }
        let best = best.filter(|_| {
            end.parcel == end.target && letters.last().is_some_and(u8::is_ascii_uppercase)
        })?;
        if has_long_walk(maze.into(), letters) {
            Some(&LONG_WALK)
        } else if cost.pushes == best.pushes {
            Some(&FIRST_VISIT)
        } else if cost.moves <= best.moves {
            Some(&MOVES_FIRST)
        } else {
            self.crosses_own_track(maze.into()).then_some(&NO_SIDE)
        }
    }
}

impl PushBox {
    /// Whether our best answer brings the box to some cell twice.
    fn crosses_own_track(&mut self, maze: Position) -> bool {
        let (mut parcel, mut visited) = (maze.parcel, HashSet::from([maze.parcel]));
        matches!(self.solver.solve(maze, MAX_MOVES), Ok(Some(_)))
            && self.solver.pushes().iter().any(|&push| {
                parcel = maze.grid.size().step(parcel, push);
                !visited.insert(parcel)
            })
    }
}

/// Whether one of the walks in these legal moves could be shorter.
fn has_long_walk(mut maze: Position, letters: &[u8]) -> bool {
    let mut finder = Finder::default();
    finder.load(maze.grid, |symbol| ALPHABET.is_open(symbol));
    letters.split_inclusive(u8::is_ascii_uppercase).any(|walk_and_push| {
        let (walk, before) = (&walk_and_push[..walk_and_push.len() - 1], maze);
        let end = Game::play(before, walk).0.maze.player;
        maze = Game::play(before, walk_and_push).0.maze;
        finder.set_open(before.parcel, false);
        let [shortest] = finder.distances(before.player, [end]);
        finder.set_open(before.parcel, true);
        shortest < Some(walk.len() as u32)
    })
}
