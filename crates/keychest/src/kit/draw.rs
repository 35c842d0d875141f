//! Pictures of an answer.

use gridsearch::{Direction, DistanceField, Finder, Goal};
use kit_problem::Case;
use kit_problem::check::{Claim, cost_of};
use kit_problem::drawing::{Area, Drawing, Painter, Step, Stroke, Track};
use kit_words::{Phrase, Words, sentence};

use crate::kit::own;
use crate::parse::ALPHABET;

pub(crate) const PAINTER: Painter = Painter {
    draw_best,
    draw_claim,
    line_label: |words, stroke| match stroke {
        Stroke::Light => own(words).to_key(),
        Stroke::Heavy => own(words).to_chest(),
    },
    step_caption: |words, stroke, way| match stroke {
        Stroke::Light => own(words).step_to_key(way),
        Stroke::Heavy => own(words).step_to_chest(way),
    },
};

fn draw_best(room: &Case, _: &Claim) -> Drawing {
    let ([start, key, chest], mut finder) = (room.markers(), Finder::default());
    finder.load(&room.grid, |symbol| ALPHABET.is_open(symbol));
    let mut part = |from, to, stroke| {
        let route = finder.route(from, Goal::Cell(to), Direction::ALL)?;
        Some(route.iter().map(|&step| Step::Draw(step, stroke)).collect::<Vec<_>>())
    };
    match (part(start, key, Stroke::Light), part(key, chest, Stroke::Heavy)) {
        (Some(to_key), Some(to_chest)) => {
            let (first, second) = (to_key.len(), to_chest.len());
            let steps = [to_key, to_chest].concat();
            Drawing::new(
                sentence(move |words| own(words).both_parts(first + second, first, second)),
                vec![Track { label: |words| own(words).walker(), start, steps }],
            )
        }
        (Some(_), None) => without_route(room, |words| own(words).no_chest()),
        (None, _) => without_route(room, |words| own(words).no_key()),
    }
}

fn without_route(room: &Case, summary: Phrase) -> Drawing {
    let [start] = room.markers();
    let field = DistanceField::new(&room.grid, |symbol| ALPHABET.is_open(symbol), [start]);
    let area = Area::new(Words::can_be_reached, room.grid.size(), |cell| field.get(cell).is_some());
    Drawing { area: Some(area), ..Drawing::new(sentence(summary), Vec::new()) }
}

/// A number has no route to draw.
fn draw_claim(_: &Case, _: &Claim, claim: &Claim) -> Drawing {
    let cost = cost_of(claim);
    let summary = sentence(move |words| match cost {
        Some([steps, _]) => own(words).steps(steps),
        None => crate::format::NO_ROUTE.to_owned().into(),
    });
    Drawing::new(summary, Vec::new())
}
