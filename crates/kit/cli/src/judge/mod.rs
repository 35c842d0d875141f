//! `TOOL judge`: grades one source, or a whole class, on a package's tests.
//!
//! `class` finds what is to be judged, `suite` makes the tests, and `rows` grades. `table` and
//! `spreadsheet` show the grades, and `stored` adds them to the results of earlier commands.
//!
//! A *contest* has students and scores, and is asked for with `--noip` or `--report`. Otherwise
//! there are only sources and verdicts. A *grading* is a choice of tests, limits and rules: only
//! the scores of one grading can be compared. The *sheet* is what `--report` has stored so far, and
//! the *roll* is the students that this command's arguments stand for.

mod class;
mod files;
mod rows;
mod spreadsheet;
mod stored;
mod suite;
mod table;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use kit_export::ProblemFiles;
use kit_problem::Problem;
use kit_render::class::Results;
use kit_runner::{Confinement, Rules, Source, ensure_not_interrupted};
use kit_tester::{Grading, Request};
use kit_words::Words;
use kit_words::escape::path_name;

use crate::INTERRUPTED;
use crate::console::{Console, print_json};
use crate::language::{help, words_for_files, words_for_stderr, words_for_stdout};
use crate::limits::RuleArgs;
use crate::messages::{describe, ignore_closed_pipe, notify, warn};
use crate::package::secret_seed;
use class::{Arguments, NameCheck, Node, Place, ProblemNames, Role, Roll, Submission};
use rows::{Job, Row};
use stored::{Identity, Sheet, Store};
use suite::Origin;

/// The seed for one source outside a contest, so that its author can repeat the tests.
const PRACTICE_SEED: u64 = 1;

#[derive(clap::Args)]
pub(crate) struct JudgeArgs {
    #[arg(required = true, value_name = "SOURCE|FOLDER|ZIP", help = help(Words::help_judge_paths))]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "DIR", help = help(Words::help_judge_report))]
    report: Option<PathBuf>,
    #[arg(long, requires = "report", help = help(Words::help_judge_fresh))]
    fresh: bool,
    #[arg(long, value_name = "DIR", help = help(Words::help_judge_class))]
    class: Vec<PathBuf>,
    #[arg(long, value_name = "DIR", help = help(Words::help_judge_student))]
    student: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = help(Words::help_judge_csv))]
    csv: Option<PathBuf>,
    #[arg(long, help = help(Words::help_judge_json))]
    json: bool,
    #[arg(long, value_name = "N", help = help(Words::help_judge_seed))]
    seed: Option<u64>,
    #[arg(long, value_name = "DIR", conflicts_with = "seed", help = help(Words::help_judge_tests))]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "ID", help = help(Words::help_judge_problem))]
    problem: Option<String>,
    #[command(flatten)]
    rules: RuleArgs,
}

/// What the command grades.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// One source, test by test.
    OneSource,
    /// Many sources, each up to its first failure.
    Sources,
    /// One source of a contest, test by test.
    OneStudent,
    /// The students of a contest.
    Class,
}

impl Mode {
    /// Whether there are students and scores, and not only sources and verdicts.
    fn has_scores(self) -> bool {
        matches!(self, Self::OneStudent | Self::Class)
    }

    fn is_one_file(self) -> bool {
        matches!(self, Self::OneSource | Self::OneStudent)
    }
}

impl JudgeArgs {
    fn mode(&self) -> Mode {
        let is_contest = self.rules.rules() == Rules::Noip || self.report.is_some();
        let is_one_file =
            matches!(&self.paths[..], [only] if only.is_file() && Source::is_supported(only));
        match (is_contest, is_one_file) {
            (false, true) => Mode::OneSource,
            (false, false) => Mode::Sources,
            (true, true) => Mode::OneStudent,
            (true, false) => Mode::Class,
        }
    }

    /// The limits and the rules. An option that is not given has its value from the stored results.
    fn request(&self, problem: &Problem, sheet: &Sheet) -> Request {
        let stored = if let Some(results) = sheet.grading_of(problem.name) {
            stored::request_of(problem, results)
        } else {
            // The problems of one contest share its rules, but not their limits.
            let is_noip = sheet.gradings().any(|results| results.noip);
            Request { rules: Rules::from_noip_flag(is_noip), ..Request::default() }
        };
        self.rules.request().or(stored)
    }

    fn name_check(&self, rules: Rules) -> NameCheck {
        if rules != Rules::Noip {
            NameCheck::Off
        } else if self.mode() == Mode::OneStudent && self.report.is_none() {
            NameCheck::EverySource
        } else {
            NameCheck::InStudentFolders
        }
    }

    /// Where the tests come from. A new grading of students, or of several sources, gets a secret
    /// seed, because a student could learn the answers to a known one by heart.
    fn origin(&self, stored: Option<&Results>, source_count: usize) -> Result<Origin> {
        if let Some(seed) = self.seed {
            return Ok(Origin::Seed(seed));
        }
        if let Some(folder) = &self.tests {
            return Ok(Origin::Folder(folder.clone()));
        }
        match stored {
            Some(Results { seed: Some(seed), .. }) => Ok(Origin::Seed(*seed)),
            Some(Results { tests: Some(folder), .. }) => Ok(Origin::Folder(folder.clone())),
            Some(_) => bail!(words_for_stderr().stored_tests_unknown()),
            None if source_count == 1 && !self.mode().has_scores() => {
                Ok(Origin::Seed(PRACTICE_SEED))
            }
            None => {
                let seed = secret_seed();
                notify(words_for_stderr().secret_seed(seed.to_string()));
                Ok(Origin::Seed(seed))
            }
        }
    }
}

pub(crate) fn run(
    problem: &'static Problem,
    files: ProblemFiles,
    args: &JudgeArgs,
) -> Result<ExitCode> {
    // Everything that can refuse the command comes before the long work of judging.
    let mode = args.mode();
    if let Some(path) = &args.csv {
        spreadsheet::ensure_writable(path)?;
    }
    let mut sheet = match &args.report {
        Some(folder) => Store::peek(folder)?,
        None => Sheet::default(),
    };
    let request = args.request(problem, &sheet);
    let arguments = open_arguments(problem, args, &sheet)?;
    let hydro_problem = args.problem.as_deref();
    let mut roll = Roll::default();
    let submissions = if mode.has_scores() {
        roll = find_students(problem, args, &arguments, &sheet)?;
        class::of_students(&roll, &arguments, hydro_problem, args.name_check(request.rules))?
    } else {
        class::of_sources(&arguments, hydro_problem)?
    };
    let origin = args.origin(sheet.grading_of(problem.name), submissions.len())?;
    let tests = suite::tests(problem, &origin, mode)?;
    let results = stored::empty_results(problem, files, request, &origin, &tests)?;
    sheet.follow_students(&roll, ProblemNames(problem));
    stored::ensure_addable(problem, &sheet, &results, &roll)?;
    if let Some(folder) = &args.report {
        // The store is opened only to fail now if the folder cannot be written.
        Store::open(folder)?;
    }

    warn_unless_confined();
    kit_runner::catch_interrupts()?;
    let all_tests = mode != Mode::Sources;
    let grading = Grading { problem, tests: &tests, request, all_tests, threads: 1 };
    let mut jobs = jobs_of(submissions, grading, &sheet, args)?;
    let (rows, print_result) = grade_and_print(&mut jobs, grading, args);

    if let Some(path) = &args.csv {
        spreadsheet::write(path, &rows)?;
    }
    let store_result = match &args.report {
        Some(folder) => store_grades(folder, problem, results, &roll, &rows),
        None => Ok(()),
    };
    if ensure_not_interrupted().is_err() {
        if let Err(error) = store_result {
            notify(describe(&error, words_for_stderr()));
        }
        return Ok(INTERRUPTED.into());
    }
    store_result?;
    ignore_closed_pipe(print_result)?;
    // Any language would do, as only the verdict is used.
    let all_accepted = rows.iter().all(|row| row.description(Words::english()).is_accepted());
    Ok(if all_accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Opens the paths to judge. The folders of the results and of the tests are never students.
fn open_arguments(problem: &'static Problem, args: &JudgeArgs, sheet: &Sheet) -> Result<Arguments> {
    let stored_tests = sheet.gradings().filter_map(|results| results.tests.as_ref());
    let ignored: Vec<_> = args.report.iter().chain(&args.tests).chain(stored_tests).collect();
    Arguments::new(&args.paths, &ignored, ProblemNames(problem))
}

fn find_students(
    problem: &'static Problem,
    args: &JudgeArgs,
    arguments: &Arguments,
    sheet: &Sheet,
) -> Result<Roll> {
    let mut roster = sheet.roster.clone();
    for path in &args.class {
        roster.declare(existing_place(problem, path)?, Role::Class);
    }
    for path in &args.student {
        roster.declare(existing_place(problem, path)?, Role::Student);
    }
    let stored_students = if args.report.is_some() { Some(sheet.places()) } else { None };
    class::read(arguments, &roster, stored_students.as_ref())
}

/// The place of a `path`, which may lead into a zip file.
fn existing_place(problem: &'static Problem, path: &Path) -> Result<Place> {
    let place = Place::of(path)?;
    ensure!(
        Node::exists(&place, ProblemNames(problem)),
        words_for_stderr().no_such_path(path_name(path))
    );
    Ok(place)
}

fn warn_unless_confined() {
    match Confinement::here() {
        Confinement::Full => {}
        Confinement::Writes => warn(words_for_stderr().partly_confined()),
        Confinement::None | Confinement::Unusable => warn(words_for_stderr().not_confined()),
    }
}

/// Makes a job of each submission. It gets the student's name on the sheet, and the stored grade if
/// nothing that could change the grade has changed.
fn jobs_of(
    submissions: Vec<Submission>,
    grading: Grading,
    sheet: &Sheet,
    args: &JudgeArgs,
) -> Result<Vec<Job>> {
    let tool = grading.problem.name;
    let places = submissions.iter().filter_map(|submission| submission.student.as_ref());
    let names = sheet.names_with(tool, places);
    let grading_digest = match args.report {
        Some(_) => Some(stored::grading_digest(grading.request, grading.tests)?),
        None => None,
    };
    // A single file is judged again, because its tests are shown as they run.
    let may_keep = !args.fresh && args.mode() == Mode::Class;
    let mut jobs = Vec::new();
    for submission in submissions {
        let digest = grading_digest.map(|grading_digest| submission.digest(grading_digest));
        let mut student = None;
        let mut stored = None;
        if let Some(place) = &submission.student {
            student = Some(names[&Identity::Place(place.clone())].clone());
            if may_keep {
                stored = sheet.grade(tool, place).filter(|old| old.digest == digest).cloned();
            }
        }
        jobs.push(Job { submission, student, digest, stored });
    }
    if args.mode().has_scores() {
        jobs.sort_by(|first, second| alphanumeric_sort::compare_str(first.name(), second.name()));
    }
    Ok(jobs)
}

/// Grades the jobs, and prints their rows. A failure to print is returned beside the rows, because
/// they must still be stored.
fn grade_and_print<'a>(
    jobs: &'a mut [Job],
    grading: Grading,
    args: &JudgeArgs,
) -> (Vec<Row<'a>>, io::Result<()>) {
    if args.json {
        let rows = rows::run_all(jobs, grading);
        let print_result = print_json_lines(&rows);
        return (rows, print_result);
    }
    if args.mode().is_one_file() && jobs.len() == 1 {
        let row = table::run_test_by_test(&jobs[0], grading);
        let print_result =
            print_on_console(|out| table::print_summary(&row, words_for_stdout(), out));
        for warning in row.description(words_for_stderr()).warnings {
            warn(warning);
        }
        return (vec![row], print_result);
    }
    let rows = rows::run_all(jobs, grading);
    let print_result = print_on_console(|out| table::print(&rows, words_for_stdout(), out));
    print_warnings_by_file(&rows);
    (rows, print_result)
}

fn print_json_lines(rows: &[Row]) -> io::Result<()> {
    for row in rows {
        print_json(&row.description(words_for_files()))?;
    }
    Ok(())
}

fn print_on_console(print: impl FnOnce(&mut Console) -> io::Result<()>) -> io::Result<()> {
    let mut out = Console::new();
    print(&mut out)?;
    out.flush()
}

fn print_warnings_by_file(rows: &[Row]) {
    for row in rows {
        for warning in row.description(words_for_stderr()).warnings {
            match &row.job.submission.file {
                Some(file) => warn(format_args!("{file}: {warning}")),
                None => warn(warning),
            }
        }
    }
}

fn store_grades(
    folder: &Path,
    problem: &'static Problem,
    results: Results,
    roll: &Roll,
    rows: &[Row],
) -> Result<()> {
    let unchanged = rows.iter().filter(|row| row.report.is_none()).count();
    if unchanged > 0 {
        notify(words_for_stderr().unchanged_grades_kept(unchanged));
    }
    let mut grades = BTreeMap::new();
    for row in rows {
        if let Some(place) = &row.job.submission.student {
            grades.insert(place.clone(), row.to_grade());
        }
    }
    stored::update(&Store::open(folder)?, problem, results, roll, grades)
}
