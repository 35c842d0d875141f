//! Mistakes in the search. A model is named only if it gives the program's answers, right and wrong.

use kit_problem::check::cost_of;
use kit_problem::models::Model;

use super::lab::{Answer, Lab, Level, Seeds};
use super::setting::Setting;

/// With fewer answers in all, as when the time is short, two mistakes may look the same.
pub(super) const ENOUGH_MAPS: usize = 80;
/// With fewer answers of its own, or fewer wrong ones, a model could fit by chance.
const LEAST_MAPS: usize = 30;
const LEAST_WRONG: usize = 2;
/// This many of the wrong answers must be the same when their maps are run alone.
const RUN_ALONE: usize = 6;
const MOST_FIRSTS: usize = 12;

pub(super) fn explains(model: &Model, answer: &Answer) -> bool {
    answer.claim.iter().any(|claim| model.explains(answer.case(), answer.best(), claim))
}

/// Whether the model's search goes wrong on the answer's map.
pub(super) fn shows_in(model: &Model, answer: &Answer) -> bool {
    model.search.iter().any(|search| search(answer.case()).cost != cost_of(answer.best()))
}

/// One model that explains all the answers; or two, each of which explains those in which the other
/// does not show. The wrong answers are first, because most models fail on one. `maps` are theirs.
pub(super) fn explaining(
    lab: &Lab,
    setting: &Setting,
    maps: &Seeds,
    answers: &[&Answer],
) -> Vec<Model> {
    let words = Vec::from_iter(lab.source.iter().flat_map(|(_, code)| code.words()));
    let fits = |model: &Model, answers: &[&Answer]| {
        let has_enough =
            answers.len() >= LEAST_MAPS && answers[LEAST_WRONG - 1].level() == Level::Wrong;
        has_enough
            && !lab.has_used(0.75)
            && answers.iter().all(|it| explains(model, it))
            && (model.fits_source)(&words)
    };
    // Almost any mistake can make a program find no route at all.
    if answers.iter().all(|it| it.claim == Some(None))
        || maps.len() < LEAST_WRONG
        || answers.len() < ENOUGH_MAPS
    {
        return Vec::new();
    }
    let again = lab.answers(setting, &maps[..maps.len().min(RUN_ALONE)]);
    if again.iter().zip(answers).any(|(new, old)| new.iter().any(|new| new.claim != old.claim)) {
        return Vec::new();
    }

    let all = (lab.problem().mistakes.models)();
    if let Some(model) = all.iter().find(|model| fits(model, answers)) {
        return vec![model.clone()];
    }
    let apart_from =
        |model: &Model| Vec::from_iter(answers.iter().copied().filter(|it| !shows_in(model, it)));
    // A model fits any map on which its mistake changes nothing, so such maps prove nothing.
    let fits_apart = |model: &Model, answers: &[&Answer]| {
        fits(model, answers)
            && answers.iter().filter(|it| shows_in(model, it)).nth(LEAST_WRONG - 1).is_some()
    };
    // The first is a model that explains the smallest wrong answer, or the next.
    let likely = all
        .iter()
        .filter(|it| answers.iter().take(2).any(|one| explains(it, one) && shows_in(it, one)));
    let mut found = likely.take(MOST_FIRSTS).filter_map(|first| {
        let rest = apart_from(first);
        let others =
            all.iter().filter(|it| it.search.is_some() && it.mistake.id != first.mistake.id);
        let second = others
            .into_iter()
            .find(|it| fits_apart(it, &rest) && fits_apart(first, &apart_from(it)))?;
        Some(vec![first.clone(), second.clone()])
    });
    found.next().unwrap_or_default()
}
