//! Puts the usual causes of a symptom in order. Nothing here is stated as a fact.
//!
//! The problem's table gives the order, unless something accounts for most of the wrong answers:
//! a model that gives them too, or a change of the map after which they are right.

use std::cmp::Reverse;

use kit_problem::mistakes::{
    Equivalence, MARKERS_BLOCK, Mistake, Model, OUT_OF_BOUNDS, READS_CHARACTERS, SMALL_LIMIT,
    Symptom,
};

use super::proof::{agrees, shows_mistake};
use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::Step;
use crate::diagnose::lab::{Lab, spread};
use crate::diagnose::language::warned_mistakes;
use crate::diagnose::survey::Survey;

/// Every model is tried on this many wrong answers, and on as many right ones.
const SAMPLE: usize = 8;

pub(super) struct Ranking {
    /// The likeliest first. They may repeat.
    pub(super) suspects: Vec<Mistake>,
    /// The change of a map that makes most of the wrong answers right.
    pub(super) equivalence: Option<Equivalence>,
}

/// A mistake, and the part of the wrong answers for which it accounts.
struct Share {
    mistake: Mistake,
    percent: usize,
}

pub(super) fn rank(
    lab: &Lab,
    survey: &Survey,
    models: &[Model],
    answers: &[&Answer],
    symptom: Symptom,
) -> Step<Ranking> {
    let mut suspects = warned_mistakes(lab);
    if !answers.iter().any(|answer| answer.has_route()) {
        suspects.extend([MARKERS_BLOCK, READS_CHARACTERS]);
        suspects.extend(symptom.suspects);
        return Ok(Ranking { suspects, equivalence: None });
    }
    let mut shares = shares_of_models(lab, models, answers)?;
    let mut equivalence = None;
    for &candidate in lab.problem().mistakes.equivalences {
        let percent = percent_made_right(lab, survey, candidate)?;
        if percent > 50 {
            equivalence.get_or_insert(candidate);
            shares.push(Share { mistake: candidate.suspects[0], percent });
        }
    }
    shares.sort_by_key(|share| Reverse(share.percent));
    let strong = shares.partition_point(|share| share.percent > 50);
    let mistakes: Vec<_> = shares.iter().map(|share| share.mistake).collect();

    suspects.extend(mistakes[..strong].iter().take(2));
    if !answers.iter().any(|answer| answer.is_wrong()) {
        // Only a large map fails.
        suspects.extend([SMALL_LIMIT, symptom.suspects[0], OUT_OF_BOUNDS]);
    }
    suspects.push(symptom.suspects[0]);
    if !survey.answers.iter().any(Answer::is_wrong) {
        // Only a rare map fails.
        suspects.push(SMALL_LIMIT);
    }
    suspects.extend(mistakes.get(strong));
    suspects.extend(equivalence.iter().flat_map(|equivalence| equivalence.suspects));
    suspects.extend(symptom.suspects);
    Ok(Ranking { suspects, equivalence })
}

/// The share of each mistake that has a model nearer to the program than the right search is.
fn shares_of_models(lab: &Lab, models: &[Model], answers: &[&Answer]) -> Step<Vec<Share>> {
    let (right, wrong): (Vec<&Answer>, Vec<&Answer>) =
        answers.iter().partition(|answer| answer.has_best_cost());
    let with_route: Vec<_> = right.iter().copied().filter(|answer| answer.has_route()).collect();
    let wrong_sample = spread(&wrong, SAMPLE);
    let right_sample = spread(&with_route, SAMPLE);
    let gains = lab.each(models, |model| Ok(gain(model, &wrong_sample, &right_sample)))?;

    let mut ranked: Vec<_> = models.iter().zip(gains).filter(|(_, gain)| *gain > 0).collect();
    ranked.sort_by_key(|(_, gain)| Reverse(*gain));
    let mut nearest: Vec<&Model> = Vec::new();
    for (model, _) in ranked {
        if nearest.iter().filter(|other| other.mistake == model.mistake).count() < 3 {
            nearest.push(model);
        }
    }
    let mut shares = lab.each(&nearest, |model| {
        Ok(Share {
            mistake: model.mistake,
            percent: 100 * gain(model, &wrong, &right) / wrong.len(),
        })
    })?;
    shares.retain(|share| share.percent > 0);
    shares.sort_by_key(|share| Reverse(share.percent));
    let mut best: Vec<Share> = Vec::new();
    for share in shares {
        if best.iter().all(|other| other.mistake != share.mistake) {
            best.push(share);
        }
    }
    Ok(best)
}

/// The wrong answers that the model gives too, less the right ones that it does not give.
fn gain(model: &Model, wrong: &[&Answer], right: &[&Answer]) -> usize {
    let mut gain = wrong.iter().filter(|answer| shows_mistake(model, answer)).count();
    for answer in right {
        if gain == 0 {
            break;
        }
        gain -= usize::from(!agrees(model, answer));
    }
    gain
}

/// The part of a sample of the wrong answers that are right on an equivalent map.
fn percent_made_right(lab: &Lab, survey: &Survey, equivalence: Equivalence) -> Step<usize> {
    let mut others = Vec::new();
    for input in survey.sample(lab, Answer::is_wrong) {
        others.extend(equivalence.of(lab.problem(), &input[0]));
    }
    let answers = survey.ask(lab, &others)?;
    let right = answers.iter().filter(|answer| answer.is_right()).count();
    Ok((100 * right).checked_div(others.len()).unwrap_or(0))
}
