//! Everything that is known about one program. Every view draws this, and decides nothing.

use std::sync::Arc;

use gridsearch::Size;
use kit_problem::Problem;
use kit_runner::{NoBuild, Usage};

use crate::{Conditions, Diagnosis, Failure, Hint};

/// The result of testing one program.
pub struct Report {
    /// The problem.
    pub problem: &'static Problem,
    /// The limits that it ran under.
    pub conditions: Conditions,
    /// How it ended.
    pub outcome: Outcome,
    /// What passed.
    pub tally: Tally,
    /// Each of a judge's tests that was run.
    pub tests: Vec<TestResult>,
    /// What does not fail the program here, but is worth knowing.
    pub warnings: Vec<Warning>,
    /// Why a contest's judge would not find the source. It then scores nothing, whatever it does.
    pub misfiled: Option<Misfiled>,
    /// The points out of 100 that it would get with the right names, if a name is wrong.
    pub would_score: Option<f64>,
}

/// Why a contest's judge does not find a source. A path is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Misfiled {
    /// There is no source for this problem. The text lists the student's other sources, if any.
    Missing(Option<String>),
    WrongName(String),
    WrongFolder(String),
}

/// How testing ended.
pub enum Outcome {
    /// Nothing failed.
    Passed,
    /// An input failed.
    Failed {
        /// The smallest failure.
        failure: Box<Failure>,
        /// Where the first failure came from.
        origin: Origin,
        /// Its cause.
        diagnosis: Diagnosis,
    },
    /// The program could not be compiled or run.
    NotRun(NoBuild, Option<Hint>),
}

/// Where a failing input came from.
#[expect(missing_docs, reason = "the names say it all")]
pub enum Origin {
    Generated { seed: u64 },
    Given,
    Test { name: Arc<str> },
}

/// What a judge says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "these are the usual names")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// Only the empty lines are wrong.
    WrongFormat,
    OutputLimit,
    Crash,
    Timeout,
    MemoryLimit,
    CompileError,
    /// A contest's judge finds no source.
    NoSource,
    /// The program could not be tried, through no fault of its author.
    NotJudged,
}

impl Verdict {
    /// The short name that judges use. It never changes.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::WrongFormat => "PE",
            Self::OutputLimit => "OLE",
            Self::Crash => "RE",
            Self::Timeout => "TLE",
            Self::MemoryLimit => "MLE",
            Self::CompileError => "CE",
            Self::NoSource => "NS",
            Self::NotJudged => "NJ",
        }
    }
}

/// One run on one of a judge's tests.
#[expect(missing_docs, reason = "the names say it all")]
pub struct TestResult {
    pub name: Arc<str>,
    pub verdict: Verdict,
    pub usage: Usage,
}

/// What the runs so far have shown.
#[derive(Default)]
pub struct Tally {
    /// The number of cases that passed.
    pub passed: usize,
    /// How many of them were small maps.
    pub small: usize,
    /// The most time and the most memory of a run, if there was one.
    pub worst: Option<Usage>,
    /// The sizes of the maps in the largest input that passed.
    pub largest: Vec<Size>,
    /// Whether the user pressed Ctrl-C.
    pub interrupted: bool,
}

impl Tally {
    pub(crate) fn add_usage(&mut self, usage: Usage) {
        self.worst = Some(self.worst.unwrap_or_default().max(usage));
    }

    pub(crate) fn add_sizes(&mut self, sizes: Vec<Size>) {
        // Inputs are compared by their largest map first, and only then by their total of cells.
        let extent = |sizes: &[Size]| {
            let areas = sizes.iter().map(|size| size.area());
            (areas.clone().max(), areas.sum::<usize>())
        };
        if extent(&sizes) > extent(&self.largest) {
            self.largest = sizes;
        }
    }
}

/// Something that predicts a bug, or that another judge may reject.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the report describes each")]
pub enum Warning {
    NoReturn { line: u32 },
    Unset { line: u32, name: String, is_certain: bool },
    Shadowed { line: u32, name: String },
    WrongFormatString { line: u32 },
    Assignment { line: u32 },
    NeedsFlags(&'static str),
    ClassName(String),
    LongStrings,
    Pause { line: u32 },
    NoSanitizer,
    SanitizerFailed,
    TrailingSpaces,
    ExtraLastLine,
    NoLastLineEnd,
    FailsOnCrLf,
    FailsOnSpaces,
    TooFewCases,
    RunsAlone,
}

/// Each test has an equal share of 100 points. The result has two decimals.
pub(crate) fn points(passed: usize, tests: usize) -> f64 {
    (10_000.0 * passed as f64 / tests.max(1) as f64).round() / 100.0
}

impl Report {
    /// A report with nothing in it yet.
    pub fn new(problem: &'static Problem, conditions: Conditions) -> Self {
        let (tally, tests, warnings) = Default::default();
        Self {
            problem,
            conditions,
            outcome: Outcome::Passed,
            tally,
            tests,
            warnings,
            misfiled: None,
            would_score: None,
        }
    }

    pub(crate) fn warn(&mut self, warning: Warning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// The points out of 100, if every test was run. A source that was not judged has none.
    pub fn score(&self) -> Option<f64> {
        match self.verdict() {
            Verdict::NotJudged => None,
            Verdict::NoSource => Some(0.0),
            _ => Some(self.points()),
        }
    }

    pub(crate) fn points(&self) -> f64 {
        let passed = self.tests.iter().filter(|test| test.verdict == Verdict::Accepted).count();
        points(passed, self.tests.len())
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            _ if self.misfiled.is_some() => Verdict::NoSource,
            Outcome::Passed => Verdict::Accepted,
            Outcome::Failed { failure, .. } => failure.verdict,
            Outcome::NotRun(
                NoBuild::Unreadable(_)
                | NoBuild::Packed
                | NoBuild::NoCompiler { .. }
                | NoBuild::NoRun(_),
                _,
            ) => Verdict::NotJudged,
            Outcome::NotRun(..) => Verdict::CompileError,
        }
    }
}
