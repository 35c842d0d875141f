//! The second layer: the text of the output.
//!
//! The proof is the output itself. It has a right answer in it, and differs from the way in which
//! the statement writes that answer.

mod difference;

use std::sync::Arc;

use gridsearch::Grid;
use kit_problem::Framing;
use kit_problem::check::Claim;
use kit_problem::mistakes::{
    EARLY_CLOSE, EMPTY_LINES, END_MARKER, EXTRA_TEXT, FILE_IO, MISSING_BRANCH, MIXED_IO,
    NOT_FLUSHED, STOPS_EARLY, WRONG_TEXT,
};
use kit_runner::Language;
use kit_words::escape::{quoted, spelled};
use kit_words::say;

use super::answer::Answer;
use super::deadline::Step;
use super::finding::Finding;
use super::lab::Lab;
use super::language::Reach;
use super::lead::Lead;
use super::survey::Survey;
use difference::Difference;

pub(super) fn look<'a>(lab: &'a Lab, survey: &Survey, reach: &Reach) -> Step<Option<Lead<'a>>> {
    if let Some(lead) = answer_to_end_marker(lab, survey, reach)? {
        return Ok(Some(lead));
    }
    // Almost any text can be read as "no route", so a program must show that it can do more.
    if survey.answers.iter().any(|answer| answer.is_right() && answer.has_route()) {
        let reach = reach.clone();
        let examine = move |maps: &[Grid]| reach.unless_touched(lab, examine_text(lab, maps)?);
        if let Some(lead) = Lead::first_of(candidates(lab, survey), examine)? {
            return Ok(Some(lead));
        }
    }
    let is_always_silent = survey.answers.iter().all(is_silent);
    let reach = reach.clone();
    Lead::first_of(survey.sample(lab, is_unreadable), move |maps| {
        reach.unless_touched(lab, examine_unreadable(lab, maps, is_always_silent)?)
    })
}

/// Inputs whose text may be wrong: single maps first, then pairs, and then the first failure.
fn candidates(lab: &Lab, survey: &Survey) -> Vec<Vec<Grid>> {
    let mut inputs = Vec::new();
    let is_clean =
        survey.is_batched() && survey.batches.iter().all(|trial| !trial.marked.has_wrong_lines);
    if !is_clean {
        inputs.extend(survey.kinds_of_answer().into_iter().map(|map| vec![map]));
        inputs.extend(survey.sample(lab, |answer| is_unreadable(answer) && !answer.is_wrong()));
        inputs.extend(survey.pairs());
    }
    if !survey.first_failure.is_empty() {
        inputs.push(survey.first_failure.clone());
    }
    inputs
}

fn is_unreadable(answer: &Answer) -> bool {
    answer.trial.ends_well() && !answer.trial.is_readable()
}

fn is_silent(answer: &Answer) -> bool {
    answer.trial.run.output.trim_ascii().is_empty()
}

/// The finding, if every answer to `maps` is right and the output still fails.
fn examine_text(lab: &Lab, maps: &[Grid]) -> Step<Option<Finding>> {
    let trial = lab.run(maps)?;
    if trial.passes() || !trial.ends_well() {
        return Ok(None);
    }
    let Some(claims) = right_claims(lab, maps)? else { return Ok(None) };
    let write_claim = lab.problem().checking.write_claim;
    let wanted: String =
        claims.iter().zip(1..).map(|(claim, number)| write_claim(claim, number)).collect();
    let Some(difference) = Difference::between(&trial.run.output, &wanted) else { return Ok(None) };

    let example = Answer::new(Arc::clone(&trial), trial.wrong_case(), None);
    Ok(Some(match difference {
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
        Difference::Character { line, character } => Finding::proved(
            WRONG_TEXT,
            say!(proof_odd_character(line, spelled(character))),
            example,
        ),
        Difference::Words { line, found, wanted } => {
            let found = quoted(found.as_bytes());
            let wanted = quoted(wanted.as_bytes());
            Finding::proved(WRONG_TEXT, say!(proof_other_words(line, &found, &wanted)), example)
        }
        Difference::Missing { wanted } => {
            let wanted = quoted(wanted.as_bytes());
            Finding::proved(WRONG_TEXT, say!(proof_missing_line(&wanted)), example)
        }
    }))
}

/// A right claim that the output makes about each of `maps`, if it makes one about each.
fn right_claims(lab: &Lab, maps: &[Grid]) -> Step<Option<Vec<Claim>>> {
    let trial = lab.run(maps)?;
    let mut claims = Vec::new();
    for (index, strict) in trial.marked.claims.iter().enumerate() {
        let is_right = |claim: &Claim| trial.test.reject(index, claim).is_none();
        let mut claim = strict.clone().filter(is_right);
        if claim.is_none() {
            claim = lab.claims_about_last(&maps[..=index])?.into_iter().rfind(is_right);
        }
        let Some(claim) = claim else { return Ok(None) };
        claims.push(claim);
    }
    Ok(Some(claims))
}

/// The lead, if the program prints an answer even for an input that is only `0 0`.
fn answer_to_end_marker<'a>(
    lab: &'a Lab,
    survey: &Survey,
    reach: &Reach,
) -> Step<Option<Lead<'a>>> {
    // A map of no cells often makes an index go out of bounds, so only a repair sets this aside.
    let is_set_aside = matches!(reach, Reach::Repaired(_));
    if lab.problem().framing != Framing::EndsWithZeros || survey.is_batched() || is_set_aside {
        return Ok(None);
    }
    let output = &lab.run(&[])?.run.output;
    let opens_answer = lab.problem().checking.opens_answer;
    if !output.split(|&byte| byte == b'\n').any(|line| opens_answer(line.trim_ascii(), 1)) {
        return Ok(None);
    }
    Lead::first_of(survey.sample(lab, is_unreadable), |maps| {
        let trial = lab.run(maps)?;
        if !trial.ends_well() || trial.is_readable() {
            return Ok(None);
        }
        let example = Answer::new(trial, 0, None);
        Ok(Some(Finding::proved(END_MARKER, say!(proof_answers_end_marker()), example)))
    })
}

/// The symptom, if the checker cannot read the output for one map.
fn examine_unreadable(lab: &Lab, maps: &[Grid], is_always_silent: bool) -> Step<Option<Finding>> {
    let example = lab.answer(&maps[0])?;
    if !is_unreadable(&example) {
        return Ok(None);
    }
    // The checker's own reason says what it could not read.
    let example = Answer::new(example.trial, 0, None);
    if is_always_silent {
        let suspects = if !is_silent(&Answer::rejected(Arc::clone(&lab.first))) {
            [STOPS_EARLY, NOT_FLUSHED, EARLY_CLOSE]
        } else if lab.language() == Some(Language::Java) {
            [NOT_FLUSHED, STOPS_EARLY, FILE_IO]
        } else {
            [STOPS_EARLY, FILE_IO, NOT_FLUSHED]
        };
        return Ok(Some(Finding::symptom(lab, say!(symptom_no_output()), &suspects, example)));
    }
    let usual = (lab.problem().mistakes.if_unreadable)(example.best());
    Ok(Some(if is_silent(&example) {
        let suspects = [&[MISSING_BRANCH, STOPS_EARLY], usual].concat();
        Finding::symptom(lab, say!(symptom_no_output()), &suspects, example)
    } else {
        Finding::symptom(lab, say!(symptom_unreadable()), usual, example)
    }))
}
