//! What the answers of a program with some mistake have in common, in any order of its moves.

use gridsearch::Finder;
use kit_problem::Case;
use kit_problem::check::{Claim, Route, cost_of};
use kit_problem::search::{Cost, Rules, State, search};

use crate::kit::check::route_of;
use crate::kit::game::Game;
use crate::kit::lesson::Pushing;
use crate::parse::ALPHABET;
use crate::solve::Position;

fn pushes(claim: &Claim) -> Option<i64> {
    cost_of(claim).map(|[pushes, _]| pushes)
}

/// The claim is a way to bring the box to the target, or says rightly that there is none.
pub(super) fn is_legal(maze: &Case, best: &Claim, claim: &Claim) -> bool {
    claim.as_ref().map_or(best.is_none(), |route| {
        Game::solves(maze.into(), &route.text)
            && route.text.last().is_some_and(u8::is_ascii_uppercase)
    })
}

pub(super) fn has_fewest_pushes(maze: &Case, best: &Claim, claim: &Claim) -> bool {
    is_legal(maze, best, claim) && pushes(claim) == pushes(best)
}

pub(super) fn has_pushes_of(pushing: &Pushing, maze: &Case, claim: &Claim) -> bool {
    pushing.search(maze).cost.map(|[pushes, _]| pushes) == pushes(claim)
}

/// The cost that a search finds if one step of it is a single move, and not a push with its walk.
pub(super) fn cost_by_single_moves(rules: &Rules, maze: &Case) -> Option<Cost> {
    let [player, parcel, target] = maze.markers();
    let mut successors = |State { cell: parcel, second }| {
        let player = second.expect("every state has a player");
        let make_move = |&step| {
            let to = rules.neighbour(&maze.grid, player, step)?;
            if to != parcel {
                return Some((State { cell: parcel, second: Some(to) }, [0, 1]));
            }
            let ahead = rules.neighbour(&maze.grid, parcel, step)?;
            Some((State { cell: ahead, second: Some(to) }, [1, 1]))
        };
        rules.moves.iter().filter_map(make_move).collect()
    };
    let start = State { cell: parcel, second: Some(player) };
    search(rules, start, &|state| state, &mut successors, &|state| state.cell == target).cost()
}

/// The first `count` walks of a legal claim are as long as those of `pushing`.
pub(super) fn walks_are_those_of(
    pushing: &Pushing,
    case: &Case,
    claim: &Claim,
    count: usize,
) -> bool {
    let Some(route) = claim else { return true };
    let (mut maze, mut finder) = (Position::from(case), Finder::default());
    finder.load(maze.grid, |symbol| ALPHABET.is_open(symbol));
    route.text.split_inclusive(u8::is_ascii_uppercase).take(count).all(|walk_and_push| {
        let (walk, before) = (&walk_and_push[..walk_and_push.len() - 1], maze);
        let end = Game::play(before, walk).0.maze.player;
        maze = Game::play(before, walk_and_push).0.maze;
        pushing.walk(case, &mut finder, before.parcel, [before.player, end])
            == Some(walk.len() as i64)
    })
}

/// The route with a capital for each move into the box, and for no other.
pub(super) fn in_legal_case(maze: &Case, _: &Claim, route: &Route) -> Option<Claim> {
    let (mut maze, mut letters) = (Position::from(maze), route.text.to_ascii_lowercase());
    for letter in &mut letters {
        if Game::play(maze, &[*letter]).1.is_some() {
            letter.make_ascii_uppercase();
        }
        maze = Game::play(maze, &[*letter]).0.maze;
    }
    Some(route_of(&letters))
}
