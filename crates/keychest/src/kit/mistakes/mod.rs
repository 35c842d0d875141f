//! The usual mistakes, and the symptoms that they cause. `models` has the wrong searches by which
//! the diagnosis proves a mistake.

mod models;

use kit_problem::Case;
use kit_problem::check::{Claim, cost_of};
use kit_problem::mistakes::equivalence::{RING, SQUARE};
use kit_problem::mistakes::{
    DEPTH_FIRST, EDGE, ENDLESS, ESTIMATE, EXTRA_TEXT, IGNORES_WALLS, MARKERS_BLOCK, MistakeGuide,
    NOT_RESET, OUT_OF_BOUNDS, READS_CHARACTERS, Symptom, TOO_SLOW, WRONG_TEXT,
};
use kit_words::Words;

use crate::kit::problem_words;

pub(crate) const MISTAKES: MistakeGuide = MistakeGuide {
    editorial: &[CHEST_BLOCKS, OLD_MARKS, ADDS_NO_ROUTE, NOT_RESET, OUT_OF_BOUNDS, SKIPS_KEY],
    models: models::all,
    misprinted_route: None,
    symptom,
    if_unreadable: |_| &[EXTRA_TEXT, WRONG_TEXT, READS_CHARACTERS],
    if_stuck: &[ENDLESS, TOO_SLOW, READS_CHARACTERS],
    equivalences: &[SQUARE, RING],
};

kit_problem::problem_mistakes! {
    CHEST_BLOCKS: "chest-blocks", chest_blocks, chest_blocks_advice;
    OLD_MARKS: "old-marks", old_marks, old_marks_advice;
    ADDS_NO_ROUTE: "adds-no-route", adds_no_route, adds_no_route_advice;
    SKIPS_KEY: "skips-key", skips_key, skips_key_advice;
}

fn symptom(_: &Case, best: &Claim, claim: &Claim) -> Symptom {
    match (cost_of(claim), cost_of(best)) {
        (None, _) => Symptom {
            name: Words::symptom_misses_route,
            suspects: &[OLD_MARKS, MARKERS_BLOCK, READS_CHARACTERS],
        },
        (Some(_), None) => Symptom {
            name: Words::symptom_invents_route,
            suspects: &[ADDS_NO_ROUTE, EDGE, IGNORES_WALLS],
        },
        (Some(claimed), Some(fewest)) if claimed > fewest => {
            Symptom { name: Words::symptom_too_long, suspects: &[DEPTH_FIRST, ESTIMATE, NOT_RESET] }
        }
        (Some(_), Some(_)) => {
            Symptom { name: Words::symptom_too_short, suspects: &[SKIPS_KEY, NOT_RESET, EDGE] }
        }
    }
}
