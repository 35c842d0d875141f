//! `TOOL stress`: finds an input that the user's program fails on, and makes it small.

mod hint;
mod print;
mod save;

use std::ffi::OsString;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PathBufValueParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kit_core::generate::input_of;
use kit_core::words::{counted, escaped, path_name};
use kit_core::{Case, Encoding, Mode, Reader, Text};
use kit_export::ProblemFiles;
use kit_runner::{NoBuild, NoRun, Source};
use kit_tester::{
    JudgeLimits, Plan, Submission, Testable, Tester, compile_error_hint, diagnose, report, search,
    try_input,
};

use crate::input::open_bytes;
use crate::limits::{LimitArgs, seconds};
use crate::validate::validate;
use crate::{INTERRUPTED, tell, warn};

/// Shrinking gets `--time` again, but no more than this.
const MOST_SHRINK_TIME: Duration = Duration::from_secs(15);

const CANNOT_RUN: u8 = 2;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Your solution: a C, C++, Python, Java, Rust or Pascal file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    #[arg(value_parser = PathBufValueParser::new().try_map(supported))]
    source: Option<PathBuf>,
    /// Another seed gives other cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Stop after this many cases, if --time has not run out first
    #[arg(long, value_name = "N")]
    cases: Option<NonZeroUsize>,
    /// Stop searching after this time
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
    #[command(flatten)]
    limits: LimitArgs,
    /// Run and shrink this input instead of generated ones; - is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Write the failing input, both outputs, your standard error and a web page to this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Instead of a source: a program and its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
}

fn supported(path: PathBuf) -> Result<PathBuf, String> {
    let advice = "any other program goes last, after `--`, as in `stress --time 5 -- ./solution`";
    let cause = || format!("a source must be {}; {advice}", Source::languages());
    Source::is_supported(&path).then_some(path).ok_or_else(cause)
}

pub(crate) fn run<P: Testable>(args: &Args, files: ProblemFiles) -> Result<ExitCode> {
    test::<P>(args, files).or_else(|error| match error.downcast()? {
        NoRun::CannotStart(cause) => {
            let program = args.source.as_deref().unwrap_or_else(|| args.command[0].as_ref());
            tell(format_args!("{}: cannot start {}: {cause}", P::NAME, path_name(program)));
            if let Some(hint) = hint::for_program(program).filter(|_| args.source.is_none()) {
                tell(format_args!("hint: {hint}"));
            }
            Ok(CANNOT_RUN.into())
        }
        NoRun::Interrupted | NoRun::Cancelled => Ok(INTERRUPTED.into()),
    })
}

fn test<P: Testable>(args: &Args, files: ProblemFiles) -> Result<ExitCode> {
    let (limits, input) =
        (args.limits.resolve::<P>(), args.input.as_deref().map(read_input::<P>).transpose()?);
    // If this fails, saving will fail too, and report it.
    let _ = args.save.as_ref().map(std::fs::create_dir_all);
    kit_runner::catch_interrupts()?;
    let submission = match &args.source {
        Some(path) => compile::<P>(path, limits)?,
        None => Some(Submission::command(args.command.clone())),
    };
    let Some(submission) = submission else { return Ok(CANNOT_RUN.into()) };
    submission.warnings.iter().for_each(warn::<P>);

    let style = ProgressStyle::with_template("{bar:30} {msg}")?;
    let bar = ProgressBar::new(100).with_style(style).with_finish(ProgressFinish::AndClear);
    let mut tester = Tester::<P>::new(&submission, limits);
    let mut summary = match input {
        Some(input) => try_input(&mut tester, input)?,
        None => {
            let plan = Plan {
                seed: args.seed,
                time: args.time,
                cases: args.cases.map_or(usize::MAX, usize::from),
            };
            search(&submission, limits, plan, &|done, passed| {
                bar.set_position((100.0 * done) as u64);
                bar.set_message(counted(passed, "case"));
            })?
        }
    };
    let Some(failure) = summary.failure.take() else {
        bar.finish_and_clear();
        print::pass(&summary, limits).context("cannot write the result")?;
        summary.warnings.iter().for_each(warn::<P>);
        return Ok(if summary.interrupted { INTERRUPTED.into() } else { ExitCode::SUCCESS });
    };
    bar.set_message("found a failure; shrinking it");
    let diagnosis = diagnose(&mut tester, failure, args.time.min(MOST_SHRINK_TIME));
    bar.finish_and_clear();
    match print::failure(args, files, &diagnosis, summary.passed) {
        // A closed pipe is not reported, but it must not turn a failure into exit code 0.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the report")
        }
        _ => Ok(ExitCode::FAILURE),
    }
}

/// The compiled source, or `None` after telling the user why there is none.
fn compile<P: Testable>(path: &Path, limits: JudgeLimits) -> Result<Option<Submission>> {
    let complain = |error: &anyhow::Error| {
        tell(format_args!("{}: cannot read {}: {error}", P::NAME, path_name(path)));
    };
    let Ok(source) = Source::read(path).inspect_err(complain) else { return Ok(None) };
    match Submission::compile(&source, limits, true).map_err(anyhow::Error::downcast) {
        Ok(submission) => return Ok(Some(submission)),
        Err(Ok(NoBuild::NoCompiler(cause))) => {
            tell(format_args!("{}: {}", P::NAME, escaped(&cause)))
        }
        Err(Ok(NoBuild::CompileError(message))) => {
            let _ = report::section(&mut anstream::stderr(), "Compile error", message.as_bytes());
            compile_error_hint(&source).inspect(|hint| tell(format_args!("\nhint: {hint}")));
        }
        Err(Err(error)) => return Err(error),
    }
    Ok(None)
}

/// The bytes of the user's input, after checking that they can be read.
fn read_input<P: Testable>(path: &Path) -> Result<Vec<u8>> {
    /// Keeps a copy of what is read.
    struct Recorder<'a, R>(R, &'a mut Vec<u8>);
    impl<R: Read> Read for Recorder<'_, R> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(buffer).inspect(|&count| self.1.extend_from_slice(&buffer[..count]))
        }
    }

    let (name, source, is_terminal) = open_bytes::<P>(path, &format!("the {}s", P::NOUN))?;
    let (mut bytes, mut maps) = (Vec::new(), Vec::new());
    let text = Text::new(&name, Recorder(source, &mut bytes), Encoding::Utf8OrUtf16);
    let mut reader = Reader::<P::Parser>::new(text, Mode::Lenient)?;
    while let Some(entry) = reader.next_entry()? {
        maps.push(entry.case.into_grid());
    }
    (!is_terminal).then(|| reader.scanner.finish()).transpose()?;
    reader
        .scanner
        .warnings()
        .iter()
        .for_each(|warning| tell(format_args!("{}: {warning}", P::NAME)));
    drop(reader);
    if let Err(violation) =
        validate::<P>(Text::new(&name, &input_of::<P>(&maps)[..], Encoding::Utf8))
    {
        warn::<P>(format_args!("no judge would give this input: {violation}"));
    }
    Ok(bytes)
}
