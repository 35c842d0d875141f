//! Judges an answer by playing it.

use contest_kit::{Fault, Lines, counted, quoted, row_and_column};
use gridsearch::{Cell, Direction, Grid};

use crate::format::{self, BEFORE_NUMBER, IMPOSSIBLE};
use crate::parse::{Maze, ROCK};
use crate::solve::{Cost, Move};

pub(crate) enum Claim {
    Impossible,
    /// As they were written, so not all of them need be moves.
    Letters(Vec<u8>),
}

/// A maze after some legal moves.
#[derive(Clone, Copy)]
pub(crate) struct Game<'a> {
    pub(crate) maze: Maze<'a>,
    pub(crate) cost: Cost,
}

/// The first move that the rules forbid.
pub(crate) struct Foul {
    /// The cell to point at: the one that was run into, if it is on the map.
    pub(crate) cell: Cell,
    cause: String,
}

pub(crate) fn read_claim(
    number: u64,
    best: Option<Cost>,
    lines: &mut Lines,
) -> Result<Claim, Fault> {
    let heading = format!("{BEFORE_NUMBER}{number}");
    let line = lines.expect("this answer", u64::from(number > 1), 0)?;
    if line != heading.as_bytes() {
        return Err(Fault::unexpected(line, &quoted(heading.as_bytes())));
    }
    match lines.expect("the moves", 0, best.map_or(0, |best| best.moves as usize))? {
        line if line == IMPOSSIBLE.as_bytes() => Ok(Claim::Impossible),
        line if move_of(line[0]).is_some() => Ok(Claim::Letters(line.to_vec())),
        line => Err(Fault::unexpected(line, &format!("moves or \"{IMPOSSIBLE}\""))),
    }
}

pub(crate) fn judge(maze: Maze, best: Option<Cost>, claim: &Claim) -> Result<(), Fault> {
    let Claim::Letters(letters) = claim else {
        return best.map_or(Ok(()), |best| {
            Err(Fault::new(format!("says it is impossible, but it can be done: {best}")))
        });
    };
    let (Game { maze: end, cost }, foul) = Game::play(maze, letters);
    if let Some(foul) = foul {
        return Err(Fault::at(format!("move {}", cost.moves + 1), foul.cause));
    }
    let enough = |count| format!("{count} {} enough", if count == 1 { "is" } else { "are" });
    Err(Fault::new(match best.filter(|_| end.parcel == end.target) {
        None => format!(
            "the box ends at {}, not on the target",
            row_and_column(end.grid.size(), end.parcel)
        ),
        Some(best) if cost == best => return Ok(()),
        Some(best) if cost.pushes == best.pushes => {
            format!(
                "{} is right, but {} moves where {}",
                counted(cost.pushes, "push"),
                cost.moves,
                enough(best.moves)
            )
        }
        Some(best) => format!("{} pushes where {}", cost.pushes, enough(best.pushes)),
    }))
}

pub(crate) fn move_of(letter: u8) -> Option<Move> {
    let mut moves = Direction::ALL
        .into_iter()
        .flat_map(|direction| [Move::Walk(direction), Move::Push(direction)]);
    moves.find(|&step| format::letter(step) == letter)
}

impl<'a> Game<'a> {
    /// Plays `letters` up to the first foul.
    pub(crate) fn play(maze: Maze<'a>, letters: &[u8]) -> (Self, Option<Foul>) {
        let mut game = Self { maze, cost: Cost::default() };
        let foul = letters.iter().find_map(|&letter| game.make(letter).err());
        (game, foul)
    }

    fn make(&mut self, letter: u8) -> Result<(), Foul> {
        let Maze { grid, player, parcel, .. } = self.maze;
        let foul = |cell, cause: &str| Err(Foul { cell, cause: cause.to_owned() });
        let advance = |from, direction, verb| {
            let to = grid.size().step(from, direction);
            match grid[to] {
                Grid::OUTSIDE => Err(Foul { cell: from, cause: format!("{verb} off the map") }),
                ROCK => Err(Foul { cell: to, cause: format!("{verb} into rock") }),
                _ => Ok(to),
            }
        };
        match move_of(letter) {
            None => return foul(player, &format!("{} is not a move", quoted(&[letter]))),
            Some(Move::Walk(direction)) => match advance(player, direction, "walks")? {
                to if to == parcel => return foul(parcel, "walks into the box"),
                to => self.maze.player = to,
            },
            Some(Move::Push(direction)) => {
                if grid.size().step(player, direction) != parcel {
                    return foul(player, "is a push, but the box is not in front of the player");
                }
                self.maze = Maze {
                    player: parcel,
                    parcel: advance(parcel, direction, "pushes the box")?,
                    ..self.maze
                };
                self.cost.pushes += 1;
            }
        }
        self.cost.moves += 1;
        Ok(())
    }
}
