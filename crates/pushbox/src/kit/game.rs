//! Plays somebody's moves by the rules.

use gridsearch::{Cell, Direction, Grid};
use kit_words::escape::quoted;
use kit_words::{Message, Words};

use crate::format;
use crate::kit::problem_words;
use crate::parse::ROCK;
use crate::solve::{Cost, Move, Position};

/// The result of playing some letters, up to the first illegal move.
#[derive(Clone, Copy)]
pub(crate) struct Game<'a> {
    /// Where the legal moves have led.
    pub(crate) position: Position<'a>,
    /// The cost of the legal moves.
    pub(crate) cost: Cost,
    /// The move that stopped the game, if there was one.
    pub(crate) illegal_move: Option<IllegalMove>,
}

impl<'a> Game<'a> {
    pub(crate) fn play(start: Position<'a>, letters: &[u8]) -> Self {
        let mut game = Self { position: start, cost: Cost::default(), illegal_move: None };
        for &letter in letters {
            if let Err(illegal_move) = game.make_move(letter) {
                game.illegal_move = Some(illegal_move);
                break;
            }
        }
        game
    }

    /// Whether every move was legal, and the box is on the target.
    pub(crate) fn is_won(&self) -> bool {
        self.illegal_move.is_none() && self.position.is_solved()
    }

    fn make_move(&mut self, letter: u8) -> Result<(), IllegalMove> {
        match move_of(letter) {
            Some(Move::Walk(direction)) => self.walk(direction)?,
            Some(Move::Push(direction)) => self.push(direction)?,
            None => return Err(Foul::NotAMove(letter).at(self.position.player)),
        }
        self.cost.moves += 1;
        Ok(())
    }

    fn walk(&mut self, direction: Direction) -> Result<(), IllegalMove> {
        let Position { grid, player, parcel, .. } = self.position;
        let next = grid.size().step(player, direction);
        if grid[next] == Grid::OUTSIDE {
            return Err(Foul::WalksOffMap.at(player));
        }
        if grid[next] == ROCK {
            return Err(Foul::WalksIntoRock.at(next));
        }
        if next == parcel {
            return Err(Foul::WalksIntoBox.at(parcel));
        }
        self.position.player = next;
        Ok(())
    }

    fn push(&mut self, direction: Direction) -> Result<(), IllegalMove> {
        let Position { grid, player, parcel, .. } = self.position;
        if grid.size().step(player, direction) != parcel {
            return Err(Foul::PushesNothing.at(player));
        }
        let ahead = grid.size().step(parcel, direction);
        if grid[ahead] == Grid::OUTSIDE {
            return Err(Foul::PushesOffMap.at(parcel));
        }
        if grid[ahead] == ROCK {
            return Err(Foul::PushesIntoRock.at(ahead));
        }
        self.position.parcel = ahead;
        self.position.player = parcel;
        self.cost.pushes += 1;
        Ok(())
    }
}

/// The move that is written as `letter`, if there is one.
pub(crate) fn move_of(letter: u8) -> Option<Move> {
    for direction in Direction::ALL {
        for step in [Move::Walk(direction), Move::Push(direction)] {
            if format::letter(step) == letter {
                return Some(step);
            }
        }
    }
    None
}

/// A move that breaks a rule.
#[derive(Clone, Copy)]
pub(crate) struct IllegalMove {
    /// The cell that a picture points at: the rock or the box that is in the way, or else the cell
    /// of the piece that cannot move.
    pub(crate) cell: Cell,
    pub(crate) foul: Foul,
}

/// The way in which a move is illegal.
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
        let own = problem_words(words);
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
