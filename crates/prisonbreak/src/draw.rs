//! Pictures of an answer.

use gridsearch::{Cell, Direction, DistanceField};
use kit_core::Refusal;
use kit_core::words::counted;
use kit_render::{Area, Draw, Drawing, Stroke};

use crate::format::WAY;
use crate::parse::ALPHABET;
use crate::{Prison, PrisonBreak, check, solve};

const NO_WAY_OUT: &str = "no way out";

fn with_way(prison: &Prison, summary: String, way: &[Direction]) -> Drawing {
    let mut drawing = Drawing::new(summary, prison.prisoner, ["", "the way out"]);
    drawing.steps = way.iter().map(|&step| (step, Stroke::Heavy)).collect();
    drawing
}

impl Draw for PrisonBreak {
    fn draw(&mut self, prison: &Prison) -> Result<Drawing, Refusal> {
        if let Some(way) = solve::way_out(&mut self.finder, prison) {
            return Ok(with_way(prison, counted(way.len(), "minute"), way));
        }
        let field =
            DistanceField::new(&prison.grid, |symbol| ALPHABET.is_open(symbol), [prison.prisoner]);
        let area =
            Area::new("can be reached", prison.grid.size(), |cell| field.get(cell).is_some());
        Ok(Drawing { area: Some(area), ..with_way(prison, NO_WAY_OUT.to_owned(), &[]) })
    }

    fn draw_claim(&mut self, prison: &Prison, _: &Self::Optimum, claim: &Self::Claim) -> Drawing {
        let Some(escape) = claim else { return with_way(prison, NO_WAY_OUT.to_owned(), &[]) };
        let trail = check::follow(prison, &escape.map);
        let mut drawing = with_way(prison, counted(escape.minutes, "minute"), &trail.steps);
        let extra =
            |_| Area::new("other marks", prison.grid.size(), |cell| trail.rest[cell] == WAY);
        drawing.area = trail.rest.find(WAY).map(extra);
        drawing.fault =
            trail.flaw.map(|(cell, _)| cell).or_else(|| first_detour(prison, &trail.steps));
        let mut cell = prison.prisoner;
        let reaches_fault = |&step: &Direction| {
            cell = prison.grid.size().step(cell, step);
            drawing.fault == Some(cell)
        };
        drawing.steps_to_fault = trail.steps.iter().position(reaches_fault).map(|index| index + 1);
        drawing
    }
}

/// The first cell of `way` that is no nearer to the border than the one before.
fn first_detour(prison: &Prison, way: &[Direction]) -> Option<Cell> {
    let size = prison.grid.size();
    let field = DistanceField::new(&prison.grid, |symbol| ALPHABET.is_open(symbol), size.border());
    let mut cell = prison.prisoner;
    way.iter().find_map(|&step| {
        let before = field.get(cell);
        cell = size.step(cell, step);
        (field.get(cell) >= before).then_some(cell)
    })
}
