//! Pictures of an answer.

use gridsearch::{Direction, DistanceField};
use kit_problem::Case;
use kit_problem::check::{Claim, Route};
use kit_problem::drawing::{Area, Drawing, Mark, Painter, Step, Stroke, Track};
use kit_words::{Words, sentence};

use crate::format::WAY;
use crate::kit::check;
use crate::kit::own;
use crate::parse::{ALPHABET, PRISONER};

pub(crate) const PAINTER: Painter = Painter {
    draw_best,
    draw_claim,
    line_label: |words, _| own(words).way_out(),
    step_caption: |words, _, way| own(words).step(way),
};

fn with_way(prison: &Case, route: &Route, way: &[Direction]) -> Drawing {
    let [start] = prison.markers();
    let [minutes, _] = route.cost;
    let steps = way.iter().map(|&step| Step::Draw(step, Stroke::Heavy)).collect();
    let track = Track { label: |words| own(words).walker(), start, steps };
    Drawing::new(sentence(move |words| own(words).minutes(minutes)), vec![track])
}

fn without_way() -> Drawing {
    Drawing::new(sentence(|words| own(words).no_way_out()), Vec::new())
}

fn draw_best(prison: &Case, best: &Claim) -> Drawing {
    if let Some(route) = best {
        return with_way(prison, route, &check::follow(prison, route).steps);
    }
    let field =
        DistanceField::new(&prison.grid, |symbol| ALPHABET.is_open(symbol), prison.markers::<1>());
    let area =
        Area::new(Words::can_be_reached, prison.grid.size(), |cell| field.get(cell).is_some());
    Drawing { area: Some(area), ..without_way() }
}

fn draw_claim(prison: &Case, _: &Claim, claim: &Claim) -> Drawing {
    let Some(route) = claim else { return without_way() };
    let size = prison.grid.size();
    let trail = check::follow(prison, route);
    let mut drawing = with_way(prison, route, &trail.steps);
    if trail.rest.find(WAY).is_some() {
        drawing.area =
            Some(Area::new(|words| own(words).other_marks(), size, |cell| trail.rest[cell] == WAY));
    }
    let flaw = trail.flaw.map(|(cell, _)| {
        let time = if prison.grid[cell] == PRISONER { 0 } else { trail.steps.len() };
        Mark { cell, time }
    });
    let marks = first_wrong_step(prison, &trail.steps).into_iter().chain(flaw);
    Drawing { mark: marks.min_by_key(|mark| mark.time), ..drawing }
}

/// The first step of `way` that leads into an obstacle, or no nearer to the border.
fn first_wrong_step(prison: &Case, way: &[Direction]) -> Option<Mark> {
    let size = prison.grid.size();
    let [mut cell] = prison.markers();
    let field = DistanceField::new(&prison.grid, |symbol| ALPHABET.is_open(symbol), size.border());
    for (&step, time) in way.iter().zip(1..) {
        let before = field.get(cell);
        cell = size.step(cell, step);
        let is_detour = before.is_some() && field.get(cell) >= before;
        if is_detour || !ALPHABET.is_open(prison.grid[cell]) {
            return Some(Mark { cell, time });
        }
    }
    None
}
