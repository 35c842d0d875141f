//! Shapes in which the box goes down a staircase, and each turn needs a long walk: the cell behind
//! the box can be reached only from the far end of the box's track.
//!
//! ```text
//! # # # . .      The box comes from the west and stops at x, to be pushed south. The cell north
//! . . . x .      of x is reached only through the cells east and south of it. So the player goes
//! # # # . .      back up the whole track, around by whatever joins its two ends, and up again.
//! # # # . #
//! ```
//!
//! The track runs down the diagonal. The three shapes differ in what joins its ends.

use kit_problem::generate::Canvas;

use crate::parse::{BOX, PLAYER, TARGET};

/// The fewest rows and columns that hold a track of one stair, and what joins its ends.
pub(super) const MIN_SIDE: usize = 8;

/// Each stair goes this many cells east, and then as many south.
const STAIR_SIZE: usize = 3;

/// The floor below the diagonal ends this many columns short of it, so as not to touch the stairs.
const GAP_TO_DIAGONAL: usize = 4;

/// Joins the ends by a corridor that winds up through the maze below the diagonal. Only the player
/// can follow it.
pub(super) fn long_walks(canvas: &mut Canvas) {
    /// A row of rock separates two lanes.
    const LANE_SPACING: usize = 2;

    let (bottom, right) = paint_track(canvas);
    canvas.clear((bottom, 0), (bottom, right));
    // The lanes are rows. They are linked in turn at the west end and at the east end of the upper
    // one.
    let mut lane = bottom;
    while lane >= LANE_SPACING + GAP_TO_DIAGONAL {
        let upper_lane = lane - LANE_SPACING;
        let east_end = upper_lane - GAP_TO_DIAGONAL;
        let links_west = (bottom - lane).is_multiple_of(2 * LANE_SPACING);
        let link = if links_west { 0 } else { east_end };
        canvas.clear((lane, link), (upper_lane, link));
        canvas.clear((upper_lane, 0), (upper_lane, east_end));
        lane = upper_lane;
    }
    canvas.clear((1, 0), (lane, 0));
    place_markers(canvas, (bottom, right));
}

/// Joins the ends by a way for the box that has easy turns, but takes two pushes more.
pub(super) fn trade_off(canvas: &mut Canvas) {
    let (bottom, right) = paint_track(canvas);
    paint_bypass(canvas, bottom + 1, right);
    canvas.clear((bottom + 2, right - 1), (bottom + 2, right));
    place_markers(canvas, (bottom, right));
}

/// Joins the ends by a way for the box that has easy turns and no more pushes. It runs along the
/// edge of an open hall.
pub(super) fn idle_detours(canvas: &mut Canvas) {
    let (bottom, right) = paint_track(canvas);
    paint_bypass(canvas, bottom, right);
    for row in GAP_TO_DIAGONAL..bottom {
        canvas.clear((row, 0), (row, row - GAP_TO_DIAGONAL));
    }
    place_markers(canvas, (bottom, right));
}

/// Paints rock and the track, and returns the row and column of its end.
fn paint_track(canvas: &mut Canvas) -> (usize, usize) {
    let size = canvas.size();
    // The first stair takes 8 rows and 6 columns. Up to two of the others that fit are left out.
    let max_extra_stairs = (size.rows() - 8).min(size.cols() - 6) / STAIR_SIZE;
    let left_out = canvas.rng.below(max_extra_stairs.clamp(1, 3));
    let last_offset = STAIR_SIZE * (max_extra_stairs - left_out);

    canvas.paint_walls(|_, _, _| true);
    // The player stands here for the first push.
    canvas.clear_cell(1, 0);
    for offset in (0..=last_offset).step_by(STAIR_SIZE) {
        // This is the cell x of the picture.
        let row = offset + 1;
        let col = offset + 4;
        // The way east to x, the room to turn there, and the way south.
        canvas.clear((row, col - STAIR_SIZE), (row, col));
        canvas.clear((row - 1, col), (row + 1, col + 1));
        canvas.clear((row, col), (row + 4, col));
        if offset < last_offset {
            // The room to turn east onto the next stair.
            canvas.clear((row + 3, col - 1), (row + 4, col + 1));
        }
    }
    // This is the end of the last stair's way south.
    (last_offset + 5, last_offset + 4)
}

/// Paints a way for the box down the second column to `row`, and along that row to `right`.
fn paint_bypass(canvas: &mut Canvas, row: usize, right: usize) {
    canvas.clear((0, 0), (2, 1));
    canvas.clear((1, 1), (row, 1));
    canvas.clear((row - 1, 0), (row, 0));
    canvas.clear((row, 0), (row, right));
}

/// Puts the box at the start of the track, and the player anywhere.
fn place_markers(canvas: &mut Canvas, (target_row, target_col): (usize, usize)) {
    canvas.put(1, 1, BOX);
    canvas.put(target_row, target_col, TARGET);
    canvas.place(PLAYER, |_| true);
}
