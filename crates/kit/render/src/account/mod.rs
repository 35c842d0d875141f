//! A report in words. This is the only place where its values become sentences: the terminal, the
//! page, the spreadsheet and the JSON all show this one account, so they cannot disagree.

mod causes;
mod proofs;

use std::collections::BTreeMap;

use gridsearch::Size;
use kit_problem::Problem;
use kit_runner::NoBuild;
use kit_tester::{
    Diagnosis, Failure, Misfiled, Origin, Outcome, Proof, Reason, Report, TestResult, Verdict,
};
use kit_words::escape::{escaped, utf8_or_gbk};
use kit_words::{Message, Words};
use serde::{Deserialize, Serialize};

/// The most of one text that is shown.
const MOST_LINES: usize = 50;
const MOST_COLUMNS: usize = 200;
const STDERR_LINES: usize = 10;
const COMPILER_LINES: usize = 8;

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
    pub details: Option<String>,
    pub notes: Vec<String>,
    pub mistake: Option<String>,
    pub mistake_name: Option<String>,
    pub evidence: Option<String>,
    pub line: Option<u32>,
    pub advice: Vec<String>,
    pub input: Option<String>,
    pub output: Option<String>,
    pub expected: Option<String>,
    pub stderr: Option<String>,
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
            warnings: report
                .warnings
                .iter()
                .map(|warning| causes::warning(warning, words).to_string())
                .collect(),
            ..Self::default()
        };
        match &report.outcome {
            Outcome::Passed => account.notes = pass_notes(report, words),
            Outcome::Failed { failure, origin, diagnosis } => {
                account.add_failure(report, failure, origin, words);
                account.add_diagnosis(report.problem, diagnosis, words);
            }
            Outcome::NotRun(cause, hint) => {
                account.details = Some(causes::not_run(cause, file.unwrap_or_default(), words));
                account
                    .advice
                    .extend(hint.as_ref().map(|hint| causes::hint(hint, words).to_string()));
                if let NoBuild::CompileError(message) = cause {
                    account.compiler = Some(first_error(message, words));
                }
            }
        }
        if let Some(misfiled) = &report.misfiled {
            let own_failure = account
                .details
                .replace(causes::misfiled(misfiled, report.problem.name, words).to_string());
            account
                .notes
                .splice(..0, own_failure.filter(|_| !matches!(misfiled, Misfiled::Missing(_))));
        }
        account.would_score = report.would_score;
        account
            .notes
            .splice(..0, report.would_score.map(|score| words.would_score(score).to_string()));
        account
    }

    /// Whether the verdict is AC.
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted.code()
    }

    /// The failing input, unless it is too large to show.
    pub fn short_input(&self) -> Option<&str> {
        self.input.as_deref().filter(|input| is_printable(input))
    }

    /// Names the mistake, or says that none was proved. A program that did not fail has no heading.
    pub(crate) fn cause_heading(&self, words: &Words) -> Option<Message> {
        match &self.mistake_name {
            Some(name) => Some(words.the_mistake(name)),
            None => self.evidence.as_ref().map(|_| words.no_mistake_proved()),
        }
    }

    /// The sentences below that heading: the evidence, the line and the advice.
    pub(crate) fn explanation(&self, words: &Words) -> Vec<String> {
        let line = self.line.map(|line| words.look_at_line(line).to_string());
        self.evidence.iter().chain(&line).chain(&self.advice).cloned().collect()
    }

    /// The accounts that are not accepted, grouped by their mistakes. The largest group is first.
    pub fn group<'a, T>(
        accounts: impl Iterator<Item = (T, &'a Self)>,
        words: &Words,
    ) -> Vec<(String, Vec<(T, &'a Self)>)> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (owner, account) in accounts.filter(|(_, account)| !account.is_accepted()) {
            let has_run = ![Verdict::CompileError, Verdict::NoSource, Verdict::NotJudged]
                .map(Verdict::code)
                .contains(&&account.verdict[..]);
            let title = match &account.mistake_name {
                _ if !has_run => account.title.clone(),
                Some(name) => name.clone(),
                None => words.group_unexplained(&account.verdict).to_string(),
            };
            groups.entry(title).or_default().push((owner, account));
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_key(|(_, members)| std::cmp::Reverse(members.len()));
        groups
    }

    /// The advice that all the accounts of its group share.
    pub fn group_advice(&self) -> &[String] {
        if self.mistake.is_some() && self.verdict != Verdict::NoSource.code() {
            &self.advice
        } else {
            &[]
        }
    }

    fn add_failure(&mut self, report: &Report, failure: &Failure, origin: &Origin, words: &Words) {
        let Failure { test, run, reason, .. } = failure;
        self.details = Some(
            causes::reason(report, failure, self.file.as_deref().unwrap_or_default(), words)
                .to_string(),
        );
        match origin {
            Origin::Generated { seed } if report.tally.passed == 0 => {
                self.notes.push(words.found_at_once(seed.to_string()).to_string())
            }
            Origin::Generated { seed } => self
                .notes
                .push(words.found_with_seed(seed.to_string(), report.tally.passed).to_string()),
            Origin::Test { name } => {
                self.notes.push(words.shrunk_from_test(&**name).to_string());
                self.failed_test = Some(name.to_string());
            }
            Origin::Given => {}
        }
        self.notes.push(words.input_has(sizes(report.problem, &test.sizes(), words)).to_string());
        self.input = Some(String::from_utf8_lossy(&test.input).into_owned());
        self.output = Some(excerpt(&run.output, words));
        self.expected = Some(excerpt(&test.expected, words));
        // The end of a sanitizer's report is only its legend.
        if !run.stderr.is_empty() && !matches!(reason, Reason::Found(_)) {
            let lines: Vec<_> = run.stderr.trim_ascii_end().split(|&byte| byte == b'\n').collect();
            self.stderr = Some(excerpt(
                &lines[lines.len().saturating_sub(STDERR_LINES)..].join(&b'\n'),
                words,
            ));
        }
    }

    fn add_diagnosis(&mut self, problem: &Problem, diagnosis: &Diagnosis, words: &Words) {
        match diagnosis {
            Diagnosis::Proved { mistake, proof, line } => {
                self.mistake = Some(mistake.id.to_owned());
                self.mistake_name = Some((mistake.name)(words).to_string());
                self.evidence = Some(
                    proofs::proof(proof, problem, self.file.as_deref().unwrap_or_default(), words)
                        .to_string(),
                );
                self.line = *line;
                let read_more = words.read_more(problem.name, mistake.id, words.code());
                let advice = match proof {
                    Proof::OtherFiles => words.file_io_noip_advice(problem.name),
                    _ => (mistake.advice)(words),
                };
                self.advice = vec![advice.to_string(), read_more.to_string()];
            }
            Diagnosis::Unexplained(sighting) => {
                self.evidence = sighting.as_ref().map(|it| proofs::sighting(it, words))
            }
        }
    }
}

/// The words that start a report. In English, they never change.
fn title(report: &Report, words: &Words) -> String {
    let title = match report.verdict() {
        Verdict::Accepted if report.tests.is_empty() => words.cases_passed(report.tally.passed),
        Verdict::Accepted => words.accepted(),
        Verdict::WrongAnswer | Verdict::OutputLimit => words.wrong_answer(),
        Verdict::WrongFormat => words.wrong_format(),
        Verdict::Crash => words.crash(),
        Verdict::Timeout => words.timeout(),
        Verdict::MemoryLimit => words.memory_limit(),
        Verdict::CompileError => words.compile_error(),
        Verdict::NoSource => words.no_source(),
        Verdict::NotJudged => words.not_judged(),
    };
    title.to_string()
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

/// Whether a text is small enough to be shown whole.
pub fn is_printable(text: &str) -> bool {
    text.lines().enumerate().all(|(index, line)| index < MOST_LINES && line.len() <= MOST_COLUMNS)
}

/// The start of somebody's text.
fn excerpt(text: &[u8], words: &Words) -> String {
    let text = utf8_or_gbk(text);
    let mut lines = text.trim_end_matches(['\r', '\n']).lines();
    let mut shown = Vec::new();
    for line in lines.by_ref().take(MOST_LINES) {
        let start: String = line.chars().take(MOST_COLUMNS).collect();
        shown.push(escaped(&start) + if start.len() < line.len() { "..." } else { "" });
    }
    match (shown.is_empty(), lines.count()) {
        (true, _) => shown.push(words.nothing().to_string()),
        (_, 0) => {}
        (_, more) => shown.push(words.more_lines(more).to_string()),
    }
    shown.join("\n")
}

fn is_error(line: &str) -> bool {
    let line = line.to_lowercase();
    ["error:", "error[", "fatal:", "undefined reference", "relocation"]
        .iter()
        .any(|word| line.contains(word))
}

/// The compiler's first error. Later ones usually follow from it.
fn first_error(message: &str, words: &Words) -> String {
    let lines: Vec<_> = message.lines().collect();
    let error = lines.iter().position(|line| is_error(line)).unwrap_or(0);
    // Python names its error last, below the place.
    let start = if lines.first().is_some_and(|line| line.trim_start().starts_with("File ")) {
        0
    } else {
        error
    };
    let is_other = |line: &str| {
        is_error(line)
            || line.starts_with("compilation terminated")
            || line.starts_with("In file included")
    };
    let below = lines.iter().skip(error + 1).take_while(|line| !is_other(line));
    let end = (error + 1 + below.take(COMPILER_LINES).count()).min(lines.len());
    excerpt(lines[start..end].join("\n").replace('\t', " ").as_bytes(), words)
}
