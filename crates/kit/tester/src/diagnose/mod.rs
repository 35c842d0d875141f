//! Finds each mistake of a program, with an example that shows it.
//!
//! One tiny input fits many mistakes, so a cause is never read off the failure. The program is
//! compared with itself on a battery of small maps, with and without a change: to its source, to its
//! input, or to the reading of its output. A change that mends some answers is a finding, and stays
//! for all later runs, so that the next mistake shows. What is left is compared with models.

mod changes;
mod crashes;
mod files;
mod finding;
mod lab;
mod leftovers;
mod models;
mod naming;
mod peel;
mod repairs;
mod setting;

use std::sync::Arc;
use std::time::{Duration, Instant};

use kit_problem::{Test, mistakes};
use kit_runner::Rules;
use kit_words::say;

use crate::submission::{Execute, Submission, Variant};
use crate::{Conditions, Outcome, Report, Trial, Verdict};
pub use finding::Finding;
pub use lab::Answer;
use lab::Lab;
use peel::Peeled;
use setting::{Change, Effect, Setting};

const MOST_FINDINGS: usize = 3;

/// Adds the findings to a report that has a failure. It takes about `time` at most.
pub(crate) fn diagnose(program: &Submission, report: &mut Report, threads: usize, time: Duration) {
    let Outcome::Failed(failure) = &mut report.outcome else { return };
    let Submission { source, warnings, conditions, .. } = program;
    let source = source.map(|source| (&source.name[..], &source.code));
    let (first, start, conditions) = (Arc::clone(&failure.first), Instant::now(), *conditions);
    let trials = Default::default();
    let lab = Lab { program, source, warnings, conditions, first, threads, start, time, trials };
    if lab.first.test.cases.is_empty() {
        return;
    }
    failure.findings =
        match program.excess_static_megabytes().filter(|_| conditions.rules == Rules::Noip) {
            Some(megabytes) => {
                let whole = Answer::new(Arc::clone(&lab.first), 0, None);
                vec![Finding::named(mistakes::MEMORY, say!(proof_static_memory(megabytes)), &whole)]
            }
            None => findings(&lab),
        };
    if !failure.findings.iter().any(|finding| finding.is(mistakes::FILE_IO))
        && let Some(finding) = files::finding(&lab)
    {
        // Without a name, a finding may only describe what the missing files have caused.
        failure.findings.retain(|other| other.mistake.is_some());
        failure.findings.insert(0, finding);
        failure.findings.truncate(MOST_FINDINGS);
    }
}

/// The findings about a `program` that has no source, and whose `first` failure is known.
pub fn diagnose_program(
    program: &dyn Execute,
    first: Trial,
    conditions: Conditions,
    time: Duration,
) -> Vec<Finding> {
    findings(&Lab {
        program,
        source: None,
        warnings: &[],
        conditions,
        first: Arc::new(first),
        threads: 1,
        start: Instant::now(),
        time,
        trials: Default::default(),
    })
}

fn findings(lab: &Lab) -> Vec<Finding> {
    let whole = Answer::new(Arc::clone(&lab.first), lab.first.wrong_case(), None);
    if let Some(finding) = evident(lab, &whole) {
        return vec![finding];
    }
    let (peeled, mut findings) = (Peeled::new(lab), Vec::<Finding>::new());
    let changes = peeled.setting.changes.len();
    // Each of these takes time, so it is looked for only while there is room for it.
    for step in 0..changes + if peeled.is_stable { 5 } else { 0 } {
        let found = match step.checked_sub(changes) {
            _ if findings.len() == MOST_FINDINGS => break,
            None => peeled.of_change(&peeled.setting, step),
            Some(0) => peeled.without_answer(),
            Some(model @ (1 | 2)) => peeled.of_model(model - 1),
            Some(3) => peeled.unexplained(),
            Some(_) => peeled.beyond_the_battery(&findings, &whole),
        };
        let is_new =
            |new: &Finding| !findings.iter().any(|old| new.mistake.is_some_and(|it| old.is(it)));
        findings.extend(found.filter(is_new).and_then(|finding| confirmed(lab, finding)));
    }
    if findings.is_empty()
        && peeled.is_stable
        && (lab.has_used(0.5) || peeled.answers.iter().any(Option::is_none))
    {
        findings.push(Finding::seen(say!(seen_no_time()), say!(next_more_time()), &whole));
    } else if findings.is_empty() && peeled.is_stable {
        findings.push(Finding::seen(say!(seen_nothing()), say!(next_by_hand()), &whole));
    } else if findings.is_empty() {
        let inspected = crashes::inspect(lab, &Setting::default(), &whole);
        findings.push(inspected.unwrap_or(Finding::unstable(&whole)));
    }
    findings
}

/// The causes that need no battery, and behind which nothing else can be told.
fn evident(lab: &Lab, whole: &Answer) -> Option<Finding> {
    let (first, real) =
        (&lab.first, Setting { limit: Some(lab.conditions.time), ..Setting::default() });
    if lab.source.is_some_and(|(_, code)| code.word(0).is_empty()) {
        return Some(Finding::named(mistakes::NO_MAIN, say!(source_is_empty()), whole));
    }
    if first.access.is_some() {
        let checked = Change::new(Effect::Checked, mistakes::OUT_OF_BOUNDS, first.reason.clone());
        let example = lab.smaller(&real.with(&[checked]), whole).unwrap_or(whole.clone());
        return Some(crashes::explain(lab, &real, &example));
    }
    // The user's own input may have other white space than the statement's.
    if first.test.input != lab.problem().input_of(&first.test.maps()) {
        let has_crlf = first.test.input.contains(&b'\r');
        let evidence =
            if has_crlf { say!(proof_without_crlf()) } else { say!(proof_without_spaces()) };
        let passes = lab.answers_to(&real, &first.test.maps())?[0].trial.passes();
        return passes.then(|| Finding::named(mistakes::READS_CHARACTERS, evidence, whole));
    }
    // With -O2, a function that returns nothing can make the program do anything.
    lab.warned("return-type").next()?;
    let no_return = |it| crashes::inspect(lab, &real, &it).filter(|it| it.is(mistakes::NO_RETURN));
    let finding = no_return(whole.clone())?;
    lab.smaller(&Setting::default(), whole).and_then(no_return).or(Some(finding))
}

/// Each example must fail in the program as it is, and under the real limits.
fn confirmed(lab: &Lab, finding: Finding) -> Option<Finding> {
    let (trial, limit) = (&finding.example.trial, lab.conditions.time);
    if trial.verdict == Verdict::Timeout && trial.run.usage.time >= limit {
        return Some(finding);
    }
    let test = Arc::new(Test::try_new(lab.problem(), &trial.test.maps()).ok()?);
    let run =
        |is_checked| lab.run(&Variant { is_checked, ..Variant::default() }, test.clone(), limit);
    let mut unchanged = run(false).unwrap_or(Arc::clone(trial));
    // An access out of bounds may do harm only by luck, but the checked build always stops at it.
    if unchanged.passes() && finding.is(mistakes::OUT_OF_BOUNDS) {
        unchanged = run(true).filter(|it| it.access.is_some())?;
    }
    (!unchanged.passes()).then_some(Finding { unchanged, ..finding })
}
