//! The fourth layer: the answers themselves, to each map alone.
//!
//! The proof is that the program answers as one complete wrong search does, on every map
//! (`proof`). Without that, there is a symptom, and its usual causes are ranked (`suspects`).

mod proof;
mod suspects;

use gridsearch::Grid;
use kit_problem::mistakes::{Equivalence, Mistake, Model, Symptom};
use kit_words::{Sentence, say, sentence};

use super::answer::Answer;
use super::deadline::Step;
use super::finding::Finding;
use super::lab::Lab;
use super::language::Reach;
use super::lead::Lead;
use super::survey::Survey;

/// The models are too slow for a larger map.
const MAX_MODEL_CELLS: usize = 100;

pub(super) fn look<'a>(lab: &'a Lab, survey: &Survey, reach: &Reach) -> Step<Option<Lead<'a>>> {
    let mut answers: Vec<&Answer> =
        survey.answers.iter().filter(|answer| answer.claim.is_some()).collect();
    // If the battery gave nothing that could be read, the culprit's text means nothing either.
    let culprit = survey.culprit.as_ref().filter(|answer| answer.is_wrong() && !answers.is_empty());
    let large_culprit = culprit.filter(|answer| answer.area() > MAX_MODEL_CELLS);
    answers.extend(culprit.filter(|_| large_culprit.is_none()));

    let Some(symptom) = commonest_symptom(lab, &answers)
        .or(large_culprit.and_then(|answer| symptom_of(lab, answer)))
    else {
        return Ok(None);
    };
    let models = (lab.problem().mistakes.models)();
    if survey.is_complete && answers.iter().any(|answer| answer.is_wrong()) {
        if let Some(mistake) = proof::misprinted_route(lab, &answers) {
            return of_misprinted_route(lab, survey, reach, mistake, answers.len());
        }
        if let Some(fit) = proof::only_fitting_model(lab, survey, &models, &answers)? {
            return of_model(lab, survey, reach, fit.model, fit.maps);
        }
    }
    let ranking = suspects::rank(lab, survey, &models, &answers, symptom)?;
    let seen = SeenSymptom {
        symptom,
        frequency: frequency(lab, survey, symptom),
        suspects: ranking.suspects,
        equivalence: ranking.equivalence,
    };
    let inputs = survey.sample(lab, |answer| symptom_of(lab, answer) == Some(symptom));
    let reach = reach.clone();
    Lead::first_of(inputs, move |maps| reach.unless_touched(lab, seen.examine(lab, &maps[0])?))
}

fn symptom_of(lab: &Lab, answer: &Answer) -> Option<Symptom> {
    let claim = answer.claim.as_ref().filter(|_| answer.is_wrong())?;
    Some((lab.problem().mistakes.symptom)(answer.case(), answer.best(), claim))
}

fn commonest_symptom(lab: &Lab, answers: &[&Answer]) -> Option<Symptom> {
    let mut counts: Vec<(Symptom, usize)> = Vec::new();
    for symptom in answers.iter().filter_map(|answer| symptom_of(lab, answer)) {
        match counts.iter_mut().find(|(known, _)| *known == symptom) {
            Some((_, count)) => *count += 1,
            None => counts.push((symptom, 1)),
        }
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(symptom, _)| symptom)
}

/// Says on how many maps of the battery the program has this `symptom`.
fn frequency(lab: &Lab, survey: &Survey, symptom: Symptom) -> Sentence {
    let maps = survey.answers.len();
    let count =
        survey.answers.iter().filter(|answer| symptom_of(lab, answer) == Some(symptom)).count();
    if count == 0 {
        say!(seen_on_no_small_map(maps))
    } else if survey.answers.iter().any(Answer::has_route) {
        say!(seen_on_maps(count, maps))
    } else {
        say!(seen_never_a_route(maps))
    }
}

fn of_model<'a>(
    lab: &'a Lab,
    survey: &Survey,
    reach: &Reach,
    model: Model,
    maps: usize,
) -> Step<Option<Lead<'a>>> {
    let inputs = survey.sample(lab, |answer| proof::shows_mistake(&model, answer));
    let reach = reach.clone();
    Lead::first_of(inputs, move |input| {
        let example = lab.answer(&input[0])?;
        if !proof::shows_mistake(&model, &example) {
            return Ok(None);
        }
        let finding = Finding {
            heading: model.heading.clone(),
            model: Some(model.clone()),
            ..Finding::proved(model.mistake, say!(proof_same_answers(maps)), example)
        };
        reach.unless_touched(lab, Some(finding))
    })
}

fn of_misprinted_route<'a>(
    lab: &'a Lab,
    survey: &Survey,
    reach: &Reach,
    mistake: Mistake,
    maps: usize,
) -> Step<Option<Lead<'a>>> {
    let reach = reach.clone();
    Lead::first_of(survey.sample(lab, Answer::is_wrong), move |input| {
        let example = lab.answer(&input[0])?;
        let Some(symptom) = symptom_of(lab, &example).filter(|_| example.has_best_cost()) else {
            return Ok(None);
        };
        let finding = Finding::proved(mistake, say!(proof_right_counts(maps)), example)
            .with_evidence(sentence(move |words| words.in_this_example(&*(symptom.name)(words))));
        reach.unless_touched(lab, Some(finding))
    })
}

/// All that is said about a symptom, apart from its example.
struct SeenSymptom {
    symptom: Symptom,
    frequency: Sentence,
    suspects: Vec<Mistake>,
    /// The change of a map that makes most of the wrong answers right.
    equivalence: Option<Equivalence>,
}

impl SeenSymptom {
    fn examine(&self, lab: &Lab, map: &Grid) -> Step<Option<Finding>> {
        let example = lab.answer(map)?;
        if symptom_of(lab, &example) != Some(self.symptom) {
            return Ok(None);
        }
        let mut finding =
            Finding::symptom(lab, sentence(self.symptom.name), &self.suspects, example)
                .with_evidence(self.frequency.clone());
        if let Some(equivalence) = self.equivalence
            && let Some(other) = equivalence.of(lab.problem(), map)
            && let answer = lab.answer(&other)?
            && answer.is_right()
        {
            finding.equivalent = Some(answer);
            finding
                .evidence
                .push(sentence(move |words| words.seen_right_when(&*(equivalence.change)(words))));
        }
        Ok(Some(finding))
    }
}
