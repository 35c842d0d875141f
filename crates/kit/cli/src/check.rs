//! `TOOL check`: a checker for three kinds of judge.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use kit_core::Encoding;
use kit_core::check::{Check, Checker, Judgement};
use kit_core::words::{counted, path_name};

use crate::input::{Cases, Input, ensure_one_stdin, is_stdin};
use crate::{progress, tell};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The kind of judge, which decides the arguments and the exit codes
    #[arg(long, value_enum, default_value_t)]
    protocol: Protocol,
    #[command(flatten)]
    _test: TestName,
    /// Write REPORT as testlib's XML; also spelled -appes
    #[arg(long)]
    appes: bool,
    /// The files, in the protocol's order; - is standard input
    #[arg(required = true, value_name = "ARGS")]
    files: Vec<PathBuf>,
}

/// testlib's options that say which test this is. Our verdicts do not depend on that.
#[derive(clap::Args)]
pub(crate) struct TestName {
    /// Ignored; judges give it to testlib programs
    #[arg(long, value_name = "NAME")]
    testset: Option<String>,
    /// Ignored; judges give it to testlib programs
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Protocol {
    #[default]
    #[value(help = "INPUT OUTPUT [ANSWER [REPORT]]; exit 0 right, 1 wrong, 2 wrong empty lines")]
    Testlib,
    /// INPUT ANSWER FEEDBACK_DIR, the output on standard input; exit 42 right, 43 wrong
    Kattis,
    /// INPUT ANSWER OUTPUT; exit 0 right, 1 wrong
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
    fn roles(&self) -> anyhow::Result<Roles<'_>> {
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
            (Protocol::Testlib, _) => bail!("the arguments are INPUT OUTPUT [ANSWER [REPORT]]"),
            (Protocol::Kattis, _) => bail!("the arguments are INPUT ANSWER FEEDBACK_DIR"),
            (Protocol::Hustoj, _) => bail!("the arguments are INPUT ANSWER OUTPUT"),
        };
        let mut read =
            [roles.input, roles.output].into_iter().chain(roles.answer.map(PathBuf::as_path));
        ensure_one_stdin(read.clone())?;
        if let Some(report) = roles.report.as_ref().filter(|report| report.is_file()) {
            let is_read = read.any(|path| {
                path.is_file() && same_file::is_same_file(path, report).unwrap_or(false)
            });
            ensure!(!is_read, "the report would overwrite {}", path_name(report));
        }
        Ok(roles)
    }
}

pub(crate) fn run<P: Check>(args: &Args) -> ExitCode {
    let roles = match args.roles() {
        Ok(roles) => roles,
        Err(error) => return fail(error),
    };
    let (words, code, message) = match judge_files::<P>(&roles, args.protocol) {
        Ok((Judgement::Accepted, cases)) => ("ok", 0, counted(cases, P::NOUN)),
        Ok((Judgement::WrongAnswer { message, .. }, _)) => ("wrong answer", 1, message),
        Ok((Judgement::WrongFormat(message), _)) => ("wrong output format", 2, message),
        Err(error) => ("FAIL", FAIL, format!("{error:#}")),
    };
    let text = if args.appes { xml_report(code, &message) } else { format!("{message}\n") };
    if let Some(report) = &roles.report
        && let Err(error) = fs::write(report, text)
    {
        return fail(format_args!("{}: {error}", path_name(report)));
    }
    tell(format_args!("{words} {message}"));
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

/// The verdict and the number of cases. The judge's own files are read to their ends even if the
/// output is wrong, so that the contestant is never blamed for a fault in them.
fn judge_files<P: Check>(roles: &Roles, protocol: Protocol) -> anyhow::Result<(Judgement, u64)> {
    let mut cases = Cases::<P>::open(roles.input)?;
    let open = |path: &Path, what, encoding| {
        Input::open::<P>(path, what, encoding).map(|input| Checker::new(input.text))
    };
    let mut answer =
        roles.answer.map(|path| open(path, "the answer", Encoding::Utf8OrUtf16)).transpose()?;
    // People also call the default protocol by hand, on a file that PowerShell wrote as UTF-16.
    let encoding =
        if protocol == Protocol::Testlib { Encoding::Utf8OrUtf16 } else { Encoding::Utf8WithMark };
    // As in testlib, an output that was never written is the contestant's fault.
    let written = is_stdin(roles.output) || fs::exists(roles.output).unwrap_or(true);
    let mut output = written.then(|| open(roles.output, "the output", encoding)).transpose()?;

    let (mut problem, mut count) = (P::default(), 0);
    while let Some(entry) = cases.reader.next_entry()? {
        let optimum = progress::watch(&mut problem, &entry, |problem| problem.optimum(&entry.case));
        let optimum = optimum
            .map_err(|refusal| entry.refused(cases.reader.scanner.name(), P::NOUN, refusal))?;
        for checker in answer.iter_mut().chain(&mut output) {
            checker.next_case::<P>(&entry.case, entry.number, &optimum);
        }
        count = entry.number;
    }
    cases.finish()?;

    let answer = answer.map(Checker::finish).transpose().context("the answer file")?;
    if let Some(Judgement::WrongAnswer { message, .. } | Judgement::WrongFormat(message)) = answer {
        bail!("the answer file is wrong: {message}");
    }
    let verdict = match output {
        Some(checker) => checker.finish()?,
        None => {
            Judgement::WrongFormat(format!("there is no output file {}", path_name(roles.output)))
        }
    };
    Ok((verdict, count))
}
