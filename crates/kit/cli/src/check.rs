//! `TOOL check`: a checker for three kinds of judge.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use gridcli::is_standard_stream;
use gridinput::{Encoding, Mode, Text};
use kit_problem::Problem;
use kit_problem::check::Checker;
use kit_words::escape::path_name;
use kit_words::{Sentence, Words, sentence};

use crate::input::{self, ensure_one_stdin, ensure_readable};
use crate::language::{for_files, for_stderr, help};
use crate::messages::{describe, tell};
use crate::output::is_same_file;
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

/// What a checker can say. The numbers are testlib's exit codes.
#[derive(Clone, Copy)]
enum Verdict {
    Accepted = 0,
    WrongAnswer = 1,
    WrongFormat = 2,
    /// There is a fault in the judge's input, answer or arguments.
    Fail = 3,
}

impl Verdict {
    fn exit_code(self, protocol: Protocol) -> ExitCode {
        ExitCode::from(match (protocol, self) {
            (Protocol::Kattis, Self::Accepted) => 42,
            (Protocol::Kattis, Self::WrongAnswer | Self::WrongFormat) => 43,
            (Protocol::Hustoj, Self::WrongFormat) => Self::WrongAnswer as u8,
            _ => self as u8,
        })
    }

    /// How testlib's message starts.
    fn first_words(self) -> &'static str {
        match self {
            Self::Accepted => "ok",
            Self::WrongAnswer => "wrong answer",
            Self::WrongFormat => "wrong output format",
            Self::Fail => "FAIL",
        }
    }

    fn xml_name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::WrongFormat => "presentation-error",
            Self::Fail => "fail",
        }
    }
}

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
        let mut read = vec![roles.input, roles.output];
        read.extend(roles.answer.map(PathBuf::as_path));
        ensure_one_stdin(read.iter().copied())?;
        if let Some(report) = roles.report.as_ref().filter(|report| report.is_file()) {
            let is_read = read.iter().any(|path| path.is_file() && is_same_file(path, report));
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
    let (verdict, message) = match judge_files(problem, &roles, args.protocol) {
        Ok(judgement) => judgement,
        Err(error) => (Verdict::Fail, sentence(move |words| describe(&error, words).into())),
    };
    if let Some(report) = &roles.report {
        let message = message(for_files());
        let text = if args.appes { xml_report(verdict, &message) } else { format!("{message}\n") };
        if let Err(error) = fs::write(report, text) {
            return fail(format!("{}: {}", path_name(report), for_stderr().system_error(&error)));
        }
    }
    tell(format_args!("{} {}", verdict.first_words(), message(for_stderr())));
    verdict.exit_code(args.protocol)
}

fn xml_report(verdict: Verdict, message: &str) -> String {
    let outcome = verdict.xml_name();
    let message = quick_xml::escape::escape(message);
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"{outcome}\">{message}</result>\n"
    )
}

/// Reports a fault in the judge's files or arguments, with an exit code that never means accepted.
pub(crate) fn fail(cause: impl std::fmt::Display) -> ExitCode {
    tell(format_args!("FAIL {cause}"));
    Verdict::Fail.exit_code(Protocol::Testlib)
}

/// The verdict, and the message. The judge's own files are read to their ends even if the
/// output is wrong, so that the contestant is never blamed for a fault in them.
fn judge_files(
    problem: &'static Problem,
    roles: &Roles,
    protocol: Protocol,
) -> Result<(Verdict, Sentence)> {
    let mut cases = input::open_cases(problem, roles.input, Mode::Lenient)?;
    let mut answer = match roles.answer {
        Some(path) => Some(input::open(path, Words::the_answer)?.text(Encoding::Utf8OrUtf16)),
        None => None,
    };
    let mut output = open_output(roles.output, protocol)?;

    let mut answer_checker = answer.as_mut().map(|text| Checker::new(problem, text));
    let mut output_checker = output.as_mut().map(|text| Checker::new(problem, text));
    let mut solver = (problem.solver)();
    let mut count = 0;
    while let Some(entry) = problem.next_entry(&mut cases.reader)? {
        let best = progress::best(problem, &mut *solver, &entry, cases.reader.name())?;
        for checker in answer_checker.iter_mut().chain(&mut output_checker) {
            if !checker.is_decided() {
                checker.next_case(&entry.case, entry.number, &best);
            }
        }
        count = entry.number;
    }
    cases.finish()?;
    let answer_rejection = answer_checker.and_then(Checker::finish);
    let output_rejection = output_checker.and_then(Checker::finish);
    for text in answer.iter().chain(&output) {
        ensure_readable(text)?;
    }

    if let Some(rejection) = answer_rejection {
        let message = sentence(move |words| words.answer_file_is_wrong(&*rejection.say(words)));
        return Ok((Verdict::Fail, message));
    }
    // As in testlib, an output that was never written is the contestant's fault.
    if output.is_none() {
        let path = path_name(roles.output);
        return Ok((Verdict::WrongFormat, sentence(move |words| words.no_output_file(&path))));
    }
    if let Some(rejection) = output_rejection {
        let verdict =
            if rejection.is_format() { Verdict::WrongFormat } else { Verdict::WrongAnswer };
        return Ok((verdict, sentence(move |words| rejection.say(words))));
    }
    let noun = problem.noun;
    Ok((Verdict::Accepted, sentence(move |words| words.count_of(count, &*noun(words)))))
}

/// The contestant's output, unless it was never written.
fn open_output(path: &Path, protocol: Protocol) -> Result<Option<Text<'static>>> {
    if !is_standard_stream(path) && matches!(fs::exists(path), Ok(false)) {
        return Ok(None);
    }
    // People also call the default protocol by hand, on a file that PowerShell wrote as UTF-16.
    let encoding = match protocol {
        Protocol::Testlib => Encoding::Utf8OrUtf16,
        Protocol::Kattis | Protocol::Hustoj => Encoding::Utf8WithMark,
    };
    Ok(Some(input::open(path, Words::the_output)?.text(encoding)))
}
