//! Pictures of an answer. The player's walks are light lines, and the box's track is a heavy one.
//!
//! The code calls the box `parcel`, because `box` is a keyword.

use gridsearch::DistanceField;
use kit_problem::Case;
use kit_problem::check::{Claim, Route};
use kit_problem::drawing::{Area, Drawing, Mark, Painter, Step, Stroke, Track};
use kit_words::{Phrase, Sentence, sentence};

use crate::kit::game::{Game, move_of};
use crate::kit::problem_words;
use crate::parse::{ALPHABET, BOX};
use crate::solve::{Cost, MAX_WORK, Move, OverLimit, Position, Solver};

pub(crate) const PAINTER: Painter = Painter {
    draw_best,
    draw_claim,
    line_label: |words, stroke| match stroke {
        Stroke::Light => problem_words(words).walks(),
        Stroke::Heavy => problem_words(words).track(),
    },
    step_caption: |words, stroke, way| match stroke {
        Stroke::Light => problem_words(words).step_walk(way),
        Stroke::Heavy => problem_words(words).step_push(way),
    },
};

const IMPOSSIBLE: Phrase = |words| problem_words(words).impossible();

/// Draws our own answer, which is `None` if the box cannot reach the target.
fn draw_best(maze: &Case, best: &Claim) -> Drawing {
    let start = Position::from(maze);
    match best {
        Some(route) => with_moves(start, counts(route.cost), &route.text),
        None => without_answer(start),
    }
}

/// Shades the cells that the box can reach. If it cannot be moved, it shades the player's instead.
fn without_answer(start: Position) -> Drawing {
    let size = start.grid.size();
    let mut solver = Solver::default();
    let box_reaches = solver.box_range(start).expect("there is memory for the search");
    // The box's own cell counts only if a push brings it back, so a stuck box reaches no cell.
    let can_be_moved = size.cells().any(&box_reaches);
    if can_be_moved {
        let is_shaded = |cell| box_reaches(cell) || cell == start.parcel;
        let area = Area::new(|words| problem_words(words).box_range(), size, is_shaded);
        return with_area(IMPOSSIBLE, area);
    }

    let is_open = |symbol| ALPHABET.is_open(symbol) && symbol != BOX;
    let field = DistanceField::new(start.grid, is_open, [start.player]);
    let area = Area::new(
        |words| problem_words(words).player_range(),
        size,
        |cell| field.get(cell).is_some(),
    );
    with_area(|words| problem_words(words).box_is_stuck(), area)
}

/// Draws the legal moves of a claim, and marks the first thing that is wrong with it.
fn draw_claim(maze: &Case, best: &Claim, claim: &Claim) -> Drawing {
    let Some(route) = claim else { return Drawing::new(sentence(IMPOSSIBLE), Vec::new()) };
    let start = Position::from(maze);
    let game = Game::play(start, &route.text);
    // The game stops at an illegal move, so its cost counts only the moves before that.
    let legal_moves = game.cost.moves as usize;
    let legal_letters = &route.text[..legal_moves];

    let mut drawing = with_moves(start, counts(route.cost), legal_letters);
    if let Some(best) = best
        && let Some(mark) = first_wrong_move(start, best.cost, legal_letters, MAX_WORK)
    {
        drawing.summary = counts_and_first_mistake(route, mark.time);
        drawing.mark = Some(mark);
    } else if let Some(illegal_move) = game.illegal_move {
        // Moves are numbered from 1. The illegal one is not played, so its mark appears before it.
        let move_number = legal_moves + 1;
        drawing.summary = sentence(move |words| problem_words(words).illegal_move(move_number));
        drawing.mark = Some(Mark { cell: illegal_move.cell, time: legal_moves });
    } else if !game.position.is_solved() {
        drawing.mark = Some(Mark { cell: game.position.parcel, time: legal_moves });
    }
    drawing
}

/// The first of these legal moves after which no best answer is possible, and where it takes the
/// box or the player. No later move can repair that, so binary search finds it.
///
/// It is `None` if there is no such move. It is also `None` if the solver gives up, for lack of
/// memory or after visiting `max_work` cells, because that proves nothing about a move.
fn first_wrong_move(
    start: Position,
    [best_pushes, best_moves]: [i64; 2],
    letters: &[u8],
    max_work: u64,
) -> Option<Mark> {
    let best = Cost { pushes: best_pushes as u32, moves: best_moves as u32 };
    let mut solver = Solver::default();
    // A best answer is still possible after `good` moves, but not after `bad` moves. `bad` starts
    // beyond the last move, because every move may be good.
    let mut good: usize = 0;
    let mut bad = letters.len() + 1;
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        let game = Game::play(start, &letters[..middle]);
        if can_end_with(best, game, &mut solver, max_work).ok()? {
            good = middle;
        } else {
            bad = middle;
        }
    }
    if good == letters.len() {
        return None;
    }

    let after = Game::play(start, &letters[..bad]).position;
    let is_push = matches!(move_of(letters[good]), Some(Move::Push(_)));
    let cell = if is_push { after.parcel } else { after.player };
    Some(Mark { cell, time: bad })
}

/// Whether `game` can still be finished with this `total` cost.
fn can_end_with(
    total: Cost,
    game: Game,
    solver: &mut Solver,
    max_work: u64,
) -> Result<bool, OverLimit> {
    if game.cost.pushes > total.pushes || game.cost.moves > total.moves {
        return Ok(false);
    }
    let cost_left =
        Cost { pushes: total.pushes - game.cost.pushes, moves: total.moves - game.cost.moves };
    let max_moves = cost_left.moves;
    match solver.best_cost_within(game.position, max_moves, max_work) {
        Ok(best_ending) => Ok(best_ending == Some(cost_left)),
        // This limit is `max_moves`, so the best ending needs more moves than are left.
        Err(OverLimit::Moves) => Ok(false),
        Err(limit @ (OverLimit::Work | OverLimit::Memory)) => Err(limit),
    }
}

/// A track for the player and one for the box. The `letters` must be legal.
fn with_moves(start: Position, summary: Sentence, letters: &[u8]) -> Drawing {
    let mut player_steps = Vec::new();
    let mut box_steps = Vec::new();
    let mut previous_move = None;
    for step in letters.iter().filter_map(|&letter| move_of(letter)) {
        match step {
            Move::Walk(direction) => {
                player_steps.push(Step::Draw(direction, Stroke::Light));
                box_steps.push(Step::Wait);
            }
            Move::Push(direction) => {
                // After a push, the player stands on the box's track. Another push in the same
                // direction takes him along that track, so he needs no line of his own.
                let pushes_straight_on = previous_move == Some(Move::Push(direction));
                if pushes_straight_on {
                    player_steps.push(Step::Follow(direction));
                } else {
                    player_steps.push(Step::Draw(direction, Stroke::Light));
                }
                box_steps.push(Step::Draw(direction, Stroke::Heavy));
            }
        }
        previous_move = Some(step);
    }
    let tracks = vec![
        Track {
            label: |words| problem_words(words).player(),
            start: start.player,
            steps: player_steps,
        },
        Track {
            label: |words| problem_words(words).parcel(),
            start: start.parcel,
            steps: box_steps,
        },
    ];
    Drawing::new(summary, tracks)
}

fn with_area(summary: Phrase, area: Area) -> Drawing {
    Drawing { area: Some(area), ..Drawing::new(sentence(summary), Vec::new()) }
}

/// Such as "2 pushes, 4 moves; first mistake at move 2". The counts are those of the whole route,
/// with any illegal moves.
fn counts_and_first_mistake(route: &Route, move_number: usize) -> Sentence {
    let say_counts = counts(route.cost);
    sentence(move |words| {
        let counts = say_counts(words);
        problem_words(words).first_mistake_at(&*counts, move_number)
    })
}

/// Such as "2 pushes, 4 moves".
fn counts([pushes, moves]: [i64; 2]) -> Sentence {
    sentence(move |words| problem_words(words).counts(pushes, moves))
}

#[cfg(test)]
mod tests {
    use gridsearch::Grid;

    use super::{MAX_WORK, Position, first_wrong_move};

    /// The box must turn south, and for that the player must walk around the whole maze.
    const LONG_TURN: [&str; 7] = [
        "####..###########################",
        "S.B...###########################",
        ".###..###########################",
        ".###.############################",
        ".###T............................",
        ".###############################.",
        ".................................",
    ];

    /// The pushes and the moves of the best answer, which starts with `eE`.
    const BEST: [i64; 2] = [5, 82];

    /// The number of the move that is marked as the first wrong one.
    fn blamed_move(letters: &[u8], max_work: u64) -> Option<usize> {
        let grid = Grid::from_rows(&LONG_TURN).unwrap();
        let markers = b"SBT".map(|marker| grid.find(marker).unwrap());
        let mark = first_wrong_move(Position::new(&grid, markers), BEST, letters, max_work)?;
        Some(mark.time)
    }

    #[test]
    fn a_move_is_blamed_only_if_it_rules_out_every_best_answer() {
        assert_eq!(blamed_move(b"eE", MAX_WORK), None);
        assert_eq!(blamed_move(b"ew", MAX_WORK), Some(2));
    }

    #[test]
    fn no_move_is_blamed_if_the_solver_gives_up() {
        let too_little_work = 10;
        assert_eq!(blamed_move(b"eE", too_little_work), None);
    }
}
