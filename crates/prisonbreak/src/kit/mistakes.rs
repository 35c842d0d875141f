//! The usual mistakes, and their models.

use gridsearch::Direction;
use kit_problem::Case;
use kit_problem::check::cost_of;
use kit_problem::mistakes::{DEPTH_FIRST, EDGE, EMPTY_LINES, ENDLESS, NOT_RESET, TOO_SLOW};
use kit_problem::models::{self, Mistakes, Model, SIDES, lines};
use kit_problem::search::{Rules, Search};

use crate::kit::lesson::{is_border, margin, to_an_exit, to_the_border};
use crate::kit::own;
use crate::parse::{ALPHABET, WALL};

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
};

kit_problem::own_mistakes! {
    IGNORES_GUARDS: "ignores-guards", ignores_guards, ignores_guards_advice;
    START_ON_BORDER: "start-on-border", start_on_border, start_on_border_advice;
    WRONG_MARKS: "wrong-marks", wrong_marks, wrong_marks_advice;
}

fn models() -> Vec<Model> {
    let mut all = vec![
        // The other models compare only the minutes, so this one must come before them.
        Model::new(WRONG_MARKS, |words, maps| own(words).proof_wrong_marks(maps))
            .property(|_, best, claim| cost_of(best) == cost_of(claim)),
        Model::new(IGNORES_GUARDS, |words, maps| own(words).proof_ignores_guards(maps))
            .search(|prison| to_the_border(prison, &Rules { blocked: vec![WALL], ..right() })),
        Model::new(START_ON_BORDER, |words, maps| own(words).proof_start_on_border(maps))
            .search(start_is_no_exit)
            .property(|_, best, claim| {
                cost_of(best) == cost_of(claim) || cost_of(best) == Some([0, 0])
            }),
    ];
    all.extend(models::off_by_one());
    for sides in SIDES {
        let never =
            Model::new(EDGE, |words, maps| own(words).proof_no_exit(maps, lines(words, sides)));
        all.push(never.search(move |prison| wrong_exits(prison, sides, &[])));
        let early =
            Model::new(EDGE, |words, maps| own(words).proof_early_exit(maps, lines(words, sides)));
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
