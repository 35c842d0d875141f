//! Grades the submissions on every core, and gives each its row of the results.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::ProgressBar;
use kit_export::{Files, zip};
use kit_render::fits_in_report;
use kit_render::{Description, class};
use kit_runner::{BuildError, Source, ensure_not_interrupted};
use kit_tester::{Grading, Outcome, Report, TestResult, cores, grade, in_parallel};
use kit_words::Words;

use super::class::Submission;
use super::stored::Grade;
use crate::language::words_for_stderr;
use crate::messages::short_list;
use crate::progress;

/// A submission that is waiting for its grade.
pub(super) struct Job {
    pub(super) submission: Submission,
    /// The student's name on the score sheet, in a contest.
    pub(super) student: Option<String>,
    /// A hash of all that could change the grade. It is computed only for `--report`.
    pub(super) digest: Option<String>,
    /// The stored grade, if it has the same digest and so still stands.
    pub(super) stored: Option<class::StoredGrade>,
}

impl Job {
    /// The student's name in a contest, and otherwise that of the source.
    pub(super) fn name(&self) -> &str {
        self.student.as_deref().or(self.submission.file.as_deref()).unwrap_or_default()
    }

    /// Grades the submission, unless its stored grade stands. `on_test` is called after each test.
    pub(super) fn run(&self, grading: Grading, on_test: impl Fn(&TestResult) + Sync) -> Row<'_> {
        let Submission { entrant, breach, .. } = &self.submission;
        let report = match self.stored {
            Some(_) => None,
            None => Some(grade(entrant, breach.clone(), grading, on_test)),
        };
        let could_not_run = report.as_ref().is_some_and(|report| {
            matches!(
                report.outcome,
                Outcome::NotRun(BuildError::NotJudged(_) | BuildError::RunError(_), _)
            )
        });
        let is_final = !could_not_run && ensure_not_interrupted().is_ok();
        Row { job: self, report, is_final }
    }
}

/// A job that is done.
pub(super) struct Row<'a> {
    pub(super) job: &'a Job,
    /// The new report. There is none if the stored grade stands.
    pub(super) report: Option<Report>,
    /// Whether it was judged to the end. If not, the next `judge` tries it again.
    is_final: bool,
}

impl Row<'_> {
    pub(super) fn description(&self, words: &Words) -> Description {
        let Job { submission, student, stored, .. } = self.job;
        let mut description = if let Some(report) = &self.report {
            let score = if student.is_some() { report.score() } else { None };
            Description { score, ..Description::new(report, submission.file.as_deref(), words) }
        } else {
            let stored_description = stored.as_ref().and_then(|stored| stored.description(words));
            stored_description.cloned().unwrap_or_default()
        };
        description.file.clone_from(&submission.file);
        description.student.clone_from(student);
        description
    }

    pub(super) fn to_grade(&self) -> Grade {
        let Some(report) = &self.report else { return Grade::Unchanged };
        let source = self.job.submission.entrant.source();
        let mut stored = class::StoredGrade::new(report, source, |words| self.description(words));
        for (index, finding) in report.findings().iter().enumerate() {
            let input = &finding.example.trial.test.input;
            // A page offers an input that it cannot show as a download.
            if !fits_in_report(input) {
                let files = Files::from([("failure.in".to_owned(), input.clone())]);
                let no_prefix = "";
                let zipped = zip(no_prefix, &files).expect("a vector accepts every write");
                stored.add_download(index, &zipped);
            }
        }
        // Without a digest, the stored grade matches no later job, which is then judged again.
        if self.is_final {
            stored.digest.clone_from(&self.job.digest);
        }
        Grade::New(Box::new(stored))
    }
}

/// Grades the jobs on every core. After Ctrl-C, those that are left are not judged.
pub(super) fn run_all<'a>(jobs: &'a mut [Job], grading: Grading) -> Vec<Row<'a>> {
    let progress = JobProgress { bar: progress::bar(jobs.len()), running: Mutex::default() };
    progress.bar.set_message(words_for_stderr().progress_starting().to_string());
    let waiting = jobs.iter_mut().filter(|job| job.stored.is_none());
    let options = grading.request.resolve(grading.problem.limits, None).build_options();
    Source::precompile(waiting.filter_map(|job| job.submission.entrant.source_mut()), options);

    let waiting_count = jobs.iter().filter(|job| job.stored.is_none()).count();
    let unstarted = AtomicUsize::new(waiting_count);
    in_parallel(cores(), jobs.iter(), |job| {
        progress.start(job.name());
        let mut grading = grading;
        if grading.all_tests && job.stored.is_none() {
            // When fewer jobs are left than cores, each runs several of its tests at once. That
            // happens at the end of a class, and when only one student is judged again.
            let jobs_left = unstarted.fetch_sub(1, Ordering::Relaxed);
            grading.threads = (cores() / jobs_left).max(1);
        }
        let row = job.run(grading, |_| ());
        progress.finish(job.name());
        row
    })
}

/// A bar that counts the finished jobs, and names those that are running.
struct JobProgress<'a> {
    bar: ProgressBar,
    running: Mutex<BTreeSet<&'a str>>,
}

impl<'a> JobProgress<'a> {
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
        let message =
            words_for_stderr().progress_judged(self.bar.position(), count, short_list(running));
        self.bar.set_message(message.to_string());
    }
}
