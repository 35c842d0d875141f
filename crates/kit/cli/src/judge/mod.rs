//! `TOOL judge`: grades one source, or a whole class, on a package's tests.
//!
//! `class` finds what is to be judged, `suite` makes the tests, and `rows` grades. `table` and
//! `spreadsheet` show the run, and `stored` adds it to the results of earlier runs.

mod class;
mod files;
mod rows;
mod spreadsheet;
mod stored;
mod suite;
mod table;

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
use crate::language::{for_files, for_stderr, for_stdout, help};
use crate::limits::RuleArgs;
use crate::messages::{complain, describe, ignore_closed_pipe, warn};
use crate::package::secret_seed;
use class::{Arguments, Entry, Node, Place, Role, Roll, Tasks};
use rows::{Job, Row};
use stored::{Identity, Sheet, Store};
use suite::Origin;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(required = true, value_name = "SOURCE|FOLDER|ZIP", help = help(Words::help_paths))]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "DIR", help = help(Words::help_report))]
    report: Option<PathBuf>,
    #[arg(long, requires = "report", help = help(Words::help_fresh))]
    fresh: bool,
    #[arg(long, value_name = "DIR", help = help(Words::help_class))]
    class: Vec<PathBuf>,
    #[arg(long, value_name = "DIR", help = help(Words::help_student))]
    student: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = help(Words::help_csv))]
    csv: Option<PathBuf>,
    #[arg(long, help = help(Words::help_judge_json))]
    json: bool,
    #[arg(long, value_name = "N", help = help(Words::help_judge_seed))]
    seed: Option<u64>,
    #[arg(long, value_name = "DIR", conflicts_with = "seed", help = help(Words::help_tests))]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "ID", help = help(Words::help_problem))]
    problem: Option<String>,
    #[command(flatten)]
    rules: RuleArgs,
}

/// What a run grades.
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

impl Args {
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

    /// The limits and the rules. What is not given is as in the stored results.
    fn request(&self, problem: &Problem, sheet: &Sheet) -> Request {
        let stored = match stored_grading(problem, sheet) {
            Some(results) => stored::request_of(problem, results),
            // The problems of one contest share its rules, but not their limits.
            None => {
                let rules = Rules::from_noip_flag(sheet.gradings().any(|results| results.noip));
                Request { rules, ..Request::default() }
            }
        };
        self.rules.request().or(stored)
    }

    /// Where the tests come from. A student could learn the answers to a known seed by heart.
    fn origin(&self, stored: Option<&Results>, sources: usize) -> Result<Origin> {
        if let Some(seed) = self.seed {
            return Ok(Origin::Seed(seed));
        }
        if let Some(folder) = &self.tests {
            return Ok(Origin::Folder(folder.clone()));
        }
        match stored {
            Some(Results { seed: Some(seed), .. }) => Ok(Origin::Seed(*seed)),
            Some(Results { tests: Some(folder), .. }) => Ok(Origin::Folder(folder.clone())),
            Some(_) => bail!(for_stderr().stored_tests_unknown()),
            None if sources == 1 && !self.mode().has_scores() => Ok(Origin::Seed(1)),
            None => {
                let seed = secret_seed();
                complain(for_stderr().secret_seed(seed.to_string()));
                Ok(Origin::Seed(seed))
            }
        }
    }
}

fn stored_grading<'a>(problem: &Problem, sheet: &'a Sheet) -> Option<&'a Results> {
    sheet.gradings().find(|results| results.tool == problem.name)
}

pub(crate) fn run(problem: &'static Problem, files: ProblemFiles, args: &Args) -> Result<ExitCode> {
    // Everything that can refuse the run comes before the long work of judging.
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
    let mut roll = Roll::default();
    let entries = if mode.has_scores() {
        roll = find_students(problem, args, &arguments, &sheet)?;
        class::of_students(&roll, &arguments, args, request.rules)?
    } else {
        class::of_sources(&arguments, args)?
    };
    let origin = args.origin(stored_grading(problem, &sheet), entries.len())?;
    let tests = suite::tests(problem, &origin, mode)?;
    let results = stored::without_students(problem, files, request, &origin, &tests)?;
    sheet.follow_students(&roll, Tasks(problem));
    stored::ensure_addable(problem, &sheet, &results, &roll)?;
    if let Some(folder) = &args.report {
        // This shows that the results can be stored.
        Store::open(folder)?;
    }

    warn_unless_confined();
    kit_runner::catch_interrupts()?;
    let all_tests = mode != Mode::Sources;
    let grading = Grading { problem, tests: &tests, request, all_tests, threads: 1 };
    let mut jobs = jobs_of(entries, grading, &sheet, args)?;
    let (rows, printed) = grade_and_print(&mut jobs, grading, args);

    if let Some(path) = &args.csv {
        spreadsheet::write(path, &rows)?;
    }
    let stored = match &args.report {
        Some(folder) => store(folder, problem, results, &roll, &rows),
        None => Ok(()),
    };
    if ensure_not_interrupted().is_err() {
        if let Err(error) = stored {
            complain(describe(&error, for_stderr()));
        }
        return Ok(INTERRUPTED.into());
    }
    stored?;
    ignore_closed_pipe(printed)?;
    let all_accepted = rows.iter().all(|row| row.account(Words::english()).is_accepted());
    Ok(if all_accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn open_arguments(problem: &'static Problem, args: &Args, sheet: &Sheet) -> Result<Arguments> {
    let stored_tests = sheet.gradings().filter_map(|results| results.tests.as_ref());
    let ours = args.report.iter().chain(&args.tests).chain(stored_tests);
    let ours: Vec<_> = ours.map(PathBuf::as_path).collect();
    Arguments::new(&args.paths, &ours, Tasks(problem))
}

fn find_students(
    problem: &'static Problem,
    args: &Args,
    arguments: &Arguments,
    sheet: &Sheet,
) -> Result<Roll> {
    let mut roster = sheet.roster.clone();
    for (paths, role) in [(&args.class, Role::Class), (&args.student, Role::Student)] {
        for path in paths {
            let place = Place::of(path)?;
            ensure!(
                Node::exists(&place, Tasks(problem)),
                for_stderr().no_such_path(path_name(path))
            );
            roster.declare(place, role);
        }
    }
    let stored = args.report.as_ref().map(|_| sheet.places());
    class::read(arguments, &roster, stored.as_ref())
}

fn warn_unless_confined() {
    match Confinement::here() {
        Confinement::Full => {}
        Confinement::Writes => warn(for_stderr().partly_confined()),
        Confinement::None | Confinement::Unusable => warn(for_stderr().not_confined()),
    }
}

/// Names the students, and finds the stored grades that still stand.
fn jobs_of(entries: Vec<Entry>, grading: Grading, sheet: &Sheet, args: &Args) -> Result<Vec<Job>> {
    let tool = grading.problem.name;
    let names = sheet.names_with(tool, entries.iter().filter_map(|entry| entry.student.as_ref()));
    let grading_digest = match args.report {
        Some(_) => Some(stored::grading_digest(grading.request, grading.tests)?),
        None => None,
    };
    // A single file is judged again, because its tests are shown as they run.
    let may_keep = !args.fresh && args.mode() == Mode::Class;
    let mut jobs = Vec::new();
    for entry in entries {
        let digest = grading_digest.map(|grading| entry.digest(grading));
        let place = entry.student.clone();
        let stored = place.as_ref().and_then(|place| sheet.entry(tool, place));
        let stored = stored.filter(|stored| may_keep && stored.digest == digest).cloned();
        let student = place.map(|place| names[&Identity::Place(place)].clone());
        jobs.push(Job { entry, student, digest, stored });
    }
    if args.mode().has_scores() {
        jobs.sort_by(|first, second| alphanumeric_sort::compare_str(first.name(), second.name()));
    }
    Ok(jobs)
}

/// A failure to print is returned beside the rows, which are still stored.
fn grade_and_print<'a>(
    jobs: &'a mut [Job],
    grading: Grading,
    args: &Args,
) -> (Vec<Row<'a>>, io::Result<()>) {
    let is_alone = args.mode().is_one_file() && jobs.len() == 1;
    let rows;
    let printed;
    if args.json {
        rows = rows::run_all(jobs, grading);
        printed = rows.iter().try_for_each(|row| print_json(&row.account(for_files())));
    } else if is_alone {
        rows = vec![table::run_test_by_test(&jobs[0], grading)];
        printed = print(|out| table::print_summary(&rows[0], for_stdout(), out));
        print_warnings(&rows[0], "");
    } else {
        rows = rows::run_all(jobs, grading);
        printed = print(|out| table::print(&rows, for_stdout(), out));
        for row in &rows {
            let start = row.job.entry.file.as_ref().map(|file| format!("{file}: "));
            print_warnings(row, &start.unwrap_or_default());
        }
    }
    (rows, printed)
}

fn print(write: impl FnOnce(&mut Console) -> io::Result<()>) -> io::Result<()> {
    let mut out = Console::new();
    write(&mut out)?;
    out.flush()
}

fn print_warnings(row: &Row, start: &str) {
    for warning in row.account(for_stderr()).warnings {
        warn(format_args!("{start}{warning}"));
    }
}

fn store(
    folder: &Path,
    problem: &'static Problem,
    results: Results,
    roll: &Roll,
    rows: &[Row],
) -> Result<()> {
    let unchanged = rows.iter().filter(|row| row.report.is_none()).count();
    if unchanged > 0 {
        complain(for_stderr().grades_stand(unchanged));
    }
    let grades =
        rows.iter().filter_map(|row| Some((row.job.entry.student.clone()?, row.to_store())));
    stored::update(&Store::open(folder)?, problem, results, roll, grades.collect())
}
