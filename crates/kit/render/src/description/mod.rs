//! Everything that we say about one program, in one language, as data.
//!
//! The fields are the keys of `--json`, which `docs/reports.md` describes. Stored results have
//! them too, so a field may be added, but never renamed. A student's text has its control
//! characters escaped, so every field is safe to print.
//!
//! The module `describe` has [`Description::new`], which puts a report into words. Two modules
//! cut long texts down for it: `example` the input and the outputs of a run, and `compiler` the
//! message of a compile error.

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
pub struct Description {
    /// The name of the source. There is none for a command, or if a student handed in nothing.
    pub file: Option<String>,
    /// The verdict on the whole program.
    pub verdict: Verdict,
    /// That verdict in words, such as "Wrong answer".
    pub title: String,
    /// The sentences between the verdict and the findings, such as which test failed first.
    pub notes: Vec<String>,
    /// The first finding, whose keys are also at the top level of the JSON. Without findings, it
    /// has the reason for the verdict.
    #[serde(flatten)]
    pub main: DescribedFinding,
    /// What the diagnosis found, with the proved mistakes first.
    pub findings: Vec<DescribedFinding>,
    /// Whether the diagnosis ran out of time, so that a finding may be missing.
    pub cut_short: bool,
    /// The compiler's first error, if the source does not compile.
    pub compiler: Option<String>,
    /// The most CPU time of any run.
    pub seconds: Option<f64>,
    /// The most memory of any run.
    pub megabytes: Option<u64>,
    /// The number of cases that passed `stress`. It is 0 for `judge`.
    pub cases_passed: usize,
    /// For `judge`, the name of the first test that fails.
    pub failed_test: Option<String>,
    /// For `judge`, the result on each test that ran.
    pub tests: Vec<TestLine>,
    /// Sentences about what does not fail the program here, but is worth knowing.
    pub warnings: Vec<String>,
    /// In a contest, the student's name on the score sheet.
    pub student: Option<String>,
    /// In a contest, the points out of 100, unless the source could not be judged.
    pub score: Option<f64>,
    /// The points that the source would get if it kept the contest's rules.
    pub would_score: Option<f64>,
    /// The changes that `would_score` assumes, as a clause that can follow "if": "it had the right
    /// name and folder".
    pub would_score_if: Option<String>,
}

/// A proved mistake or a symptom, and its example: one input on which the program fails.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct DescribedFinding {
    /// The verdict on the example, which may differ from that on the whole program.
    pub example_verdict: Option<Verdict>,
    /// The reason for the verdict. In [`Description::main`], that is the whole program's verdict.
    pub details: Option<String>,
    /// The id of the proved mistake, which `explain --mistake` takes.
    pub mistake: Option<String>,
    /// The proved mistake in words.
    pub mistake_name: Option<String>,
    /// What was seen, in words, if no mistake is proved.
    pub symptom: Option<String>,
    /// The ids of the usual causes of that symptom, the likeliest first.
    pub suspects: Vec<String>,
    /// What the runs showed, with a sentence on each line.
    pub evidence: Option<String>,
    /// The line of the source with the mistake. For a symptom, it is where the program stopped.
    pub line: Option<u32>,
    /// Sentences on what to do about the mistake, or about each suspect.
    pub advice: Vec<String>,
    /// The number and the sizes of the maps in `input`, in words: "9 mazes of up to 20×20".
    pub size: Option<String>,
    /// The example's whole input file, with all its cases. A stored result has it only if it is
    /// small enough to show.
    pub input: Option<String>,
    /// If the example is too long to show whole, the number of the case that the checker rejected,
    /// from 1. Then `output` and `expected` have only the answers to that case.
    pub case: Option<usize>,
    /// The one map that is shown in place of an `input` that is too long: that of `case`, or else
    /// the largest. Of a large map, this has only a corner.
    pub map: Option<String>,
    /// A sentence that gives the number of that `map`, its count of obstacles, and its best answer.
    pub about_map: Option<String>,
    /// The program's output, as much of it as is shown.
    pub output: Option<String>,
    /// Our output, as much of it as is shown.
    pub expected: Option<String>,
    /// The end of the program's standard error.
    pub stderr: Option<String>,
    /// An input that the program gets right, though it has the same answer as the failing case: an
    /// equivalent map, or that case alone.
    pub twin: Option<String>,
    /// The program's output for `twin`.
    pub twin_output: Option<String>,
}

/// The result on one of a judge's tests.
#[derive(Clone, Serialize, Deserialize)]
pub struct TestLine {
    /// The name of the test, such as its number.
    pub name: String,
    /// The verdict on this test alone.
    pub verdict: Verdict,
    /// The CPU time of the run.
    pub seconds: f64,
    /// The most memory that the run used.
    pub megabytes: u64,
}

impl Description {
    /// Whether the verdict is AC.
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether a run gave the verdict. None did if the source does not compile or was not judged,
    /// or if it breaks a rule of the contest, such as that on its file name.
    pub(crate) fn has_verdict_of_run(&self) -> bool {
        !matches!(self.verdict, Verdict::CompileError | Verdict::NoSource | Verdict::NotJudged)
    }

    /// The findings, or `main` alone if there are none. A compile error has all that is said about
    /// it in `main`, and so have stored results of a release that had no list of findings.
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
