//! Pictures of an answer.

use contest_kit::{Area, Drawing, Stroke};
use gridsearch::{Cell, DistanceField};

use crate::check::{Claim, Game, move_of};
use crate::parse::{BOX, FORMAT, MAX_MOVES, Maze};
use crate::solve::{Cost, Move, Solver, TooLong};

const IMPOSSIBLE: &str = "impossible";

fn with_moves(maze: Maze, summary: String, moves: impl IntoIterator<Item = Move>) -> Drawing {
    let steps = moves.into_iter().map(|step| match step {
        Move::Walk(direction) => (direction, Stroke::Light),
        Move::Push(direction) => (direction, Stroke::Heavy),
    });
    let bare = Drawing::new(summary, maze.player, ["the player's walks", "the box's track"]);
    Drawing { steps: steps.collect(), cargo: Some(maze.parcel), ..bare }
}

pub(crate) fn best(solver: &mut Solver, maze: Maze) -> Result<Drawing, TooLong> {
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
            |symbol| FORMAT.is_open(symbol) && symbol != BOX,
            [maze.player],
        );
        let area = Area::new("where the player can get", size, |cell| field.get(cell).is_some());
        (format!("{IMPOSSIBLE}: the box cannot be moved"), area)
    };
    Ok(Drawing { area: Some(area), ..with_moves(maze, summary, []) })
}

pub(crate) fn claimed(
    solver: &mut Solver,
    maze: Maze,
    best: Option<Cost>,
    claim: &Claim,
) -> Drawing {
    let Claim::Letters(letters) = claim else { return with_moves(maze, IMPOSSIBLE.to_owned(), []) };
    let (game, foul) = Game::play(maze, letters);
    let legal = &letters[..game.cost.moves as usize];
    let (summary, fault) = if let Some(foul) = foul {
        (format!("move {} is illegal", legal.len() + 1), Some(foul.cell))
    } else if let Some((number, cell)) =
        best.and_then(|best| first_mistake(solver, maze, best, legal))
    {
        (format!("{}; astray at move {number}", game.cost), Some(cell))
    } else {
        (game.cost.to_string(), Some(game.maze.parcel).filter(|&end| end != maze.target))
    };
    Drawing {
        fault,
        ..with_moves(maze, summary, legal.iter().filter_map(|&letter| move_of(letter)))
    }
}

/// The number of the first of these legal moves that no best answer can follow, and where it
/// takes the box or the player. Once lost, the best is never regained, so this can bisect.
fn first_mistake(
    solver: &mut Solver,
    maze: Maze,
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
