//! `TOOL stress`: finds an input that the user's program fails on, and proves its mistake.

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
use kit_problem::Problem;
use kit_render::Account;
use kit_render::report::print_verdict;
use kit_runner::{NoBuild, NoRun, Source};
use kit_tester::{Entrant, Outcome, Plan, Progress, Report, Verdict, stress};
use kit_words::Words;
use kit_words::escape::path_name;

use crate::console::{Console, print_findings, print_json};
use crate::given::read_test;
use crate::language::{for_files, for_stderr, for_stdout, help};
use crate::limits::RuleArgs;
use crate::messages::{ignore_closed_pipe, tell, warn};
use crate::usage::seconds;
use crate::{INTERRUPTED, progress};

const CANNOT_RUN: u8 = 2;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(required_unless_present = "command", conflicts_with = "command", help = help(Words::help_source))]
    #[arg(value_parser = PathBufValueParser::new().try_map(supported))]
    source: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 1, help = help(Words::help_stress_seed))]
    seed: u64,
    #[arg(long, value_name = "N", help = help(Words::help_stress_cases))]
    cases: Option<NonZeroUsize>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = help(Words::help_time))]
    time: Option<Duration>,
    #[command(flatten)]
    rules: RuleArgs,
    #[arg(long, value_name = "FILE", help = help(Words::help_stress_input))]
    input: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = help(Words::help_save))]
    save: Option<PathBuf>,
    #[arg(long, help = help(Words::help_stress_json))]
    json: bool,
    #[arg(last = true, help = help(Words::help_command))]
    command: Vec<OsString>,
}

fn supported(path: PathBuf) -> Result<PathBuf, String> {
    match Source::is_supported(&path) {
        true => Ok(path),
        false => Err(for_stderr().unknown_language(Source::languages()).to_string()),
    }
}

pub(crate) fn run(problem: &'static Problem, args: &Args) -> Result<ExitCode> {
    let report = test(problem, args)?;
    let file = args.source.as_deref().map(path_name);
    let account = |words| Account::new(&report, file.as_deref(), words);
    let saved = save::save_if_needed(&report, &account(for_stdout()), args);
    let on_stderr = account(for_stderr());
    if args.json {
        ignore_closed_pipe(print_json(&account(for_files())))?;
    } else if let Outcome::NotRun(cause, _) = &report.outcome {
        let out = &mut anstream::stderr();
        let _ = print_verdict(&on_stderr, for_stderr(), out).and_then(|()| {
            kit_render::report::print_findings(&report, &on_stderr, 0, for_stderr(), out)
        });
        if let (NoBuild::NoRun(NoRun::CannotStart { .. }), Some(program)) =
            (cause, args.command.first())
        {
            hint::for_program(program.as_ref(), for_stderr()).into_iter().for_each(tell);
        }
    } else {
        ignore_closed_pipe(print(&report, &account(for_stdout()), saved.as_ref(), args))?;
    }
    if !args.json {
        on_stderr.warnings.iter().for_each(warn);
    }
    if let Some(path) = args
        .source
        .as_deref()
        .filter(|path| args.rules.noip && !has_contest_name(path, problem.name))
    {
        warn(for_stderr().rename_before_handing_in(path_name(path), problem.name));
    }
    Ok(match report.outcome {
        Outcome::Passed if report.tally.interrupted => INTERRUPTED.into(),
        Outcome::Passed => ExitCode::SUCCESS,
        Outcome::Failed(_) => ExitCode::FAILURE,
        Outcome::NotRun(..) => CANNOT_RUN.into(),
    })
}

/// Whether a source is named as NOIP's rules demand.
pub(crate) fn has_contest_name(path: &Path, tool: &str) -> bool {
    let is_lower_case =
        path.extension().is_some_and(|extension| extension == extension.to_ascii_lowercase());
    path.file_stem().is_some_and(|stem| stem == tool) && is_lower_case && Source::is_supported(path)
}

fn test(problem: &'static Problem, args: &Args) -> Result<Report> {
    let plan = match &args.input {
        Some(path) => {
            let (clean, own) = read_test(problem, path)?;
            Plan::Given([clean].into_iter().chain(own).map(Arc::new).collect())
        }
        None => Plan::Generated {
            seed: args.seed,
            time: args.time,
            cases: args.cases.map_or(usize::MAX, usize::from),
        },
    };
    let entrant = match &args.source {
        Some(path) => Entrant::Source(Source::read(path)),
        None => Entrant::Command(args.command.clone()),
    };
    // If this fails, saving will fail too, and report it.
    let _ = args.save.as_ref().map(std::fs::create_dir_all);
    kit_runner::catch_interrupts()?;
    let (bar, words) = (progress::bar(100), for_stderr());
    bar.set_message(words.progress_starting().to_string());
    Ok(stress(problem, &entrant, args.rules.request(), plan, &|progress| match progress {
        Progress::Searching(done, passed) => {
            bar.set_position((100.0 * done) as u64);
            bar.set_message(words.cases_passed(passed).to_string());
        }
        Progress::Diagnosing(report) => {
            // If this fails, so does the rest of the report, and that is reported.
            let _ = bar.suspend(|| announce(report, args));
            bar.set_message(words.progress_diagnosing().to_string());
        }
    }))
}

/// Prints the verdict at once. Of a wrong answer to an input that the user has not seen, it says
/// only when it came.
fn announce(report: &Report, args: &Args) -> io::Result<()> {
    let (mut out, words, seed) = (Console::new(), for_stdout(), args.seed.to_string());
    let mut account = Account::new(report, None, words);
    if args.input.is_none()
        && matches!(report.verdict(), Verdict::WrongAnswer | Verdict::WrongFormat)
    {
        let when = if report.tally.passed == 0 {
            words.found_at_once(seed)
        } else {
            words.found_with_seed(report.tally.passed, seed)
        };
        account.main.details = Some(when.to_string());
    }
    if !args.json {
        print_verdict(&account, words, &mut out)?;
    }
    out.flush()
}

fn print(
    report: &Report,
    account: &Account,
    saved: Option<&save::Saved>,
    args: &Args,
) -> io::Result<()> {
    let (mut out, words) = (Console::new(), for_stdout());
    if report.tally.interrupted {
        writeln!(out, "{}", words.interrupted_so_far())?;
    }
    if report.failure().is_none() {
        print_verdict(account, words, &mut out)?;
    }
    print_findings(report, account, &mut out)?;
    if let Some(saved) = saved {
        writeln!(out, "\n{}", words.saved_as(path_name(&saved.input)))?;
        saved
            .page
            .iter()
            .try_for_each(|page| writeln!(out, "{}", words.open_page(path_name(page))))?;
    }
    if let Some(failure) = report.failure() {
        reproduce::print(
            &failure.smallest().test,
            saved.map(|saved| saved.input.as_path()),
            args,
            &mut out,
        )?;
    }
    out.flush()
}
