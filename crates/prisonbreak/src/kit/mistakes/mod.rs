//! The usual mistakes, and the symptoms that they cause. `models` has the wrong searches by which
//! the diagnosis proves a mistake.

mod models;

use kit_problem::Case;
use kit_problem::check::{Claim, Route, cost_of};
use kit_problem::mistakes::equivalence::SQUARE;
use kit_problem::mistakes::{
    DEPTH_FIRST, DIRECTION, EDGE, EMPTY_LINES, END_MARKER, ENDLESS, ESTIMATE, IGNORES_WALLS,
    MISSING_BRANCH, Mistake, MistakeGuide, NOT_RESET, OFF_BY_ONE, READS_CHARACTERS, ROWS_COLUMNS,
    Symptom, TOO_SLOW, TRACE_BACK, WRONG_TEXT,
};
use kit_words::Words;

use crate::format::WAY;
use crate::kit::problem_words;
use crate::kit::trail::Trail;
use crate::parse::{GUARD, WALL};

pub(crate) const MISTAKES: MistakeGuide = MistakeGuide {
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
    models: models::all,
    misprinted_route: Some(WRONG_MARKS),
    symptom,
    if_unreadable,
    if_stuck: &[TRACE_BACK, ENDLESS, END_MARKER],
    equivalences: &[SQUARE],
};

kit_problem::problem_mistakes! {
    IGNORES_GUARDS: "ignores-guards", ignores_guards, ignores_guards_advice;
    START_ON_BORDER: "start-on-border", start_on_border, start_on_border_advice;
    WRONG_MARKS: "wrong-marks", wrong_marks, wrong_marks_advice;
}

fn if_unreadable(best: &Claim) -> &'static [Mistake] {
    match cost_of(best) {
        // The prisoner starts on the border.
        Some([0, _]) => &[START_ON_BORDER, READS_CHARACTERS, WRONG_TEXT],
        Some(_) => &[READS_CHARACTERS, WRONG_TEXT, ROWS_COLUMNS],
        None => &[MISSING_BRANCH, WRONG_TEXT, READS_CHARACTERS],
    }
}

fn symptom(prison: &Case, best: &Claim, claim: &Claim) -> Symptom {
    let fewest = cost_of(best);
    let starts_on_border = fewest == Some([0, 0]);
    if starts_on_border && cost_of(claim) != fewest {
        return Symptom {
            name: |words| problem_words(words).symptom_at_border(),
            suspects: &[START_ON_BORDER, OFF_BY_ONE, EDGE],
        };
    }
    let Some(route) = claim else {
        return Symptom {
            name: Words::symptom_misses_route,
            suspects: &[EDGE, DIRECTION, READS_CHARACTERS],
        };
    };
    if marks_cell_of(prison, route, GUARD) {
        return Symptom {
            name: |words| problem_words(words).symptom_over_guard(),
            suspects: &[IGNORES_GUARDS, TRACE_BACK],
        };
    }
    if marks_cell_of(prison, route, WALL) {
        return Symptom {
            name: |words| problem_words(words).symptom_through_wall(),
            suspects: &[IGNORES_WALLS, TRACE_BACK, WRONG_MARKS],
        };
    }
    let Some([fewest, _]) = fewest else {
        return Symptom {
            name: Words::symptom_invents_route,
            suspects: &[MISSING_BRANCH, EDGE, ROWS_COLUMNS],
        };
    };
    let [claimed, _] = route.cost;
    let trail = Trail::follow(prison, route);
    let marks_are_right = trail.flaw.is_none() && trail.steps.len() as i64 == fewest;
    if claimed == fewest {
        Symptom {
            name: |words| problem_words(words).symptom_wrong_marks(),
            suspects: &[WRONG_MARKS, TRACE_BACK, READS_CHARACTERS],
        }
    } else if marks_are_right {
        Symptom { name: |words| problem_words(words).symptom_miscounted(), suspects: &[OFF_BY_ONE] }
    } else if claimed > fewest {
        Symptom { name: Words::symptom_too_long, suspects: &[DEPTH_FIRST, ESTIMATE, EDGE] }
    } else {
        Symptom { name: Words::symptom_too_short, suspects: &[EDGE, OFF_BY_ONE, TRACE_BACK] }
    }
}

/// Whether the route has a mark on a cell that has this `symbol` in the input.
fn marks_cell_of(prison: &Case, route: &Route, symbol: u8) -> bool {
    let mut cells = route.text.iter().zip(prison.grid.text());
    cells.any(|(&printed, &original)| printed == WAY && original == symbol)
}
