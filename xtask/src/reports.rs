//! What the report of `stress` on a wrong program must say.
//!
//! The program's *labels* are the fields of its [`WrongProgram`], which say what is really wrong
//! with it. A report gives a *mistake* only if it has proved that, and otherwise *suspects*.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::students::WrongProgram;

/// The ids of the mistakes that show only under the real limits of time and memory. `trace-back` is
/// a wrong loop that follows the parents from the goal to the start, and such a loop may never end.
const MISTAKES_ABOUT_A_LIMIT: [&str; 4] = ["endless", "too-slow", "memory", "trace-back"];

/// Enough cases for `stress` to reach every kind of input, and so many seconds that the number of
/// cases ends the search, and not the clock.
const FULL_SEARCH: [&str; 4] = ["--cases", "8000", "--time", "900"];

/// So many seconds and megabytes for each run that a slow or busy machine changes no verdict.
const LOOSE_LIMITS: [&str; 4] = ["--time-limit", "30", "--memory-limit", "1024"];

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

impl Report {
    /// The ids of the mistakes that the report states as proved, at its top level or in a finding.
    fn proved_mistakes(&self) -> BTreeSet<&String> {
        let mut proved = BTreeSet::new();
        if let Some(mistake) = &self.mistake {
            proved.insert(mistake);
        }
        for finding in &self.findings {
            if let Some(mistake) = &finding.mistake {
                proved.insert(mistake);
            }
        }
        proved
    }

    /// The smallest failing input of the first finding, which the report repeats at its top level.
    /// It is empty if there is none.
    fn main_example(&self) -> &str {
        self.input.as_deref().unwrap_or_default()
    }
}

/// The keys of each finding that are checked.
#[derive(Deserialize)]
struct Finding {
    example_verdict: String,
    mistake: Option<String>,
    suspects: Vec<String>,
    input: String,
}

/// One wrong program, written to a file: ready to be given to `stress`, and to have the report
/// checked.
pub struct StressCheck<'a> {
    /// The program and its labels.
    pub program: &'a WrongProgram,
    /// The file that [`WrongProgram::write`] made of it.
    pub source: &'a Path,
    /// The tool for its problem.
    pub binary: &'a Path,
}

impl StressCheck<'_> {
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

    /// The JSON that `stress` prints when it has so much time that the speed of the machine decides
    /// nothing. Only a mistake about a limit gets the real limits.
    pub fn run_without_hurry(&self) -> Result<Vec<u8>> {
        let mut options = FULL_SEARCH.to_vec();
        let mistake = self.program.mistake.as_deref();
        let is_about_a_limit = mistake.is_some_and(|id| MISTAKES_ABOUT_A_LIMIT.contains(&id));
        if !is_about_a_limit {
            options.extend(LOOSE_LIMITS);
        }
        self.run(&options)
    }

    /// Fails unless the report agrees with the program's labels, and each example is a valid input.
    pub fn check(&self, json: &[u8]) -> Result<()> {
        let report: Report = serde_json::from_slice(json)?;
        ensure!(report.verdict != "AC", "it is accepted");
        self.check_mistakes(&report)?;
        self.check_line(&report)?;
        self.check_example_size(&report)?;
        check_top_level(&report)?;
        for finding in &report.findings {
            self.validate_example(&finding.input)?;
        }
        Ok(())
    }

    /// Fails if the report proves a mistake that the program lacks, or omits the one that it has.
    fn check_mistakes(&self, report: &Report) -> Result<()> {
        let proved = report.proved_mistakes();
        let has_every_proved_mistake = proved.iter().all(|id| self.program.has_mistake(id));
        ensure!(has_every_proved_mistake, "the proved mistakes are {proved:?}");

        for finding in &report.findings {
            let has_mistake = finding.mistake.is_some();
            let has_suspects = !finding.suspects.is_empty();
            ensure!(
                has_mistake != has_suspects,
                "a finding must have a mistake or suspects, and not both"
            );
        }
        // A program that does not compile is never run, so nothing can be found.
        ensure!(report.verdict == "CE" || !report.findings.is_empty(), "there is no finding");

        let Some(mistake) = &self.program.mistake else { return Ok(()) };
        let suspects: Vec<_> =
            report.findings.iter().flat_map(|finding| &finding.suspects).collect();
        let is_proved = proved.contains(mistake);
        let is_rightly_suspected =
            self.program.may_be_only_suspected && suspects.contains(&mistake);
        ensure!(
            is_proved || is_rightly_suspected,
            "the proved mistakes are {proved:?}, and the suspects {suspects:?}"
        );
        Ok(())
    }

    /// Fails unless the report points at the line of the mistake, if the labels give one.
    fn check_line(&self, report: &Report) -> Result<()> {
        let Some(wanted) = &self.program.text_of_line else { return Ok(()) };
        let number = report.line.context("the report gives no line")?;
        let text = fs::read_to_string(self.source)?;
        let line = text.lines().nth(number - 1);
        ensure!(line.is_some_and(|line| line.contains(wanted)), "the report gives line {number}");
        Ok(())
    }

    /// Fails if the main example has more cells than the labels allow.
    fn check_example_size(&self, report: &Report) -> Result<()> {
        let Some(max_cells) = self.program.cells else { return Ok(()) };
        let mut cells = 0;
        for line in report.main_example().lines() {
            let is_numbers = line.starts_with(|first: char| first.is_ascii_digit());
            if !is_numbers {
                cells += line.len();
            }
        }
        ensure!(cells <= max_cells, "the example has {cells} cells");
        Ok(())
    }

    /// Fails unless `validate` accepts `input` without a message.
    fn validate_example(&self, input: &str) -> Result<()> {
        let example = tempfile::NamedTempFile::new()?;
        fs::write(&example, input)?;
        let output = Command::new(self.binary).arg("validate").arg(example.path()).output()?;
        let message = String::from_utf8_lossy(&output.stderr);
        let is_valid = output.status.success() && message.is_empty();
        ensure!(is_valid, "an example is not valid: {message}");
        Ok(())
    }
}

/// Fails unless the keys at the top level of the report repeat its first finding.
fn check_top_level(report: &Report) -> Result<()> {
    let Some(first) = report.findings.first() else { return Ok(()) };
    let repeats_first = first.input == report.main_example()
        && first.mistake == report.mistake
        && first.suspects == report.suspects;
    ensure!(repeats_first, "the top level is not the first finding");
    ensure!(first.example_verdict == report.verdict, "the verdict is not the example's");
    Ok(())
}
