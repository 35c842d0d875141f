//! Finds a program that does not use the contest's files, whatever else is wrong with it.
//!
//! The other changes prove a mistake by better answers, which a second bug can prevent. Here the
//! program only has to show where it reads and writes.

use std::sync::Arc;

use kit_problem::{Test, mistakes};
use kit_runner::{Language, Rules};
use kit_words::{Sentence, say};

use super::finding::{Finding, Fix};
use super::lab::{Answer, Lab};
use crate::Trial;
use crate::submission::Variant;

/// The finding, if a run on the sample shows that the program reads or writes elsewhere.
pub(super) fn finding(lab: &Lab) -> Option<Finding> {
    if lab.conditions.rules != Rules::Noip {
        return None;
    }
    let tool = lab.problem().name;
    let with_any_files = run_sample(lab, &Variant { any_files: true, ..Variant::default() })?;
    let run = &with_any_files.run;
    let evidence = if run.read_input {
        say!(proof_reads_standard_input(tool))
    } else if !run.output.is_empty() && !run.files.contains(&format!("{tool}.out")) {
        say!(proof_writes_elsewhere(tool))
    } else {
        return None;
    };
    let unchanged = run_sample(lab, &Variant::default()).filter(|trial| !trial.passes())?;
    // A program that only waits for a key before it ends prints the same either way.
    if !run.output.is_empty() && unchanged.run.output == run.output {
        return None;
    }
    let example = Answer::new(Arc::new(unchanged), 0, None);
    Some(Finding {
        advice: advice(lab),
        fix: Fix { edits: Vec::new(), any_files: true },
        ..Finding::named(mistakes::FILE_IO, evidence, &example)
    })
}

/// It runs even if the time of the diagnosis is used up, because the score depends on it.
fn run_sample(lab: &Lab, variant: &Variant) -> Option<Trial> {
    let sample = Arc::new(Test::sample(lab.problem()));
    lab.program.execute(variant, sample, lab.conditions, &|| false).ok()?
}

/// How to open the contest's files in the program's language.
pub(super) fn advice(lab: &Lab) -> Sentence {
    let tool = lab.problem().name;
    let language = lab.language().map_or("", Language::family);
    say!(file_io_noip_advice(tool, language))
}
