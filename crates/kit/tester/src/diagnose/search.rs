//! Mistakes in the search, which show in the claims on the battery.

use gridsearch::Size;
use kit_problem::check::cost_of;
use kit_problem::mistakes::{MARKERS_BLOCK, NOT_RESET, ROWS_COLUMNS};
use kit_runner::NoRun;

use super::battery::Battery;
use super::checks::{is_repeatable, repair};
use super::lab::{Lab, Tried};
use super::{Diagnosis, Proof, Sighting, Trend, proved};
use crate::submission::Variant;

/// With fewer observations, or fewer wrong ones, a model could fit by chance.
const LEAST_MAPS: usize = 30;
const LEAST_WRONG: usize = 2;

/// Names the first model that explains every claim, right and wrong.
pub(super) fn models(lab: &mut Lab) -> Tried {
    let battery = lab.battery()?;
    let Some(mut claims) =
        battery.claims().map(|(it, claim)| Some((it, claim?))).collect::<Option<Vec<_>>>()
    else {
        return Ok(None);
    };
    // Most models fail on a wrong claim, so those are tried first, from the smallest map up.
    claims
        .sort_by_cached_key(|(it, claim)| (it.is_right(Some(claim)), it.case().grid.size().area()));
    let wrong = claims.partition_point(|(it, claim)| !it.is_right(Some(claim)));
    if claims.len() < LEAST_MAPS || wrong < LEAST_WRONG || never_finds_a_route(&battery) {
        return Ok(None);
    }
    for model in (lab.problem.mistakes.models)() {
        if (model.fits_source)(lab.text())
            && claims.iter().all(|(it, claim)| model.explains(it.case(), it.best(), claim))
        {
            return proved(model.mistake, Proof::Model { model, maps: claims.len() }, None);
        }
    }
    Ok(None)
}

/// Almost any mistake can cause this, so no model proves anything about it.
fn never_finds_a_route(battery: &Battery) -> bool {
    battery.claims().all(|(_, claim)| claim == Some(&None))
}

/// A program that walks only on floor cannot even enter its goal.
pub(super) fn only_floor(lab: &mut Lab) -> Tried {
    if !never_finds_a_route(&*lab.battery()?) {
        return Ok(None);
    }
    let alphabet = lab.problem.format.alphabet;
    let (floor, wall) = (char::from(alphabet.floor), char::from(alphabet.wall()));
    let mut edits = Vec::new();
    for (old, new) in [("==", "!="), ("!=", "==")] {
        for (space, quote) in [("", '\''), (" ", '\''), ("", '"'), (" ", '"')] {
            edits.push((
                format!("{old}{space}{quote}{floor}{quote}"),
                format!("{new}{space}{quote}{wall}{quote}"),
            ));
        }
    }
    repair(lab, MARKERS_BLOCK, &edits, "")
}

/// Rows and columns cannot be told apart on a square map.
pub(super) fn rows_and_columns(lab: &mut Lab) -> Tried {
    let battery = lab.battery()?;
    let squares = battery.claims().filter(|(it, _)| it.is_square());
    // A single row or column exposes other mistakes too.
    let others = battery.claims().filter(|(it, _)| {
        let size = it.case().grid.size();
        !it.is_square() && size.rows().min(size.cols()) > 1
    });
    let wrong = others.clone().filter(|(it, claim)| !it.is_right(*claim));
    let wrong: Vec<_> = wrong.map(|(it, _)| it.case().grid.clone()).collect();
    let (is_right_on_squares, squares, others) =
        (squares.clone().all(|(it, claim)| it.is_right(claim)), squares.count(), others.count());
    if !is_right_on_squares || squares < LEAST_MAPS || wrong.len() < LEAST_WRONG.max(others / 10) {
        return Ok(None);
    }
    // A program that is wrong only on the larger maps is wrong on them in a square too.
    let square = |size: Size| {
        let side = size.rows().max(size.cols());
        (Size::new(side, side), 0)
    };
    for maps in wrong.chunks(lab.problem.limits.cases) {
        if !lab.passes_in_walls(maps, square)? {
            return Ok(None);
        }
    }
    proved(ROWS_COLUMNS, Proof::OnlyOnSquares { squares, wrong: wrong.len(), others }, None)
}

/// Describes a failure that no experiment explains.
pub(super) fn what_is_left(lab: &mut Lab) -> Result<Diagnosis, NoRun> {
    let battery = lab.battery()?;
    // An index out of bounds can also read what an earlier case has left, so this comes last.
    if battery.carries_over && !battery.is_wrong_alone() && is_repeatable(lab, &Variant::Plain)? {
        return Ok(Diagnosis::Proved {
            mistake: NOT_RESET,
            proof: Proof::DependsOnEarlierCases,
            line: None,
        });
    }
    if lab.failure.run.output.is_empty() && battery.claims().all(|(_, claim)| claim.is_none()) {
        return Ok(Diagnosis::Unexplained(Some(Sighting::NoOutput)));
    }
    let wrong: Vec<_> = battery.claims().filter(|(it, claim)| !it.is_right(*claim)).collect();
    let mut trends =
        wrong.iter().map(|(it, claim)| match (cost_of((*claim)?), cost_of(it.best())) {
            (None, _) => Some(Trend::MissesRoute),
            (Some(_), None) => Some(Trend::InventsRoute),
            (Some(claim), Some(best)) if claim > best => Some(Trend::TooLong),
            (Some(claim), Some(best)) => (claim < best).then_some(Trend::TooShort),
        });
    let trend = trends.next().flatten().filter(|&first| trends.all(|trend| trend == Some(first)));
    let never_square = wrong.len() > LEAST_WRONG && wrong.iter().all(|(it, _)| !it.is_square());
    let maps = battery.claims().count();
    Ok(Diagnosis::Unexplained(Some(Sighting::Battery {
        wrong: wrong.len(),
        maps,
        trend,
        never_square,
    })))
}
