//! Plays somebody's moves by the rules.

use gridsearch::{Cell, Direction, Grid};
use kit_words::escape::quoted;
use kit_words::{Message, Words};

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

/// A move that breaks a rule.
#[derive(Clone, Copy)]
pub(crate) struct IllegalMove {
    /// The cell to point at. It is the one that was hit, if that is on the map.
    pub(crate) cell: Cell,
    pub(crate) foul: Foul,
}

#[derive(Clone, Copy)]
pub(crate) enum Foul {
    NotAMove(u8),
    WalksOffMap,
    WalksIntoRock,
    WalksIntoBox,
    PushesNothing,
    PushesOffMap,
    PushesIntoRock,
}

impl Foul {
    pub(crate) fn say(self, words: &Words) -> Message {
        let own = own(words);
        match self {
            Self::NotAMove(letter) => own.not_a_move(quoted(&[letter])),
            Self::WalksOffMap => own.walks_off_map(),
            Self::WalksIntoRock => own.walks_into_rock(),
            Self::WalksIntoBox => own.walks_into_box(),
            Self::PushesNothing => own.pushes_nothing(),
            Self::PushesOffMap => own.pushes_off_map(),
            Self::PushesIntoRock => own.pushes_into_rock(),
        }
    }

    fn at(self, cell: Cell) -> IllegalMove {
        IllegalMove { cell, foul: self }
    }
}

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
        for &letter in letters {
            if let Err(illegal) = game.make(letter) {
                return (game, Some(illegal));
            }
        }
        (game, None)
    }

    /// Whether `letters` are legal, and bring the box to the target.
    pub(crate) fn solves(maze: Position<'a>, letters: &[u8]) -> bool {
        let (game, illegal) = Self::play(maze, letters);
        illegal.is_none() && game.maze.parcel == maze.target
    }

    fn make(&mut self, letter: u8) -> Result<(), IllegalMove> {
        match move_of(letter) {
            Some(Move::Walk(direction)) => self.walk(direction)?,
            Some(Move::Push(direction)) => self.push(direction)?,
            None => return Err(Foul::NotAMove(letter).at(self.maze.player)),
        }
        self.cost.moves += 1;
        Ok(())
    }

    fn walk(&mut self, direction: Direction) -> Result<(), IllegalMove> {
        let Position { grid, player, parcel, .. } = self.maze;
        let next = grid.size().step(player, direction);
        match grid[next] {
            Grid::OUTSIDE => return Err(Foul::WalksOffMap.at(player)),
            ROCK => return Err(Foul::WalksIntoRock.at(next)),
            _ if next == parcel => return Err(Foul::WalksIntoBox.at(parcel)),
            _ => self.maze.player = next,
        }
        Ok(())
    }

    fn push(&mut self, direction: Direction) -> Result<(), IllegalMove> {
        let Position { grid, player, parcel, .. } = self.maze;
        if grid.size().step(player, direction) != parcel {
            return Err(Foul::PushesNothing.at(player));
        }
        let ahead = grid.size().step(parcel, direction);
        match grid[ahead] {
            Grid::OUTSIDE => return Err(Foul::PushesOffMap.at(parcel)),
            ROCK => return Err(Foul::PushesIntoRock.at(ahead)),
            _ => self.maze.parcel = ahead,
        }
        self.maze.player = parcel;
        self.cost.pushes += 1;
        Ok(())
    }
}
