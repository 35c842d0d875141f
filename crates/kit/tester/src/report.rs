//! Everything that is known about one program. Every view draws this, and decides nothing.

use std::sync::Arc;

use gridsearch::Size;
use kit_problem::Problem;
use kit_problem::mistakes::Mistake;
use kit_runner::{NoBuild, Usage};
use kit_words::Sentence;

use crate::{Conditions, Finding, Trial, Verdict};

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
    pub warnings: Vec<Sentence>,
    /// Why it scores nothing in a contest, whatever it does.
    pub breach: Option<Breach>,
    /// The points out of 100 that it would get if it kept the contest's rules.
    pub would_score: Option<f64>,
}

/// A rule of a contest that a source breaks.
#[derive(Clone)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Breach {
    pub verdict: Verdict,
    pub reason: Sentence,
}

/// How testing ended.
pub enum Outcome {
    /// Nothing failed.
    Passed,
    /// An input failed.
    Failed(Failure),
    /// The program could not be compiled or run.
    NotRun(NoBuild, Option<Hint>),
}

/// A failure and its causes.
pub struct Failure {
    /// The first run that failed. It gives the verdict.
    pub first: Arc<Trial>,
    /// The name of its test, if that is one of a judge's.
    pub test_name: Option<Arc<str>>,
    /// Up to three, in the order in which to mend them. There are none before the diagnosis.
    pub findings: Vec<Finding>,
}

impl Failure {
    /// The first finding that has a name, or else the first.
    pub fn main(&self) -> Option<&Finding> {
        self.findings.iter().find(|it| it.mistake.is_some()).or(self.findings.first())
    }

    /// What the unchanged program does on the input of that finding.
    pub fn smallest(&self) -> &Arc<Trial> {
        self.main().map_or(&self.first, |finding| &finding.unchanged)
    }
}

/// The likely cause of a compile error.
#[expect(missing_docs, reason = "the names say it all")]
pub struct Hint {
    pub advice: Sentence,
    pub line: Option<u32>,
    /// The mistake, if the error proves one.
    pub mistake: Option<Mistake>,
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

impl Report {
    /// A report with nothing in it yet.
    pub(crate) fn new(problem: &'static Problem, conditions: Conditions) -> Self {
        let (tally, tests, warnings, breach, would_score) = Default::default();
        let outcome = Outcome::Passed;
        Self { problem, conditions, outcome, tally, tests, warnings, breach, would_score }
    }

    pub(crate) fn warn(&mut self, warning: Sentence) {
        if self.warnings.iter().all(|old| old.to_string() != warning.to_string()) {
            self.warnings.push(warning);
        }
    }

    /// The failure, if there is one.
    pub fn failure(&self) -> Option<&Failure> {
        if let Outcome::Failed(failure) = &self.outcome { Some(failure) } else { None }
    }

    /// The points out of 100, if every test was run. A source that was not judged has none.
    pub fn score(&self) -> Option<f64> {
        let points = if self.breach.is_some() { 0.0 } else { self.points() };
        (self.verdict() != Verdict::NotJudged).then_some(points)
    }

    /// Each test has an equal share of 100 points. The result has two decimals.
    pub(crate) fn points(&self) -> f64 {
        let passed = self.tests.iter().filter(|test| test.verdict == Verdict::Accepted).count();
        (10_000.0 * passed as f64 / self.tests.len().max(1) as f64).round() / 100.0
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match (&self.breach, &self.outcome) {
            (Some(breach), _) => breach.verdict,
            (_, Outcome::Passed) => Verdict::Accepted,
            (_, Outcome::Failed(failure)) => failure.first.verdict,
            (_, Outcome::NotRun(NoBuild::NotJudged(_) | NoBuild::NoRun(_), _)) => {
                Verdict::NotJudged
            }
            (_, Outcome::NotRun(..)) => Verdict::CompileError,
        }
    }
}
