//! Decides whether the answers of a program are those of one wrong search.

use gridsearch::Grid;
use kit_problem::Test;
use kit_problem::mistakes::{Mistake, Model};

use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::CutShort;
use crate::diagnose::lab::Lab;
use crate::diagnose::survey::Survey;

/// A model that answers as the program does.
pub(super) struct Fit {
    pub(super) model: Model,
    /// The number of maps on which the two were compared.
    pub(super) map_count: usize,
}

/// The mistake of printing a wrong route after a right search, if the problem has such a mistake
/// and every one of `answers` has the right cost.
pub(super) fn misprinted_route(lab: &Lab, answers: &[&Answer]) -> Option<Mistake> {
    if !answers.iter().all(|answer| answer.has_best_cost()) {
        return None;
    }
    lab.problem().mistakes.misprinted_route
}

/// The model that gives all these `answers`, unless a model of another mistake does too.
///
/// Among so many models, one may fit by chance. So the program is also run on new maps, on which
/// the first fitting model goes wrong, and a model must predict its answers to those too.
pub(super) fn only_fitting_model(
    lab: &Lab,
    survey: &Survey,
    models: &[Model],
    answers: &[&Answer],
) -> Result<Option<Fit>, CutShort> {
    // A program that never finds a route has shown no search.
    if !answers.iter().any(|answer| answer.has_route()) {
        return Ok(None);
    }
    let mut fitting = fitting_models(lab, models, answers)?;
    let Some(likeliest) = fitting.first() else { return Ok(None) };

    let new_maps = new_maps_that_expose(lab, likeliest);
    let new_answers = survey.answers_to(lab, &new_maps)?;
    if new_answers.len() < new_maps.len() {
        return Ok(None);
    }
    fitting.retain(|model| new_answers.iter().all(|answer| agrees(model, answer)));

    let Some(&model) = fitting.first() else { return Ok(None) };
    if fitting.iter().any(|other| other.mistake != model.mistake) {
        return Ok(None);
    }
    Ok(Some(Fit { model: model.clone(), map_count: answers.len() + new_answers.len() }))
}

/// The `models` that give all these `answers`, and whose mistake shows in one of them.
fn fitting_models<'m>(
    lab: &Lab,
    models: &'m [Model],
    answers: &[&Answer],
) -> Result<Vec<&'m Model>, CutShort> {
    // The wrong answers come first, because most models are ruled out by the first of them.
    let mut answers = answers.to_vec();
    answers.sort_by_key(|answer| !answer.is_wrong());
    let does_each_fit = lab.in_parallel(models, |model| {
        let gives_every_answer = answers.iter().all(|answer| agrees(model, answer));
        Ok(gives_every_answer && answers.iter().any(|answer| shows_mistake(model, answer)))
    })?;

    let mut fitting = Vec::new();
    for (model, fits) in models.iter().zip(does_each_fit) {
        if fits {
            fitting.push(model);
        }
    }
    Ok(fitting)
}

/// Some maps from outside the battery on which `model` goes wrong.
fn new_maps_that_expose(lab: &Lab, model: &Model) -> Vec<Grid> {
    let max_maps = 2 * lab.budget().max_samples;
    let mut maps = Vec::new();
    for map in lab.problem().further_maps() {
        let test = Test::new(lab.problem(), std::slice::from_ref(&map));
        let (case, best) = &test.cases[0];
        if model.goes_wrong(case, &best.claim) {
            maps.push(map);
        }
        if maps.len() == max_maps {
            break;
        }
    }
    maps
}

/// Whether `answer` is one that `model` could give.
pub(super) fn agrees(model: &Model, answer: &Answer) -> bool {
    answer.claim.as_ref().is_some_and(|claim| model.agrees(answer.case(), answer.best(), claim))
}

/// Whether `answer` is wrong in just the way in which the model is.
pub(super) fn shows_mistake(model: &Model, answer: &Answer) -> bool {
    answer.is_wrong() && agrees(model, answer) && model.goes_wrong(answer.case(), answer.best())
}
