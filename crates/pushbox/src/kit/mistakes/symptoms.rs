//! The ways in which an answer is wrong, each with its usual causes.

use gridsearch::{Direction, Finder};
use kit_problem::Case;
use kit_problem::check::{Claim, Route, cost_of};
use kit_problem::mistakes::{
    DEPTH_FIRST, DIRECTION, EDGE, IGNORES_WALLS, MARKERS_BLOCK, MISSING_BRANCH, Mistake, NOT_RESET,
    READS_CHARACTERS, SMALL_LIMIT, Symptom, TRACE_BACK, WRONG_TEXT,
};
use kit_words::Words;

use super::{FIRST_VISIT, LETTERS, LONG_WALK, MOVES_FIRST, NO_SIDE, QUEUE_ORDER, THROUGH_BOX};
use crate::kit::game::{Foul, Game};
use crate::kit::lesson::PushSearch;
use crate::kit::problem_words;
use crate::parse::ALPHABET;
use crate::solve::Position;

pub(super) fn if_unreadable(best: &Claim) -> &'static [Mistake] {
    match best {
        Some(_) => &[TRACE_BACK, LETTERS, WRONG_TEXT],
        None => &[MISSING_BRANCH, WRONG_TEXT, READS_CHARACTERS],
    }
}

/// The symptom of a `claim` that is known to be wrong.
pub(super) fn of_claim(maze: &Case, best: &Claim, claim: &Claim) -> Symptom {
    let Some(route) = claim else {
        return Symptom {
            name: Words::symptom_misses_route,
            suspects: &[NO_SIDE, MARKERS_BLOCK, NOT_RESET],
        };
    };
    let game = Game::play(maze.into(), &route.text);
    if !game.is_won() {
        return of_lost_game(maze, best, route, game);
    }
    let [pushes, _] = route.cost;
    if cost_of(best).is_some_and(|[fewest, _]| pushes > fewest) {
        return Symptom {
            name: |words| problem_words(words).symptom_too_many_pushes(),
            suspects: &[MOVES_FIRST, QUEUE_ORDER, SMALL_LIMIT],
        };
    }
    if has_long_walk(maze, route) {
        return Symptom {
            name: |words| problem_words(words).symptom_long_walk(),
            suspects: &[QUEUE_ORDER, LONG_WALK, DEPTH_FIRST],
        };
    }
    Symptom {
        name: |words| problem_words(words).symptom_too_many_moves(),
        suspects: &[FIRST_VISIT, QUEUE_ORDER, NO_SIDE],
    }
}

/// The symptom of a route that has an illegal move, or leaves the box off the target.
fn of_lost_game(maze: &Case, best: &Claim, route: &Route, game: Game) -> Symptom {
    let backwards: Vec<u8> = route.text.iter().rev().copied().collect();
    if Game::play(maze.into(), &backwards).is_won() {
        return Symptom {
            name: |words| problem_words(words).symptom_backwards(),
            suspects: &[LETTERS],
        };
    }
    if cost_of(best) == Some(route.cost) {
        return Symptom {
            name: |words| problem_words(words).symptom_wrong_letters(),
            suspects: &[LETTERS, TRACE_BACK, DIRECTION],
        };
    }
    let Some(illegal_move) = game.illegal_move else {
        return Symptom {
            name: |words| problem_words(words).symptom_off_target(),
            suspects: &[TRACE_BACK, LETTERS, READS_CHARACTERS],
        };
    };
    match illegal_move.foul {
        Foul::WalksIntoBox => Symptom {
            name: |words| problem_words(words).symptom_into_box(),
            suspects: &[THROUGH_BOX, LETTERS, TRACE_BACK],
        },
        Foul::WalksOffMap | Foul::PushesOffMap => Symptom {
            name: |words| problem_words(words).symptom_off_map(),
            suspects: &[EDGE, LETTERS, TRACE_BACK],
        },
        Foul::WalksIntoRock | Foul::PushesIntoRock => Symptom {
            name: |words| problem_words(words).symptom_into_rock(),
            suspects: &[IGNORES_WALLS, LETTERS, TRACE_BACK],
        },
        Foul::PushesNothing | Foul::NotAMove(_) => Symptom {
            name: |words| problem_words(words).symptom_illegal_move(),
            suspects: &[TRACE_BACK, LETTERS, NOT_RESET],
        },
    }
}

/// Whether a walk of a legal route is longer than the shortest one between its ends.
fn has_long_walk(maze: &Case, route: &Route) -> bool {
    let right = PushSearch::right(Direction::ALL);
    let mut finder = Finder::default();
    finder.load(&maze.grid, |symbol| ALPHABET.is_open(symbol));
    let mut position = Position::from(maze);
    for walk_and_push in route.text.split_inclusive(u8::is_ascii_uppercase) {
        // The last letter is the push. If the route ends with a walk, its last step is left out.
        let walk = &walk_and_push[..walk_and_push.len() - 1];
        let end = Game::play(position, walk).position.player;
        let shortest = right.walk_length(maze, &mut finder, position.parcel, position.player, end);
        if shortest != Some(walk.len() as i64) {
            return true;
        }
        position = Game::play(position, walk_and_push).position;
    }
    false
}
