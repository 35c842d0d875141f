//! Pictures of an answer.

use gridsearch::DistanceField;
use kit_problem::Case;
use kit_problem::check::{Claim, cost_of};
use kit_problem::drawing::{Area, Drawing, Mark, Painter, Step, Stroke, Track};
use kit_words::{Phrase, Sentence, sentence};

use crate::kit::game::{Game, IllegalMove, move_of};
use crate::kit::own;
use crate::parse::{ALPHABET, BOX};
use crate::solve::{Cost, Move, Position, Solver};

pub(crate) const PAINTER: Painter = Painter {
    draw_best,
    draw_claim,
    line_label: |words, stroke| match stroke {
        Stroke::Light => own(words).walks(),
        Stroke::Heavy => own(words).track(),
    },
    step_caption: |words, stroke, way| match stroke {
        Stroke::Light => own(words).step_walk(way),
        Stroke::Heavy => own(words).step_push(way),
    },
};

const IMPOSSIBLE: Phrase = |words| own(words).impossible();

fn counts([pushes, moves]: [i64; 2]) -> Sentence {
    sentence(move |words| own(words).counts(pushes, moves))
}

fn with_moves(maze: Position, summary: Sentence, letters: &[u8]) -> Drawing {
    let mut player =
        Track { label: |words| own(words).player(), start: maze.player, steps: Vec::new() };
    let mut parcel =
        Track { label: |words| own(words).parcel(), start: maze.parcel, steps: Vec::new() };
    let mut last = None;
    for step in letters.iter().filter_map(|&letter| move_of(letter)) {
        let (own_step, box_step) = match step {
            Move::Walk(direction) => (Step::Draw(direction, Stroke::Light), Step::Wait),
            // The player's line runs up to the box's track, and is hidden under it from there.
            Move::Push(direction) if last == Some(step) => {
                (Step::Follow(direction), Step::Draw(direction, Stroke::Heavy))
            }
            Move::Push(direction) => {
                (Step::Draw(direction, Stroke::Light), Step::Draw(direction, Stroke::Heavy))
            }
        };
        player.steps.push(own_step);
        parcel.steps.push(box_step);
        last = Some(step);
    }
    Drawing::new(summary, vec![player, parcel])
}

fn draw_best(maze: &Case, best: &Claim) -> Drawing {
    let maze = Position::from(maze);
    if let Some(route) = best {
        return with_moves(maze, counts(route.cost), &route.text);
    }
    let size = maze.grid.size();
    let mut solver = Solver::default();
    let range = solver.box_range(maze).expect("the same search has just run");
    if size.cells().any(&range) {
        let area = Area::new(
            |words| own(words).box_range(),
            size,
            |cell| range(cell) || cell == maze.parcel,
        );
        return Drawing { area: Some(area), ..Drawing::new(sentence(IMPOSSIBLE), Vec::new()) };
    }
    let field = DistanceField::new(
        maze.grid,
        |symbol| ALPHABET.is_open(symbol) && symbol != BOX,
        [maze.player],
    );
    let area = Area::new(|words| own(words).player_range(), size, |cell| field.get(cell).is_some());
    Drawing {
        area: Some(area),
        ..Drawing::new(sentence(|words| own(words).box_is_stuck()), Vec::new())
    }
}

fn draw_claim(maze: &Case, best: &Claim, claim: &Claim) -> Drawing {
    let Some(route) = claim else { return Drawing::new(sentence(IMPOSSIBLE), Vec::new()) };
    let maze = Position::from(maze);
    let (game, illegal) = Game::play(maze, &route.text);
    let legal = &route.text[..game.cost.moves as usize];
    let time = legal.len();
    let [pushes, moves] = route.cost;

    let mut summary = counts(route.cost);
    let mut mark = cost_of(best).and_then(|best| first_mistake(maze, best, legal));
    if let Some(Mark { time, .. }) = mark {
        summary = sentence(move |words| {
            own(words).first_mistake_at(&*own(words).counts(pushes, moves), time)
        });
    } else if let Some(IllegalMove { cell, .. }) = illegal {
        summary = sentence(move |words| own(words).illegal_move(time + 1));
        mark = Some(Mark { cell, time });
    } else if game.maze.parcel != maze.target {
        mark = Some(Mark { cell: game.maze.parcel, time });
    }
    Drawing { mark, ..with_moves(maze, summary, legal) }
}

/// The first of these legal moves after which no best answer is possible, and where it takes the
/// box or the player. No later move can repair that, so binary search finds it.
fn first_mistake(maze: Position, [pushes, moves]: [i64; 2], letters: &[u8]) -> Option<Mark> {
    let best = Cost { pushes: pushes as u32, moves: moves as u32 };
    let mut solver = Solver::default();
    let mut good: usize = 0;
    let mut bad = letters.len() + 1;
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        let (game, _) = Game::play(maze, &letters[..middle]);
        if can_end_with(best, game, &mut solver) {
            good = middle;
        } else {
            bad = middle;
        }
    }
    let (after, _) = Game::play(maze, letters.get(..bad)?);
    let pushed = matches!(move_of(letters[good]), Some(Move::Push(_)));
    Some(Mark { cell: if pushed { after.maze.parcel } else { after.maze.player }, time: bad })
}

/// Whether `game` can still be finished with this `total` cost.
fn can_end_with(total: Cost, game: Game, solver: &mut Solver) -> bool {
    let Some(pushes) = total.pushes.checked_sub(game.cost.pushes) else { return false };
    let Some(moves) = total.moves.checked_sub(game.cost.moves) else { return false };
    solver.best_cost(game.maze, moves) == Ok(Some(Cost { pushes, moves }))
}
