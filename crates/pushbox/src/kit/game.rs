//! Plays somebody's moves by the rules.

use gridsearch::{Cell, Direction, Grid};

use kit_words::Phrase;

use crate::format;
use crate::kit::own;
use crate::parse::ROCK;
use crate::solve::{Cost, Move, Position};

/// A maze after some legal moves.
#[derive(Clone, Copy)]
pub(crate) struct Game<'a> {
    pub(crate) maze: Position<'a>,
    pub(crate) cost: Cost,
}

/// The cell to point at, which is the one that was hit if that is on the map; and the rule that is
/// broken, unless the letter is no move at all.
pub(crate) type IllegalMove = (Cell, Option<Phrase>);

pub(crate) fn move_of(letter: u8) -> Option<Move> {
    let mut moves = Direction::ALL
        .into_iter()
        .flat_map(|direction| [Move::Walk(direction), Move::Push(direction)]);
    moves.find(|&step| format::letter(step) == letter)
}

impl<'a> Game<'a> {
    /// Plays `letters` up to the first illegal move.
    pub(crate) fn play(maze: Position<'a>, letters: &[u8]) -> (Self, Option<IllegalMove>) {
        let mut game = Self { maze, cost: Cost::default() };
        let illegal = letters.iter().find_map(|&letter| game.make(letter).err());
        (game, illegal)
    }

    /// Whether `letters` are legal, and bring the box to the target.
    pub(crate) fn solves(maze: Position<'a>, letters: &[u8]) -> bool {
        let (game, illegal) = Self::play(maze, letters);
        illegal.is_none() && game.maze.parcel == maze.target
    }

    fn make(&mut self, letter: u8) -> Result<(), IllegalMove> {
        let Position { grid, player, parcel, .. } = self.maze;
        let step = move_of(letter).ok_or((player, None))?;
        let (Move::Walk(direction) | Move::Push(direction)) = step;
        let next = grid.size().step(player, direction);
        let foul = |cell, rule: Phrase| Err((cell, Some(rule)));
        match (step, grid[next]) {
            (Move::Walk(_), Grid::OUTSIDE) => {
                return foul(player, |words| own(words).walks_off_map());
            }
            (Move::Walk(_), ROCK) => return foul(next, |words| own(words).walks_into_rock()),
            (Move::Walk(_), _) if next == parcel => {
                return foul(parcel, |words| own(words).walks_into_box());
            }
            (Move::Walk(_), _) => {}
            (Move::Push(_), _) if next != parcel => {
                return foul(player, |words| own(words).pushes_nothing());
            }
            (Move::Push(_), _) => {
                let ahead = grid.size().step(parcel, direction);
                match grid[ahead] {
                    Grid::OUTSIDE => return foul(parcel, |words| own(words).pushes_off_map()),
                    ROCK => return foul(ahead, |words| own(words).pushes_into_rock()),
                    _ => (self.maze.parcel, self.cost.pushes) = (ahead, self.cost.pushes + 1),
                }
            }
        }
        (self.maze.player, self.cost.moves) = (next, self.cost.moves + 1);
        Ok(())
    }
}
