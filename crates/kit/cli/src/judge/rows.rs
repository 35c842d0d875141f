//! Grades the entries of a run, and gives each its row of the results.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::ProgressBar;
use kit_export::{Files, zip};
use kit_render::is_printable;
use kit_render::{Account, class};
use kit_runner::{NoBuild, Source, ensure_not_interrupted};
use kit_tester::{Grading, Outcome, Report, TestResult, cores, grade, in_parallel};
use kit_words::Words;

use super::class::Entry;
use super::stored::Grade;
use crate::language::for_stderr;
use crate::messages::short_list;
use crate::progress;

/// An entry that is waiting for its grade.
pub(super) struct Job {
    pub(super) entry: Entry,
    /// The student's name on the score sheet, in a contest.
    pub(super) student: Option<String>,
    /// It changes with all that could change the grade. Only a run with `--report` has it.
    pub(super) digest: Option<String>,
    /// The stored grade, if it has that digest.
    pub(super) stored: Option<class::Entry>,
}

impl Job {
    pub(super) fn name(&self) -> &str {
        self.student.as_deref().or(self.entry.file.as_deref()).unwrap_or_default()
    }

    /// Grades it. `each` is told of every test.
    pub(super) fn run(&self, grading: Grading, each: impl Fn(&TestResult) + Sync) -> Row<'_> {
        let entry = &self.entry;
        let report = match self.stored {
            Some(_) => None,
            None => Some(grade(&entry.entrant, entry.breach.clone(), grading, each)),
        };
        let could_not_run = report.as_ref().is_some_and(|report| {
            matches!(report.outcome, Outcome::NotRun(NoBuild::NotJudged(_) | NoBuild::NoRun(_), _))
        });
        Row { job: self, report, is_final: !could_not_run && ensure_not_interrupted().is_ok() }
    }
}

/// A job that is done.
pub(super) struct Row<'a> {
    pub(super) job: &'a Job,
    /// There is none if the stored grade stands.
    pub(super) report: Option<Report>,
    /// Whether it was judged to the end. If not, the next run tries it again.
    is_final: bool,
}

impl Row<'_> {
    pub(super) fn account(&self, words: &Words) -> Account {
        let Job { entry, student, stored, .. } = self.job;
        let mut account = match &self.report {
            Some(report) => {
                let score = report.score().filter(|_| student.is_some());
                Account { score, ..Account::new(report, entry.file.as_deref(), words) }
            }
            None => stored
                .as_ref()
                .and_then(|stored| stored.account(words))
                .cloned()
                .unwrap_or_default(),
        };
        account.file.clone_from(&entry.file);
        account.student.clone_from(student);
        account
    }

    pub(super) fn to_store(&self) -> Grade {
        let Some(report) = &self.report else { return Grade::Unchanged };
        let source = self.job.entry.entrant.source();
        let mut stored = class::Entry::new(report, source, |words| self.account(words));
        for (index, finding) in report.findings().iter().enumerate() {
            let input = &finding.example.trial.test.input;
            if !is_printable(input) {
                let files = Files::from([("failure.in".to_owned(), input.clone())]);
                stored.add_download(index, &zip("", &files).expect("a vector accepts every write"));
            }
        }
        if self.is_final {
            stored.digest.clone_from(&self.job.digest);
        }
        Grade::New(Box::new(stored))
    }
}

/// Grades the jobs on every core. After Ctrl-C, those that are left are not judged.
pub(super) fn run_all<'a>(jobs: &'a mut [Job], grading: Grading) -> Vec<Row<'a>> {
    let progress = Progress { bar: progress::bar(jobs.len()), running: Mutex::default() };
    progress.bar.set_message(for_stderr().progress_starting().to_string());
    let waiting = jobs.iter_mut().filter(|job| job.stored.is_none());
    let options = grading.request.resolve(grading.problem.limits, None).build_options();
    Source::precompile(waiting.filter_map(|job| job.entry.entrant.source_mut()), options);

    let unstarted = AtomicUsize::new(jobs.iter().filter(|job| job.stored.is_none()).count());
    in_parallel(cores(), jobs.iter(), |job| {
        progress.start(job.name());
        let mut grading = grading;
        if grading.all_tests && job.stored.is_none() {
            // The last jobs, or the one of an appeal, share the cores that would be idle.
            grading.threads = (cores() / unstarted.fetch_sub(1, Ordering::Relaxed)).max(1);
        }
        let row = job.run(grading, |_| ());
        progress.finish(job.name());
        row
    })
}

struct Progress<'a> {
    bar: ProgressBar,
    running: Mutex<BTreeSet<&'a str>>,
}

impl<'a> Progress<'a> {
    fn start(&self, name: &'a str) {
        let mut running = self.running.lock().expect("no worker panicked");
        running.insert(name);
        self.show(&running);
    }

    fn finish(&self, name: &str) {
        let mut running = self.running.lock().expect("no worker panicked");
        running.remove(name);
        self.bar.inc(1);
        self.show(&running);
    }

    fn show(&self, running: &BTreeSet<&str>) {
        let count = self.bar.length().unwrap_or(0);
        let message = for_stderr().progress_judged(self.bar.position(), count, short_list(running));
        self.bar.set_message(message.to_string());
    }
}
