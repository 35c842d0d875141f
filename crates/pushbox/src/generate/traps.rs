//! Mazes built against the mistakes that solutions to this problem make.

use contest_kit::{Canvas, Placement, Trap, terrain};

use super::staircase;
use crate::parse::{BOX, PLAYER, ROCK, TARGET};

pub(crate) const TRAPS: &[Trap] = &[
    Trap {
        name: "many-turns",
        about: "Bred for long answers: searches that lose track of the player's side",
        least_side: 3,
        paint: |canvas| super::furnish(canvas, terrain::scatter, Placement::FarApart),
    },
    Trap {
        name: "push-back",
        about: "The box must go out and come back over its own track",
        least_side: 6,
        paint: push_back,
    },
    Trap {
        name: "winding",
        about: "The most pushes: small queues and tables",
        least_side: 6,
        paint: winding,
    },
    Trap {
        name: "long-walks",
        about: "A walk round the whole maze for every turn: the longest answers",
        least_side: staircase::LEAST_SIDE,
        paint: staircase::long_walks,
    },
    Trap {
        name: "trade-off",
        about: "Two pushes fewer for a very long walk: pushes weighed against moves",
        least_side: staircase::LEAST_SIDE,
        paint: staircase::trade_off,
    },
    Trap {
        name: "idle-detours",
        about: "Equal pushes, with very long walks or with short ones: first visit wins",
        least_side: staircase::LEAST_SIDE,
        paint: staircase::idle_detours,
    },
];

/// The player is between the target and the box, in a dead end that opens into a yard.
fn push_back(canvas: &mut Canvas) {
    let size = canvas.size();
    terrain::scatter(canvas);
    let lane = canvas.dice.within(1..=size.rows() - 2);
    let mouth = canvas.dice.within(3..=size.cols() - 3);
    for col in 0..mouth {
        canvas.put(lane - 1, col, ROCK);
        canvas.put(lane + 1, col, ROCK);
    }
    canvas.clear((lane, 0), (lane, mouth + 2));
    canvas.clear((lane - 1, mouth), (lane, mouth + 2));
    let parcel = canvas.dice.within(2..=mouth);
    let player = canvas.dice.within(1..=parcel - 1);
    for (col, marker) in [(canvas.dice.below(player), TARGET), (player, PLAYER), (parcel, BOX)] {
        canvas.put(lane, col, marker);
    }
}

/// Lanes to and fro on every third row, with just enough room to turn the box at their ends.
fn winding(canvas: &mut Canvas) {
    let (rows, last) = (canvas.size().rows(), canvas.size().cols() - 1);
    canvas.paint(|_, _, _| true);
    let mut target = (1, last);
    for lane in (1..rows).step_by(3) {
        // The column where this lane turns down, the one before it, and the one after.
        let [before, turn, after] =
            if lane % 6 == 1 { [last - 2, last - 1, last] } else { [2, 1, 0] };
        canvas.clear((lane, 1), (lane, last - 1));
        target = (lane, turn);
        if lane + 3 < rows {
            canvas.clear((lane - 1, before), (lane - 1, turn));
            canvas.clear((lane, turn), (lane + 3, turn));
            canvas.clear((lane + 2, after), (lane + 3, after));
        }
    }
    canvas.put(1, 0, PLAYER);
    canvas.put(1, 1, BOX);
    canvas.put(target.0, target.1, TARGET);
}
