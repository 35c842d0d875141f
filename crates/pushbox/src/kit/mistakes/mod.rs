//! The usual mistakes. `models` has the wrong searches by which the diagnosis proves one, and
//! `symptoms` says which to suspect when no model fits.

mod models;
mod symptoms;

use kit_problem::mistakes::equivalence::{RING, SQUARE};
use kit_problem::mistakes::{
    EMPTY_LINES, END_MARKER, ENDLESS, MistakeGuide, NOT_RESET, TOO_SLOW, TRACE_BACK,
};

use crate::kit::problem_words;

pub(crate) const MISTAKES: MistakeGuide = MistakeGuide {
    editorial: &[
        FIRST_VISIT,
        MOVES_FIRST,
        NO_SIDE,
        LONG_WALK,
        THROUGH_BOX,
        NOT_RESET,
        TOO_SLOW,
        EMPTY_LINES,
        LETTERS,
        QUEUE_ORDER,
    ],
    models: models::all,
    misprinted_route: Some(LETTERS),
    symptom: symptoms::of_claim,
    if_unreadable: symptoms::if_unreadable,
    if_stuck: &[ENDLESS, TRACE_BACK, END_MARKER],
    equivalences: &[SQUARE, RING],
};

kit_problem::problem_mistakes! {
    FIRST_VISIT: "first-visit", first_visit, first_visit_advice;
    MOVES_FIRST: "moves-first", moves_first, moves_first_advice;
    NO_SIDE: "no-side", no_side, no_side_advice;
    LONG_WALK: "long-walk", long_walk, long_walk_advice;
    THROUGH_BOX: "through-box", through_box, through_box_advice;
    LETTERS: "letters", letters, letters_advice;
    QUEUE_ORDER: "queue-order", queue_order, queue_order_advice;
}
