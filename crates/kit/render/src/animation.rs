//! The pieces of a drawing, moving along their tracks. This is SMIL animation, which needs no
//! script. A viewer without it shows them at their starts.

use gridsearch::Size;
use kit_problem::drawing::{Drawing, Segment, Step, Stroke, Track};
use svg::node::element::{AnimateMotion, Circle, Group, Rectangle};

use super::paths;

/// A route of more steps is too small to follow, and would double the size of the file.
const MAX_STEPS: usize = 600_000;

/// The time that all the panels of a picture share, counted in steps.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    steps: f64,
    seconds: f64,
}

impl Clock {
    /// Four steps a second, faster on a long route, and then a pause at the end.
    pub(super) fn for_route(steps: usize) -> Self {
        let steps = steps as f64 * 1.1 + 4.0;
        Self { steps, seconds: (steps / 4.0).min(30.0) }
    }
}

/// The moving pieces, each `scale` cells across.
pub(super) fn tokens(size: Size, drawing: &Drawing, clock: Clock, scale: f64) -> Group {
    let mut group = Group::new();
    if !(1..=MAX_STEPS).contains(&drawing.duration()) {
        return group;
    }
    // The first piece is drawn last, so that it is on top.
    for (index, track) in drawing.tracks.iter().enumerate().rev() {
        let piece = if index == 0 {
            Group::new().add(Circle::new().set("r", 0.28).set("class", "token light-fill"))
        } else {
            let square =
                Rectangle::new().set("x", -0.4).set("y", -0.4).set("width", 0.8).set("height", 0.8);
            Group::new().add(square.set("rx", 0.12).set("class", "token heavy-fill"))
        };
        let mut moving = Group::new().add(piece.set("transform", format!("scale({scale:.2})")));
        if let Some(motion) = motion(size, track, clock) {
            moving = moving.add(motion);
        }
        let (row, col) = size.position(track.start);
        group =
            group.add(Group::new().set("transform", format!("translate({col} {row})")).add(moving));
    }
    group
}

/// The motion of a piece, unless it never moves.
fn motion(size: Size, track: &Track, clock: Clock) -> Option<AnimateMotion> {
    let mut segments = Vec::new();
    let mut at = track.start;
    for direction in track.steps.iter().filter_map(|step| step.direction()) {
        segments.push(Segment { from: at, direction, stroke: Stroke::Light });
        at = size.step(at, direction);
    }
    if segments.is_empty() {
        return None;
    }
    let length = segments.len() as f64;
    // The path is one unbroken line. Motion is relative to the piece's place, so it starts at 0.
    let line = paths::line(size, segments.into_iter());
    let path = format!("M0 0{}", line.trim_start_matches(|first| !matches!(first, 'h' | 'v')));

    let mut times = String::from("0");
    let mut points = String::from("0");
    let mut time = 0.0;
    let mut travelled = 0.0;
    // In one phase, the piece either moves or waits.
    for phase in track.steps.chunk_by(|left, right| (*left == Step::Wait) == (*right == Step::Wait))
    {
        time += phase.len() as f64;
        if phase[0] != Step::Wait {
            travelled += phase.len() as f64;
        }
        times += &format!(";{:.6}", time / clock.steps);
        points += &format!(";{:.6}", travelled / length);
    }
    let motion = AnimateMotion::new().set("path", path).set("calcMode", "linear");
    let motion = motion.set("keyTimes", times + ";1").set("keyPoints", points + ";1");
    Some(motion.set("dur", format!("{:.2}s", clock.seconds)).set("repeatCount", "indefinite"))
}
