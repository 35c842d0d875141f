//! The fourth layer: whether one case affects the next.
//!
//! The proof is a case that is right alone, and not after other cases, each time that both are run.

use std::sync::Arc;
use std::time::Duration;

use gridsearch::Grid;
use kit_problem::mistakes::{NOT_RESET, STOPS_EARLY};
use kit_words::say;

use super::answer::{Answer, unanimous_claim};
use super::deadline::CutShort;
use super::draft::Draft;
use super::finding::Finding;
use super::lab::Lab;
use super::language::{TaintedInputs, reported_crash_line, uses_random_numbers};
use super::run_budget::evenly_spaced;
use super::survey::{Survey, maps_up_to_failure};
use crate::Trial;

/// How many more times each run of the proof is made, and must be judged in the same way.
const REPETITIONS: usize = 2;
/// A program may seed its random numbers with the seconds of the clock, and so repeat itself within
/// one second. After this long it has another seed.
const TIME_TO_NEXT_SECOND: Duration = Duration::from_millis(1050);

/// Finds a case that the program answers rightly alone, and not after other cases.
pub(super) fn find_interference<'a>(
    lab: &'a Lab,
    survey: &Survey,
    tainted: &TaintedInputs,
) -> Result<Option<Draft<'a>>, CutShort> {
    let inputs = candidate_inputs(lab, survey)?;
    let Some(draft) = tainted.find_elsewhere(lab, &inputs, |maps| examine(lab, maps))? else {
        return Ok(None);
    };
    if !is_reproducible(lab, &draft.finding)? {
        return Ok(None);
    }
    Ok(Some(draft))
}

/// Inputs whose last case may suffer from the others.
fn candidate_inputs(lab: &Lab, survey: &Survey) -> Result<Vec<Vec<Grid>>, CutShort> {
    let mut inputs = Vec::new();
    // If the survey's maps could share runs, they have shown no such effect, and only the failure
    // is left to try.
    if !survey.is_batched {
        inputs = survey.pairs_of_right_maps();
        let batches = survey.batches_of_right_maps(lab);
        for maps in evenly_spaced(&batches, lab.budget().max_samples / 2) {
            let trial = lab.run(&maps)?;
            if !trial.passes() && !trial.is_over_a_limit() {
                inputs.push(maps_up_to_failure(lab, &trial)?);
                // The checker may stop early at wrong text, before the case that is affected. So
                // these two inputs are tried too.
                inputs.push(maps_up_to_changed_output(lab, &maps)?);
                inputs.push(maps);
            }
        }
    }
    inputs.push(survey.failing_prefix.clone());
    Ok(inputs)
}

/// The `maps` up to the first for which the program prints something else than it does alone.
/// The result is empty if there is no such map.
fn maps_up_to_changed_output(lab: &Lab, maps: &[Grid]) -> Result<Vec<Grid>, CutShort> {
    let together = lab.run(maps)?;
    let mut rest = &together.run.output[..];
    for (index, map) in maps.iter().enumerate() {
        let alone = lab.answer_alone(map)?;
        let output_alone = alone.trial.run.output.trim_ascii();
        match rest.trim_ascii_start().strip_prefix(output_alone) {
            Some(after) => rest = after,
            None => return Ok(maps[..=index].to_vec()),
        }
    }
    Ok(Vec::new())
}

/// The finding, if the last of `maps` is right alone, and not after the others.
fn examine(lab: &Lab, maps: &[Grid]) -> Result<Option<Finding>, CutShort> {
    if maps.len() < 2 {
        return Ok(None);
    }
    let last = maps.len() - 1;
    let together = lab.run(maps)?;
    // Going over a limit proves nothing: the times and the memory of cases add up, even if no case
    // affects another.
    if together.passes() || together.is_over_a_limit() {
        return Ok(None);
    }
    let alone = lab.answer_alone(&maps[last])?;
    let without_last = lab.run(&maps[..last])?;
    if !alone.is_right() || !without_last.ends_well() {
        return Ok(None);
    }
    // What a case leaves behind can only reach later cases. If the last case changes the earlier
    // answers, as it does when answers are printed in another order, the cause is a different one.
    if changes_earlier_answers(&together, &without_last) {
        return Ok(None);
    }
    let mut claim = None;
    if together.ends_well() {
        let claims = lab.claims_about_last(maps)?;
        if claims.iter().any(|claim| together.is_right_claim(last, claim)) {
            return Ok(None);
        }
        claim = unanimous_claim(&claims);
    }

    let example = Answer::new(Arc::clone(&together), last, claim);
    let mut finding = if together.ends_well() && stops_before_last(lab, maps)? {
        Finding::proved(STOPS_EARLY, say!(proof_no_last_answer()), example)
    } else {
        Finding::proved(NOT_RESET, say!(proof_right_alone()), example)
            .with_heading(say!(after_other_cases()))
            .at_line(reported_crash_line(lab, &together))
    };
    finding.equivalent = Some(alone);
    Ok(Some(finding))
}

fn changes_earlier_answers(with_last: &Trial, without_last: &Trial) -> bool {
    let are_readable = with_last.is_readable() && without_last.is_readable();
    are_readable && !with_last.marked.claims.starts_with(&without_last.marked.claims)
}

/// Whether the program prints nothing for the last of `maps`, nor for one more map after it. It has
/// then stopped, and has not just skipped one answer.
fn stops_before_last(lab: &Lab, maps: &[Grid]) -> Result<bool, CutShort> {
    if !lab.output_for_last(maps)?.trim_ascii().is_empty() {
        return Ok(false);
    }
    let mut longer = maps.to_vec();
    longer.push(maps[0].clone());
    Ok(lab.output_for_last(&longer)?.trim_ascii().is_empty())
}

/// Whether both runs of a finding, the case alone and the cases together, go the same way again.
fn is_reproducible(lab: &Lab, finding: &Finding) -> Result<bool, CutShort> {
    let may_be_random = lab.code().is_none_or(uses_random_numbers);
    if may_be_random {
        lab.deadline.clock.wait(TIME_TO_NEXT_SECOND);
    }
    if let Some(alone) = &finding.equivalent
        && !is_judged_alike_each_time(lab, &alone.trial)?
    {
        return Ok(false);
    }
    is_judged_alike_each_time(lab, &finding.example.trial)
}

fn is_judged_alike_each_time(lab: &Lab, trial: &Trial) -> Result<bool, CutShort> {
    for _ in 0..REPETITIONS {
        if !lab.run_again(trial)?.is_judged_like(trial) {
            return Ok(false);
        }
    }
    Ok(true)
}
