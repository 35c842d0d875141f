//! A report in one language. The terminal, the pages, the spreadsheet and the JSON all show this one
//! account, so they cannot disagree.

mod excerpt;
mod finding;
mod group;

use gridsearch::Size;
use kit_problem::Problem;
use kit_runner::NoBuild;
use kit_tester::{Failure, Hint, Outcome, Report, TestResult, Verdict, WouldScore};
use kit_words::{Message, Words};
use serde::{Deserialize, Serialize};

pub use excerpt::is_printable;
use excerpt::{first_error, is_error};
pub use finding::Finding;
pub use group::{Group, Member};

/// Everything that we say about one program. Every text is safe to print.
///
/// The fields are the keys of `--json`, which `docs/commands.md` describes. Stored results have
/// them too, so a field may be added, but never renamed.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
#[expect(missing_docs, reason = "the manual describes each")]
pub struct Account {
    pub file: Option<String>,
    pub verdict: String,
    pub title: String,
    pub notes: Vec<String>,
    /// The first finding.
    #[serde(flatten)]
    pub main: Finding,
    pub findings: Vec<Finding>,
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

/// The result on one of a judge's tests.
#[derive(Clone, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the manual describes each")]
pub struct TestLine {
    pub name: String,
    pub verdict: String,
    pub seconds: f64,
    pub megabytes: u64,
}

impl From<&TestResult> for TestLine {
    fn from(TestResult { name, verdict, usage }: &TestResult) -> Self {
        let (seconds, megabytes) = (usage.time.as_secs_f64(), usage.megabytes());
        Self { name: name.to_string(), verdict: verdict.code().to_owned(), seconds, megabytes }
    }
}

impl Account {
    /// The account of `report`. `file` is the name of the source, which must be safe to print.
    pub fn new(report: &Report, file: Option<&str>, words: &Words) -> Self {
        let mut account = Self {
            file: file.map(str::to_owned),
            verdict: report.verdict().code().to_owned(),
            title: title(report, words),
            seconds: report.tally.worst.map(|usage| usage.time.as_secs_f64()),
            megabytes: report.tally.worst.map(|usage| usage.megabytes()),
            cases_passed: report.tally.passed,
            tests: report.tests.iter().map(TestLine::from).collect(),
            warnings: report.warnings.iter().map(|warning| warning(words).to_string()).collect(),
            would_score: report.would_score.as_ref().map(|would| would.points),
            would_score_if: report.would_score.as_ref().map(|would| changes_of(would, words)),
            ..Self::default()
        };
        match &report.outcome {
            Outcome::Passed => account.notes = pass_notes(report, words),
            Outcome::Failed(failure) => account.add_failure(failure, words),
            Outcome::NotRun(cause, hint) => {
                account.add_no_build(cause, hint.as_ref(), report.problem, words)
            }
        }
        let would_score = account.would_score_note(words);
        let own_failure = report
            .breaches
            .first()
            .and_then(|it| account.main.details.replace((it.reason)(words).to_string()));
        account
            .notes
            .splice(..0, would_score.into_iter().chain(own_failure.filter(|_| file.is_some())));
        account
    }

    /// Says what it would score, and after which changes. Stored results may not name those.
    pub fn would_score_note(&self, words: &Words) -> Option<String> {
        let score = self.would_score?;
        let note = match &self.would_score_if {
            Some(changes) => words.would_score_if(score, changes),
            None => words.would_score(score),
        };
        Some(note.to_string())
    }

    /// Whether the verdict is AC.
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted.code()
    }

    /// Whether the verdict is that of a run, and not of a rule or of the compiler.
    fn has_own_verdict(&self) -> bool {
        ![Verdict::CompileError, Verdict::NoSource, Verdict::NotJudged]
            .map(Verdict::code)
            .contains(&&self.verdict[..])
    }

    /// The verdict, and its reason unless that belongs beside the example of a finding.
    pub(crate) fn headline(&self, words: &Words) -> String {
        let details = self
            .main
            .details
            .as_ref()
            .filter(|_| self.findings.is_empty() || !self.has_own_verdict());
        details.map_or(self.title.clone(), |it| format!("{}{it}", words.before_text(&self.title)))
    }

    /// What to show below the verdict. A compile error has no findings, and neither have results
    /// that an earlier release has stored.
    pub fn parts(&self) -> &[Finding] {
        if self.findings.is_empty() { std::slice::from_ref(&self.main) } else { &self.findings }
    }

    fn add_failure(&mut self, failure: &Failure, words: &Words) {
        let Failure { trial, test_name, diagnosis } = failure;
        self.findings =
            diagnosis.findings.iter().map(|finding| Finding::new(finding, words)).collect();
        self.main = match self.findings.first() {
            Some(first) => first.clone(),
            None => Finding::of_run(trial, &trial.reason, words),
        };
        // A judge's verdict is that of a test, and a smaller example may fail in another way.
        if failure.smallest().verdict != trial.verdict {
            self.main.details = Some((trial.reason)(words).to_string());
        }
        self.failed_test = test_name.as_deref().map(str::to_owned);
        self.cut_short = diagnosis.is_cut_short;
        if let Some(name) = &self.failed_test {
            self.notes.push(words.first_failed_test(name).to_string());
        }
        if self.findings.len() > 1 {
            self.notes.push(words.several_findings(self.findings.len()).to_string());
        }
        if self.cut_short {
            self.notes.push(words.diagnosis_cut_short().to_string());
        }
    }

    fn add_no_build(
        &mut self,
        cause: &NoBuild,
        hint: Option<&Hint>,
        problem: &Problem,
        words: &Words,
    ) {
        if let Some(hint) = hint {
            self.main = Finding::of_hint(hint, problem.name, words);
        }
        self.main.details = Some(match cause {
            NoBuild::CompileError(message) => {
                let error = self.compiler.insert(first_error(message, words));
                error
                    .lines()
                    .find(|line| is_error(line))
                    .or(error.lines().next())
                    .unwrap_or_default()
                    .to_owned()
            }
            NoBuild::Refused(reason) | NoBuild::NotJudged(reason) => reason(words).to_string(),
            NoBuild::NoRun(cause) => cause.say(words).to_string(),
        });
    }
}

fn changes_of(would: &WouldScore, words: &Words) -> String {
    let changes = would.changes.iter().map(|change| change(words).to_string());
    changes.reduce(|first, second| words.if_also(first, second).to_string()).unwrap_or_default()
}

fn title(report: &Report, words: &Words) -> String {
    match report.verdict() {
        Verdict::Accepted if report.tests.is_empty() => {
            words.cases_passed(report.tally.passed).to_string()
        }
        verdict => title_of(verdict, words).to_string(),
    }
}

/// The words that start a report. In English, they never change.
fn title_of(verdict: Verdict, words: &Words) -> Message {
    match verdict {
        Verdict::Accepted => words.accepted(),
        Verdict::WrongAnswer | Verdict::OutputLimit => words.wrong_answer(),
        Verdict::WrongFormat => words.wrong_format(),
        Verdict::Crash => words.crash(),
        Verdict::Timeout => words.timeout(),
        Verdict::MemoryLimit => words.memory_limit(),
        Verdict::CompileError => words.compile_error(),
        Verdict::NoSource => words.no_source(),
        Verdict::NotJudged => words.not_judged(),
    }
}

fn pass_notes(Report { problem, conditions, tally, .. }: &Report, words: &Words) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(worst) = tally.worst.filter(|_| tally.passed > 0) {
        notes.push(
            words.worst_time(
                format!("{:.2}", worst.time.as_secs_f64()),
                conditions.time.as_secs_f64(),
            ),
        );
        notes.push(words.worst_memory(worst.megabytes(), conditions.megabytes));
        notes.push(words.largest_input(sizes(problem, &tally.largest, words)));
    }
    if tally.small > 0 {
        notes.push(words.small_maps(tally.small));
    }
    notes.iter().map(ToString::to_string).collect()
}

/// For example, "1 maze of 3×4" or "9 mazes of up to 20×20".
pub fn sizes(problem: &Problem, sizes: &[Size], words: &Words) -> String {
    let name = |size: &Size| format!("{}×{}", size.rows(), size.cols());
    let cases = &*words.count_of(sizes.len(), &*(problem.noun)(words));
    match (sizes, sizes.iter().max_by_key(|size| size.area())) {
        (_, None) => cases.to_owned(),
        (_, Some(largest)) if sizes.iter().all(|size| size == largest) => {
            words.of_size(cases, name(largest)).to_string()
        }
        ([first, second], _) => words.of_two_sizes(cases, name(first), name(second)).to_string(),
        (_, Some(largest)) => words.of_sizes_up_to(cases, name(largest)).to_string(),
    }
}
