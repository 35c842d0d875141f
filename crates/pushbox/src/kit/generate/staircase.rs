//! At each turn of this track, the cell behind the box can be reached only from the far end.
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

pub(super) const MIN_SIDE: usize = 8;

/// A snake through the rest of the maze, which only the player can follow.
pub(super) fn long_walks(canvas: &mut Canvas) {
    let (bottom, right) = paint_track(canvas);
    canvas.clear((bottom, 0), (bottom, right));
    let mut lane = bottom;
    while lane >= 6 {
        let link = if (bottom - lane).is_multiple_of(4) { 0 } else { lane - 6 };
        canvas.clear((lane, link), (lane - 2, link));
        lane -= 2;
        canvas.clear((lane, 0), (lane, lane - 4));
    }
    canvas.clear((1, 0), (lane, 0));
    place_markers(canvas, (bottom, right));
}

/// A way for the box with easy turns, which takes two pushes more.
pub(super) fn trade_off(canvas: &mut Canvas) {
    let (bottom, right) = paint_track(canvas);
    paint_bypass(canvas, bottom + 1, right);
    canvas.clear((bottom + 2, right - 1), (bottom + 2, right));
    place_markers(canvas, (bottom, right));
}

/// A way for the box with easy turns and no more pushes, along the edge of an open hall.
pub(super) fn idle_detours(canvas: &mut Canvas) {
    let (bottom, right) = paint_track(canvas);
    paint_bypass(canvas, bottom, right);
    for row in 4..bottom {
        canvas.clear((row, 0), (row, row - 4));
    }
    place_markers(canvas, (bottom, right));
}

/// Paints rock and the track, and returns the row and column of its end.
fn paint_track(canvas: &mut Canvas) -> (usize, usize) {
    let size = canvas.size();
    let most_stairs = (size.rows() - 8).min(size.cols() - 6) / 3;
    let last = 3 * (most_stairs - canvas.rng.below(most_stairs.clamp(1, 3)));
    canvas.paint(|_, _, _| true);
    canvas.clear((1, 0), (1, 0));
    for step in (0..=last).step_by(3) {
        let row = step + 1;
        let col = step + 4;
        canvas.clear((row, col - 3), (row, col));
        canvas.clear((row - 1, col), (row + 1, col + 1));
        canvas.clear((row, col), (row + 4, col));
        if step < last {
            canvas.clear((row + 3, col - 1), (row + 4, col + 1));
        }
    }
    (last + 5, last + 4)
}

/// Down the second column to `row`, and along that to `right`.
fn paint_bypass(canvas: &mut Canvas, row: usize, right: usize) {
    canvas.clear((0, 0), (2, 1));
    canvas.clear((1, 1), (row, 1));
    canvas.clear((row - 1, 0), (row, 0));
    canvas.clear((row, 0), (row, right));
}

fn place_markers(canvas: &mut Canvas, target: (usize, usize)) {
    canvas.put(1, 1, BOX);
    canvas.put(target.0, target.1, TARGET);
    canvas.place(PLAYER, |_| true);
}
