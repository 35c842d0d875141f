//! `TOOL judge`: grades one source, or a whole class, on a package's tests.

mod entries;
mod files;
mod hydro;
mod listing;
mod results;
mod spreadsheet;
mod students;
mod suite;
mod table;
mod views;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;

use anyhow::{Result, bail};
use kit_export::ProblemFiles;
use kit_problem::Problem;
use kit_render::Account;
use kit_render::class::{self, Results};
use kit_runner::{Confinement, Rules, Source, ensure_not_interrupted};
use kit_tester::{Grading, Report, Request, Verdict, cores, grade, in_parallel};
use kit_words::Words;

use crate::console::{Console, print_json};
use crate::language::{for_files, for_stderr, for_stdout, help};
use crate::limits::RuleArgs;
use crate::messages::{complain, describe, ignore_closed_pipe, short_list, warn};
use crate::package::secret_seed;
use crate::{INTERRUPTED, progress};
use entries::{Class, Entry};
use results::{Store, ensure_addable, request_of, results_without_students};
use suite::Origin;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(required = true, value_name = "SOURCE|FOLDER|ZIP", help = help(Words::help_paths))]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "DIR", help = help(Words::help_report))]
    report: Option<PathBuf>,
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

impl Args {
    /// Whether there are students and scores, and not only sources and verdicts.
    fn is_contest(&self) -> bool {
        self.rules.rules() == Rules::Noip || self.report.is_some()
    }

    fn is_one_file(&self) -> bool {
        matches!(&self.paths[..], [only] if only.is_file() && Source::is_supported(only))
    }

    /// Where the tests come from. A student could learn the answers to a known seed by heart.
    fn origin(&self, stored: Option<&Results>, sources: usize) -> Result<Origin> {
        Ok(match (self.seed, &self.tests, stored) {
            (Some(seed), ..) | (_, None, Some(&Results { seed: Some(seed), .. })) => {
                Origin::Seed(seed)
            }
            (_, Some(folder), _) | (_, _, Some(Results { tests: Some(folder), .. })) => {
                Origin::Folder(folder.clone())
            }
            (_, _, Some(_)) => bail!(for_stderr().stored_tests_unknown()),
            _ if sources == 1 && !self.is_contest() => Origin::Seed(1),
            _ => {
                let seed = secret_seed();
                complain(for_stderr().secret_seed(seed.to_string()));
                Origin::Seed(seed)
            }
        })
    }
}

/// One entry with its report.
struct Graded<'a> {
    entry: &'a Entry,
    report: Report,
}

impl Graded<'_> {
    fn account(&self, words: &Words) -> Account {
        let Entry { file, student, .. } = self.entry;
        let score = student.as_ref().and(self.report.score());
        Account {
            student: student.clone(),
            score,
            ..Account::new(&self.report, file.as_deref(), words)
        }
    }

    fn to_store(&self) -> (String, class::Entry) {
        let entry = class::Entry::new(
            &self.report,
            self.entry.entrant.source(),
            self.entry.room.clone(),
            |words| self.account(words),
        );
        (self.entry.student.clone().unwrap_or_default(), entry)
    }
}

pub(crate) fn run(problem: &'static Problem, files: ProblemFiles, args: &Args) -> Result<ExitCode> {
    // What cannot be saved is found before the long work of judging.
    args.csv.iter().try_for_each(|path| spreadsheet::ensure_writable(path))?;
    let open = |folder| Store::open(folder, problem);
    let all_stored =
        args.report.as_deref().map_or(Ok(Vec::new()), |folder| open(folder)?.load())?;
    let stored = all_stored.iter().find(|results| results.tool == problem.name);
    // The problems of one contest share its rules, but not their limits.
    let shared = Request {
        rules: Rules::from_noip_flag(all_stored.iter().any(|it| it.noip)),
        ..Request::default()
    };
    let request = args.rules.request().or(stored.map_or(shared, |it| request_of(problem, it)));
    let known = all_stored.iter().flat_map(|it| it.students.keys()).map(String::as_str).collect();
    let (mut entries, _unpacked) =
        entries::collect(problem, &Class { args, noip: request.rules == Rules::Noip, known })?;
    let origin = args.origin(stored, entries.len())?;
    let tests = suite::tests(problem, &origin, !args.is_contest())?;
    let mut results = results_without_students(problem, files, request, &origin, &tests)?;
    stored.map_or(Ok(()), |stored| ensure_addable(problem, stored, &results, &entries))?;
    match Confinement::here() {
        Confinement::Full => {}
        Confinement::Writes => warn(for_stderr().partly_confined()),
        Confinement::None | Confinement::Unusable => warn(for_stderr().not_confined()),
    }
    kit_runner::catch_interrupts()?;

    let is_alone = entries.len() == 1 && args.is_one_file();
    let grading =
        Grading { problem, tests: &tests, request, all_tests: is_alone || args.is_contest() };
    let (graded, printed) = if is_alone && !args.json {
        table::judge_alone(&entries[0], grading)
    } else {
        let graded = judge_all(&mut entries, grading);
        let printed = print_all(&graded, args);
        (graded, printed)
    };
    if !args.json {
        print_warnings(&graded, is_alone);
    }
    args.csv.iter().try_for_each(|path| spreadsheet::write(path, &graded))?;
    let stored = args.report.as_deref().map_or(Ok(()), |folder| {
        results.students = graded.iter().map(Graded::to_store).collect();
        open(folder)?.add(results)
    });
    if ensure_not_interrupted().is_err() {
        stored.unwrap_or_else(|error| complain(describe(&error, for_stderr())));
        return Ok(INTERRUPTED.into());
    }
    stored?;
    ignore_closed_pipe(printed)?;
    Ok(u8::from(graded.iter().any(|it| it.report.verdict() != Verdict::Accepted)).into())
}

/// Grades the entries on every core. After Ctrl-C, those that are left are not judged.
fn judge_all<'a>(entries: &'a mut [Entry], grading: Grading) -> Vec<Graded<'a>> {
    let (bar, count) = (progress::bar(entries.len()), entries.len());
    bar.set_message(for_stderr().progress_starting().to_string());
    let sources = entries.iter_mut().filter_map(|entry| entry.entrant.source_mut());
    Source::precompile(
        sources,
        grading.request.resolve(grading.problem.limits, None).build_options(),
    );

    let busy = Mutex::new(BTreeSet::new());
    in_parallel(cores(), entries.iter(), |entry| {
        let name = entry.student.as_ref().or(entry.file.as_ref());
        let show = |is_busy: bool| {
            let mut busy = busy.lock().expect("no worker panicked");
            let _ = if is_busy { busy.insert(name) } else { busy.remove(&name) };
            let names = short_list(busy.iter().copied().flatten());
            bar.set_message(for_stderr().progress_judged(bar.position(), count, names).to_string());
        };
        show(true);
        let report = grade(&entry.entrant, entry.breach.clone(), grading, |_| ());
        bar.inc(1);
        show(false);
        Graded { entry, report }
    })
}

fn print_all(graded: &[Graded], args: &Args) -> io::Result<()> {
    if args.json {
        return graded.iter().try_for_each(|it| print_json(&it.account(for_files())));
    }
    let mut out = Console::new();
    table::print(graded, for_stdout(), &mut out)?;
    out.flush()
}

fn print_warnings(graded: &[Graded], is_alone: bool) {
    for Account { file, warnings, .. } in graded.iter().map(|it| it.account(for_stderr())) {
        let start = file.filter(|_| !is_alone).map(|file| format!("{file}: ")).unwrap_or_default();
        warnings.iter().for_each(|warning| warn(format_args!("{start}{warning}")));
    }
}
