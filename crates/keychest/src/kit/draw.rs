//! Pictures of an answer. The walk to the key is a light line, and the walk to the chest a heavy
//! one.

use gridsearch::{Cell, Direction, DistanceField, Finder, Goal};
use kit_problem::Case;
use kit_problem::check::Claim;
use kit_problem::drawing::{Area, Drawing, Painter, Step, Stroke, Track};
use kit_words::{Phrase, Words, sentence};

use crate::format::NO_ROUTE;
use crate::kit::check::claimed_steps;
use crate::kit::problem_words;
use crate::parse::ALPHABET;

pub(crate) const PAINTER: Painter = Painter {
    draw_best,
    draw_claim,
    line_label: |words, stroke| match stroke {
        Stroke::Light => problem_words(words).to_key(),
        Stroke::Heavy => problem_words(words).to_chest(),
    },
    step_caption: |words, stroke, direction| match stroke {
        Stroke::Light => problem_words(words).step_to_key(direction),
        Stroke::Heavy => problem_words(words).step_to_chest(direction),
    },
};

/// An answer is only a number, so this searches for the route again.
fn draw_best(room: &Case, _: &Claim) -> Drawing {
    let [start, key, chest] = room.markers();
    let mut finder = Finder::default();
    finder.load(&room.grid, |symbol| ALPHABET.is_open(symbol));
    let Some(to_key) = steps_between(&mut finder, start, key, Stroke::Light) else {
        return without_route(room, |words| problem_words(words).no_key());
    };
    let Some(to_chest) = steps_between(&mut finder, key, chest, Stroke::Heavy) else {
        return without_route(room, |words| problem_words(words).no_chest());
    };
    let first = to_key.len();
    let second = to_chest.len();
    let summary =
        sentence(move |words| problem_words(words).both_parts(first + second, first, second));
    let steps = [to_key, to_chest].concat();
    let track = Track { label: |words| problem_words(words).walker(), start, steps };
    Drawing::new(summary, vec![track])
}

fn steps_between(finder: &mut Finder, from: Cell, to: Cell, stroke: Stroke) -> Option<Vec<Step>> {
    let route = finder.route(from, Goal::Cell(to), Direction::ALL)?;
    Some(route.iter().map(|&direction| Step::Draw(direction, stroke)).collect())
}

/// Shades the cells that can be reached from the start.
fn without_route(room: &Case, summary: Phrase) -> Drawing {
    let [start] = room.markers();
    let field = DistanceField::new(&room.grid, |symbol| ALPHABET.is_open(symbol), [start]);
    let area = Area::new(Words::can_be_reached, room.grid.size(), |cell| field.get(cell).is_some());
    Drawing { area: Some(area), ..Drawing::new(sentence(summary), Vec::new()) }
}

/// Somebody's number has no route to draw, so the picture has only a summary.
fn draw_claim(_: &Case, _: &Claim, claim: &Claim) -> Drawing {
    let claimed = claimed_steps(claim);
    let summary = sentence(move |words| match claimed {
        Some(steps) => problem_words(words).steps(steps),
        None => NO_ROUTE.to_owned().into(),
    });
    Drawing::new(summary, Vec::new())
}
