//! `TOOL stress`: finds an input on which the user's program fails, and makes it small.

mod hint;
mod report;
mod schedule;
mod trial;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use gridsearch::Grid;
use kit_core::generate::{Generate, input_of};
use kit_core::words::{counted, path_name};
use kit_core::{Case, Encoding, Text};
use kit_render::Draw;
use kit_runner::{NoRun, Program};

use crate::input::Cases;
use crate::tell;
use crate::validate::validate;
use report::Report;
use schedule::Schedule;
use trial::{Failure, Outcome, Tester};

const DEFAULT_TIME_LIMIT: f64 = 2.0;

/// The progress bar's length, in its own units.
const WHOLE_BAR: u64 = 1000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Another seed gives other cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Stop after this many cases, if --time has not run out first
    #[arg(long, value_name = "N")]
    cases: Option<NonZeroUsize>,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
    /// How long one run of your program may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// Run, and shrink, this input instead of generated ones; - is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Write failure.in, failure.out (ours) and failure.got (yours) here
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Your program and its arguments. It reads standard input and writes standard output
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

pub(crate) fn run<P: Generate + Draw>(args: &Args) -> anyhow::Result<ExitCode> {
    test::<P>(args).or_else(|error| match error.downcast()? {
        NoRun::Interrupted => Ok(ExitCode::from(130)),
        NoRun::CannotStart(error) => {
            let program = Path::new(&args.command[0]);
            let hint = hint::for_program(program)
                .map(|hint| format!("\nhint: {hint}"))
                .unwrap_or_default();
            tell(format_args!("{}: cannot start {}: {error}{hint}", P::NAME, path_name(program)));
            Ok(ExitCode::from(2))
        }
    })
}

fn test<P: Generate + Draw>(args: &Args) -> anyhow::Result<ExitCode> {
    let given = args.input.as_deref().map(read_cases::<P>).transpose()?;
    if let Some(folder) = &args.save {
        fs::create_dir_all(folder).with_context(|| path_name(folder))?;
    }
    kit_runner::catch_interrupts()?;
    let program = Program { words: args.command.clone() };
    let mut tester = Tester { problem: P::default(), program, time_limit: args.time_limit };
    let style = ProgressStyle::with_template("{bar:30} {msg}")?;
    let progress =
        ProgressBar::new(WHOLE_BAR).with_style(style).with_finish(ProgressFinish::AndClear);

    let (passed, failure) = match given {
        None => search(args, &mut tester, &progress)?,
        Some(cases) => match (cases.len(), tester.try_on(cases)?) {
            (count, Outcome::Passed(_)) => (count, None),
            (_, Outcome::Failed(failure)) => (0, Some(failure)),
        },
    };
    let Some(failure) = failure else {
        progress.finish_and_clear();
        writeln!(io::stdout(), "{passed} cases passed").context("cannot write the result")?;
        return Ok(ExitCode::SUCCESS);
    };

    progress.set_message("found a failure; shrinking it");
    let failure = tester.shrink(failure);
    progress.finish_and_clear();
    match Report::new::<P>(args, &failure, passed)?
        .print(&mut tester.problem, &mut anstream::stdout().lock())
    {
        // A closed pipe is quiet, but must not turn a failure into exit 0.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the report")
        }
        _ => Ok(ExitCode::FAILURE),
    }
}

/// Tries generated cases. Returns how many passed, and the failure that ended it, if one did.
fn search<P: Generate + Draw>(
    args: &Args,
    tester: &mut Tester<P>,
    progress: &ProgressBar,
) -> anyhow::Result<(usize, Option<Box<Failure>>)> {
    let mut schedule = Schedule::new::<P>(args.seed, args.time_limit);
    let (start, most) = (Instant::now(), args.cases.map_or(usize::MAX, usize::from));
    let mut passed = 0;
    loop {
        let cases = schedule.next_run::<P>(most - passed);
        let count = cases.len();
        match tester.try_on_batch(cases)? {
            Outcome::Passed(elapsed) => schedule.passed(elapsed),
            Outcome::Failed(failure) => return Ok((passed, Some(failure))),
        }
        passed += count;
        if passed == most || start.elapsed() >= args.time {
            return Ok((passed, None));
        }
        let done = start.elapsed().div_duration_f64(args.time).max(passed as f64 / most as f64);
        progress.set_position((done * WHOLE_BAR as f64) as u64);
        progress.set_message(counted(passed, "case"));
    }
}

/// Reads a user's file in any form. The program will get it in the statement's.
fn read_cases<P: Generate + Draw>(path: &Path) -> anyhow::Result<Vec<Grid>> {
    let (mut cases, mut maps) = (Cases::<P>::open(path)?, Vec::new());
    while let Some(entry) = cases.reader.next_entry()? {
        maps.push(entry.case.into_grid());
    }
    cases.finish().map(|()| cases.print_warnings())?;
    let (name, clean) = (cases.reader.scanner.name(), input_of::<P>(&maps));
    if let Err(violation) = validate::<P>(Text::new(name, &clean[..], Encoding::Utf8)) {
        tell(format_args!("{}: warning: no judge would give this input: {violation}", P::NAME));
    }
    Ok(maps)
}
