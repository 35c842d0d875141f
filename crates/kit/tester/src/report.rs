//! Everything that is known about one program. Every view draws this, and decides nothing.

use std::sync::Arc;

use gridsearch::Size;
use kit_problem::Problem;
use kit_problem::mistakes::Mistake;
use kit_runner::{BuildError, Edit, Language, Usage};
use kit_words::Sentence;

use crate::{Conditions, Diagnosis, Finding, Trial, Verdict};

/// The result of testing one program.
pub struct Report {
    /// The problem that the program is meant to solve.
    pub problem: &'static Problem,
    /// The limits that it ran under.
    pub conditions: Conditions,
    /// The language of its source, if it has one.
    pub language: Option<Language>,
    /// Whether it passed, failed, or could not be run.
    pub outcome: Outcome,
    /// How much has passed, and what those runs used.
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
    /// The change after which the rule is kept, as a clause that can follow "if" in a sentence
    /// about the score that the source would get.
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
    /// The program could not be compiled or run. A compile error may come with a hint.
    NotRun(BuildError, Option<Hint>),
}

/// A failure and its causes.
pub struct Failure {
    /// The run that gives the verdict. For a judge, it is that of the first test that fails.
    /// `stress` has no fixed tests, so it takes the example of the first finding.
    pub trial: Arc<Trial>,
    /// The name of its test, if that is one of a judge's.
    pub test_name: Option<Arc<str>>,
    /// What is known about its causes. It is empty until the failure has been diagnosed.
    pub diagnosis: Diagnosis,
}

impl Failure {
    pub(crate) fn new(trial: Trial) -> Self {
        Self { trial: Arc::new(trial), test_name: None, diagnosis: Diagnosis::default() }
    }

    pub(crate) fn is_about_format(&self) -> bool {
        self.trial.verdict == Verdict::WrongFormat
    }

    /// The example of the first finding, or else the run that gives the verdict.
    pub fn smallest_trial(&self) -> &Arc<Trial> {
        match self.diagnosis.findings.first() {
            Some(finding) => &finding.example.trial,
            None => &self.trial,
        }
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
    /// The most time and the most memory that any run has used, which may be two different runs. It
    /// is `None` before the first.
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

    /// Notes that an input with maps of these `sizes` has passed.
    pub(crate) fn add_sizes(&mut self, sizes: Vec<Size>) {
        if Extent::of(&sizes) > Extent::of(&self.largest) {
            self.largest = sizes;
        }
    }
}

/// How large an input is. Inputs are compared by their largest map first, and only then by their
/// total of cells.
#[derive(PartialEq, PartialOrd)]
struct Extent {
    largest_area: Option<usize>,
    total_area: usize,
}

impl Extent {
    fn of(sizes: &[Size]) -> Self {
        let areas = sizes.iter().map(|size| size.area());
        Self { largest_area: areas.clone().max(), total_area: areas.sum() }
    }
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

    /// Adds a `warning`, unless the report has it already.
    pub(crate) fn warn(&mut self, warning: Sentence) {
        if self.warnings.iter().all(|old| old.to_string() != warning.to_string()) {
            self.warnings.push(warning);
        }
    }

    /// The failure, if there is one.
    pub fn failure(&self) -> Option<&Failure> {
        match &self.outcome {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        }
    }

    /// The findings about the failure, if there is one.
    pub fn findings(&self) -> &[Finding] {
        self.failure().map_or(&[], |failure| &failure.diagnosis.findings)
    }

    /// The points out of 100, or `None` for a source that was not judged. It counts only the tests
    /// that were run, so it is a true score only if they all were.
    pub fn score(&self) -> Option<f64> {
        if self.verdict() == Verdict::NotJudged {
            None
        } else if self.breaches.is_empty() {
            Some(self.points())
        } else {
            Some(0.0)
        }
    }

    /// Each test has an equal share of 100 points. The result has two decimals.
    pub(crate) fn points(&self) -> f64 {
        let passed = self.tests.iter().filter(|test| test.verdict == Verdict::Accepted).count();
        let hundredths = 10_000.0 * passed as f64 / self.tests.len().max(1) as f64;
        hundredths.round() / 100.0
    }

    /// The verdict for the whole program. A rule that it breaks comes before anything that it does.
    pub fn verdict(&self) -> Verdict {
        if let Some(breach) = self.breaches.first() {
            return breach.verdict;
        }
        match &self.outcome {
            Outcome::Passed => Verdict::Accepted,
            Outcome::Failed(failure) => failure.trial.verdict,
            Outcome::NotRun(error, _) => match error {
                BuildError::CompileError(_) | BuildError::Refused(_) => Verdict::CompileError,
                BuildError::NotJudged(_) | BuildError::RunError(_) => Verdict::NotJudged,
            },
        }
    }
}
