//! Puts a report into words.

use gridsearch::Size;
use kit_problem::Problem;
use kit_problem::mistakes::Mistake;
use kit_runner::{BuildError, Language};
use kit_tester::{Failure, Hint, Outcome, Report, TestResult, Trial, Verdict, WouldScore};
use kit_words::{Message, Sentence, Words};

use super::{DescribedFinding, Description, TestLine, compiler, example};
use crate::excerpt::Window;
use crate::layout::would_score_note;

impl Description {
    /// The description of `report`. `file` is the name of the source, which must be safe to print.
    /// The caller fills in `student` and `score`, which only a contest has.
    pub fn new(report: &Report, file: Option<&str>, words: &Words) -> Self {
        let describer = Describer { report, has_file: file.is_some(), words };
        let mut description = Self {
            file: file.map(str::to_owned),
            verdict: report.verdict(),
            title: describer.title().to_string(),
            seconds: report.tally.worst.map(|usage| usage.time.as_secs_f64()),
            megabytes: report.tally.worst.map(|usage| usage.megabytes()),
            cases_passed: report.tally.passed,
            tests: report.tests.iter().map(test_line).collect(),
            warnings: describer.say_all(&report.warnings),
            would_score: report.would_score.as_ref().map(|would| would.points),
            would_score_if: report.would_score.as_ref().map(|would| describer.changes(would)),
            ..Self::default()
        };
        match &report.outcome {
            Outcome::Passed => description.notes = describer.pass_notes(),
            Outcome::Failed(failure) => describer.add_failure(&mut description, failure),
            Outcome::NotRun(cause, hint) => {
                describer.add_not_run(&mut description, cause, hint.as_ref());
            }
        }
        // A breach of the contest's rules gives the verdict, so its reason goes beside the verdict.
        // The reason from the run or the compiler becomes a note. If no file was handed in, that
        // reason is the same as the breach's, and is dropped.
        if let Some(breach) = report.breaches.first() {
            let other_reason = description.main.details.replace((breach.reason)(words).to_string());
            if let Some(other_reason) = other_reason
                && file.is_some()
            {
                description.notes.insert(0, other_reason);
            }
        }
        if let Some(note) = would_score_note(&description, words) {
            description.notes.insert(0, note);
        }
        description
    }
}

fn test_line(TestResult { name, verdict, usage }: &TestResult) -> TestLine {
    TestLine {
        name: name.to_string(),
        verdict: *verdict,
        seconds: usage.time.as_secs_f64(),
        megabytes: usage.megabytes(),
    }
}

struct Describer<'a> {
    report: &'a Report,
    /// Whether a file was handed in, even if a wrong name or folder gives it the verdict NS.
    has_file: bool,
    words: &'a Words,
}

impl Describer<'_> {
    fn say(&self, sentence: &Sentence) -> String {
        sentence(self.words).trim().to_owned()
    }

    fn say_all(&self, sentences: &[Sentence]) -> Vec<String> {
        sentences.iter().map(|sentence| self.say(sentence)).collect()
    }

    fn title(&self) -> Message {
        match self.report.verdict() {
            // `stress` has no fixed tests, so it says only how many cases passed.
            Verdict::Accepted if self.report.tests.is_empty() => {
                self.words.cases_passed(self.report.tally.passed)
            }
            Verdict::NoSource if self.has_file => self.words.misplaced_source(),
            verdict => title_of(verdict, self.words),
        }
    }

    /// The changes after which the source would get its points, joined into one clause.
    fn changes(&self, would: &WouldScore) -> String {
        let mut changes = self.say_all(&would.changes).into_iter();
        let mut clause = changes.next().unwrap_or_default();
        for change in changes {
            clause = self.words.if_also(clause, change).to_string();
        }
        clause
    }

    /// The notes on a program that has passed: what it used, and what it was tried on.
    fn pass_notes(&self) -> Vec<String> {
        let Report { problem, conditions, tally, .. } = self.report;
        let words = self.words;
        let mut notes = Vec::new();
        if let Some(worst) = tally.worst
            && tally.passed > 0
        {
            let seconds = format!("{:.2}", worst.time.as_secs_f64());
            notes.push(words.worst_time(seconds, conditions.time.as_secs_f64()));
            notes.push(words.worst_memory(worst.megabytes(), conditions.megabytes));
            notes.push(words.largest_input(describe_sizes(problem, &tally.largest, words)));
        }
        if tally.small > 0 {
            notes.push(words.small_maps(tally.small));
        }
        notes.iter().map(ToString::to_string).collect()
    }

    fn add_failure(&self, description: &mut Description, failure: &Failure) {
        let Failure { trial, test_name, diagnosis } = failure;
        let words = self.words;
        description.findings =
            diagnosis.findings.iter().map(|finding| self.finding(finding)).collect();
        description.main = match description.findings.first() {
            Some(first) => first.clone(),
            None => example::of(trial, trial.wrong_case(), words),
        };
        // `main.details` must explain the report's verdict, which is that of `trial`. The first
        // finding's smaller example may fail in another way: the test may crash, and the example
        // only give a wrong answer.
        if description.findings.is_empty() || failure.smallest_trial().verdict != trial.verdict {
            description.main.details = Some(self.say(&trial.reason));
        }
        description.failed_test = test_name.as_deref().map(str::to_owned);
        description.cut_short = diagnosis.is_cut_short;
        if let Some(name) = &description.failed_test {
            description.notes.push(words.first_failed_test(name).to_string());
        }
        if description.findings.len() > 1 {
            description.notes.push(words.several_findings(description.findings.len()).to_string());
        }
        if description.cut_short {
            description.notes.push(words.diagnosis_cut_short().to_string());
        }
    }

    fn finding(&self, finding: &kit_tester::Finding) -> DescribedFinding {
        let mut described = example::of(&finding.example.trial, finding.example.index, self.words);
        described.details = Some(self.say(&finding.example.reason()));
        described.line = finding.line;
        if !finding.evidence.is_empty() {
            described.evidence = Some(self.say_all(&finding.evidence).join("\n"));
        }
        if let Some(mistake) = finding.mistake() {
            let advice = match &finding.advice {
                Some(own_advice) => self.say(own_advice),
                None => self.advice(mistake),
            };
            described.mistake = Some(mistake.id.to_owned());
            described.mistake_name = Some(self.say(&finding.heading));
            described.advice = vec![advice, self.read_more(mistake)];
        } else {
            described.symptom = Some(self.say(&finding.heading));
            described.suspects =
                finding.suspects().iter().map(|suspect| suspect.id.to_owned()).collect();
            described.advice = self.guesses(finding.suspects());
        }
        if let Some(equivalent) = &finding.equivalent {
            let Trial { test, run, .. } = &*equivalent.trial;
            described.twin = Some(String::from_utf8_lossy(&test.input).into_owned());
            described.twin_output = Some(Window::FULL.of(&run.output, self.words));
        }
        described
    }

    /// The advice for a symptom: a warning that these are guesses, and then each suspect with its
    /// advice. The text itself calls each a guess, because JSON has no layout that could show it.
    fn guesses(&self, suspects: &[Mistake]) -> Vec<String> {
        let words = self.words;
        let mut lines = vec![words.only_guesses().to_string()];
        for (&suspect, number) in suspects.iter().zip(1..) {
            let name = (suspect.name)(words);
            lines.push(words.one_guess(number, &*name, self.advice(suspect)).to_string());
            lines.push(self.read_more(suspect));
        }
        lines
    }

    fn advice(&self, mistake: Mistake) -> String {
        // A command has no known language. No family is called "", so it gets the general advice.
        let family = self.report.language.map_or("", Language::family);
        mistake.advice_in(family, self.words).trim().to_owned()
    }

    fn read_more(&self, mistake: Mistake) -> String {
        self.words.read_more(self.report.problem.name, mistake.id, self.words.code()).to_string()
    }

    fn add_not_run(&self, description: &mut Description, cause: &BuildError, hint: Option<&Hint>) {
        let main = &mut description.main;
        if let Some(Hint { advice, line, mistake }) = hint {
            main.line = *line;
            main.advice.push(self.say(advice));
            if let Some(mistake) = *mistake {
                main.mistake = Some(mistake.id.to_owned());
                main.mistake_name = Some((mistake.name)(self.words).to_string());
                main.advice.push(self.read_more(mistake));
            }
        }
        let details = match cause {
            BuildError::CompileError(message) => {
                let error = compiler::first_error(message, self.words);
                let summary = compiler::summary(&error).to_owned();
                description.compiler = Some(error);
                summary
            }
            BuildError::Refused(reason) | BuildError::NotJudged(reason) => self.say(reason),
            BuildError::RunError(cause) => cause.say(self.words).to_string(),
        };
        main.details = Some(details);
    }
}

/// The verdict in words, with which a report starts. The English titles must not change, because
/// `docs/commands.md` promises them to scripts that read the first line.
pub(crate) fn title_of(verdict: Verdict, words: &Words) -> Message {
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

/// For example, "1 maze of 3×4" or "9 mazes of up to 20×20".
pub(super) fn describe_sizes(problem: &Problem, sizes: &[Size], words: &Words) -> String {
    let cases = &*words.count_of(sizes.len(), &*(problem.noun)(words));
    let text = match *sizes {
        [] => return cases.to_owned(),
        [first, ..] if sizes.iter().all(|&size| size == first) => {
            words.of_size(cases, size_name(first))
        }
        [first, second] => words.of_two_sizes(cases, size_name(first), size_name(second)),
        _ => {
            let rows = sizes.iter().map(|size| size.rows()).max().unwrap_or_default();
            let cols = sizes.iter().map(|size| size.cols()).max().unwrap_or_default();
            words.of_sizes_up_to(cases, format!("{rows}×{cols}"))
        }
    };
    text.to_string()
}

fn size_name(size: Size) -> String {
    format!("{}×{}", size.rows(), size.cols())
}
