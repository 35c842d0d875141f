//! `TOOL stress`: finds an input that the user's program fails on, and proves its mistake.
//!
//! `kit_tester` does the testing, and this module prints its report. `save` writes a failure to
//! files, `reproduce` prints the command that repeats it, and `hint` helps with a command that
//! cannot be started.

mod hint;
mod reproduce;
mod save;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use clap::builder::{PathBufValueParser, TypedValueParser};
use indicatif::ProgressBar;
use kit_problem::Problem;
use kit_render::Description;
use kit_render::report::print_verdict;
use kit_runner::{BuildError, Rules, RunError, Source};
use kit_tester::{Entrant, Outcome, Plan, Progress, Report, SearchBounds, stress};
use kit_words::Words;
use kit_words::escape::path_name;

use crate::console::{Console, print_findings, print_json};
use crate::given::read_test;
use crate::language::{help, words_for_files, words_for_stderr, words_for_stdout};
use crate::limits::RuleArgs;
use crate::messages::{eprint_line, ignore_closed_pipe, warn};
use crate::usage::parse_seconds;
use crate::{INTERRUPTED, progress};
use save::Saved;

/// The exit code if the program cannot be compiled or started.
const CANNOT_RUN: u8 = 2;

/// The length of the progress bar, which counts in per cent.
const BAR_LENGTH: usize = 100;

#[derive(clap::Args)]
pub(crate) struct StressArgs {
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    #[arg(help = help(Words::help_stress_source))]
    #[arg(value_parser = PathBufValueParser::new().try_map(supported_source))]
    source: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 1, help = help(Words::help_stress_seed))]
    seed: u64,
    #[arg(long, value_name = "N", help = help(Words::help_stress_cases))]
    cases: Option<NonZeroUsize>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(help = help(Words::help_stress_time))]
    time: Option<Duration>,
    #[command(flatten)]
    rules: RuleArgs,
    #[arg(long, value_name = "FILE", help = help(Words::help_stress_input))]
    input: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = help(Words::help_stress_save))]
    save: Option<PathBuf>,
    #[arg(long, help = help(Words::help_stress_json))]
    json: bool,
    #[arg(last = true, help = help(Words::help_stress_command))]
    command: Vec<OsString>,
}

fn supported_source(path: PathBuf) -> Result<PathBuf, String> {
    if !Source::is_supported(&path) {
        return Err(words_for_stderr().unknown_source_language(Source::languages()).to_string());
    }
    Ok(path)
}

pub(crate) fn run(problem: &'static Problem, args: &StressArgs) -> Result<ExitCode> {
    let report = test_program(problem, args)?;
    let file = args.source.as_deref().map(path_name);
    let description = Description::new(&report, file.as_deref(), words_for_stdout());
    let saved = save::save_if_needed(&report, &description, args);
    if args.json {
        let json_description = Description::new(&report, file.as_deref(), words_for_files());
        ignore_closed_pipe(print_json(&json_description))?;
    } else {
        print_for_reader(&report, &description, saved.as_ref(), args)?;
    }
    if args.rules.rules() == Rules::Noip
        && let Some(path) = &args.source
        && !has_contest_name(path, problem.name)
    {
        warn(words_for_stderr().rename_before_handing_in(path_name(path), problem.name));
    }
    Ok(match report.outcome {
        Outcome::Passed if report.tally.interrupted => INTERRUPTED.into(),
        Outcome::Passed => ExitCode::SUCCESS,
        Outcome::Failed(_) => ExitCode::FAILURE,
        Outcome::NotRun(..) => CANNOT_RUN.into(),
    })
}

fn test_program(problem: &'static Problem, args: &StressArgs) -> Result<Report> {
    let plan = plan_of(problem, args)?;
    let entrant = match &args.source {
        Some(path) => Entrant::Source(Source::read(path)),
        None => Entrant::Command(args.command.clone()),
    };
    if let Some(folder) = &args.save {
        // If this fails, saving will fail too, and report it.
        let _ = std::fs::create_dir_all(folder);
    }
    kit_runner::catch_interrupts()?;
    let bar = progress::bar(BAR_LENGTH);
    bar.set_message(words_for_stderr().progress_starting().to_string());
    let request = args.rules.request();
    Ok(stress(problem, &entrant, request, plan, &|progress| show_progress(&bar, progress)))
}

fn plan_of(problem: &'static Problem, args: &StressArgs) -> Result<Plan> {
    let Some(path) = &args.input else {
        let cases = args.cases.map_or(usize::MAX, usize::from);
        return Ok(Plan::Generated(SearchBounds { seed: args.seed, time: args.time, cases }));
    };
    let given = read_test(problem, path)?;
    let mut tests = vec![Arc::new(given.clean)];
    if let Some(as_typed) = given.as_typed {
        tests.push(Arc::new(as_typed));
    }
    Ok(Plan::Given { tests, time: args.time })
}

fn show_progress(bar: &ProgressBar, progress: Progress) {
    let words = words_for_stderr();
    match progress {
        Progress::Searching { done, passed } => {
            bar.set_position((BAR_LENGTH as f64 * done) as u64);
            bar.set_message(words.cases_passed(passed).to_string());
        }
        Progress::Diagnosing => bar.set_message(words.progress_diagnosing().to_string()),
    }
}

/// Prints the report as text, and then its warnings.
fn print_for_reader(
    report: &Report,
    description: &Description,
    saved: Option<&Saved>,
    args: &StressArgs,
) -> Result<()> {
    if let Outcome::NotRun(cause, _) = &report.outcome {
        // If this fails, there is no other place to report it.
        let _ = print_not_run(report, cause, args);
    } else {
        ignore_closed_pipe(print_report(report, description, saved, args))?;
    }
    for warning in &report.warnings {
        warn(warning(words_for_stderr()));
    }
    Ok(())
}

/// Says on standard error why the program could not be tested.
fn print_not_run(report: &Report, cause: &BuildError, args: &StressArgs) -> io::Result<()> {
    let words = words_for_stderr();
    let description = Description::new(report, None, words);
    let out = &mut anstream::stderr();
    print_verdict(&description, words, out)?;
    // A program that never ran has no failing map to draw.
    let width_for_maps = 0;
    kit_render::report::print_findings(report, &description, width_for_maps, words, out)?;
    if let BuildError::RunError(RunError::CannotStart { .. }) = cause
        && let Some(program) = args.command.first()
        && let Some(hint) = hint::for_program(program.as_ref(), words)
    {
        eprint_line(hint);
    }
    Ok(())
}

fn print_report(
    report: &Report,
    description: &Description,
    saved: Option<&Saved>,
    args: &StressArgs,
) -> io::Result<()> {
    let mut out = Console::new();
    let words = words_for_stdout();
    if report.tally.interrupted {
        writeln!(out, "{}", words.interrupted_so_far())?;
    }
    print_verdict(description, words, &mut out)?;
    print_findings(report, description, &mut out)?;
    if let Some(saved) = saved {
        writeln!(out, "\n{}", words.saved_as(path_name(&saved.input)))?;
        if let Some(page) = &saved.page {
            writeln!(out, "{}", words.open_page(path_name(page)))?;
        }
    }
    if let Some(failure) = report.failure() {
        let saved_input = saved.map(|saved| saved.input.as_path());
        reproduce::print(&failure.smallest_trial().test, saved_input, args, &mut out)?;
    }
    out.flush()
}

/// Whether a source is named as NOIP's rules demand: exactly `tool`, with a known extension in
/// lower case.
pub(crate) fn has_contest_name(path: &Path, tool: &str) -> bool {
    let is_lower_case =
        path.extension().is_some_and(|extension| extension == extension.to_ascii_lowercase());
    path.file_stem().is_some_and(|stem| stem == tool) && is_lower_case && Source::is_supported(path)
}
