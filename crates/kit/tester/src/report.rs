//! Everything that is known about one program. Every view draws this, and decides nothing.

use std::sync::Arc;

use gridsearch::Size;
use kit_problem::Problem;
use kit_problem::mistakes::Mistake;
use kit_runner::{Edit, Language, NoBuild, Usage};
use kit_words::Sentence;

use crate::{Conditions, Diagnosis, Finding, Trial, Verdict};

/// The result of testing one program.
pub struct Report {
    /// The problem.
    pub problem: &'static Problem,
    /// The limits that it ran under.
    pub conditions: Conditions,
    /// The language of its source, if it has one.
    pub language: Option<Language>,
    /// How it ended.
    pub outcome: Outcome,
    /// What passed.
    pub tally: Tally,
    /// Each of a judge's tests that was run.
    pub tests: Vec<TestResult>,
    /// What does not fail the program here, but is worth knowing.
    pub warnings: Vec<Sentence>,
    /// Why it scores nothing in a contest, whatever it does. The first gives the verdict.
    pub breaches: Vec<Breach>,
    /// What it would get if it kept the contest's rules.
    pub would_score: Option<WouldScore>,
}

/// A rule of a contest that a source breaks.
#[derive(Clone)]
pub struct Breach {
    /// The verdict that it gives.
    pub verdict: Verdict,
    /// What is wrong.
    pub reason: Sentence,
    /// The change after which it does not count, as a clause that can follow "if".
    pub(crate) remedy: Sentence,
    /// What that change does to the text of the source.
    pub(crate) edits: Vec<Edit>,
}

impl Breach {
    /// A breach whose `remedy` does not change what the program does.
    pub fn new(verdict: Verdict, reason: Sentence, remedy: Sentence) -> Self {
        Self { verdict, reason, remedy, edits: Vec::new() }
    }
}

/// The score of a source after some changes.
pub struct WouldScore {
    /// The points out of 100.
    pub points: f64,
    /// Each change, as a clause that can follow "if".
    pub changes: Vec<Sentence>,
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
    /// The run that gives the verdict. For a judge, it is that of the first test that fails.
    /// `stress` has no fixed tests, so it takes the example of the first finding.
    pub trial: Arc<Trial>,
    /// The name of its test, if that is one of a judge's.
    pub test_name: Option<Arc<str>>,
    /// Its causes.
    pub diagnosis: Diagnosis,
}

impl Failure {
    pub(crate) fn new(trial: Trial, test_name: Option<Arc<str>>) -> Self {
        Self { trial: Arc::new(trial), test_name, diagnosis: Diagnosis::default() }
    }

    /// The example of the first finding, or else the run that gives the verdict.
    pub fn smallest(&self) -> &Arc<Trial> {
        self.diagnosis.findings.first().map_or(&self.trial, |finding| &finding.example.trial)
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
        if extent(&sizes) > extent(&self.largest) {
            self.largest = sizes;
        }
    }
}

/// Inputs are compared by their largest map first, and only then by their total of cells.
fn extent(sizes: &[Size]) -> (Option<usize>, usize) {
    let areas = sizes.iter().map(|size| size.area());
    (areas.clone().max(), areas.sum())
}

impl Report {
    /// A report with nothing in it yet.
    pub(crate) fn new(problem: &'static Problem, conditions: Conditions) -> Self {
        Self {
            problem,
            conditions,
            language: None,
            outcome: Outcome::Passed,
            tally: Tally::default(),
            tests: Vec::new(),
            warnings: Vec::new(),
            breaches: Vec::new(),
            would_score: None,
        }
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

    /// The findings about the failure, if there is one.
    pub fn findings(&self) -> &[Finding] {
        self.failure().map_or(&[], |failure| &failure.diagnosis.findings)
    }

    /// The points out of 100, if every test was run. A source that was not judged has none.
    pub fn score(&self) -> Option<f64> {
        let points = if self.breaches.is_empty() { self.points() } else { 0.0 };
        (self.verdict() != Verdict::NotJudged).then_some(points)
    }

    /// Each test has an equal share of 100 points. The result has two decimals.
    pub(crate) fn points(&self) -> f64 {
        let passed = self.tests.iter().filter(|test| test.verdict == Verdict::Accepted).count();
        (10_000.0 * passed as f64 / self.tests.len().max(1) as f64).round() / 100.0
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match (self.breaches.first(), &self.outcome) {
            (Some(breach), _) => breach.verdict,
            (_, Outcome::Passed) => Verdict::Accepted,
            (_, Outcome::Failed(failure)) => failure.trial.verdict,
            (_, Outcome::NotRun(NoBuild::NotJudged(_) | NoBuild::NoRun(_), _)) => {
                Verdict::NotJudged
            }
            (_, Outcome::NotRun(..)) => Verdict::CompileError,
        }
    }
}
