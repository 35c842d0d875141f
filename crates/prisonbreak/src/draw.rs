//! Pictures of an answer.

use contest_kit::{Area, Drawing, Stroke, counted};
use gridsearch::{Cell, Direction, DistanceField, Finder};

use crate::check::{self, Escape};
use crate::format::WAY;
use crate::parse::{FORMAT, Prison};
use crate::solve;

const NO_WAY_OUT: &str = "no way out";

fn with_way(prison: Prison, summary: String, way: &[Direction]) -> Drawing {
    let mut drawing = Drawing::new(summary, prison.prisoner, ["", "the way out"]);
    drawing.steps = way.iter().map(|&step| (step, Stroke::Heavy)).collect();
    drawing
}

pub(crate) fn best(finder: &mut Finder, prison: Prison) -> Drawing {
    if let Some(way) = solve::way_out(finder, prison) {
        return with_way(prison, counted(way.len(), "minute"), way);
    }
    let field = DistanceField::new(prison.grid, |symbol| FORMAT.is_open(symbol), [prison.prisoner]);
    let area = Area::new("within reach", prison.grid.size(), |cell| field.get(cell).is_some());
    Drawing { area: Some(area), ..with_way(prison, NO_WAY_OUT.to_owned(), &[]) }
}

pub(crate) fn claimed(prison: Prison, claim: Option<&Escape>) -> Drawing {
    let Some(escape) = claim else { return with_way(prison, NO_WAY_OUT.to_owned(), &[]) };
    let trail = check::follow(prison, &escape.map);
    let mut drawing = with_way(prison, counted(escape.minutes, "minute"), &trail.steps);
    let strays = |_| Area::new("other marks", prison.grid.size(), |cell| trail.rest[cell] == WAY);
    drawing.area = trail.rest.find(WAY).map(strays);
    drawing.fault = trail.flaw.map(|(cell, _)| cell).or_else(|| first_detour(prison, &trail.steps));
    drawing
}

/// The first cell of `way` that is no nearer to the border than the one before.
fn first_detour(prison: Prison, way: &[Direction]) -> Option<Cell> {
    let size = prison.grid.size();
    let field = DistanceField::new(prison.grid, |symbol| FORMAT.is_open(symbol), size.border());
    let mut cell = prison.prisoner;
    way.iter().find_map(|&step| {
        let before = field.get(cell);
        cell = size.step(cell, step);
        (field.get(cell) >= before).then_some(cell)
    })
}
