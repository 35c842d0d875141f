//! Complete searches that each have one mistake.

use gridsearch::{Cell, Direction, Size};
use kit_problem::Case;
use kit_problem::mistakes::usual_models::{self, EXCHANGED_SIZES, SIDES, Variation, outer_lines};
use kit_problem::mistakes::{EDGE, Model, ROWS_COLUMNS};
use kit_problem::search::{Rules, Search};
use kit_words::Words;

use super::{IGNORES_GUARDS, START_ON_BORDER};
use crate::kit::lesson::{is_border, margin, to_an_exit, to_the_border};
use crate::kit::own;
use crate::parse::{ALPHABET, WALL};

pub(super) fn all() -> Vec<Model> {
    let ignores_guards = Model::new(IGNORES_GUARDS, |words| own(words).like_ignores_guards());
    let skips_start = Model::new(START_ON_BORDER, |words| own(words).like_start_is_no_exit());
    let mut models = vec![
        ignores_guards
            .with_search(|prison| to_the_border(prison, &Rules { blocked: vec![WALL], ..right() })),
        skips_start.with_search(start_is_no_exit),
    ];
    models.extend(SIDES.into_iter().flat_map(wrong_exits));
    models.extend(usual_models::off_by_one());
    for exchange in EXCHANGED_SIZES {
        let model = Model::new(ROWS_COLUMNS, Words::like_exchanges_sizes);
        models
            .push(model.with_search(move |prison| with_size(prison, exchange(prison.grid.size()))));
    }
    let steps = usual_models::wrong_steps(&ALPHABET);
    for Variation { model, rules } in steps.into_iter().chain(usual_models::depth_first(&ALPHABET))
    {
        models.push(model.with_search(move |prison| to_the_border(prison, &rules)));
    }
    models
}

fn right() -> Rules {
    Rules::right(&ALPHABET, Direction::ALL)
}

fn start_is_no_exit(prison: &Case) -> Search {
    let [prisoner] = prison.markers();
    to_an_exit(prison, &right(), &|cell| cell != prisoner && is_border(prison.grid.size(), cell))
}

/// Searches that see no exit on these `sides`, or see it one cell too early.
fn wrong_exits(sides: &'static [Direction]) -> [Model; 3] {
    let never = Model::new(EDGE, |words| own(words).like_no_exit(outer_lines(words, sides)));
    let early = Model::new(EDGE, |words| own(words).like_early_exit(outer_lines(words, sides)));
    [
        never.with_search(move |prison| with_exits(prison, sides, &[])),
        early.clone().with_search(move |prison| with_exits(prison, sides, &[1])),
        early.with_search(move |prison| with_exits(prison, sides, &[0, 1])),
    ]
}

/// On the `wrong` sides, the exits are the cells with these `margins`.
fn with_exits(prison: &Case, wrong: &[Direction], margins: &[usize]) -> Search {
    let is_exit = |cell| {
        Direction::ALL.into_iter().any(|side| {
            let exits = if wrong.contains(&side) { margins } else { &[0] };
            exits.contains(&margin(prison.grid.size(), cell, side))
        })
    };
    to_an_exit(prison, &right(), &is_exit)
}

/// The exits are the border of a map of another `size`.
fn with_size(prison: &Case, size: Size) -> Search {
    let is_exit = |cell: Cell| {
        let (row, col) = prison.grid.size().position(cell);
        row == 0 || col == 0 || row == size.rows() - 1 || col == size.cols() - 1
    };
    to_an_exit(prison, &right(), &is_exit)
}
