//! `TOOL check`: a checker for three kinds of judge.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use gridcli::is_standard_stream;
use gridinput::{Encoding, Mode};
use kit_problem::Problem;
use kit_problem::check::Checker;
use kit_words::escape::path_name;
use kit_words::{Sentence, Words, sentence};

use crate::input::{self, ensure_one_stdin, ensure_readable};
use crate::language::{for_files, for_stderr, help};
use crate::messages::{describe, tell};
use crate::progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_enum, default_value_t, help = help(Words::help_check_protocol))]
    protocol: Protocol,
    #[arg(long, value_name = "NAME", help = help(Words::help_ignored))]
    testset: Option<String>,
    #[arg(long, value_name = "NAME", help = help(Words::help_ignored))]
    group: Option<String>,
    #[arg(long, help = help(Words::help_appes))]
    appes: bool,
    #[arg(required = true, value_name = "ARGS", help = help(Words::help_check_files))]
    files: Vec<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Protocol {
    #[default]
    #[value(help = help(Words::help_check_testlib))]
    Testlib,
    #[value(help = help(Words::help_check_kattis))]
    Kattis,
    #[value(help = help(Words::help_check_hustoj))]
    Hustoj,
}

/// The exit code for a fault in the judge's input, answer or arguments.
const FAIL: u8 = 3;

/// The role of each file.
struct Roles<'a> {
    input: &'a Path,
    output: &'a Path,
    answer: Option<&'a PathBuf>,
    report: Option<PathBuf>,
}

impl Args {
    fn roles(&self) -> Result<Roles<'_>> {
        let roles = match (self.protocol, &self.files[..]) {
            (Protocol::Testlib, [input, output, rest @ ..]) if rest.len() <= 2 => {
                Roles { input, output, answer: rest.first(), report: rest.get(1).cloned() }
            }
            // Any flags that follow are meant for the judge's default checker.
            (Protocol::Kattis, [input, answer, folder, ..]) => {
                let report = Some(folder.join("judgemessage.txt"));
                Roles { input, output: Path::new("-"), answer: Some(answer), report }
            }
            (Protocol::Hustoj, [input, answer, output]) => {
                Roles { input, output, answer: Some(answer), report: None }
            }
            (Protocol::Testlib, _) => {
                bail!(for_stderr().the_arguments_are("INPUT OUTPUT [ANSWER [REPORT]]"))
            }
            (Protocol::Kattis, _) => {
                bail!(for_stderr().the_arguments_are("INPUT ANSWER FEEDBACK_DIR"))
            }
            (Protocol::Hustoj, _) => bail!(for_stderr().the_arguments_are("INPUT ANSWER OUTPUT")),
        };
        let mut read =
            [roles.input, roles.output].into_iter().chain(roles.answer.map(PathBuf::as_path));
        ensure_one_stdin(read.clone())?;
        if let Some(report) = roles.report.as_ref().filter(|report| report.is_file()) {
            let is_read = read.any(|path| {
                path.is_file() && same_file::is_same_file(path, report).unwrap_or(false)
            });
            ensure!(!is_read, for_stderr().report_would_overwrite(path_name(report)));
        }
        Ok(roles)
    }
}

pub(crate) fn run(problem: &'static Problem, args: &Args) -> ExitCode {
    let roles = match args.roles() {
        Ok(roles) => roles,
        Err(error) => return fail(error),
    };
    let (code, message) = judge_files(problem, &roles, args.protocol)
        .unwrap_or_else(|error| (FAIL, sentence(move |words| describe(&error, words).into())));
    if let Some(report) = &roles.report {
        let message = message(for_files());
        let text = if args.appes { xml_report(code, &message) } else { format!("{message}\n") };
        if let Err(error) = fs::write(report, text) {
            return fail(format_args!(
                "{}: {}",
                path_name(report),
                for_stderr().system_error(&error)
            ));
        }
    }
    let start = ["ok", "wrong answer", "wrong output format", "FAIL"][usize::from(code)];
    tell(format_args!("{start} {}", message(for_stderr())));
    ExitCode::from(match (args.protocol, code) {
        (Protocol::Kattis, 0) => 42,
        (Protocol::Kattis, 1 | 2) => 43,
        (Protocol::Hustoj, 2) => 1,
        _ => code,
    })
}

fn xml_report(code: u8, message: &str) -> String {
    let outcome = ["accepted", "wrong-answer", "presentation-error", "fail"][usize::from(code)];
    let message = quick_xml::escape::escape(message);
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"{outcome}\">{message}</result>\n"
    )
}

/// Reports a fault in the judge's files or arguments, with an exit code that never means accepted.
pub(crate) fn fail(cause: impl std::fmt::Display) -> ExitCode {
    tell(format_args!("FAIL {cause}"));
    ExitCode::from(FAIL)
}

/// testlib's exit code, and the message. The judge's own files are read to their ends even if the
/// output is wrong, so that the contestant is never blamed for a fault in them.
fn judge_files(
    problem: &'static Problem,
    roles: &Roles,
    protocol: Protocol,
) -> Result<(u8, Sentence)> {
    let mut cases = input::open_cases(problem, roles.input, Mode::Lenient)?;
    let open =
        |path: &Path, what, encoding| input::open(path, what).map(|input| input.text(encoding));
    let mut answer = roles
        .answer
        .map(|path| open(path, Words::the_answer, Encoding::Utf8OrUtf16))
        .transpose()?;
    // People also call the default protocol by hand, on a file that PowerShell wrote as UTF-16.
    let encoding =
        if protocol == Protocol::Testlib { Encoding::Utf8OrUtf16 } else { Encoding::Utf8WithMark };
    // As in testlib, an output that was never written is the contestant's fault.
    let written = is_standard_stream(roles.output) || fs::exists(roles.output).unwrap_or(true);
    let mut output =
        written.then(|| open(roles.output, Words::the_output, encoding)).transpose()?;

    let mut checkers = [&mut answer, &mut output]
        .map(|text| text.as_mut().map(|text| Checker::new(problem, text)));
    let (mut solver, mut count) = ((problem.solver)(), 0);
    while let Some(entry) = problem.next_entry(&mut cases.reader)? {
        let best = progress::best(problem, &mut *solver, &entry, cases.reader.name())?;
        for checker in checkers.iter_mut().flatten().filter(|checker| !checker.is_decided()) {
            checker.next_case(&entry.case, entry.number, &best);
        }
        count = entry.number;
    }
    cases.finish()?;
    let [of_answer, of_output] = checkers.map(|checker| checker.map(Checker::finish));
    answer.iter().chain(&output).try_for_each(ensure_readable)?;

    let (noun, path) = (problem.noun, path_name(roles.output));
    Ok(match (of_answer, of_output) {
        (Some(Some(rejection)), _) => {
            (FAIL, sentence(move |words| words.answer_file_is_wrong(&*rejection.say(words))))
        }
        (_, Some(None)) => (0, sentence(move |words| words.count_of(count, &*noun(words)))),
        (_, Some(Some(rejection))) => {
            (1 + u8::from(rejection.is_format()), sentence(move |words| rejection.say(words)))
        }
        (_, None) => (2, sentence(move |words| words.no_output_file(&path))),
    })
}
