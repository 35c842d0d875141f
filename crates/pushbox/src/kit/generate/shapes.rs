//! Shapes that expose the usual mistakes in solutions to this problem.

use kit_problem::generate::{Canvas, Placement, Recipe, Shape, terrain};

use super::place_markers;
use super::staircase::{self, idle_detours, long_walks, trade_off};
use crate::kit::problem_words;
use crate::parse::{BOX, PLAYER, ROCK, TARGET};

pub(crate) const SHAPES: &[Shape] = &[
    Shape {
        name: "many-turns",
        about: |words| problem_words(words).shape_many_turns(),
        min_side: 3,
        recipe: Recipe::WholeMap(many_turns),
    },
    Shape {
        name: "push-back",
        about: |words| problem_words(words).shape_push_back(),
        min_side: 6,
        recipe: Recipe::WholeMap(push_back),
    },
    Shape {
        name: "winding",
        about: |words| problem_words(words).shape_winding(),
        min_side: 6,
        recipe: Recipe::WholeMap(winding),
    },
    Shape {
        name: "long-walks",
        about: |words| problem_words(words).shape_long_walks(),
        min_side: staircase::MIN_SIDE,
        recipe: Recipe::WholeMap(long_walks),
    },
    Shape {
        name: "trade-off",
        about: |words| problem_words(words).shape_trade_off(),
        min_side: staircase::MIN_SIDE,
        recipe: Recipe::WholeMap(trade_off),
    },
    Shape {
        name: "idle-detours",
        about: |words| problem_words(words).shape_idle_detours(),
        min_side: staircase::MIN_SIDE,
        recipe: Recipe::WholeMap(idle_detours),
    },
];

fn many_turns(canvas: &mut Canvas) {
    place_markers(canvas, terrain::scatter, Placement::FarApart);
}

/// The player is between the target and the box, in a dead end that opens into a yard. He must push
/// the box out into the yard, walk around it there, and push it back over its own track.
///
/// ```text
/// # # # # . . .
/// T S B . . . .
/// # # # #
/// ```
fn push_back(canvas: &mut Canvas) {
    let size = canvas.size();
    terrain::scatter(canvas);
    // The dead end runs along the row `lane`, and the yard begins at the column `mouth`.
    let lane = canvas.rng.within(1..=size.rows() - 2);
    let mouth = canvas.rng.within(3..=size.cols() - 3);
    for col in 0..mouth {
        canvas.put(lane - 1, col, ROCK);
        canvas.put(lane + 1, col, ROCK);
    }
    canvas.clear((lane, 0), (lane, mouth + 2));
    canvas.clear((lane - 1, mouth), (lane, mouth + 2));

    let box_col = canvas.rng.within(2..=mouth);
    let player_col = canvas.rng.within(1..=box_col - 1);
    let target_col = canvas.rng.below(player_col);
    canvas.put(lane, target_col, TARGET);
    canvas.put(lane, player_col, PLAYER);
    canvas.put(lane, box_col, BOX);
}

/// A winding lane on every third row, with just enough room to turn the box at its ends.
fn winding(canvas: &mut Canvas) {
    let rows = canvas.size().rows();
    let last_col = canvas.size().cols() - 1;
    canvas.paint_walls(|_, _, _| true);
    let mut target = (1, last_col);
    for lane in (1..rows).step_by(3) {
        // The lanes run east and west in turn.
        let runs_east = lane % 6 == 1;
        // The column where this lane turns down, and the columns before and after it on the lane.
        let turn = if runs_east { last_col - 1 } else { 1 };
        let before = if runs_east { turn - 1 } else { turn + 1 };
        let after = if runs_east { turn + 1 } else { turn - 1 };
        canvas.clear((lane, 1), (lane, last_col - 1));
        target = (lane, turn);
        if lane + 3 < rows {
            // The room to get above the box, the way down, and the room to get behind it again.
            canvas.clear((lane - 1, before), (lane - 1, turn));
            canvas.clear((lane, turn), (lane + 3, turn));
            canvas.clear((lane + 2, after), (lane + 3, after));
        }
    }
    canvas.put(1, 0, PLAYER);
    canvas.put(1, 1, BOX);
    let (target_row, target_col) = target;
    canvas.put(target_row, target_col, TARGET);
}
