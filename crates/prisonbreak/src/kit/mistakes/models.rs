//! Complete searches that each have one mistake.

use gridsearch::{Cell, Direction, Size};
use kit_problem::Case;
use kit_problem::mistakes::usual_models::{self, EXCHANGED_SIZES, SIDES, Variation, outer_lines};
use kit_problem::mistakes::{EDGE, Model, ROWS_COLUMNS};
use kit_problem::search::{Rules, Search};
use kit_words::Words;

use super::{IGNORES_GUARDS, START_ON_BORDER};
use crate::kit::lesson::{distance_to_side, is_border, to_an_exit, to_the_border};
use crate::kit::problem_words;
use crate::parse::{ALPHABET, WALL};

/// Where a program sees an exit, as distances from one side of the map. Only the first is right.
const ON_BORDER: &[usize] = &[0];
const NOWHERE: &[usize] = &[];
const ONE_CELL_EARLY: &[usize] = &[1];
const ON_BORDER_OR_EARLY: &[usize] = &[0, 1];

pub(super) fn all() -> Vec<Model> {
    let mut models = vec![ignores_guards(), start_is_no_exit()];
    for sides in SIDES {
        models.extend(wrong_exits(sides));
    }
    models.extend(usual_models::off_by_one());
    for exchange in EXCHANGED_SIZES {
        models.push(wrong_size(exchange));
    }
    let mut variations = usual_models::wrong_steps(&ALPHABET);
    variations.extend(usual_models::depth_first(&ALPHABET));
    for Variation { model, rules } in variations {
        models.push(model.with_search(move |prison| to_the_border(prison, &rules)));
    }
    models
}

fn right_rules() -> Rules {
    Rules::right(&ALPHABET, Direction::ALL)
}

fn ignores_guards() -> Model {
    let rules = Rules { blocked: vec![WALL], ..right_rules() };
    let model = Model::new(IGNORES_GUARDS, |words| problem_words(words).like_ignores_guards());
    model.with_search(move |prison| to_the_border(prison, &rules))
}

fn start_is_no_exit() -> Model {
    let model = Model::new(START_ON_BORDER, |words| problem_words(words).like_start_is_no_exit());
    model.with_search(|prison| {
        let [prisoner] = prison.markers();
        let is_exit = |cell| cell != prisoner && is_border(prison.grid.size(), cell);
        to_an_exit(prison, &right_rules(), &is_exit)
    })
}

/// Searches that see no exit on these `sides`, or see it one cell too early.
fn wrong_exits(sides: &'static [Direction]) -> [Model; 3] {
    let never =
        Model::new(EDGE, |words| problem_words(words).like_no_exit(outer_lines(words, sides)));
    let early =
        Model::new(EDGE, |words| problem_words(words).like_early_exit(outer_lines(words, sides)));
    [
        never.with_search(move |prison| with_exits(prison, sides, NOWHERE)),
        early.clone().with_search(move |prison| with_exits(prison, sides, ONE_CELL_EARLY)),
        early.with_search(move |prison| with_exits(prison, sides, ON_BORDER_OR_EARLY)),
    ]
}

/// A search that sees exits at the `wrong_distances` from each of the `wrong_sides`. It is right
/// about the other sides.
fn with_exits(prison: &Case, wrong_sides: &[Direction], wrong_distances: &[usize]) -> Search {
    let is_exit = |cell| {
        Direction::ALL.into_iter().any(|side| {
            let distances = if wrong_sides.contains(&side) { wrong_distances } else { ON_BORDER };
            distances.contains(&distance_to_side(prison.grid.size(), cell, side))
        })
    };
    to_an_exit(prison, &right_rules(), &is_exit)
}

/// A search whose exits are the border of a map of another size, which `exchange` gives.
fn wrong_size(exchange: fn(real: Size) -> Size) -> Model {
    let model = Model::new(ROWS_COLUMNS, Words::like_exchanges_sizes);
    model.with_search(move |prison| {
        let size = prison.grid.size();
        let wrong = exchange(size);
        let is_exit = |cell: Cell| {
            let (row, col) = size.position(cell);
            row == 0 || col == 0 || row == wrong.rows() - 1 || col == wrong.cols() - 1
        };
        to_an_exit(prison, &right_rules(), &is_exit)
    })
}
