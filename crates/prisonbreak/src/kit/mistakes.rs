//! The usual mistakes, and their models.

use gridsearch::{Direction, Grid};
use kit_problem::Case;
use kit_problem::check::cost_of;
use kit_problem::mistakes::{DEPTH_FIRST, EDGE, EMPTY_LINES, ENDLESS, NOT_RESET, TOO_SLOW};
use kit_problem::models::{self, Mistakes, Model, SIDES, lines};
use kit_problem::search::{Rules, Search};
use kit_problem::twins::{SQUARE, SQUARE_AT_END, TRANSPOSED, TURNED, Twin};
use kit_words::sentence;

use crate::format::WAY;
use crate::kit::lesson::{is_border, margin, to_an_exit, to_the_border};
use crate::kit::own;
use crate::parse::{ALPHABET, GUARD, WALL};

pub(crate) const MISTAKES: Mistakes = Mistakes {
    editorial: &[
        DEPTH_FIRST,
        IGNORES_GUARDS,
        START_ON_BORDER,
        WRONG_MARKS,
        EMPTY_LINES,
        ENDLESS,
        TOO_SLOW,
        NOT_RESET,
    ],
    models,
    misreports: || {
        let marks = Model::new(WRONG_MARKS, |words, maps| own(words).proof_wrong_marks(maps));
        models::off_by_one().chain([marks.undone_by(models::as_best)]).collect()
    },
    twins: &[GUARDS_AS_WALLS, SQUARE, SQUARE_AT_END, TURNED, TRANSPOSED],
};

const GUARDS_AS_WALLS: Twin = Twin {
    make: |map, _| {
        Grid::from_fn(map.size(), |row, col| match map[map.size().cell(row, col)] {
            GUARD => WALL,
            other => other,
        })
    },
    relation: |words| own(words).twin_guards(),
    advice: IGNORES_GUARDS.advice,
    hides: Some(IGNORES_GUARDS),
    // The way crosses a guard, or is shorter than any that does not.
    fits: |prison, claim| {
        claim.iter().any(|route| {
            let crosses = route.text.iter().zip(prison.grid.text()).any(|it| it == (&WAY, &GUARD));
            crosses || to_the_border(prison, &right()).cost.is_none_or(|best| route.cost < best)
        })
    },
};

kit_problem::own_mistakes! {
    IGNORES_GUARDS: "ignores-guards", ignores_guards, ignores_guards_advice;
    START_ON_BORDER: "start-on-border", start_on_border, start_on_border_advice;
    WRONG_MARKS: "wrong-marks", wrong_marks, wrong_marks_advice;
}

fn models() -> Vec<Model> {
    let mut all = vec![
        Model::new(IGNORES_GUARDS, |words, maps| own(words).proof_ignores_guards(maps))
            .search(|prison| to_the_border(prison, &Rules { blocked: vec![WALL], ..right() })),
        Model::new(START_ON_BORDER, |words, maps| own(words).proof_start_on_border(maps))
            .search(start_is_no_exit)
            .property(|_, best, claim| {
                cost_of(best) == cost_of(claim) || cost_of(best) == Some([0, 0])
            }),
    ];
    for sides in SIDES {
        let never =
            Model::new(EDGE, |words, maps| own(words).proof_no_exit(maps, lines(words, sides)));
        let never = never.because(sentence(|words| own(words).why_no_exit(lines(words, sides))));
        all.push(never.search(move |prison| wrong_exits(prison, sides, &[])));
        let early =
            Model::new(EDGE, |words, maps| own(words).proof_early_exit(maps, lines(words, sides)));
        let early = early.because(sentence(|words| own(words).why_early_exit(lines(words, sides))));
        all.push(early.clone().search(move |prison| wrong_exits(prison, sides, &[1])));
        all.push(early.search(move |prison| wrong_exits(prison, sides, &[0, 1])));
    }
    for (model, rules) in [models::wrong_steps(&ALPHABET), models::depth_first(&ALPHABET)].concat()
    {
        all.push(model.search(move |prison| to_the_border(prison, &rules)));
    }
    all
}

fn right() -> Rules {
    Rules::right(&ALPHABET, Direction::ALL)
}

fn start_is_no_exit(prison: &Case) -> Search {
    let [prisoner] = prison.markers();
    to_an_exit(prison, &right(), &|cell| cell != prisoner && is_border(prison.grid.size(), cell))
}

/// On the `wrong` sides, the exits are the cells with these `margins`.
fn wrong_exits(prison: &Case, wrong: &[Direction], margins: &[usize]) -> Search {
    let is_exit_on = |cell, side| {
        let exits = if wrong.contains(&side) { margins } else { &[0] };
        exits.contains(&margin(prison.grid.size(), cell, side))
    };
    to_an_exit(prison, &right(), &|cell| {
        Direction::ALL.into_iter().any(|side| is_exit_on(cell, side))
    })
}
