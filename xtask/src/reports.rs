//! What the report of `stress` on a wrong program must say.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::students::WrongProgram;

/// The keys of `stress --json` that are checked.
#[derive(Deserialize)]
struct Report {
    verdict: String,
    mistake: Option<String>,
    suspects: Vec<String>,
    line: Option<usize>,
    input: Option<String>,
    findings: Vec<Finding>,
}

#[derive(Deserialize)]
struct Finding {
    example_verdict: String,
    mistake: Option<String>,
    suspects: Vec<String>,
    input: String,
}

/// One wrong program, written to a file.
pub struct Trial<'a> {
    /// The program and its labels.
    pub program: &'a WrongProgram,
    /// Its file.
    pub source: &'a Path,
    /// The tool for its problem.
    pub binary: &'a Path,
}

impl Trial<'_> {
    /// The JSON that `stress` prints with these `options`.
    pub fn run(&self, options: &[&str]) -> Result<Vec<u8>> {
        let mut stress = Command::new(self.binary);
        stress.args(["stress", "--json"]).args(options).arg(self.source);
        if self.program.noip {
            stress.arg("--noip");
        }
        let output = stress.output()?;
        ensure!(!output.status.success(), "{:?} did not fail", self.program);
        Ok(output.stdout)
    }

    /// The same with so much time that the speed of the machine decides nothing. Only a mistake
    /// about a limit gets the real limits.
    pub fn run_without_hurry(&self) -> Result<Vec<u8>> {
        let mut options = vec!["--cases", "8000", "--time", "900"];
        let is_about_a_limit = |id| ["endless", "too-slow", "memory", "trace-back"].contains(&id);
        if !self.program.mistake.as_deref().is_some_and(is_about_a_limit) {
            options.extend(["--time-limit", "30", "--memory-limit", "1024"]);
        }
        self.run(&options)
    }

    /// Fails unless every heading is true, the program's mistake is named, and each example is valid.
    pub fn check(&self, json: &[u8]) -> Result<()> {
        let report: Report = serde_json::from_slice(json)?;
        ensure!(report.verdict != "AC", "it is accepted");
        self.check_mistakes(&report)?;
        self.check_line(&report)?;
        self.check_examples(&report)
    }

    fn check_mistakes(&self, report: &Report) -> Result<()> {
        let in_findings = report.findings.iter().flat_map(|finding| &finding.mistake);
        let proved: BTreeSet<_> = in_findings.chain(&report.mistake).collect();
        let labelled: BTreeSet<_> =
            self.program.mistake.iter().chain(&self.program.others).collect();
        ensure!(proved.is_subset(&labelled), "the headings are {proved:?}");

        for finding in &report.findings {
            let is_one_kind = finding.mistake.is_some() == finding.suspects.is_empty();
            ensure!(is_one_kind, "a finding must have a mistake or suspects, and not both");
        }
        ensure!(report.verdict == "CE" || !report.findings.is_empty(), "there is no finding");
        let Some(mistake) = &self.program.mistake else { return Ok(()) };
        let suspects: Vec<_> =
            report.findings.iter().flat_map(|finding| &finding.suspects).collect();
        ensure!(
            proved.contains(mistake) || (self.program.guessed && suspects.contains(&mistake)),
            "the headings are {proved:?}, and the suspects {suspects:?}"
        );
        Ok(())
    }

    fn check_line(&self, report: &Report) -> Result<()> {
        let Some(wanted) = &self.program.line else { return Ok(()) };
        let number = report.line.context("the report gives no line")?;
        let text = fs::read_to_string(self.source)?;
        let is_right = text.lines().nth(number - 1).is_some_and(|line| line.contains(wanted));
        ensure!(is_right, "the report gives line {number}");
        Ok(())
    }

    fn check_examples(&self, report: &Report) -> Result<()> {
        let input = report.input.as_deref().unwrap_or_default();
        let rows =
            input.lines().filter(|line| !line.starts_with(|first: char| first.is_ascii_digit()));
        let cells: usize = rows.map(str::len).sum();
        ensure!(self.program.cells.is_none_or(|max| cells <= max), "the example has {cells} cells");

        if let Some(first) = report.findings.first() {
            let is_main = first.input == input
                && first.mistake == report.mistake
                && first.suspects == report.suspects;
            ensure!(is_main, "the top level is not the first finding");
            ensure!(first.example_verdict == report.verdict, "the verdict is not the example's");
        }
        for finding in &report.findings {
            let example = tempfile::NamedTempFile::new()?;
            fs::write(&example, &finding.input)?;
            let mut validate = Command::new(self.binary);
            let output = validate.arg("validate").arg(example.path()).output()?;
            let message = String::from_utf8_lossy(&output.stderr);
            ensure!(
                output.status.success() && message.is_empty(),
                "an example is not valid: {message}"
            );
        }
        Ok(())
    }
}
