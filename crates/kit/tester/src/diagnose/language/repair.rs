//! Tries a *repair*, which is the edits that would remove one mistake. A repair proves its mistake
//! if it makes a failing input pass, and makes no map fail.

use std::sync::Arc;

use gridsearch::Grid;
use kit_problem::mistakes::{EARLY_CLOSE, FILE_IO, UNINITIALISED};
use kit_runner::Code;
use kit_words::escape::escaped;
use kit_words::{Sentence, say};

use super::edits::Repair;
use super::{Fault, TaintedInputs, files};
use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::CutShort;
use crate::diagnose::draft::Draft;
use crate::diagnose::finding::{Finding, Fix};
use crate::diagnose::lab::Lab;
use crate::diagnose::run_budget::evenly_spaced;
use crate::diagnose::survey::Survey;
use crate::{Trial, Variant};

/// The most edits of one repair that a report lists.
const MAX_EDITS_SHOWN: usize = 6;

/// The fault of the first of these `repairs` that makes one of the `failing` inputs pass.
pub(super) fn first_that_works<'a>(
    lab: &'a Lab,
    survey: &Survey,
    failing: &[Vec<Grid>],
    repairs: Vec<Repair>,
) -> Result<Option<Fault<'a>>, CutShort> {
    let Some(code) = lab.code() else { return Ok(None) };
    for repair in repairs {
        let text = code.edited(repair.edits.clone()) + repair.appended_code;
        let variant = Variant { text: Some(text.into()), ..Variant::default() };
        let program = RepairedProgram { code, repair, variant: variant.clone() };
        if let Some(draft) = Draft::find(failing, move |maps| program.examine(lab, maps))?
            && fails_each_time(lab, &draft.finding.example.trial)?
            && breaks_no_map(lab, survey, &variant)?
        {
            return Ok(Some(Fault { draft, tainted: TaintedInputs::Repaired(variant) }));
        }
    }
    Ok(None)
}

/// The unchanged `code`, a `repair` of it, and the `variant` that has that repair.
struct RepairedProgram<'a> {
    code: &'a Code,
    repair: Repair,
    variant: Variant,
}

impl RepairedProgram<'_> {
    /// The finding, if the program fails on `maps` and the repair helps.
    fn examine(&self, lab: &Lab, maps: &[Grid]) -> Result<Option<Finding>, CutShort> {
        let mistake = self.repair.mistake;
        let unchanged = lab.run(maps)?;
        if unchanged.passes() {
            return Ok(None);
        }
        let Some(repaired) = lab.run_variant(&self.variant, maps)? else { return Ok(None) };
        let evidence = if repaired.passes() {
            say!(proof_repair_passes())
        } else if mistake == EARLY_CLOSE && prints_more(&repaired, &unchanged) {
            // Text that comes out only if a stream stays open was written after it was closed.
            say!(proof_repair_prints_more())
        } else {
            return Ok(None);
        };
        // The unchanged program may have failed only because its time limit was short.
        let Some(example) = lab.run_for_example(maps)? else { return Ok(None) };
        if example.passes() {
            return Ok(None);
        }

        let mut finding = Finding::proved(mistake, evidence, Answer::of_wrong_case(example));
        finding.evidence.extend(self.describe_edits());
        finding.line = self.line_of_mistake(lab);
        finding.fix = Fix { edits: self.repair.edits.clone(), any_files: false };
        if mistake == FILE_IO {
            finding.advice = files::noip_advice(lab);
        }
        Ok(Some(finding))
    }

    /// One sentence for each edit.
    fn describe_edits(&self) -> Vec<Sentence> {
        let edits = &self.repair.edits;
        let mut sentences = Vec::new();
        for edit in edits.iter().take(MAX_EDITS_SHOWN) {
            let line = self.code.line_of_edit(edit);
            let old = escaped(&self.code.text[edit.bytes.clone()]);
            let new = escaped(&edit.new_text);
            sentences.push(say!(one_edit(line, &old, &new)));
        }
        if edits.len() > MAX_EDITS_SHOWN {
            let hidden_count = edits.len() - MAX_EDITS_SHOWN;
            sentences.push(say!(more_edits(hidden_count)));
        }
        // Only the repair of shared rows appends code.
        if !self.repair.appended_code.is_empty() {
            sentences.push(say!(edit_copies_rows()));
        }
        sentences
    }

    fn line_of_mistake(&self, lab: &Lab) -> Option<u32> {
        // This repair gives a value to every variable without one, and any of them may be the
        // culprit. Only a warning of the compiler tells which.
        if self.repair.mistake == UNINITIALISED && self.repair.edits.len() > 1 {
            return lab.warned_lines("uninitialized").first().copied();
        }
        let first_edit = self.repair.edits.first()?;
        Some(self.code.line_of_edit(first_edit))
    }
}

/// Whether `shorter` ends well, and `longer` prints the same and then more than white space.
fn prints_more(longer: &Trial, shorter: &Trial) -> bool {
    let Some(rest) = longer.run.output.strip_prefix(&shorter.run.output[..]) else { return false };
    shorter.ends_well() && !rest.trim_ascii().is_empty()
}

/// Whether the input of `trial` fails twice more. A program that is wrong at random may pass after
/// any edit, which then proves nothing. A run that is over a limit is too slow to repeat, and is
/// believed.
fn fails_each_time(lab: &Lab, trial: &Trial) -> Result<bool, CutShort> {
    if trial.is_over_a_limit() {
        return Ok(true);
    }
    for _ in 0..2 {
        if lab.run_again(trial)?.passes() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the repaired program is right on each map of the battery on which the program is.
fn breaks_no_map(lab: &Lab, survey: &Survey, repaired: &Variant) -> Result<bool, CutShort> {
    let inputs: Vec<Vec<Grid>> = if survey.is_batched {
        survey.batches.iter().map(|trial| trial.test.maps()).collect()
    } else {
        let passing: Vec<_> =
            survey.answers.iter().filter(|answer| answer.trial.passes()).collect();
        let sample = evenly_spaced(&passing, lab.budget().max_maps_alone);
        sample.into_iter().map(Answer::to_input).collect()
    };
    let stay_right = lab.in_parallel(&inputs, |maps| keeps_right_answers(lab, repaired, maps))?;
    Ok(!stay_right.contains(&false))
}

fn keeps_right_answers(lab: &Lab, repaired: &Variant, maps: &[Grid]) -> Result<bool, CutShort> {
    let before = lab.run(maps)?;
    let Some(after) = lab.run_variant(repaired, maps)? else { return Ok(false) };
    for index in 0..maps.len() {
        let was_right = Answer::of_case(Arc::clone(&before), index).is_right();
        if was_right && !Answer::of_case(Arc::clone(&after), index).is_right() {
            return Ok(false);
        }
    }
    Ok(true)
}
