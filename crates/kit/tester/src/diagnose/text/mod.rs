//! The second layer: the text of the output.
//!
//! The proof is the output itself. It has a right answer in it, and differs from the way in which
//! the statement writes that answer. `difference` says how. If no answer can be found in an
//! output, there is only a symptom.

mod difference;

use std::sync::Arc;

use gridsearch::Grid;
use kit_problem::Framing;
use kit_problem::check::Claim;
use kit_problem::mistakes::{
    EARLY_CLOSE, EMPTY_LINES, END_MARKER, EXTRA_TEXT, FILE_IO, MISSING_BRANCH, MIXED_IO, Mistake,
    NOT_FLUSHED, STOPS_EARLY, WRONG_TEXT,
};
use kit_runner::Language;
use kit_words::escape::{quoted, spelled};
use kit_words::say;

use super::answer::Answer;
use super::deadline::CutShort;
use super::draft::Draft;
use super::finding::Finding;
use super::lab::Lab;
use super::language::TaintedInputs;
use super::survey::Survey;
use crate::Trial;
use difference::Difference;

/// Finds an output that fails because of its text, and not because of an answer in it.
pub(super) fn find_wrong_text<'a>(
    lab: &'a Lab,
    survey: &Survey,
    tainted: &TaintedInputs,
) -> Result<Option<Draft<'a>>, CutShort> {
    let unreadable_inputs = survey.sample_inputs(lab, |answer| is_unreadable(&answer.trial));

    // A program that takes `0 0` for a map often indexes out of bounds in it. So a fault that a
    // check has reported does not rule out this mistake, but one that an edit has repaired does.
    let is_repaired = matches!(tainted, TaintedInputs::Repaired(_));
    if !is_repaired
        && !survey.is_batched
        && answers_end_marker(lab)?
        && let Some(draft) = Draft::find(&unreadable_inputs, |maps| examine_end_marker(lab, maps))?
    {
        return Ok(Some(draft));
    }

    // Read leniently, almost any text says "no route". So we say that only the text is wrong only
    // of a program that has given a right route for some map.
    if survey.answers.iter().any(|answer| answer.is_right() && answer.has_route()) {
        let inputs = candidate_inputs(lab, survey);
        if let Some(draft) = tainted.find_elsewhere(lab, &inputs, |maps| examine_text(lab, maps))? {
            return Ok(Some(draft));
        }
    }

    let is_always_silent = survey.answers.iter().all(|answer| is_silent(&answer.trial));
    tainted.find_elsewhere(lab, &unreadable_inputs, move |maps| {
        let trial = lab.run(&maps[..1])?;
        if !is_unreadable(&trial) {
            return Ok(None);
        }
        // Without a claim, the example gives the checker's reason: what it could not read.
        let example = Answer::without_claim(trial, 0);
        if is_always_silent {
            let suspects = causes_of_total_silence(lab);
            return Ok(Some(Finding::symptom(lab, say!(symptom_no_output()), suspects, example)));
        }
        Ok(Some(unreadable_symptom(lab, example)))
    })
}

/// Whether the program ended well, and yet the checker cannot read its output as the answers.
fn is_unreadable(trial: &Trial) -> bool {
    trial.ends_well() && !trial.is_readable()
}

fn is_silent(trial: &Trial) -> bool {
    trial.run.output.trim_ascii().is_empty()
}

/// Whether the program prints an answer even for an input that is only the end marker, `0 0`.
fn answers_end_marker(lab: &Lab) -> Result<bool, CutShort> {
    if lab.problem().framing != Framing::EndsWithZeros {
        return Ok(false);
    }
    let trial = lab.run(&[])?;
    let opens_answer = lab.problem().checking.opens_answer;
    let mut lines = trial.run.output.split(|&byte| byte == b'\n');
    let case_number = 1;
    Ok(lines.any(|line| opens_answer(line.trim_ascii(), case_number)))
}

/// The finding for a program that answers the end marker, if its output for `maps` is unreadable.
fn examine_end_marker(lab: &Lab, maps: &[Grid]) -> Result<Option<Finding>, CutShort> {
    let trial = lab.run(maps)?;
    if !is_unreadable(&trial) {
        return Ok(None);
    }
    let example = Answer::without_claim(trial, 0);
    Ok(Some(Finding::proved(END_MARKER, say!(proof_answers_end_marker()), example)))
}

/// Inputs whose text may be wrong: single maps first, then pairs, and then the failure.
fn candidate_inputs(lab: &Lab, survey: &Survey) -> Vec<Vec<Grid>> {
    let mut inputs = Vec::new();
    let battery_has_right_text =
        survey.is_batched && survey.batches.iter().all(|trial| !trial.marked.has_wrong_empty_lines);
    if !battery_has_right_text {
        for map in survey.smallest_right_maps() {
            inputs.push(vec![map]);
        }
        let may_be_right = |answer: &Answer| is_unreadable(&answer.trial) && !answer.is_wrong();
        inputs.extend(survey.sample_inputs(lab, may_be_right));
        inputs.extend(survey.pairs_of_right_maps());
    }
    if !survey.failing_prefix.is_empty() {
        inputs.push(survey.failing_prefix.clone());
    }
    inputs
}

/// The finding, if every answer to `maps` is right and the output still fails.
fn examine_text(lab: &Lab, maps: &[Grid]) -> Result<Option<Finding>, CutShort> {
    let trial = lab.run(maps)?;
    if trial.passes() || !trial.ends_well() {
        return Ok(None);
    }
    let write_claim = lab.problem().checking.write_claim;
    let mut wanted = String::new();
    for (index, case_number) in (0..maps.len()).zip(1..) {
        let Some(claim) = right_claim(lab, &trial, maps, index)? else { return Ok(None) };
        wanted += &write_claim(&claim, case_number);
    }
    let Some(difference) = Difference::between(&trial.run.output, &wanted) else { return Ok(None) };
    let example = Answer::without_claim(Arc::clone(&trial), trial.wrong_case());
    Ok(Some(describe_difference(lab, difference, example)))
}

/// A right claim about the case at `index`, if one can be read in `trial`, the run on `maps`.
fn right_claim(
    lab: &Lab,
    trial: &Trial,
    maps: &[Grid],
    index: usize,
) -> Result<Option<Claim>, CutShort> {
    if let Some(claim) = &trial.marked.claims[index]
        && trial.is_right_claim(index, claim)
    {
        return Ok(Some(claim.clone()));
    }
    let lenient_claims = lab.claims_about_last(&maps[..=index])?;
    Ok(lenient_claims.into_iter().rfind(|claim| trial.is_right_claim(index, claim)))
}

fn describe_difference(lab: &Lab, difference: Difference, example: Answer) -> Finding {
    match difference {
        Difference::LineEnds => {
            Finding::proved(EMPTY_LINES, say!(proof_apart_from_lines()), example)
        }
        Difference::Extra { line, text } => {
            let text = quoted(text.as_bytes());
            Finding::proved(EXTRA_TEXT, say!(proof_extra_text(line, &text)), example)
        }
        Difference::Order => {
            Finding::symptom(lab, say!(symptom_out_of_order()), &[MIXED_IO, NOT_FLUSHED], example)
        }
        Difference::Character { line, character } => {
            let evidence = say!(proof_odd_character(line, spelled(character)));
            Finding::proved(WRONG_TEXT, evidence, example)
        }
        Difference::Changed { line, found, wanted } => {
            let found = quoted(found.as_bytes());
            let wanted = quoted(wanted.as_bytes());
            Finding::proved(WRONG_TEXT, say!(proof_other_text(line, &found, &wanted)), example)
        }
        Difference::Missing { wanted } => {
            let wanted = quoted(wanted.as_bytes());
            Finding::proved(WRONG_TEXT, say!(proof_missing_line(&wanted)), example)
        }
    }
}

/// The suspects for a program that prints nothing for any map of the battery.
fn causes_of_total_silence(lab: &Lab) -> &'static [Mistake] {
    if !is_silent(&lab.failure) {
        &[STOPS_EARLY, NOT_FLUSHED, EARLY_CLOSE]
    } else if lab.language() == Some(Language::Java) {
        &[NOT_FLUSHED, STOPS_EARLY, FILE_IO]
    } else {
        &[STOPS_EARLY, FILE_IO, NOT_FLUSHED]
    }
}

/// The symptom of an unreadable `example`, from a program that does print something for some map.
fn unreadable_symptom(lab: &Lab, example: Answer) -> Finding {
    let usual_causes = (lab.problem().mistakes.if_unreadable)(example.best());
    if !is_silent(&example.trial) {
        return Finding::symptom(lab, say!(symptom_unreadable()), usual_causes, example);
    }
    let mut suspects = vec![MISSING_BRANCH, STOPS_EARLY];
    suspects.extend(usual_causes);
    Finding::symptom(lab, say!(symptom_no_output()), &suspects, example)
}
