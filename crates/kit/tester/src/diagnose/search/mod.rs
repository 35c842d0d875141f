//! The third layer: the answers themselves, to each map alone.
//!
//! The proof is that the program answers as a *model*, one complete wrong search, does on every map
//! (`proof`). Without that, there is a symptom, and its usual causes are ranked (`suspects`).

mod proof;
mod suspects;

use gridsearch::Grid;
use kit_problem::mistakes::{Mistake, Symptom};
use kit_words::{Sentence, say, sentence};

use super::answer::Answer;
use super::deadline::CutShort;
use super::draft::Draft;
use super::finding::Finding;
use super::lab::Lab;
use super::language::TaintedInputs;
use super::survey::Survey;
use proof::Fit;
use suspects::Ranking;

/// The models are too slow for a larger map.
const MAX_MODEL_CELLS: usize = 100;

/// Finds a map that the program answers wrongly even alone, and the mistake or the suspects.
pub(super) fn find_wrong_answer<'a>(
    lab: &'a Lab,
    survey: &Survey,
    tainted: &TaintedInputs,
) -> Result<Option<Draft<'a>>, CutShort> {
    let mut answers: Vec<&Answer> =
        survey.answers.iter().filter(|answer| answer.claim.is_some()).collect();
    let mut symptom_on_large_map = None;
    // If no answer to the battery could be read, we do not trust our reading of the failing map's
    // answer either.
    if !answers.is_empty()
        && let Some(answer) = &survey.failing_map_alone
        && answer.is_wrong()
    {
        if answer.area() <= MAX_MODEL_CELLS {
            answers.push(answer);
        } else {
            symptom_on_large_map = symptom_of(lab, answer);
        }
    }
    let Some(symptom) = commonest_symptom(lab, &answers).or(symptom_on_large_map) else {
        return Ok(None);
    };

    let models = (lab.problem().mistakes.models)();
    if survey.is_complete && answers.iter().any(|answer| answer.is_wrong()) {
        if let Some(mistake) = proof::misprinted_route(lab, &answers) {
            let map_count = answers.len();
            let inputs = survey.sample_inputs(lab, Answer::is_wrong);
            return tainted.find_elsewhere(lab, &inputs, move |maps| {
                examine_misprinted_route(lab, &maps[0], mistake, map_count)
            });
        }
        if let Some(fit) = proof::only_fitting_model(lab, survey, &models, &answers)? {
            let inputs =
                survey.sample_inputs(lab, |answer| proof::shows_mistake(&fit.model, answer));
            return tainted
                .find_elsewhere(lab, &inputs, move |maps| examine_model(lab, &maps[0], &fit));
        }
    }

    let seen = SeenSymptom {
        symptom,
        frequency: describe_frequency(lab, survey, symptom),
        ranking: suspects::rank(lab, survey, &models, &answers, symptom)?,
    };
    let inputs = survey.sample_inputs(lab, |answer| symptom_of(lab, answer) == Some(symptom));
    tainted.find_elsewhere(lab, &inputs, move |maps| examine_symptom(lab, &maps[0], &seen))
}

/// The way in which `answer` is wrong, if it is.
fn symptom_of(lab: &Lab, answer: &Answer) -> Option<Symptom> {
    if !answer.is_wrong() {
        return None;
    }
    let claim = answer.claim.as_ref()?;
    Some((lab.problem().mistakes.symptom)(answer.case(), answer.best(), claim))
}

/// The symptom that most of `answers` have. In a tie, it is the one that was seen first.
fn commonest_symptom(lab: &Lab, answers: &[&Answer]) -> Option<Symptom> {
    let mut counts: Vec<(Symptom, usize)> = Vec::new();
    for symptom in answers.iter().filter_map(|answer| symptom_of(lab, answer)) {
        match counts.iter_mut().find(|(known, _)| *known == symptom) {
            Some((_, count)) => *count += 1,
            None => counts.push((symptom, 1)),
        }
    }
    // `max_by_key` takes the last of equal items, so the list is reversed.
    let (commonest, _) = counts.into_iter().rev().max_by_key(|&(_, count)| count)?;
    Some(commonest)
}

/// The finding, if the answer to `map` has the right cost and a wrong route. `map_count` is the
/// number of maps on which the cost was right.
fn examine_misprinted_route(
    lab: &Lab,
    map: &Grid,
    mistake: Mistake,
    map_count: usize,
) -> Result<Option<Finding>, CutShort> {
    let example = lab.answer_alone(map)?;
    let Some(symptom) = symptom_of(lab, &example) else { return Ok(None) };
    if !example.has_best_cost() {
        return Ok(None);
    }
    let in_this_example = sentence(move |words| words.in_this_example(&*(symptom.name)(words)));
    let finding = Finding::proved(mistake, say!(proof_right_counts(map_count)), example);
    Ok(Some(finding.with_evidence(in_this_example)))
}

/// The finding, if the answer to `map` is wrong in the way in which the fitting model is.
fn examine_model(lab: &Lab, map: &Grid, fit: &Fit) -> Result<Option<Finding>, CutShort> {
    let example = lab.answer_alone(map)?;
    if !proof::shows_mistake(&fit.model, &example) {
        return Ok(None);
    }
    let map_count = fit.map_count;
    let evidence = say!(proof_same_answers(map_count));
    let mut finding = Finding::proved(fit.model.mistake, evidence, example);
    finding.heading = fit.model.heading.clone();
    finding.model = Some(fit.model.clone());
    Ok(Some(finding))
}

/// All that is said about a symptom, apart from its example.
struct SeenSymptom {
    symptom: Symptom,
    /// Says on how many maps of the battery the program has it.
    frequency: Sentence,
    ranking: Ranking,
}

/// Says on how many maps of the battery the program has this `symptom`.
fn describe_frequency(lab: &Lab, survey: &Survey, symptom: Symptom) -> Sentence {
    let total = survey.answers.len();
    let with_symptom =
        survey.answers.iter().filter(|answer| symptom_of(lab, answer) == Some(symptom)).count();
    if with_symptom == 0 {
        say!(seen_on_no_small_map(total))
    } else if survey.answers.iter().any(Answer::has_route) {
        say!(seen_on_maps(with_symptom, total))
    } else {
        say!(seen_never_a_route(total))
    }
}

/// The finding, if the answer to `map` has the symptom that was `seen`.
fn examine_symptom(lab: &Lab, map: &Grid, seen: &SeenSymptom) -> Result<Option<Finding>, CutShort> {
    let example = lab.answer_alone(map)?;
    if symptom_of(lab, &example) != Some(seen.symptom) {
        return Ok(None);
    }
    let heading = sentence(seen.symptom.name);
    let mut finding = Finding::symptom(lab, heading, &seen.ranking.suspects, example)
        .with_evidence(seen.frequency.clone());

    if let Some(equivalence) = seen.ranking.equivalence
        && let Some(equivalent_map) = equivalence.of(lab.problem(), map)
    {
        let answer = lab.answer_alone(&equivalent_map)?;
        if answer.is_right() {
            let change = equivalence.change;
            finding.evidence.push(sentence(move |words| words.seen_right_when(&*change(words))));
            finding.equivalent = Some(answer);
        }
    }
    Ok(Some(finding))
}
