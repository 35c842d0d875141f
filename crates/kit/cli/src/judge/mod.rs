//! `TOOL judge`: grades one source, or a whole class, on a package's tests.

mod collect;
mod row;
mod spreadsheet;
mod table;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kit_core::words::{counted, escaped};
use kit_export::ProblemFiles;
use kit_runner::{NoRun, Source};
use kit_tester::{Effort, Grade, JudgeLimits, Testable, Verdict, grade, report};

use crate::console::{Console, terminal_width};
use crate::limits::LimitArgs;
use crate::{INTERRUPTED, explain, is_closed_pipe};
use collect::{Entry, Tests};
use row::Row;

const FOR_ONE: Effort = Effort { all_tests: true, shrink_time: Duration::from_secs(5) };
const FOR_MANY: Effort = Effort { all_tests: false, shrink_time: Duration::from_secs(1) };

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Source files, or folders of them
    #[arg(required = true, value_name = "SOURCE|FOLDER")]
    paths: Vec<PathBuf>,
    /// Also write the results as a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Use the tests of the package with this seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Use the .in files in this folder instead
    #[arg(long, value_name = "DIR", conflicts_with = "seed")]
    tests: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run<P: Testable>(args: &Args, files: ProblemFiles) -> Result<ExitCode> {
    args.csv.as_deref().map(spreadsheet::ensure_replaceable).transpose()?;
    let mut entries = collect::sources::<P>(&args.paths)?;
    let tests = collect::tests::<P>(args.tests.as_deref(), files, args.seed)?;
    let limits = args.limits.resolve::<P>();
    kit_runner::catch_interrupts()?;
    let graded = match &entries[..] {
        [entry] if args.paths[0].is_file() => judge_one(entry, &tests, limits, files),
        _ => judge_many(&mut entries, &tests, limits, files),
    };
    let (rows, printed) = match graded {
        Err(error) if matches!(error.downcast_ref(), Some(NoRun::Interrupted)) => {
            return Ok(INTERRUPTED.into());
        }
        graded => graded?,
    };
    args.csv.as_deref().map(|path| spreadsheet::write(path, &rows)).transpose()?;
    // A closed pipe is not reported, but it must not hide a rejection.
    printed
        .context("cannot write the results")
        .or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })?;
    Ok(ExitCode::from(u8::from(!rows.iter().all(Row::is_accepted))))
}

/// The results, and whether they could be printed.
type Graded = (Vec<Row>, io::Result<()>);

fn grade_entry<P: Testable>(
    entry: &Entry,
    tests: &Tests<P>,
    limits: JudgeLimits,
    effort: Effort,
    each: impl FnMut(usize, Option<Verdict>, kit_runner::Usage),
) -> Result<Grade<P>> {
    match &entry.source {
        Ok(source) => Grade::or_not_judged(grade(source, &tests.tests, limits, effort, each)),
        Err(error) => Ok(Grade::not_judged(&error.to_string())),
    }
}

fn judge_one<P: Testable>(
    entry: &Entry,
    tests: &Tests<P>,
    limits: JudgeLimits,
    files: ProblemFiles,
) -> Result<Graded> {
    let (mut out, mut passed) = (Console::new(), 0);
    let width = tests.names.iter().map(|name| table::width(name)).max().unwrap_or(0);
    let grade = grade_entry(entry, tests, limits, FOR_ONE, |index, verdict, usage| {
        passed += usize::from(verdict.is_none());
        let (name, code) = (table::padded(&tests.names[index], width), Verdict::code(verdict));
        let _ = writeln!(
            out,
            "{name}  {code:3} {:6.2} s {:5} MB",
            usage.time.as_secs_f64(),
            usage.megabytes()
        );
        let _ = out.flush();
    })?;
    let mut print = || {
        let count =
            format!("{}: {passed} of {} passed", grade.code(), counted(tests.names.len(), "test"));
        match &grade {
            Grade::Accepted(_) => writeln!(out, "\n{count}"),
            Grade::Rejected { diagnosis, test, .. } => {
                writeln!(out, "\n{count}\n")?;
                let origin = format!("Shrunk from test {}.", tests.names[*test]);
                let read_more = diagnosis
                    .mistake
                    .and_then(|mistake| explain::pointer::<P>(files, mistake.name));
                report::print(
                    diagnosis,
                    Some(&origin),
                    read_more.as_deref(),
                    terminal_width(),
                    &mut out,
                )
            }
            Grade::CompileError { message, hint } => {
                report::section(&mut out, "CE: compile error", message.as_bytes())?;
                hint.iter().try_for_each(|hint| writeln!(out, "\nhint: {}", escaped(hint)))
            }
        }
    };
    let printed = print().and_then(|()| out.flush());
    Ok((vec![Row::new(&entry.name, &grade, &tests.names, files)], printed))
}

fn judge_many<P: Testable>(
    entries: &mut [Entry],
    tests: &Tests<P>,
    limits: JudgeLimits,
    files: ProblemFiles,
) -> Result<Graded> {
    let style = ProgressStyle::with_template("{bar:30} {pos} of {len} judged")?;
    let bar = ProgressBar::new(entries.len() as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    Source::precompile(entries.iter_mut().filter_map(|entry| entry.source.as_mut().ok()));
    let (entries, next) = (&*entries, AtomicUsize::new(0));
    let work = || -> Result<Vec<(usize, Row)>> {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let judge = |index: usize| {
            let grade = grade_entry(&entries[index], tests, limits, FOR_MANY, |_, _, _| ())?;
            bar.inc(1);
            Ok((index, Row::new(&entries[index].name, &grade, &tests.names, files)))
        };
        indices.take_while(|&index| index < entries.len()).map(judge).collect()
    };
    let mut rows = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().expect("no worker panicked"))
            .collect::<Result<Vec<_>>>()
    })?
    .concat();
    bar.finish_and_clear();
    rows.sort_by_key(|&(index, _)| index);
    let rows: Vec<_> = rows.into_iter().map(|(_, row)| row).collect();
    let mut out = Console::new();
    let printed = table::print(&rows, &mut out).and_then(|()| out.flush());
    Ok((rows, printed))
}
