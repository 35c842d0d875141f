//! Explains a failure. The heading of a finding states only what a run showed, and any other cause
//! is offered as a guess.
//!
//! Every run is made through a `Lab`, which knows the program, its failure and the deadline. First,
//! `survey` runs the program on a fixed set of small maps. Four layers then examine it, and each
//! gives at most one [`Finding`]:
//!
//! 1. `language`: a fault that a check or one edit shows, a crash, or a run that is over a limit.
//! 2. `text`: the text and the lines around a right answer.
//! 3. `search`: the answer to each map alone.
//! 4. `cases`: whether one case affects the next.
//!
//! A fault in the language can cause anything, so the other layers take no example from the inputs
//! on which it shows (`TaintedInputs`). Each layer returns its finding as a `Draft`, whose example
//! is shrunk at the end. Every run fails with `CutShort` once the deadline has passed, so no
//! conclusion is ever drawn from work that was not finished.

mod answer;
mod cases;
mod deadline;
mod draft;
mod finding;
mod lab;
mod language;
mod run_budget;
mod search;
mod survey;
mod text;

use std::sync::Arc;
use std::time::Duration;

use crate::submission::Submission;
use crate::{Conditions, Execute, Trial, Verdict};
pub use answer::Answer;
pub use deadline::{Clock, Deadline};
use deadline::{CutShort, WallClock};
use draft::Draft;
pub use finding::{Cause, Finding};
use lab::Lab;
use language::TaintedInputs;
use survey::Survey;

/// What is known about the causes of a failure.
#[derive(Default)]
pub struct Diagnosis {
    /// The findings, in the order in which to fix them.
    pub findings: Vec<Finding>,
    /// Whether the deadline, or Ctrl-C, came before the end. A finding may then be missing, or
    /// its example may be larger than it need be.
    pub is_cut_short: bool,
}

/// Diagnoses `failure`, on this many `threads` and in about `allowed_time` at most.
pub(crate) fn diagnose(
    submission: &Submission,
    failure: &Arc<Trial>,
    threads: usize,
    allowed_time: Duration,
) -> Diagnosis {
    let clock = WallClock::start();
    let deadline = Deadline { clock: &clock, allowed_time };
    let lab = Lab::new(submission, Arc::clone(failure), submission.conditions, deadline);
    diagnose_in(&lab.with_submission(submission, threads))
}

/// Diagnoses the `failure` of a `program` that has no source, such as a fake one in a test.
pub fn diagnose_program(
    program: &dyn Execute,
    failure: Trial,
    conditions: Conditions,
    deadline: Deadline,
) -> Diagnosis {
    diagnose_in(&Lab::new(program, Arc::new(failure), conditions, deadline))
}

fn diagnose_in(lab: &Lab) -> Diagnosis {
    if lab.failure.test.cases.is_empty() {
        return Diagnosis::default();
    }
    let mut drafts = Vec::new();
    let mut is_cut_short = collect_drafts(lab, &mut drafts).is_err();

    // "Wrong output format" says that every answer is right, so such a finding goes last, where it
    // cannot hide a wrong answer. Apart from that, a proof comes before a guess. (`false` sorts
    // first.)
    drafts.sort_by_key(|draft| (draft.finding.is_about_format(), !draft.finding.is_proved()));
    // A diagnosis that was cut short may have found only a wrong format. Alone, that would mislead
    // about a worse failure.
    if !explains_verdict(lab, &drafts) {
        drafts.clear();
    }

    let mut findings = Vec::new();
    for mut draft in drafts {
        if draft.shrink(lab).is_err() {
            is_cut_short = true;
        }
        findings.push(draft.finding);
    }
    Diagnosis { findings, is_cut_short }
}

/// Adds the finding of each layer to `drafts`. Those that were added before the deadline stay.
fn collect_drafts<'a>(lab: &'a Lab, drafts: &mut Vec<Draft<'a>>) -> Result<(), CutShort> {
    if let Some(draft) = language::find_blocker(lab)? {
        drafts.push(draft);
        return Ok(());
    }
    let survey = Survey::new(lab)?;
    let mut tainted = TaintedInputs::None;
    if let Some(fault) = language::find_fault(lab, &survey)? {
        tainted = fault.tainted;
        drafts.push(fault.draft);
    }
    // The other layers compare runs, which proves nothing about a program that fails at random.
    if survey.is_repeatable {
        if let Some(draft) = text::find_wrong_text(lab, &survey, &tainted)? {
            drafts.push(draft);
        }
        // A mistake that makes a map wrong alone may also be why it is wrong after another map. So
        // `search` comes before `cases`.
        if let Some(draft) = search::find_wrong_answer(lab, &survey, &tainted)? {
            drafts.push(draft);
        }
        if let Some(draft) = cases::find_interference(lab, &survey, &tainted)? {
            drafts.push(draft);
        }
    }
    if !explains_verdict(lab, drafts) {
        drafts.push(language::describe_unexplained_failure(lab, &survey)?);
    }
    Ok(())
}

/// Whether these findings account for the failure. One about the format explains no worse verdict.
fn explains_verdict(lab: &Lab, drafts: &[Draft]) -> bool {
    if lab.failure.verdict == Verdict::WrongFormat {
        return !drafts.is_empty();
    }
    drafts.iter().any(|draft| !draft.finding.is_about_format())
}
