//! The first layer: faults in the use of the language, and runs that do not end well.
//!
//! There are two proofs. A *repair* is one edit that changes nothing in a right program, and makes
//! this one pass: `edits` proposes them, and `repair` tries them. A *witness* is a sanitizer, an
//! exception or `watcher.py` that reports the fault (`witness`). A repair names the cause, and a
//! witness may name only its effect, so most repairs come first. Without either, `crash` and
//! `limits` describe how the run ended.
//!
//! Before all that, `blockers` and `files` look for what keeps a program from answering at all.
//! Afterwards, `tainted` keeps the other layers away from the inputs on which the fault shows.

mod blockers;
mod crash;
mod edits;
mod files;
mod limits;
mod repair;
mod tainted;
mod witness;

use std::sync::Arc;

use gridsearch::Grid;
use kit_problem::mistakes::{
    Mistake, NO_RETURN, NOT_RESET, OUT_OF_BOUNDS, RANDOM, SMALL_LIMIT, UNINITIALISED,
};
use kit_runner::Code;
use kit_words::say;

use super::answer::Answer;
use super::deadline::CutShort;
use super::draft::Draft;
use super::finding::Finding;
use super::lab::Lab;
use super::survey::Survey;
use crate::Trial;
pub(super) use blockers::find_blocker;
pub(super) use crash::reported_crash_line;
pub(super) use tainted::TaintedInputs;

/// The names by which a source gets random numbers.
const RANDOM_NAMES: &[&str] =
    &["rand", "random", "Random", "random_device", "mt19937", "random_shuffle"];

/// A finding of this layer, and the inputs that it makes useless to the other layers.
pub(super) struct Fault<'a> {
    pub(super) draft: Draft<'a>,
    pub(super) tainted: TaintedInputs,
}

/// Finds a fault that a repair or a witness proves, or else a run that does not end well.
pub(super) fn find_fault<'a>(lab: &'a Lab, survey: &Survey) -> Result<Option<Fault<'a>>, CutShort> {
    let failing = failing_inputs(lab, survey);
    let repairs = edits::repairs_of_calls(lab);
    if let Some(fault) = repair::first_that_works(lab, survey, &failing, repairs)? {
        return Ok(Some(fault));
    }
    if let Some(draft) = witness::find_reported_fault(lab, &failing)? {
        return Ok(Some(Fault { draft, tainted: TaintedInputs::Witnessed }));
    }
    // These repairs also move the variables, which could hide an index out of bounds by luck. So
    // they come after the witnesses.
    if may_read_unset_memory(lab, survey, &failing)? {
        let repairs = edits::repairs_of_missing_values(lab);
        if let Some(fault) = repair::first_that_works(lab, survey, &failing, repairs)? {
            return Ok(Some(fault));
        }
    }
    let draft = if lab.failure.is_over_a_limit() {
        Some(limits::describe_failure(lab, survey)?)
    } else {
        crash::find_on_one_map(lab, survey)?
    };
    Ok(draft.map(|draft| Fault { draft, tainted: TaintedInputs::None }))
}

/// A sample of the inputs on which the program fails, from single small maps to the failure itself.
fn failing_inputs(lab: &Lab, survey: &Survey) -> Vec<Vec<Grid>> {
    let mut inputs = survey.sample_inputs(lab, |answer| {
        // The verdict of a batch may come from another of its maps.
        let fails = if survey.is_batched { !answer.is_right() } else { !answer.trial.passes() };
        fails && !answer.trial.timed_out()
    });
    if let Some(answer) = survey.smallest_over_a_limit() {
        inputs.push(answer.to_input());
    }
    if lab.failure.is_over_a_limit() {
        inputs.push(lab.failure.test.maps());
    } else if survey.failing_prefix.len() > 1 {
        inputs.push(survey.failing_prefix.clone());
    }
    inputs
}

/// Whether anything suggests that the program reads memory that it has not set: it fails at random,
/// the compiler warns, or the checked build behaves differently.
///
/// Without such a sign, the repairs for that are not tried. Nearly every program declares a
/// variable without a value, and each repair takes a second to compile.
fn may_read_unset_memory(
    lab: &Lab,
    survey: &Survey,
    failing: &[Vec<Grid>],
) -> Result<bool, CutShort> {
    if !survey.is_repeatable || !warned_mistakes(lab).is_empty() {
        return Ok(true);
    }
    for maps in failing {
        let unchanged = lab.run(maps)?;
        let Some(checked) = witness::run_checked(lab, maps)? else { return Ok(false) };
        let one_ends_well = unchanged.ends_well() || checked.ends_well();
        if one_ends_well && !checked.behaves_like(&unchanged) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The finding for a failure that no layer explains. Its example starts as the failure itself.
pub(super) fn describe_unexplained_failure<'a>(
    lab: &'a Lab,
    survey: &Survey,
) -> Result<Draft<'a>, CutShort> {
    if !survey.is_repeatable {
        return Ok(Draft::unshrinkable(unstable_symptom(lab)));
    }
    if lab.failure.is_over_a_limit() {
        return limits::describe_failure(lab, survey);
    }
    if !lab.failure.ends_well() || lab.failure.bad_access.is_some() {
        return crash::describe_failure(lab);
    }
    let finding = wrong_output_symptom(lab, Arc::clone(&lab.failure));
    // If a smaller input passes, its finding has another verdict, so the draft does not take it.
    Ok(Draft::new(finding, |maps| Ok(Some(wrong_output_symptom(lab, lab.run(maps)?)))))
}

fn unstable_symptom(lab: &Lab) -> Finding {
    let mut suspects = warned_mistakes(lab);
    if lab.code().is_some_and(uses_random_numbers) {
        suspects.push(RANDOM);
    }
    suspects.extend([UNINITIALISED, OUT_OF_BOUNDS, RANDOM]);
    let example = Answer::of_wrong_case(Arc::clone(&lab.failure));
    Finding::symptom(lab, say!(symptom_unstable()), &suspects, example)
        .with_evidence(say!(seen_unstable()))
}

fn wrong_output_symptom(lab: &Lab, trial: Arc<Trial>) -> Finding {
    let mut suspects = warned_mistakes(lab);
    suspects.extend([NOT_RESET, SMALL_LIMIT, UNINITIALISED]);
    Finding::symptom(lab, say!(symptom_wrong_output()), &suspects, Answer::of_wrong_case(trial))
}

/// The mistakes of which the compiler warns. A warning is no proof that one has caused the failure.
pub(super) fn warned_mistakes(lab: &Lab) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    if !lab.warned_lines("return-type").is_empty() {
        mistakes.push(NO_RETURN);
    }
    if !lab.warned_lines("uninitialized").is_empty() {
        mistakes.push(UNINITIALISED);
    }
    mistakes
}

pub(super) fn uses_random_numbers(code: &Code) -> bool {
    code.contains_any(RANDOM_NAMES)
}
