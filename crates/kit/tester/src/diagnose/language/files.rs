//! Finds that a program reads or writes in the wrong place, whatever else is wrong with it.
//!
//! The proof is a *permissive* run on the sample. Its input is on standard input and in every file
//! that the source names, and its output is taken from wherever it goes. The score that a report
//! promises after the fix depends on this finding, so that run is made even after the deadline.

use kit_problem::mistakes::FILE_IO;
use kit_runner::{Code, Language, Rules, Run};
use kit_words::escape::escaped;
use kit_words::{Sentence, say};

use super::edits;
use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::CutShort;
use crate::diagnose::finding::{Finding, Fix};
use crate::diagnose::lab::Lab;
use crate::{Trial, Variant};

/// The ways in which the supported languages open a file.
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

pub(super) fn find_wrong_files(lab: &Lab) -> Result<Option<Finding>, CutShort> {
    let mut finding = match lab.conditions.rules {
        Rules::Noip => examine_for_noip(lab)?,
        Rules::OnlineJudge => examine_for_online_judge(lab)?,
    };
    if let Some(finding) = &mut finding {
        finding.advice = noip_advice(lab);
        finding.fix = Fix { edits: Vec::new(), any_files: true };
    }
    Ok(finding)
}

/// The finding, if the program fails because it does not use the contest's two files.
fn examine_for_noip(lab: &Lab) -> Result<Option<Finding>, CutShort> {
    let permissive = lab.run_sample(&Variant::with_any_files())?;
    let Some(evidence) = evidence_for_noip(lab, &permissive.run) else { return Ok(None) };
    let unchanged = lab.run_sample(&Variant::default())?;
    if !depends_on_files(&unchanged, &permissive) {
        return Ok(None);
    }
    let finding = Finding::proved(FILE_IO, evidence, Answer::of_wrong_case(unchanged));
    Ok(Some(finding.at_line(edits::line_of_wrong_file(lab))))
}

/// The finding, if the program fails because it uses files in place of the standard streams.
fn examine_for_online_judge(lab: &Lab) -> Result<Option<Finding>, CutShort> {
    let Some(code) = lab.code() else { return Ok(None) };
    let Some(line) = code.line_with(OPENS_FILE) else { return Ok(None) };
    let permissive = lab.run_sample(&Variant::with_any_files())?;
    let unchanged = lab.run_sample(&Variant::default())?;
    if !depends_on_files(&unchanged, &permissive) {
        return Ok(None);
    }
    let Some(evidence) = evidence_for_online_judge(lab, code, &unchanged.run, &permissive.run)
    else {
        return Ok(None);
    };
    let finding = Finding::proved(FILE_IO, evidence, Answer::of_wrong_case(unchanged));
    Ok(Some(finding.at_line(Some(line))))
}

/// Whether the `unchanged` run fails, and the files may be why.
fn depends_on_files(unchanged: &Trial, permissive: &Trial) -> bool {
    // If both runs print the same, the failure has another cause, such as waiting for a key before
    // the end.
    let prints_the_same =
        !permissive.run.output.is_empty() && permissive.run.output == unchanged.run.output;
    !unchanged.passes() && !prints_the_same
}

fn evidence_for_noip(lab: &Lab, permissive: &Run) -> Option<Sentence> {
    let tool = lab.problem().name;
    if permissive.read_input {
        return Some(say!(proof_reads_standard_input(tool)));
    }
    let has_written = !permissive.output.is_empty() || !permissive.files.is_empty();
    let has_right_file = permissive.files.contains(&format!("{tool}.out"));
    if has_written && !has_right_file {
        return Some(say!(proof_writes_elsewhere(tool)));
    }
    None
}

fn evidence_for_online_judge(
    lab: &Lab,
    code: &Code,
    unchanged: &Run,
    permissive: &Run,
) -> Option<Sentence> {
    if permissive.output.is_empty() {
        return None;
    }
    if !unchanged.read_input && !permissive.read_input {
        let tool = lab.problem().name;
        if code.contains_any(&[&format!("\"{tool}.in\""), &format!("'{tool}.in'")]) {
            return Some(say!(proof_noip_files(tool)));
        }
        return Some(say!(proof_reads_nothing()));
    }
    if !unchanged.output.is_empty() {
        return None;
    }
    let name = escaped(permissive.files.first()?);
    Some(say!(proof_writes_file(&name)))
}

/// How to open the contest's files in the program's language, if the rules are those of NOIP.
pub(super) fn noip_advice(lab: &Lab) -> Option<Sentence> {
    if lab.conditions.rules != Rules::Noip {
        return None;
    }
    let tool = lab.problem().name;
    // A command has no language. The empty key selects the advice without a line of code.
    let language = lab.language().map_or("", Language::family);
    Some(say!(file_io_noip_advice(tool, language)))
}
