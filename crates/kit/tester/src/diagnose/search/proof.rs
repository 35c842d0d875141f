//! Whether the answers of a program are those of one wrong search.

use kit_problem::Test;
use kit_problem::mistakes::{Mistake, Model};

use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::Step;
use crate::diagnose::lab::Lab;
use crate::diagnose::survey::Survey;

/// A model, and the number of maps on which the program answers as it does.
pub(super) struct Fit {
    pub(super) model: Model,
    pub(super) maps: usize,
}

/// The mistake of printing a wrong route, if every one of `answers` has the right cost.
pub(super) fn misprinted_route(lab: &Lab, answers: &[&Answer]) -> Option<Mistake> {
    let all_costs_are_right = answers.iter().all(|answer| answer.has_best_cost());
    lab.problem().mistakes.misprinted_route.filter(|_| all_costs_are_right)
}

/// The model that gives all these `answers`, unless a model of another mistake does too.
///
/// Among so many models, one may fit by chance. So it must then predict the program's answers on
/// new maps, on which it goes wrong.
pub(super) fn only_fitting_model(
    lab: &Lab,
    survey: &Survey,
    models: &[Model],
    answers: &[&Answer],
) -> Step<Option<Fit>> {
    // A program that never finds a route has shown no search.
    if !answers.iter().any(|answer| answer.has_route()) {
        return Ok(None);
    }
    // Most models fail on the first wrong answer.
    let mut answers = answers.to_vec();
    answers.sort_by_key(|answer| !answer.is_wrong());
    let fits = lab.each(models, |model| {
        Ok(answers.iter().all(|answer| agrees(model, answer))
            && answers.iter().any(|answer| shows_mistake(model, answer)))
    })?;
    let mut fitting: Vec<_> =
        models.iter().zip(fits).filter(|(_, fits)| *fits).map(|(model, _)| model).collect();
    let Some(first) = fitting.first() else { return Ok(None) };

    let new_maps: Vec<_> = lab
        .problem()
        .further_maps()
        .filter(|map| {
            let (case, best) = &Test::new(lab.problem(), std::slice::from_ref(map)).cases[0];
            first.goes_wrong(case, &best.claim)
        })
        .take(2 * lab.pace().samples)
        .collect();
    let new_answers = survey.ask(lab, &new_maps)?;
    if new_answers.len() < new_maps.len() {
        return Ok(None);
    }
    fitting.retain(|model| new_answers.iter().all(|answer| agrees(model, answer)));
    let Some(&model) = fitting.first() else { return Ok(None) };
    if fitting.iter().any(|other| other.mistake != model.mistake) {
        return Ok(None);
    }
    Ok(Some(Fit { model: model.clone(), maps: answers.len() + new_answers.len() }))
}

pub(super) fn agrees(model: &Model, answer: &Answer) -> bool {
    answer.claim.as_ref().is_some_and(|claim| model.agrees(answer.case(), answer.best(), claim))
}

/// Whether `answer` is wrong in just the way in which the model is.
pub(super) fn shows_mistake(model: &Model, answer: &Answer) -> bool {
    answer.is_wrong() && agrees(model, answer) && model.goes_wrong(answer.case(), answer.best())
}
