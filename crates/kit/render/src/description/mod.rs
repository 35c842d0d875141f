//! Everything that we say about one program, in one language, as data.
//!
//! The fields are the keys of `--json`, which `docs/reports.md` describes. Stored results have
//! them too, so a field may be added, but never renamed. Every text is safe to print.
//!
//! `describe` makes a description of a report. It takes the input and the outputs that a finding shows
//! from `example`, and the excerpt of a compile error from `compiler`.

mod compiler;
mod describe;
mod example;

use kit_tester::Verdict;
use serde::{Deserialize, Serialize};

use crate::fits_in_report;
pub(crate) use describe::title_of;
pub(crate) use example::is_failing_case_known;

/// A report in words: the verdict, the findings, and the result of each test.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
#[expect(missing_docs, reason = "the manual describes each")]
pub struct Description {
    pub file: Option<String>,
    pub verdict: Verdict,
    pub title: String,
    pub notes: Vec<String>,
    /// The first finding, whose keys are also at the top level of the JSON. Without findings, it
    /// has the reason for the verdict.
    #[serde(flatten)]
    pub main: DescribedFinding,
    pub findings: Vec<DescribedFinding>,
    pub cut_short: bool,
    pub compiler: Option<String>,
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    pub cases_passed: usize,
    pub failed_test: Option<String>,
    pub tests: Vec<TestLine>,
    pub warnings: Vec<String>,
    pub student: Option<String>,
    pub score: Option<f64>,
    pub would_score: Option<f64>,
    pub would_score_if: Option<String>,
}

/// A proved mistake or a symptom, and its example.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
#[expect(missing_docs, reason = "the manual describes each")]
pub struct DescribedFinding {
    pub example_verdict: Option<Verdict>,
    pub details: Option<String>,
    pub mistake: Option<String>,
    pub mistake_name: Option<String>,
    pub symptom: Option<String>,
    pub suspects: Vec<String>,
    pub evidence: Option<String>,
    pub line: Option<u32>,
    pub advice: Vec<String>,
    pub size: Option<String>,
    pub input: Option<String>,
    pub case: Option<usize>,
    pub map: Option<String>,
    pub about_map: Option<String>,
    pub output: Option<String>,
    pub expected: Option<String>,
    pub stderr: Option<String>,
    pub twin: Option<String>,
    pub twin_output: Option<String>,
}

/// The result on one of a judge's tests.
#[derive(Clone, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the manual describes each")]
pub struct TestLine {
    pub name: String,
    pub verdict: Verdict,
    pub seconds: f64,
    pub megabytes: u64,
}

impl Description {
    /// Whether the verdict is AC.
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether the verdict is that of a run, and not of a rule or of the compiler.
    pub(crate) fn has_verdict_of_run(&self) -> bool {
        !matches!(self.verdict, Verdict::CompileError | Verdict::NoSource | Verdict::NotJudged)
    }

    /// The findings, or else `main` alone. A compile error has no findings, and neither have
    /// results that an earlier release has stored.
    pub(crate) fn findings_or_main(&self) -> &[DescribedFinding] {
        if self.findings.is_empty() { std::slice::from_ref(&self.main) } else { &self.findings }
    }
}

impl DescribedFinding {
    /// The failing input, unless it is too large to show.
    pub fn short_input(&self) -> Option<&str> {
        self.input.as_deref().filter(|input| fits_in_report(input))
    }
}
