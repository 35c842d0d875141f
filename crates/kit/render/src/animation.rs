//! The player, and the object that he pushes, moving along the route. This is SMIL animation,
//! which needs no script. A viewer without it shows both at their starts.

use gridsearch::{Cell, Size};
use svg::node::element::{AnimateMotion, Circle, Group, Rectangle};

use super::drawing::Segment;
use super::{Drawing, Stroke, paths};

/// A route of more steps is too small to follow, and would double the size of the file.
const MOST_STEPS: usize = 600_000;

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
    if drawing.steps.is_empty() || drawing.steps.len() > MOST_STEPS {
        return group;
    }
    let mut add = |start, piece: Group, moves: &dyn Fn(Stroke) -> bool| {
        let (row, col) = size.position(start);
        let piece = Group::new().add(piece.set("transform", format!("scale({scale:.2})")));
        let moving = match motion(size, drawing, start, moves, clock) {
            Some(motion) => piece.add(motion),
            None => piece,
        };
        let placed = Group::new().set("transform", format!("translate({col} {row})")).add(moving);
        svg::Node::append(&mut group, placed);
    };
    if let Some(pushed) = drawing.pushed {
        let square =
            Rectangle::new().set("x", -0.4).set("y", -0.4).set("width", 0.8).set("height", 0.8);
        let piece = Group::new().add(square.set("rx", 0.12).set("class", "token heavy-fill"));
        add(pushed, piece, &|stroke| stroke == Stroke::Heavy);
    }
    let piece = Group::new().add(Circle::new().set("r", 0.28).set("class", "token light-fill"));
    add(drawing.start, piece, &|_| true);
    group
}

/// The motion of a piece that takes the steps for which `moves` holds, and waits during the others.
fn motion(
    size: Size,
    drawing: &Drawing,
    start: Cell,
    moves: &dyn Fn(Stroke) -> bool,
    clock: Clock,
) -> Option<AnimateMotion> {
    let mut at = start;
    let taken = drawing.steps.iter().filter(|step| moves(step.1));
    let length = Some(taken.clone().count()).filter(|&length| length > 0)? as f64;
    let segments = taken.map(|&(direction, stroke)| {
        let from = at;
        at = size.step(at, direction);
        Segment { from, direction, stroke }
    });
    // The path is one unbroken line. Motion is relative to the piece's place, so it starts at 0.
    let line = paths::line(size, segments);
    let path = format!("M0 0{}", line.trim_start_matches(|first| !matches!(first, 'h' | 'v')));

    let (mut times, mut points) = (String::from("0"), String::from("0"));
    let (mut time, mut travelled) = (0.0, 0.0);
    for phase in drawing.steps.chunk_by(|left, right| moves(left.1) == moves(right.1)) {
        time += phase.len() as f64;
        travelled += if moves(phase[0].1) { phase.len() as f64 } else { 0.0 };
        times += &format!(";{:.6}", time / clock.steps);
        points += &format!(";{:.6}", travelled / length);
    }
    let motion = AnimateMotion::new().set("path", path).set("calcMode", "linear");
    let motion = motion.set("keyTimes", times + ";1").set("keyPoints", points + ";1");
    Some(motion.set("dur", format!("{:.2}s", clock.seconds)).set("repeatCount", "indefinite"))
}
