//! Explains a failure. A heading states only what a run showed, and any other cause is a guess.
//!
//! The program is run on a fixed battery of small maps (`survey`). Four layers then look at it,
//! always in the same way, and each gives at most one finding:
//!
//! 1. `language`: a fault that a check or one edit shows, or a run that does not end well.
//! 2. `text`: the words and lines around a right answer.
//! 3. `cases`: whether one case affects the next.
//! 4. `search`: the answers themselves.
//!
//! A fault in the language can cause anything, so the other layers use only inputs that it leaves
//! alone. Last, each example is made small (`lead`). Every step fails with `OutOfTime` once the
//! deadline has passed, so no conclusion is ever drawn from work that was not finished.

mod answer;
mod cases;
mod deadline;
mod finding;
mod lab;
mod language;
mod lead;
mod search;
mod survey;
mod text;

use std::sync::Arc;
use std::time::Duration;

use crate::submission::{Execute, Submission};
use crate::{Conditions, Failure, Trial, Verdict};
pub use answer::Answer;
pub use deadline::{Clock, Deadline};
use deadline::{Step, WallClock};
pub use finding::{Cause, Finding};
use lab::Lab;
use language::Reach;
use lead::Lead;
use survey::Survey;

/// What is known about the causes of a failure.
#[derive(Default)]
pub struct Diagnosis {
    /// In the order in which to fix them.
    pub findings: Vec<Finding>,
    /// Whether the deadline, or Ctrl-C, came before the end. A finding may then be missing, or
    /// its example may be larger than it need be.
    pub is_cut_short: bool,
}

/// Diagnoses `failure`, on this many `threads` and in about this much `time` at most.
pub(crate) fn diagnose(
    program: &Submission,
    failure: &mut Failure,
    threads: usize,
    time: Duration,
) {
    let clock = WallClock::start();
    let deadline = Deadline { clock: &clock, time };
    let lab = Lab::new(program, Arc::clone(&failure.trial), program.conditions, deadline);
    failure.diagnosis = run(&lab.with_submission(program, threads));
}

/// Diagnoses a `program` that has no source, and whose `first` failure is known.
pub fn diagnose_program(
    program: &dyn Execute,
    first: Trial,
    conditions: Conditions,
    deadline: Deadline,
) -> Diagnosis {
    run(&Lab::new(program, Arc::new(first), conditions, deadline))
}

fn run(lab: &Lab) -> Diagnosis {
    if lab.first.test.cases.is_empty() {
        return Diagnosis::default();
    }
    let mut leads = Vec::new();
    let mut is_cut_short = collect_leads(lab, &mut leads).is_err();

    // "Wrong output format" says that every answer is right, so it must not hide a wrong one.
    leads.sort_by_key(|lead| (lead.finding.is_about_format(), lead.finding.mistake().is_none()));
    if !explains_verdict(lab, &leads) {
        leads.clear();
    }
    for lead in &mut leads {
        is_cut_short |= lead.shrink(lab).is_err();
    }
    Diagnosis { findings: leads.into_iter().map(|lead| lead.finding).collect(), is_cut_short }
}

fn collect_leads<'a>(lab: &'a Lab, leads: &mut Vec<Lead<'a>>) -> Step<()> {
    if let Some(lead) = language::before_any_answer(lab)? {
        leads.push(lead);
        return Ok(());
    }
    let survey = Survey::new(lab)?;
    let mut reach = Reach::Nothing;
    if let Some(fault) = language::look(lab, &survey)? {
        reach = fault.reach;
        leads.push(fault.lead);
    }
    if survey.is_repeatable {
        leads.extend(text::look(lab, &survey, &reach)?);
        // A map that is wrong alone may also be why it is wrong after another, so it comes first.
        leads.extend(search::look(lab, &survey, &reach)?);
        leads.extend(cases::look(lab, &survey, &reach)?);
    }
    if !explains_verdict(lab, leads) {
        leads.push(language::whole_failure(lab, &survey)?);
    }
    Ok(())
}

/// Whether these findings account for a failure as bad as the first.
fn explains_verdict(lab: &Lab, leads: &[Lead]) -> bool {
    let is_only_format = lab.first.verdict == Verdict::WrongFormat;
    leads.iter().any(|lead| is_only_format || !lead.finding.is_about_format())
}
