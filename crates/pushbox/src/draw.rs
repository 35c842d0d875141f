//! Pictures of an answer.

use gridsearch::{Cell, DistanceField};
use kit_core::Refusal;
use kit_render::{Area, Draw, Drawing, Stroke};

use crate::PushBox;
use crate::check::{Claim, Game, move_of};
use crate::parse::{ALPHABET, BOX, MAX_MOVES, Maze};
use crate::solve::{Cost, Move, Position, Solver};

const IMPOSSIBLE: &str = "impossible";

fn with_moves(maze: Position, summary: String, moves: impl IntoIterator<Item = Move>) -> Drawing {
    let steps = moves.into_iter().map(|step| match step {
        Move::Walk(direction) => (direction, Stroke::Light),
        Move::Push(direction) => (direction, Stroke::Heavy),
    });
    let bare = Drawing::new(summary, maze.player, ["the player's walks", "the box's track"]);
    Drawing { steps: steps.collect(), pushed: Some(maze.parcel), ..bare }
}

impl Draw for PushBox {
    fn draw(&mut self, maze: &Maze) -> Result<Drawing, Refusal> {
        let (solver, maze) = (&mut self.solver, Position::from(maze));
        if let Some(cost) = solver.solve(maze, MAX_MOVES)? {
            return Ok(with_moves(maze, cost.to_string(), solver.moves(maze)));
        }
        let (size, range) = (maze.grid.size(), solver.box_range(maze));
        let (summary, area) = if size.cells().any(&range) {
            (
                IMPOSSIBLE.to_owned(),
                Area::new("where the box can get", size, |cell| range(cell) || cell == maze.parcel),
            )
        } else {
            let field = DistanceField::new(
                maze.grid,
                |symbol| ALPHABET.is_open(symbol) && symbol != BOX,
                [maze.player],
            );
            let area =
                Area::new("where the player can get", size, |cell| field.get(cell).is_some());
            (format!("{IMPOSSIBLE}: the box cannot be moved"), area)
        };
        Ok(Drawing { area: Some(area), ..with_moves(maze, summary, []) })
    }

    fn draw_claim(&mut self, maze: &Maze, best: &Self::Optimum, claim: &Claim) -> Drawing {
        let (solver, maze) = (&mut self.solver, Position::from(maze));
        let Claim::Letters(letters) = claim else {
            return with_moves(maze, IMPOSSIBLE.to_owned(), []);
        };
        let (game, illegal) = Game::play(maze, letters);
        let legal = &letters[..game.cost.moves as usize];
        let (summary, fault, steps_to_fault) = if let Some(illegal) = illegal {
            (format!("move {} is illegal", legal.len() + 1), Some(illegal.cell), None)
        } else if let Some((number, cell)) =
            best.and_then(|best| first_mistake(solver, maze, best, legal))
        {
            (format!("{}; first mistake at move {number}", game.cost), Some(cell), Some(number))
        } else {
            (game.cost.to_string(), Some(game.maze.parcel).filter(|&end| end != maze.target), None)
        };
        Drawing {
            fault,
            steps_to_fault,
            ..with_moves(maze, summary, legal.iter().filter_map(|&letter| move_of(letter)))
        }
    }
}

/// The number of the first of these legal moves after which no best answer is possible, and where
/// it takes the box or the player. No later move can repair that, so binary search finds it.
fn first_mistake(
    solver: &mut Solver,
    maze: Position,
    best: Cost,
    letters: &[u8],
) -> Option<(usize, Cell)> {
    let mut can_be_best = |count: usize| {
        let (Game { maze, cost }, _) = Game::play(maze, &letters[..count]);
        let rest = best.pushes.checked_sub(cost.pushes).zip(best.moves.checked_sub(cost.moves));
        rest.is_some_and(|(pushes, moves)| {
            solver.solve(maze, moves) == Ok(Some(Cost { pushes, moves }))
        })
    };
    let (mut good, mut bad) = (0, letters.len() + 1);
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        if can_be_best(middle) { good = middle } else { bad = middle }
    }
    let (after, _) = Game::play(maze, letters.get(..bad)?);
    let pushed = matches!(move_of(letters[good]), Some(Move::Push(_)));
    Some((bad, if pushed { after.maze.parcel } else { after.maze.player }))
}
