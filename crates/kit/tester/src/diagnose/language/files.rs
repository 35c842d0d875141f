//! A program that reads or writes in the wrong place, whatever else is wrong with it.
//!
//! The witness is a run in which the input is everywhere, and the output is taken from anywhere.
//! The score that a report promises depends on it, so it is made even after the deadline.

use kit_problem::mistakes::FILE_IO;
use kit_runner::{Language, Rules, Run};
use kit_words::escape::escaped;
use kit_words::{Sentence, say};

use super::edits;
use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::Step;
use crate::diagnose::finding::{Finding, Fix};
use crate::diagnose::lab::Lab;
use crate::submission::Variant;

const OPENS_FILE: &[&str] = &[
    "freopen(",
    "fopen(",
    "ifstream",
    "ofstream",
    "fstream",
    "open(",
    "File(",
    "FileInputStream(",
    "FileReader(",
    "FileWriter(",
    "assign(input",
    "assign(output",
];

pub(super) fn finding(lab: &Lab) -> Step<Option<Finding>> {
    let line_that_opens = lab.code().and_then(|code| code.line_with(OPENS_FILE));
    let rules = lab.conditions.rules;
    if rules == Rules::OnlineJudge && line_that_opens.is_none() {
        return Ok(None);
    }
    let anywhere = lab.run_sample(&Variant { any_files: true, ..Variant::default() })?;
    let contest_evidence = against_the_contest(lab, &anywhere.run);
    if rules == Rules::Noip && contest_evidence.is_none() {
        return Ok(None);
    }
    let unchanged = lab.run_sample(&Variant::default())?;
    // A program that only waits for a key before it ends prints the same either way.
    let is_unaffected =
        !anywhere.run.output.is_empty() && anywhere.run.output == unchanged.run.output;
    if unchanged.passes() || is_unaffected {
        return Ok(None);
    }
    let (evidence, line) = match rules {
        Rules::Noip => (contest_evidence, edits::first_wrong_file(lab)),
        Rules::OnlineJudge => {
            (against_the_judge(lab, &unchanged.run, &anywhere.run), line_that_opens)
        }
    };
    let Some(evidence) = evidence else { return Ok(None) };
    let finding = Finding::proved(FILE_IO, evidence, Answer::rejected(unchanged)).at_line(line);
    Ok(Some(Finding {
        advice: advice(lab),
        fix: Fix { edits: Vec::new(), any_files: true },
        ..finding
    }))
}

fn against_the_contest(lab: &Lab, anywhere: &Run) -> Option<Sentence> {
    let tool = lab.problem().name;
    if anywhere.read_input {
        return Some(say!(proof_reads_standard_input(tool)));
    }
    let has_written = !anywhere.output.is_empty() || !anywhere.files.is_empty();
    let has_right_file = anywhere.files.contains(&format!("{tool}.out"));
    (has_written && !has_right_file).then(|| say!(proof_writes_elsewhere(tool)))
}

fn against_the_judge(lab: &Lab, unchanged: &Run, anywhere: &Run) -> Option<Sentence> {
    let tool = lab.problem().name;
    if anywhere.output.is_empty() {
        return None;
    }
    if !unchanged.read_input && !anywhere.read_input {
        let names = [format!("\"{tool}.in\""), format!("'{tool}.in'")];
        let is_for_noip = names
            .iter()
            .any(|name| lab.code().is_some_and(|code| code.line_with(&[name]).is_some()));
        return Some(if is_for_noip {
            say!(proof_noip_files(tool))
        } else {
            say!(proof_reads_nothing())
        });
    }
    let name = escaped(anywhere.files.first().filter(|_| unchanged.output.is_empty())?);
    Some(say!(proof_writes_file(&name)))
}

/// How to open the contest's files in the program's language, under the rules of a contest.
pub(super) fn advice(lab: &Lab) -> Option<Sentence> {
    let tool = lab.problem().name;
    let language = lab.language().map_or("", Language::family);
    (lab.conditions.rules == Rules::Noip).then(|| say!(file_io_noip_advice(tool, language)))
}
