//! A report in one language. The terminal, the pages, the spreadsheet and the JSON all show this one
//! account, so they cannot disagree.

use std::collections::BTreeMap;

use gridsearch::Size;
use kit_problem::Problem;
use kit_problem::mistakes::Mistake;
use kit_runner::NoBuild;
use kit_tester::{Failure, Hint, Outcome, Report, TestResult, Trial, Verdict, WouldScore};
use kit_words::escape::{escaped, utf8_or_gbk};
use kit_words::{Message, Sentence, Words};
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
    pub notes: Vec<String>,
    /// The first finding that has a name, or else the first.
    #[serde(flatten)]
    pub main: Finding,
    pub findings: Vec<Finding>,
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

/// One finding, in words.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
#[expect(missing_docs, reason = "the manual describes each")]
pub struct Finding {
    pub details: Option<String>,
    pub mistake: Option<String>,
    pub mistake_name: Option<String>,
    pub evidence: Option<String>,
    pub line: Option<u32>,
    pub advice: Vec<String>,
    pub size: Option<String>,
    pub input: Option<String>,
    pub output: Option<String>,
    pub expected: Option<String>,
    pub stderr: Option<String>,
    pub twin: Option<String>,
    pub twin_output: Option<String>,
}

/// The accounts that have one mistake, or one verdict.
#[expect(missing_docs, reason = "the names say it all")]
pub struct Group<'a, T> {
    pub title: String,
    pub advice: &'a [String],
    pub members: Vec<(T, &'a Account, &'a Finding)>,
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

impl Finding {
    /// The name of a mistake, and what to do about it.
    pub(crate) fn of_mistake(
        mistake: Option<Mistake>,
        advice: &Sentence,
        tool: &str,
        words: &Words,
    ) -> Self {
        let read_more = mistake.map(|it| words.read_more(tool, it.id, words.code()));
        Self {
            mistake: mistake.map(|it| it.id.to_owned()),
            mistake_name: mistake.map(|it| (it.name)(words).to_string()),
            advice: [advice(words)]
                .into_iter()
                .chain(read_more)
                .map(|it| it.trim().to_owned())
                .collect(),
            ..Self::default()
        }
    }

    fn new(finding: &kit_tester::Finding, words: &Words) -> Self {
        let (trial, twin) = (&finding.example.trial, finding.twin.as_ref().map(|it| &it.trial));
        let said = Self {
            evidence: Some((finding.evidence)(words).to_string()),
            line: finding.line,
            twin: twin.map(|it| String::from_utf8_lossy(&it.test.input).into_owned()),
            twin_output: twin.map(|it| excerpt(&it.run.output, [0, 0], words)),
            ..Self::of_mistake(finding.mistake, &finding.advice, trial.test.problem.name, words)
        };
        let input = Some(String::from_utf8_lossy(&finding.unchanged.test.input).into_owned());
        Self { input, ..said.with_run(trial, &finding.example.reason(), words) }
    }

    fn with_run(self, Trial { test, run, .. }: &Trial, reason: &Sentence, words: &Words) -> Self {
        // Long outputs are shown from just before their first difference.
        let same = run
            .output
            .iter()
            .zip(&test.expected)
            .take_while(|(theirs, ours)| theirs == ours)
            .count();
        let lines: Vec<_> = run.output[..same].split(|&byte| byte == b'\n').collect();
        let skipped = [(lines.len(), MOST_LINES), (lines[lines.len() - 1].len(), MOST_COLUMNS)];
        let from = skipped.map(|(before, most)| if before < most { 0 } else { before - most / 10 });
        let stderr: Vec<_> = run.stderr.trim_ascii_end().split(|&byte| byte == b'\n').collect();
        let stderr = stderr[stderr.len().saturating_sub(STDERR_LINES)..].join(&b'\n');
        // The end of a sanitizer's report is only its legend.
        let has_stderr = !stderr.is_empty()
            && !String::from_utf8_lossy(&run.stderr).contains("AddressSanitizer");
        Self {
            details: Some(reason(words).to_string()),
            size: Some(sizes(test.problem, &test.sizes(), words)),
            input: Some(String::from_utf8_lossy(&test.input).into_owned()),
            output: Some(excerpt(&run.output, from, words)),
            expected: Some(excerpt(&test.expected, from, words)),
            stderr: has_stderr.then(|| excerpt(&stderr, [0, 0], words)),
            ..self
        }
    }

    /// The failing input, unless it is too large to show.
    pub fn short_input(&self) -> Option<&str> {
        self.input.as_deref().filter(|input| is_printable(input))
    }

    /// Names the mistake, or says that none was proved.
    pub(crate) fn heading(&self, words: &Words) -> Option<Message> {
        match &self.mistake_name {
            Some(name) => Some(words.the_mistake(name)),
            None => self.evidence.as_ref().map(|_| words.no_mistake_proved()),
        }
    }

    /// The sentences below that heading: the evidence, the line, the advice, and the example.
    pub(crate) fn explanation(&self, words: &Words) -> Vec<String> {
        let line = self.line.map(|line| words.look_at_line(line).to_string());
        let example = self
            .size
            .as_ref()
            .zip(self.details.as_ref())
            .map(|(size, details)| words.the_example(size, details).to_string());
        let large = (self.size.is_some() && self.short_input().is_none())
            .then(|| words.input_too_large().to_string());
        self.evidence
            .iter()
            .chain(&line)
            .chain(&self.advice)
            .chain(&example)
            .chain(&large)
            .cloned()
            .collect()
    }

    /// The inputs and the outputs that can be shown, each with its heading.
    pub(crate) fn texts(&self, words: &Words) -> impl Iterator<Item = (Message, &str)> {
        let texts = [
            (words.input(), self.short_input()),
            (words.your_answer(), self.output.as_deref()),
            (words.best_answer(), self.expected.as_deref()),
            (words.twin_input(), self.twin.as_deref().filter(|twin| is_printable(twin))),
            (words.twin_output(), self.twin_output.as_deref()),
            (words.standard_error(), self.stderr.as_deref()),
        ];
        texts.into_iter().filter_map(|(heading, text)| Some((heading, text?)))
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

    /// The accounts that are not accepted, under each of their mistakes, with the finding that
    /// shows it. A source that breaks a rule is also under its verdict. The largest group is first.
    pub fn group<'a, T: Clone>(
        accounts: impl Iterator<Item = (T, &'a Self)>,
        words: &Words,
    ) -> Vec<Group<'a, T>> {
        let mut groups = BTreeMap::new();
        for (owner, account) in accounts.filter(|(_, account)| !account.is_accepted()) {
            let named = account.parts().iter().filter(|_| !account.tests.is_empty());
            let mut titles = Vec::from_iter(
                named.filter_map(|it| Some((it.mistake_name.clone()?, &it.advice[..], it))),
            );
            if !account.has_own_verdict() {
                titles.push((account.title.clone(), &[], &account.main));
            } else if titles.is_empty() {
                titles.push((
                    words.group_unexplained(&account.verdict).to_string(),
                    &[],
                    &account.main,
                ));
            }
            for (title, advice, finding) in titles {
                let group = groups.entry(title.clone()).or_insert(Group {
                    title,
                    advice,
                    members: Vec::new(),
                });
                group.members.push((owner.clone(), account, finding));
            }
        }
        let mut groups = Vec::from_iter(groups.into_values());
        groups.sort_by_key(|group| std::cmp::Reverse(group.members.len()));
        groups
    }

    fn add_failure(&mut self, failure: &Failure, words: &Words) {
        let (first, smallest) = (&failure.first, failure.smallest());
        self.findings = failure.findings.iter().map(|it| Finding::new(it, words)).collect();
        let main = failure.main().map(|it| Finding::new(it, words)).unwrap_or_default();
        let reason =
            if smallest.verdict == first.verdict { &smallest.reason } else { &first.reason };
        self.main = main.with_run(smallest, reason, words);
        self.failed_test = failure.test_name.as_deref().map(str::to_owned);
        self.notes
            .extend(self.failed_test.iter().map(|name| words.first_failed_test(name).to_string()));
        if !self.findings.is_empty()
            && failure.findings.iter().all(|it| it.unchanged.verdict != first.verdict)
        {
            self.notes.push(words.first_failure(&*(first.reason)(words)).to_string());
        }
        if self.findings.len() > 1 {
            self.notes.push(words.several_findings(self.findings.len()).to_string());
        }
    }

    fn add_no_build(
        &mut self,
        cause: &NoBuild,
        hint: Option<&Hint>,
        problem: &Problem,
        words: &Words,
    ) {
        if let Some(Hint { advice, line, mistake }) = hint {
            self.main = Finding {
                line: *line,
                ..Finding::of_mistake(*mistake, advice, problem.name, words)
            };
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

/// A part of somebody's text. It starts after these numbers of lines and of columns.
fn excerpt(text: &[u8], [top, left]: [usize; 2], words: &Words) -> String {
    let text = utf8_or_gbk(text);
    let mut lines = text.trim_end_matches(['\r', '\n']).lines().skip(top);
    let mut shown =
        Vec::from_iter((top + left > 0).then(|| words.shown_from(top + 1, left + 1).to_string()));
    for line in lines.by_ref().take(MOST_LINES) {
        let part: String = line.chars().skip(left).take(MOST_COLUMNS).collect();
        shown.push(escaped(&part) + if left + part.len() < line.len() { "..." } else { "" });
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
    excerpt(lines[start..end].join("\n").replace('\t', " ").as_bytes(), [0, 0], words)
}
