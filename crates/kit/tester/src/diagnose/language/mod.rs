//! The first layer: faults in the use of the language, and runs that do not end well.
//!
//! There are two proofs. A *repair* is one edit that changes nothing in a right program, and makes
//! this one pass. A *witness* is a sanitizer, an exception or our watcher that reports the fault.
//! A repair names the cause, and a witness may name only its effect, so most repairs come first.

mod edits;
mod ending;
mod files;
mod repair;
mod witness;

use std::sync::Arc;

use gridsearch::Grid;
use kit_problem::mistakes::{
    MEMORY, Mistake, NO_MAIN, NO_RETURN, NOT_RESET, OUT_OF_BOUNDS, RANDOM, READS_CHARACTERS,
    SMALL_LIMIT, UNINITIALISED,
};
use kit_runner::Code;
use kit_words::say;

use super::answer::Answer;
use super::deadline::Step;
use super::finding::Finding;
use super::lab::Lab;
use super::lead::Lead;
use super::survey::Survey;
use crate::submission::Variant;
use crate::{Trial, Verdict};
pub(super) use ending::crash_line;

const RANDOM_WORDS: &[&str] =
    &["rand", "random", "Random", "random_device", "mt19937", "random_shuffle"];

/// A finding of this layer, and the inputs that it touches.
pub(super) struct Fault<'a> {
    pub(super) lead: Lead<'a>,
    pub(super) reach: Reach,
}

/// The inputs on which a fault in the language shows. They prove nothing about any other mistake.
#[derive(Clone)]
pub(super) enum Reach {
    /// Only those on which the program does not end well, which have no answers anyway.
    Nothing,
    /// Those on which the checked build reports a fault.
    Witnessed,
    /// Those on which this repaired program prints something else.
    Repaired(Variant),
}

impl Reach {
    /// The `finding`, unless its example is one of these inputs.
    pub(super) fn unless_touched(
        &self,
        lab: &Lab,
        finding: Option<Finding>,
    ) -> Step<Option<Finding>> {
        let Some(finding) = finding else { return Ok(None) };
        let trial = &finding.example.trial;
        let is_touched = match self {
            Self::Nothing => false,
            Self::Witnessed => witness::of_input(lab, &trial.test.maps())?.is_some(),
            Self::Repaired(variant) => {
                let repaired = lab.run_variant(variant, &trial.test.maps())?;
                repaired.is_some_and(|repaired| !repaired.behaves_like(trial))
            }
        };
        Ok((!is_touched).then_some(finding))
    }
}

/// The faults that keep a program from answering at all, so that nothing else can be told.
pub(super) fn before_any_answer<'a>(lab: &'a Lab) -> Step<Option<Lead<'a>>> {
    if lab.code().is_some_and(|code| code.words().next().is_none()) {
        let example = Answer::rejected(Arc::clone(&lab.first));
        return Ok(Some(Lead::fixed(Finding::proved(NO_MAIN, say!(source_is_empty()), example))));
    }
    if let Some(lead) = huge_globals(lab) {
        return Ok(Some(lead));
    }
    if let Some(finding) = files::finding(lab)? {
        return Ok(Some(Lead::fixed(finding)));
    }
    Ok(other_white_space(lab)?.map(Lead::fixed))
}

/// The linker is the witness: the global variables alone are over the limit that was exceeded.
fn huge_globals<'a>(lab: &'a Lab) -> Option<Lead<'a>> {
    let megabytes = lab.submission?.excess_static_megabytes()?;
    let finding_of = move |trial: Arc<Trial>| {
        let is_over = trial.verdict == Verdict::MemoryLimit;
        is_over.then(|| {
            Finding::proved(MEMORY, say!(proof_static_memory(megabytes)), Answer::rejected(trial))
        })
    };
    let finding = finding_of(Arc::clone(&lab.first))?;
    let smallest = lab.problem().battery().into_iter().min_by_key(|map| map.size().area());
    let lead = Lead::new(finding, move |maps| Ok(finding_of(lab.run_in_full(maps)?)));
    Some(lead.with_shortcuts(vec![smallest.into_iter().collect()]))
}

/// The user's own input may have other white space than the statement's.
fn other_white_space(lab: &Lab) -> Step<Option<Finding>> {
    let test = &lab.first.test;
    let maps = test.maps();
    if test.input == lab.problem().input_of(&maps) || !lab.run_in_full(&maps)?.passes() {
        return Ok(None);
    }
    let has_crlf = test.input.contains(&b'\r');
    let evidence = if has_crlf { say!(proof_without_crlf()) } else { say!(proof_without_spaces()) };
    Ok(Some(Finding::proved(READS_CHARACTERS, evidence, Answer::rejected(Arc::clone(&lab.first)))))
}

pub(super) fn look<'a>(lab: &'a Lab, survey: &Survey) -> Step<Option<Fault<'a>>> {
    let failing = failing_inputs(lab, survey);
    if let Some(fault) = repair::first_that_works(lab, survey, &failing, edits::of_calls(lab))? {
        return Ok(Some(fault));
    }
    if let Some(lead) = witness::look(lab, &failing)? {
        return Ok(Some(Fault { lead, reach: Reach::Witnessed }));
    }
    // Such an edit also moves the variables, so it could hide an index out of bounds by luck.
    if witness::may_depend_on_memory(lab, survey, &failing)?
        && let Some(fault) =
            repair::first_that_works(lab, survey, &failing, edits::of_missing_values(lab))?
    {
        return Ok(Some(fault));
    }
    Ok(ending::look(lab, survey)?.map(|lead| Fault { lead, reach: Reach::Nothing }))
}

/// A sample of the inputs on which the program fails, from single small maps to the first failure.
fn failing_inputs(lab: &Lab, survey: &Survey) -> Vec<Vec<Grid>> {
    let mut inputs = survey.sample(lab, |answer| {
        let fails = if survey.is_batched() { !answer.is_right() } else { !answer.trial.passes() };
        fails && !answer.trial.is_stopped()
    });
    inputs.extend(survey.smallest_over_a_limit().map(Answer::input));
    if lab.first.is_over_a_limit() {
        inputs.push(lab.first.test.maps());
    } else if survey.first_failure.len() > 1 {
        inputs.push(survey.first_failure.clone());
    }
    inputs
}

/// The finding for a failure that no layer explains. Its example is the first failing input.
pub(super) fn whole_failure<'a>(lab: &'a Lab, survey: &Survey) -> Step<Lead<'a>> {
    let example = Answer::rejected(Arc::clone(&lab.first));
    if !survey.is_repeatable {
        let mut suspects = warned_mistakes(lab);
        if lab.code().is_some_and(uses_random_numbers) {
            suspects.push(RANDOM);
        }
        suspects.extend([UNINITIALISED, OUT_OF_BOUNDS, RANDOM]);
        let finding = Finding::symptom(lab, say!(symptom_unstable()), &suspects, example);
        return Ok(Lead::fixed(finding.with_evidence(say!(seen_unstable()))));
    }
    if !lab.first.ends_well() || lab.first.access.is_some() {
        return ending::of_first_failure(lab, survey);
    }
    let fails = move |example: Answer| {
        let suspects = [warned_mistakes(lab), vec![NOT_RESET, SMALL_LIMIT, UNINITIALISED]].concat();
        Finding::symptom(lab, say!(symptom_wrong_output()), &suspects, example)
    };
    Ok(Lead::new(fails(example), move |maps| Ok(Some(fails(Answer::rejected(lab.run(maps)?))))))
}

/// The mistakes of which the compiler warns. A warning is no proof that one has caused the failure.
pub(super) fn warned_mistakes(lab: &Lab) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for (warning, mistake) in [("return-type", NO_RETURN), ("uninitialized", UNINITIALISED)] {
        if !lab.warned_lines(warning).is_empty() {
            mistakes.push(mistake);
        }
    }
    mistakes
}

pub(super) fn uses_random_numbers(code: &Code) -> bool {
    code.line_with(RANDOM_WORDS).is_some()
}
