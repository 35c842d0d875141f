//! Puts the usual causes of a symptom in order. Nothing here is stated as a fact.
//!
//! The problem lists the suspects of each symptom, and that list gives the order. A mistake moves
//! ahead of it if it accounts for most of the wrong answers: its model gives them too, or they
//! become right on equivalent maps that hide it.

use std::cmp::Reverse;

use kit_problem::mistakes::{
    Equivalence, MARKERS_BLOCK, Mistake, Model, OUT_OF_BOUNDS, READS_CHARACTERS, SMALL_LIMIT,
    Symptom,
};

use super::proof::{agrees, shows_mistake};
use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::CutShort;
use crate::diagnose::lab::Lab;
use crate::diagnose::language::warned_mistakes;
use crate::diagnose::run_budget::evenly_spaced;
use crate::diagnose::survey::Survey;

/// Every model is tried on this many wrong answers, and on as many right ones.
const SAMPLE_SIZE: usize = 8;
/// Only this many models of one mistake, the best on that sample, are tried on all the answers.
const MAX_MODELS_PER_MISTAKE: usize = 3;
/// A mistake is a strong suspect if it accounts for more than this share of the wrong answers.
const STRONG_PERCENT: usize = 50;
const MAX_STRONG_SUSPECTS: usize = 2;

pub(super) struct Ranking {
    /// The suspects, the likeliest first. They may repeat.
    pub(super) suspects: Vec<Mistake>,
    /// The change of a map that makes most of the wrong answers right.
    pub(super) equivalence: Option<Equivalence>,
}

/// A mistake, and the part of the wrong answers for which it accounts.
struct Share {
    mistake: Mistake,
    percent: usize,
}

impl Share {
    fn is_strong(&self) -> bool {
        self.percent > STRONG_PERCENT
    }
}

/// Orders the suspects for `symptom`. `answers` are those of the survey that have a claim, and the
/// wrong answer to the failure's own map if that map is small enough for the models.
pub(super) fn rank(
    lab: &Lab,
    survey: &Survey,
    models: &[Model],
    answers: &[&Answer],
    symptom: Symptom,
) -> Result<Ranking, CutShort> {
    let mut suspects = warned_mistakes(lab);
    let finds_routes = answers.iter().any(|answer| answer.has_route());
    if !finds_routes {
        // A program that never finds a route may have misread the map, or may take a marker for a
        // wall.
        suspects.extend([MARKERS_BLOCK, READS_CHARACTERS]);
        suspects.extend(symptom.suspects);
        return Ok(Ranking { suspects, equivalence: None });
    }

    let mut shares = shares_of_models(lab, models, answers)?;
    let mut equivalence = None;
    for &candidate in lab.problem().mistakes.equivalences {
        let percent = percent_made_right(lab, survey, candidate)?;
        let share = Share { mistake: candidate.suspects[0], percent };
        if share.is_strong() {
            shares.push(share);
            equivalence = equivalence.or(Some(candidate));
        }
    }
    shares.sort_by_key(|share| Reverse(share.percent));
    let (strong, weak) = shares.split_at(shares.partition_point(Share::is_strong));

    for share in strong.iter().take(MAX_STRONG_SUSPECTS) {
        suspects.push(share.mistake);
    }
    let usual_suspect = symptom.suspects[0];
    // `answers` lack the failure's map if that is large, and `survey.answers` never include it.
    let fails_only_on_large_map = !answers.iter().any(|answer| answer.is_wrong());
    if fails_only_on_large_map {
        suspects.extend([SMALL_LIMIT, usual_suspect, OUT_OF_BOUNDS]);
    }
    suspects.push(usual_suspect);
    let is_right_on_battery = !survey.answers.iter().any(Answer::is_wrong);
    if is_right_on_battery {
        suspects.push(SMALL_LIMIT);
    }
    if let Some(best_weak) = weak.first() {
        suspects.push(best_weak.mistake);
    }
    if let Some(equivalence) = equivalence {
        suspects.extend(equivalence.suspects);
    }
    suspects.extend(symptom.suspects);
    Ok(Ranking { suspects, equivalence })
}

/// The share of each mistake that has a model with a [`score`] above 0. Such a model is nearer to
/// the program than the right search is. The largest share comes first.
fn shares_of_models(
    lab: &Lab,
    models: &[Model],
    answers: &[&Answer],
) -> Result<Vec<Share>, CutShort> {
    // Only the cost counts here, so an answer with the best cost and a misprinted route is right.
    let (right, wrong): (Vec<&Answer>, Vec<&Answer>) =
        answers.iter().partition(|answer| answer.has_best_cost());
    let promising = promising_models(lab, models, &wrong, &right)?;
    let mut shares = lab.in_parallel(&promising, |model| {
        // `wrong` is not empty, because a promising model gives one of its answers.
        let percent = 100 * score(model, &wrong, &right) / wrong.len();
        Ok(Share { mistake: model.mistake, percent })
    })?;
    shares.retain(|share| share.percent > 0);
    shares.sort_by_key(|share| Reverse(share.percent));

    let mut best_of_each_mistake: Vec<Share> = Vec::new();
    for share in shares {
        if best_of_each_mistake.iter().all(|better| better.mistake != share.mistake) {
            best_of_each_mistake.push(share);
        }
    }
    Ok(best_of_each_mistake)
}

/// The few models of each mistake that score best on a sample of the answers, the best first.
fn promising_models<'m>(
    lab: &Lab,
    models: &'m [Model],
    wrong: &[&Answer],
    right: &[&Answer],
) -> Result<Vec<&'m Model>, CutShort> {
    let with_route: Vec<_> = right.iter().copied().filter(|answer| answer.has_route()).collect();
    let wrong_sample = evenly_spaced(wrong, SAMPLE_SIZE);
    let right_sample = evenly_spaced(&with_route, SAMPLE_SIZE);
    let scores = lab.in_parallel(models, |model| Ok(score(model, &wrong_sample, &right_sample)))?;
    let mut ranked: Vec<(&Model, usize)> = models.iter().zip(scores).collect();
    ranked.sort_by_key(|&(_, score)| Reverse(score));

    let mut promising: Vec<&Model> = Vec::new();
    for (model, score) in ranked {
        let taken = promising.iter().filter(|better| better.mistake == model.mistake).count();
        if score > 0 && taken < MAX_MODELS_PER_MISTAKE {
            promising.push(model);
        }
    }
    Ok(promising)
}

/// The number of wrong answers that the model gives too, less the right ones that it does not give.
/// It stops at zero.
fn score(model: &Model, wrong: &[&Answer], right: &[&Answer]) -> usize {
    let mut score = wrong.iter().filter(|answer| shows_mistake(model, answer)).count();
    for answer in right {
        if score == 0 {
            break;
        }
        if !agrees(model, answer) {
            score -= 1;
        }
    }
    score
}

/// Of a sample of the maps with wrong answers, the percentage on whose equivalent map the program
/// is right.
fn percent_made_right(
    lab: &Lab,
    survey: &Survey,
    equivalence: Equivalence,
) -> Result<usize, CutShort> {
    let mut equivalent_maps = Vec::new();
    for input in survey.sample_inputs(lab, Answer::is_wrong) {
        if let Some(map) = equivalence.of(lab.problem(), &input[0]) {
            equivalent_maps.push(map);
        }
    }
    if equivalent_maps.is_empty() {
        return Ok(0);
    }
    let answers = survey.answers_to(lab, &equivalent_maps)?;
    let right_count = answers.iter().filter(|answer| answer.is_right()).count();
    Ok(100 * right_count / equivalent_maps.len())
}
