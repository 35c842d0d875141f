//! The pieces of an SVG picture, such as a player and a box, moving along their tracks. This is
//! SMIL animation, which needs no script. A viewer without SMIL shows each piece at its start.

use gridsearch::Size;
use kit_problem::drawing::{Drawing, Segment, Step, Stroke, Track};
use svg::node::element::{AnimateMotion, Circle, Group, Rectangle};

use super::paths;

/// A route of more steps gets no pieces. Its cells are too small for the eye to follow one, and the
/// motion would repeat the whole path and so double the size of the file.
const MAX_STEPS: usize = 600_000;
/// The speed of a piece, unless a loop would then take more than `MAX_SECONDS`.
const STEPS_PER_SECOND: f64 = 4.0;
const MAX_SECONDS: f64 = 30.0;

/// The time that all the panels of a picture share, counted in steps.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    /// The length of one loop of the animation, with its pause.
    steps: f64,
    /// The time that this loop takes.
    seconds: f64,
}

impl Clock {
    /// The clock for a picture whose longest route has this many `steps`.
    pub(super) fn for_route(steps: usize) -> Self {
        // The pause at the end is a tenth of the route, and one second's steps more.
        let steps = steps as f64 * 1.1 + STEPS_PER_SECOND;
        Self { steps, seconds: (steps / STEPS_PER_SECOND).min(MAX_SECONDS) }
    }
}

/// The moving pieces. At a `scale` of 1, each fits in a cell.
pub(super) fn pieces(size: Size, drawing: &Drawing, clock: Clock, scale: f64) -> Group {
    let mut pieces = Group::new();
    if !(1..=MAX_STEPS).contains(&drawing.duration()) {
        return pieces;
    }
    // The first piece is drawn last, so that it is on top.
    for (index, track) in drawing.tracks.iter().enumerate().rev() {
        let shape = if index == 0 { disc() } else { square() };
        let mut moving = Group::new().add(shape.set("transform", format!("scale({scale:.2})")));
        if let Some(motion) = motion(size, track, clock) {
            moving = moving.add(motion);
        }
        let (row, col) = size.position(track.start);
        let at_start = Group::new().set("transform", format!("translate({col} {row})"));
        pieces = pieces.add(at_start.add(moving));
    }
    pieces
}

fn disc() -> Group {
    Group::new().add(Circle::new().set("r", 0.28).set("class", "token light-fill"))
}

fn square() -> Group {
    let square = Rectangle::new()
        .set("x", -0.4)
        .set("y", -0.4)
        .set("width", 0.8)
        .set("height", 0.8)
        .set("rx", 0.12)
        .set("class", "token heavy-fill");
    Group::new().add(square)
}

/// The motion of a piece, unless it never moves.
fn motion(size: Size, track: &Track, clock: Clock) -> Option<AnimateMotion> {
    let mut segments = Vec::new();
    let mut cell = track.start;
    // `paths::line` ignores the stroke of a segment, so any will do.
    for direction in track.steps.iter().filter_map(|step| step.direction()) {
        segments.push(Segment { from: cell, direction, stroke: Stroke::Light });
        cell = size.step(cell, direction);
    }
    if segments.is_empty() {
        return None;
    }
    let length = segments.len() as f64;
    // The path is one unbroken line, such as `M3 5h2v-1`. Motion is relative to the piece's start,
    // so `M3 5` is cut off, and `M0 0` takes its place below.
    let line = paths::line(size, segments.into_iter());
    let relative_moves = line.trim_start_matches(|character| !matches!(character, 'h' | 'v'));

    // In one phase, the piece either moves or waits. For the end of each, SMIL takes the share of
    // the time that has passed, and the share of the path that has been travelled.
    let phases = track.steps.chunk_by(|last, next| (*last == Step::Wait) == (*next == Step::Wait));
    let mut key_times = String::from("0");
    let mut key_points = String::from("0");
    let mut time = 0.0;
    let mut travelled = 0.0;
    for phase in phases {
        time += phase.len() as f64;
        if phase[0] != Step::Wait {
            travelled += phase.len() as f64;
        }
        key_times += &format!(";{:.6}", time / clock.steps);
        key_points += &format!(";{:.6}", travelled / length);
    }
    // The last values, 1 and 1, keep the piece at its end for the pause.
    let motion = AnimateMotion::new()
        .set("path", format!("M0 0{relative_moves}"))
        .set("calcMode", "linear")
        .set("keyTimes", key_times + ";1")
        .set("keyPoints", key_points + ";1")
        .set("dur", format!("{:.2}s", clock.seconds))
        .set("repeatCount", "indefinite");
    Some(motion)
}
