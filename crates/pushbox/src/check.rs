//! Judges an answer by playing it.

use gridsearch::{Cell, Direction, Grid};
use kit_core::Refusal;
use kit_core::check::{Check, Fault, Lines};
use kit_core::words::{counted, quoted, row_and_column};

use crate::PushBox;
use crate::format::{self, BEFORE_NUMBER, IMPOSSIBLE};
use crate::parse::{MAX_MOVES, Maze, ROCK};
use crate::solve::{Cost, Move, Position};

/// Somebody's answer to one maze.
pub enum Claim {
    Impossible,
    /// The line as it was written. Some letters may not be moves.
    Letters(Vec<u8>),
}

/// A maze after some legal moves.
#[derive(Clone, Copy)]
pub(crate) struct Game<'a> {
    pub(crate) maze: Position<'a>,
    pub(crate) cost: Cost,
}

/// The first move that the rules forbid.
pub(crate) struct IllegalMove {
    /// The cell to point at: the one that was hit, if it is on the map.
    pub(crate) cell: Cell,
    pub(crate) cause: String,
}

pub(crate) const INTO_BOX: &str = "walks into the box";

impl Check for PushBox {
    /// `None` if the box cannot reach the target.
    type Optimum = Option<Cost>;
    type Claim = Claim;

    fn optimum(&mut self, maze: &Maze) -> Result<Self::Optimum, Refusal> {
        Ok(self.solver.solve(maze.into(), MAX_MOVES)?)
    }

    fn read_claim(
        _: &Maze,
        number: u64,
        best: &Self::Optimum,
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

    fn judge(maze: &Maze, &best: &Self::Optimum, claim: &Claim) -> Result<(), Fault> {
        let Claim::Letters(letters) = claim else {
            return best.map_or(Ok(()), |best| {
                Err(Fault::new(format!("says it is impossible, but it can be done: {best}")))
            });
        };
        let (Game { maze: end, cost }, illegal) = Game::play(maze.into(), letters);
        if let Some(illegal) = illegal {
            return Err(Fault::at(format!("move {}", cost.moves + 1), illegal.cause));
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
        let illegal = letters.iter().find_map(|&letter| game.make(letter).err());
        (game, illegal)
    }

    fn make(&mut self, letter: u8) -> Result<(), IllegalMove> {
        let Position { grid, player, parcel, .. } = self.maze;
        let illegal = |cell, cause: &str| Err(IllegalMove { cell, cause: cause.to_owned() });
        let advance = |from, direction, verb| {
            let to = grid.size().step(from, direction);
            match grid[to] {
                Grid::OUTSIDE => {
                    Err(IllegalMove { cell: from, cause: format!("{verb} off the map") })
                }
                ROCK => Err(IllegalMove { cell: to, cause: format!("{verb} into rock") }),
                _ => Ok(to),
            }
        };
        match move_of(letter) {
            None => return illegal(player, &format!("{} is not a move", quoted(&[letter]))),
            Some(Move::Walk(direction)) => match advance(player, direction, "walks")? {
                to if to == parcel => return illegal(parcel, INTO_BOX),
                to => self.maze.player = to,
            },
            Some(Move::Push(direction)) => {
                if grid.size().step(player, direction) != parcel {
                    return illegal(player, "is a push, but the box is not in front of the player");
                }
                self.maze = Position {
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
