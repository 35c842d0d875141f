//! `TOOL check`: checks a contestant's output, with the arguments and the exit codes that testlib,
//! Kattis or HUSTOJ expects.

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
use crate::language::{help, words_for_files, words_for_stderr};
use crate::messages::{describe, eprint_line};
use crate::output::is_same_file;
use crate::progress;

/// The exit codes of Kattis's protocol, for a checker and for a validator.
pub(crate) const KATTIS_ACCEPTED: u8 = 42;
pub(crate) const KATTIS_REJECTED: u8 = 43;

#[derive(clap::Args)]
pub(crate) struct CheckArgs {
    #[arg(long, value_enum, default_value_t, help = help(Words::help_check_protocol))]
    protocol: CheckerProtocol,
    #[arg(long, value_name = "NAME", help = help(Words::help_ignored))]
    testset: Option<String>,
    #[arg(long, value_name = "NAME", help = help(Words::help_ignored))]
    group: Option<String>,
    #[arg(long, help = help(Words::help_check_appes))]
    appes: bool,
    #[arg(required = true, value_name = "ARGS", help = help(Words::help_check_files))]
    files: Vec<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum CheckerProtocol {
    #[default]
    #[value(help = help(Words::help_check_testlib))]
    Testlib,
    #[value(help = help(Words::help_check_kattis))]
    Kattis,
    #[value(help = help(Words::help_check_hustoj))]
    Hustoj,
}

impl CheckerProtocol {
    fn usage(self) -> &'static str {
        match self {
            Self::Testlib => "INPUT OUTPUT [ANSWER [REPORT]]",
            Self::Kattis => "INPUT ANSWER FEEDBACK_DIR",
            Self::Hustoj => "INPUT ANSWER OUTPUT",
        }
    }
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
    fn exit_code(self, protocol: CheckerProtocol) -> ExitCode {
        let code = match (protocol, self) {
            (CheckerProtocol::Kattis, Self::Accepted) => KATTIS_ACCEPTED,
            (CheckerProtocol::Kattis, Self::WrongAnswer | Self::WrongFormat) => KATTIS_REJECTED,
            (CheckerProtocol::Hustoj, Self::WrongFormat) => Self::WrongAnswer as u8,
            _ => self as u8,
        };
        ExitCode::from(code)
    }

    /// How testlib's message starts.
    fn message_prefix(self) -> &'static str {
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

pub(crate) fn run(problem: &'static Problem, args: &CheckArgs) -> ExitCode {
    let files = match CheckFiles::of(args) {
        Ok(files) => files,
        Err(error) => return fail(error),
    };
    let (verdict, message) = match judge_files(problem, &files, args.protocol) {
        Ok(judgement) => judgement,
        Err(error) => (Verdict::Fail, sentence(move |words| describe(&error, words).into())),
    };
    if let Some(report) = &files.report {
        let message = message(words_for_files());
        let text = if args.appes { xml_report(verdict, &message) } else { format!("{message}\n") };
        if let Err(error) = fs::write(report, text) {
            return fail(format!(
                "{}: {}",
                path_name(report),
                words_for_stderr().system_error(&error)
            ));
        }
    }
    eprint_line(format_args!("{} {}", verdict.message_prefix(), message(words_for_stderr())));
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
    eprint_line(format_args!("FAIL {cause}"));
    Verdict::Fail.exit_code(CheckerProtocol::Testlib)
}

/// The files on the command line, by the role that the protocol gives them.
struct CheckFiles<'a> {
    input: &'a Path,
    /// The contestant's output.
    output: &'a Path,
    /// The judge's own output, which is checked too.
    answer: Option<&'a Path>,
    /// Where the message is written for the judge.
    report: Option<PathBuf>,
}

impl<'a> CheckFiles<'a> {
    fn of(args: &'a CheckArgs) -> Result<Self> {
        let files = match (args.protocol, &args.files[..]) {
            (CheckerProtocol::Testlib, [input, output, optional @ ..]) if optional.len() <= 2 => {
                let answer = optional.first().map(PathBuf::as_path);
                let report = optional.get(1).cloned();
                Self { input, output, answer, report }
            }
            // Any flags that follow are meant for the judge's default checker.
            (CheckerProtocol::Kattis, [input, answer, folder, ..]) => {
                let report = Some(folder.join("judgemessage.txt"));
                Self { input, output: Path::new("-"), answer: Some(answer), report }
            }
            (CheckerProtocol::Hustoj, [input, answer, output]) => {
                Self { input, output, answer: Some(answer), report: None }
            }
            (protocol, _) => bail!(words_for_stderr().wrong_check_arguments(protocol.usage())),
        };
        files.ensure_no_conflict()?;
        Ok(files)
    }

    /// Fails if two files are standard input, or if the report would overwrite a file that is read.
    fn ensure_no_conflict(&self) -> Result<()> {
        let mut read_paths = vec![self.input, self.output];
        if let Some(answer) = self.answer {
            read_paths.push(answer);
        }
        ensure_one_stdin(&read_paths)?;
        if let Some(report) = &self.report
            && report.is_file()
        {
            let is_read =
                read_paths.iter().any(|path| path.is_file() && is_same_file(path, report));
            ensure!(!is_read, words_for_stderr().report_would_overwrite(path_name(report)));
        }
        Ok(())
    }
}

/// Checks the output, and returns the verdict with its message. The judge's input and answer are
/// checked to their ends even if the output is wrong early on, so that the contestant is never
/// blamed for a fault in those two.
fn judge_files(
    problem: &'static Problem,
    files: &CheckFiles,
    protocol: CheckerProtocol,
) -> Result<(Verdict, Sentence)> {
    let mut cases = input::open_cases(problem, files.input, Mode::Lenient)?;
    let mut answer = match files.answer {
        Some(path) => Some(input::open(path, Words::the_answer)?.text(Encoding::Utf8OrUtf16)),
        None => None,
    };
    let mut output = open_output(files.output, protocol)?;

    let mut answer_checker = answer.as_mut().map(|text| Checker::new(problem, text));
    let mut output_checker = output.as_mut().map(|text| Checker::new(problem, text));
    let mut solver = (problem.solver)();
    let mut case_count = 0;
    while let Some(numbered) = problem.next_case(&mut cases.reader)? {
        let best = progress::solve_watched(problem, &mut *solver, &numbered, cases.reader.name())?;
        for checker in answer_checker.iter_mut().chain(&mut output_checker) {
            if !checker.is_decided() {
                checker.next_case(&numbered.case, numbered.number, &best);
            }
        }
        case_count = numbered.number;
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
        let path = path_name(files.output);
        return Ok((Verdict::WrongFormat, sentence(move |words| words.no_output_file(&path))));
    }
    if let Some(rejection) = output_rejection {
        let verdict =
            if rejection.is_format() { Verdict::WrongFormat } else { Verdict::WrongAnswer };
        return Ok((verdict, sentence(move |words| rejection.say(words))));
    }
    let noun = problem.noun;
    Ok((Verdict::Accepted, sentence(move |words| words.count_of(case_count, &*noun(words)))))
}

/// The contestant's output, unless it was never written.
fn open_output(path: &Path, protocol: CheckerProtocol) -> Result<Option<Text<'static>>> {
    if !is_standard_stream(path) && matches!(fs::exists(path), Ok(false)) {
        return Ok(None);
    }
    // People also run the default protocol by hand, on a file that PowerShell wrote as UTF-16. Only
    // judges use the other two, so there UTF-16 is not accepted.
    let encoding = match protocol {
        CheckerProtocol::Testlib => Encoding::Utf8OrUtf16,
        CheckerProtocol::Kattis | CheckerProtocol::Hustoj => Encoding::Utf8WithMark,
    };
    Ok(Some(input::open(path, Words::the_output)?.text(encoding)))
}
