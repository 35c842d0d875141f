//! The third layer: whether one case affects the next.
//!
//! The proof is a case that is right alone, and not after other cases, each time that both are run.

use std::sync::Arc;
use std::time::Duration;

use gridsearch::Grid;
use kit_problem::mistakes::{NOT_RESET, STOPS_EARLY};
use kit_words::say;

use super::answer::{Answer, only_claim};
use super::deadline::Step;
use super::finding::Finding;
use super::lab::{Lab, spread};
use super::language::{Reach, crash_line, uses_random_numbers};
use super::lead::Lead;
use super::survey::{Survey, up_to_failure};

const REPETITIONS: usize = 2;
/// A program may seed its random numbers with the seconds of the clock.
const NEXT_SECOND: Duration = Duration::from_millis(1050);

pub(super) fn look<'a>(lab: &'a Lab, survey: &Survey, reach: &Reach) -> Step<Option<Lead<'a>>> {
    let reach = reach.clone();
    let examine = move |maps: &[Grid]| reach.unless_touched(lab, examine(lab, maps)?);
    let Some(lead) = Lead::first_of(candidates(lab, survey)?, examine)? else { return Ok(None) };
    Ok(is_so_each_time(lab, &lead.finding)?.then_some(lead))
}

/// Inputs whose last case may suffer from the others.
fn candidates(lab: &Lab, survey: &Survey) -> Step<Vec<Vec<Grid>>> {
    let mut inputs = Vec::new();
    if !survey.is_batched() {
        inputs = survey.pairs();
        for maps in spread(&survey.right_inputs(lab), lab.pace().samples / 2) {
            let trial = lab.run(&maps)?;
            if !trial.passes() && !trial.is_over_a_limit() {
                inputs.push(up_to_failure(lab, &trial)?);
                // If the checker stops at the text, a wrong answer may come later.
                inputs.push(up_to_other_text(lab, &maps)?);
                inputs.push(maps);
            }
        }
    }
    inputs.push(survey.first_failure.clone());
    Ok(inputs)
}

/// The `maps` up to the first for which the program prints something else than it does alone.
fn up_to_other_text(lab: &Lab, maps: &[Grid]) -> Step<Vec<Grid>> {
    let together = lab.run(maps)?;
    let mut rest = &together.run.output[..];
    for (index, map) in maps.iter().enumerate() {
        let alone = lab.answer(map)?;
        match rest.trim_ascii_start().strip_prefix(alone.trial.run.output.trim_ascii()) {
            Some(after) => rest = after,
            None => return Ok(maps[..=index].to_vec()),
        }
    }
    Ok(Vec::new())
}

/// The finding, if the last of `maps` is right alone, and not after the others.
fn examine(lab: &Lab, maps: &[Grid]) -> Step<Option<Finding>> {
    let Some((last, before)) = maps.split_last().filter(|_| maps.len() > 1) else {
        return Ok(None);
    };
    let together = lab.run(maps)?;
    // The times and the memory of cases add up, even if nothing is left over.
    if together.passes() || together.is_over_a_limit() {
        return Ok(None);
    }
    let alone = lab.answer(last)?;
    let earlier = lab.run(before)?;
    if !alone.is_right() || !earlier.ends_well() {
        return Ok(None);
    }
    let index = before.len();
    // What a case leaves behind can only reach later cases. If the last case changes the earlier
    // answers, as it does when answers are printed in another order, the cause is a different one.
    if together.is_readable()
        && earlier.is_readable()
        && together.marked.claims[..index] != earlier.marked.claims[..]
    {
        return Ok(None);
    }
    let mut claim = None;
    if together.ends_well() {
        let claims = lab.claims_about_last(maps)?;
        if claims.iter().any(|claim| together.test.reject(index, claim).is_none()) {
            return Ok(None);
        }
        claim = only_claim(&claims);
    }
    let example = Answer::new(Arc::clone(&together), index, claim);
    let finding = if together.ends_well() && has_stopped(lab, maps)? {
        Finding::proved(STOPS_EARLY, say!(proof_no_last_answer()), example)
    } else {
        let line = crash_line(lab, &together);
        let finding = Finding::proved(NOT_RESET, say!(proof_right_alone()), example).at_line(line);
        Finding { heading: say!(after_other_cases()), ..finding }
    };
    Ok(Some(Finding { equivalent: Some(alone), ..finding }))
}

/// Whether the program prints nothing for the last of `maps`, nor for one more after it.
fn has_stopped(lab: &Lab, maps: &[Grid]) -> Step<bool> {
    let mut longer = maps.to_vec();
    longer.push(maps[0].clone());
    Ok(lab.text_of_last(maps)?.trim_ascii().is_empty()
        && lab.text_of_last(&longer)?.trim_ascii().is_empty())
}

/// Whether both runs of a finding go the same way again.
fn is_so_each_time(lab: &Lab, finding: &Finding) -> Step<bool> {
    if lab.code().is_none_or(uses_random_numbers) {
        lab.deadline.clock.wait(NEXT_SECOND);
    }
    for answer in finding.equivalent.iter().chain([&finding.example]) {
        let trial = &answer.trial;
        for _ in 0..REPETITIONS {
            let again = lab.repeat(trial)?;
            if again.verdict != trial.verdict || again.wrong_case() != trial.wrong_case() {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
