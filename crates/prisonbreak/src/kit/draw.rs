//! Pictures of an answer: the marked way as a line, and the first place where it goes wrong.
//!
//! The *marks* of an answer are its letters `w`. A [`Mark`] is the picture's pointer to an error.

use gridsearch::{Direction, DistanceField};
use kit_problem::Case;
use kit_problem::check::{Claim, Route};
use kit_problem::drawing::{Area, Drawing, Mark, Painter, Step, Stroke, Track};
use kit_words::{Words, sentence};

use crate::format::WAY;
use crate::kit::problem_words;
use crate::kit::trail::Trail;
use crate::parse::{ALPHABET, PRISONER};

pub(crate) const PAINTER: Painter = Painter {
    draw_best,
    draw_claim,
    line_label: |words, _| problem_words(words).way_out(),
    step_caption: |words, _, direction| problem_words(words).step(direction),
};

/// Draws the way out. If there is none, it shades the cells that the prisoner can reach.
fn draw_best(prison: &Case, best: &Claim) -> Drawing {
    if let Some(route) = best {
        let trail = Trail::follow(prison, route);
        return with_way(prison, route, &trail.steps);
    }
    let [prisoner] = prison.markers();
    let size = prison.grid.size();
    let field = DistanceField::new(&prison.grid, |symbol| ALPHABET.is_open(symbol), [prisoner]);
    let area = Area::new(Words::can_be_reached, size, |cell| field.get(cell).is_some());
    Drawing { area: Some(area), ..without_way() }
}

/// Draws the marks that lead from the prisoner as a line, and shades any others.
fn draw_claim(prison: &Case, _: &Claim, claim: &Claim) -> Drawing {
    let Some(route) = claim else { return without_way() };
    let trail = Trail::follow(prison, route);
    let mut drawing = with_way(prison, route, &trail.steps);
    if trail.leftover.find(WAY).is_some() {
        let is_marked = |cell| trail.leftover[cell] == WAY;
        let area =
            Area::new(|words| problem_words(words).other_marks(), prison.grid.size(), is_marked);
        drawing.area = Some(area);
    }
    drawing.mark = first_error(prison, &trail);
    drawing
}

fn with_way(prison: &Case, route: &Route, way: &[Direction]) -> Drawing {
    let [start] = prison.markers();
    let [minutes, _] = route.cost;
    let steps = way.iter().map(|&step| Step::Draw(step, Stroke::Heavy)).collect();
    let track = Track { label: |words| problem_words(words).walker(), start, steps };
    Drawing::new(sentence(move |words| problem_words(words).minutes(minutes)), vec![track])
}

fn without_way() -> Drawing {
    Drawing::new(sentence(|words| problem_words(words).no_way_out()), Vec::new())
}

/// Points at the trail's first wrong step or at its flaw, whichever comes earlier when the steps
/// are played. A flaw on the prisoner's own cell comes before the first step, and any other only
/// after the last.
fn first_error(prison: &Case, trail: &Trail) -> Option<Mark> {
    let wrong_step = first_wrong_step(prison, &trail.steps);
    let Some(flaw) = &trail.flaw else { return wrong_step };
    if prison.grid[flaw.cell] == PRISONER {
        return Some(Mark { cell: flaw.cell, time: 0 });
    }
    wrong_step.or(Some(Mark { cell: flaw.cell, time: trail.steps.len() }))
}

/// The first step of `way` that leads into an obstacle, or no nearer to the border.
fn first_wrong_step(prison: &Case, way: &[Direction]) -> Option<Mark> {
    let size = prison.grid.size();
    let [mut cell] = prison.markers();
    let to_border =
        DistanceField::new(&prison.grid, |symbol| ALPHABET.is_open(symbol), size.border());
    for (&step, time) in way.iter().zip(1..) {
        let before = to_border.get(cell);
        cell = size.step(cell, step);
        let is_detour = match (before, to_border.get(cell)) {
            (Some(before), Some(after)) => after >= before,
            _ => false,
        };
        if is_detour || !ALPHABET.is_open(prison.grid[cell]) {
            return Some(Mark { cell, time });
        }
    }
    None
}
