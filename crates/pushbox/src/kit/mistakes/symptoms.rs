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
use crate::kit::lesson::Pushing;
use crate::kit::own;
use crate::parse::ALPHABET;
use crate::solve::Position;

pub(super) fn if_unreadable(best: &Claim) -> &'static [Mistake] {
    match best {
        Some(_) => &[TRACE_BACK, LETTERS, WRONG_TEXT],
        None => &[MISSING_BRANCH, WRONG_TEXT, READS_CHARACTERS],
    }
}

pub(super) fn of_claim(maze: &Case, best: &Claim, claim: &Claim) -> Symptom {
    let Some(route) = claim else {
        return Symptom {
            name: Words::symptom_misses_route,
            suspects: &[NO_SIDE, MARKERS_BLOCK, NOT_RESET],
        };
    };
    if !Game::solves(maze.into(), &route.text) {
        return of_illegal_route(maze, best, route);
    }
    if cost_of(best).is_some_and(|[pushes, _]| route.cost[0] > pushes) {
        return Symptom {
            name: |words| own(words).symptom_too_many_pushes(),
            suspects: &[MOVES_FIRST, QUEUE_ORDER, SMALL_LIMIT],
        };
    }
    if has_long_walk(maze, route) {
        return Symptom {
            name: |words| own(words).symptom_long_walk(),
            suspects: &[QUEUE_ORDER, LONG_WALK, DEPTH_FIRST],
        };
    }
    Symptom {
        name: |words| own(words).symptom_too_many_moves(),
        suspects: &[FIRST_VISIT, QUEUE_ORDER, NO_SIDE],
    }
}

fn of_illegal_route(maze: &Case, best: &Claim, route: &Route) -> Symptom {
    let backwards: Vec<u8> = route.text.iter().rev().copied().collect();
    if Game::solves(maze.into(), &backwards) {
        return Symptom { name: |words| own(words).symptom_backwards(), suspects: &[LETTERS] };
    }
    if cost_of(best) == Some(route.cost) {
        return Symptom {
            name: |words| own(words).symptom_wrong_letters(),
            suspects: &[LETTERS, TRACE_BACK, DIRECTION],
        };
    }
    let (_, illegal) = Game::play(maze.into(), &route.text);
    let Some(illegal) = illegal else {
        return Symptom {
            name: |words| own(words).symptom_off_target(),
            suspects: &[TRACE_BACK, LETTERS, READS_CHARACTERS],
        };
    };
    let name = |words: &Words| own(words).symptom_illegal_move();
    match illegal.foul {
        Foul::WalksIntoBox => Symptom {
            name: |words| own(words).symptom_into_box(),
            suspects: &[THROUGH_BOX, LETTERS, TRACE_BACK],
        },
        Foul::WalksOffMap | Foul::PushesOffMap => Symptom {
            name: |words| own(words).symptom_off_map(),
            suspects: &[EDGE, LETTERS, TRACE_BACK],
        },
        Foul::WalksIntoRock | Foul::PushesIntoRock => Symptom {
            name: |words| own(words).symptom_into_rock(),
            suspects: &[IGNORES_WALLS, LETTERS, TRACE_BACK],
        },
        Foul::PushesNothing | Foul::NotAMove(_) => {
            Symptom { name, suspects: &[TRACE_BACK, LETTERS, NOT_RESET] }
        }
    }
}

/// Whether a walk of a legal route is longer than the shortest one between its ends.
fn has_long_walk(maze: &Case, route: &Route) -> bool {
    let right = Pushing::right(Direction::ALL);
    let mut finder = Finder::default();
    finder.load(&maze.grid, |symbol| ALPHABET.is_open(symbol));
    let mut position = Position::from(maze);
    for walk_and_push in route.text.split_inclusive(u8::is_ascii_uppercase) {
        let walk = &walk_and_push[..walk_and_push.len() - 1];
        let (after_walk, _) = Game::play(position, walk);
        let ends = [position.player, after_walk.maze.player];
        if right.walk(maze, &mut finder, position.parcel, ends) != Some(walk.len() as i64) {
            return true;
        }
        let (after_push, _) = Game::play(position, walk_and_push);
        position = after_push.maze;
    }
    false
}
