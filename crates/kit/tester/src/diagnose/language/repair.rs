//! Tries a repair. It proves its mistake if it makes a failing input pass, and makes no map fail.

use gridsearch::Grid;
use kit_problem::mistakes::{EARLY_CLOSE, FILE_IO, UNINITIALISED};
use kit_runner::Code;
use kit_words::escape::escaped;
use kit_words::{Sentence, say, sentence};

use super::edits::{Repair, line_of};
use super::{Fault, Reach, files};
use crate::Trial;
use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::Step;
use crate::diagnose::finding::{Finding, Fix};
use crate::diagnose::lab::{Lab, spread};
use crate::diagnose::lead::Lead;
use crate::diagnose::survey::Survey;
use crate::submission::Variant;

/// The most edits of one repair that a report lists.
const MAX_EDITS_SHOWN: usize = 6;

/// The fault of the first of these `repairs` that makes one of the `failing` inputs pass.
pub(super) fn first_that_works<'a>(
    lab: &'a Lab,
    survey: &Survey,
    failing: &[Vec<Grid>],
    repairs: Vec<Repair>,
) -> Step<Option<Fault<'a>>> {
    let Some(code) = lab.code() else { return Ok(None) };
    for repair in repairs {
        let text = code.edited(repair.edits.clone()) + repair.helper;
        let variant = Variant { text: Some(text.into()), ..Variant::default() };
        let repaired = Repaired { lab, code, repair, variant: variant.clone() };
        let lead = Lead::first_of(failing.to_vec(), move |maps| repaired.examine(maps))?;
        if let Some(lead) = lead
            && fails_each_time(lab, &lead.finding.example.trial)?
            && harms_no_map(lab, survey, &variant)?
        {
            return Ok(Some(Fault { lead, reach: Reach::Repaired(variant) }));
        }
    }
    Ok(None)
}

struct Repaired<'a> {
    lab: &'a Lab<'a>,
    code: &'a Code,
    repair: Repair,
    variant: Variant,
}

impl Repaired<'_> {
    fn examine(&self, maps: &[Grid]) -> Step<Option<Finding>> {
        let Self { lab, code, repair, variant } = self;
        let unchanged = lab.run(maps)?;
        if unchanged.passes() {
            return Ok(None);
        }
        let Some(repaired) = lab.run_variant(variant, maps)? else { return Ok(None) };
        // Text that comes out only if a stream stays open was written after it was closed.
        let writes_after_close =
            repair.mistake == EARLY_CLOSE && prints_more(&repaired, &unchanged);
        if !repaired.passes() && !writes_after_close {
            return Ok(None);
        }
        let Some(unchanged) = lab.example_run(maps)?.filter(|trial| !trial.passes()) else {
            return Ok(None);
        };
        let result = if repaired.passes() {
            say!(proof_repair_passes())
        } else {
            say!(proof_repair_prints_more())
        };
        let mut finding = Finding::proved(repair.mistake, result, Answer::rejected(unchanged));
        finding.evidence.extend(describe(code, repair));
        finding.fix = Fix { edits: repair.edits.clone(), any_files: false };
        if repair.mistake == FILE_IO {
            finding.advice = files::advice(lab);
        }
        Ok(Some(finding.at_line(self.line())))
    }

    /// The line of the mistake. Of the many variables that get a value, any may be the one.
    fn line(&self) -> Option<u32> {
        if self.repair.mistake == UNINITIALISED && self.repair.edits.len() > 1 {
            return self.lab.warned_lines("uninitialized").first().copied();
        }
        Some(line_of(self.code, self.repair.edits.first()?))
    }
}

fn prints_more(longer: &Trial, shorter: &Trial) -> bool {
    let rest = longer.run.output.strip_prefix(&shorter.run.output[..]);
    shorter.ends_well() && rest.is_some_and(|rest| !rest.trim_ascii().is_empty())
}

/// A program that is wrong at random may pass after any edit.
fn fails_each_time(lab: &Lab, trial: &Trial) -> Step<bool> {
    if trial.is_over_a_limit() {
        return Ok(true);
    }
    Ok(!lab.repeat(trial)?.passes() && !lab.repeat(trial)?.passes())
}

/// Whether the repaired program is right on each map of the battery on which the program is.
fn harms_no_map(lab: &Lab, survey: &Survey, variant: &Variant) -> Step<bool> {
    let runs = if survey.is_batched() {
        survey.batches.iter().map(|trial| trial.test.maps()).collect()
    } else {
        let passing: Vec<_> =
            survey.answers.iter().filter(|answer| answer.trial.passes()).collect();
        spread(&passing, lab.pace().maps_alone).into_iter().map(Answer::input).collect::<Vec<_>>()
    };
    let unharmed = lab.each(&runs, |maps| {
        let unchanged = lab.run(maps)?;
        let Some(repaired) = lab.run_variant(variant, maps)? else { return Ok(false) };
        Ok((0..maps.len()).all(|index| {
            !Answer::strict(unchanged.clone(), index).is_right()
                || Answer::strict(repaired.clone(), index).is_right()
        }))
    })?;
    Ok(unharmed.into_iter().all(|is_unharmed| is_unharmed))
}

/// One sentence for each edit.
fn describe(code: &Code, repair: &Repair) -> Vec<Sentence> {
    let mut sentences = Vec::new();
    for edit in repair.edits.iter().take(MAX_EDITS_SHOWN) {
        let (bytes, new) = edit;
        let line = line_of(code, edit);
        let old = escaped(&code.text[bytes.clone()]);
        let new = escaped(new);
        sentences.push(sentence(move |words| words.one_edit(line, &old, &new)));
    }
    if let Some(others @ 1..) = repair.edits.len().checked_sub(MAX_EDITS_SHOWN) {
        sentences.push(say!(more_edits(others)));
    }
    if !repair.helper.is_empty() {
        sentences.push(say!(edit_copies_rows()));
    }
    sentences
}
