//! `TOOL check`: a checker, as three kinds of judge call one.

mod judge;
mod lines;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};

use crate::Problem;
use crate::input::Input;
use crate::read::Reader;
use crate::words::{counted, path_name, tell};
pub use judge::Fault;
pub(crate) use judge::{Judge, Verdict};
pub use lines::Lines;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Whose arguments and exit codes to use
    #[arg(long, value_enum, default_value_t)]
    protocol: Protocol,
    /// The files, in the protocol's order; - is standard input
    #[arg(required = true, value_name = "ARGS")]
    files: Vec<PathBuf>,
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

/// The fault is the judge's: its input, its answer, or the way it called us.
const FAIL: u8 = 3;

/// The part that each file plays.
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
        Input::ensure_one_stdin(
            [roles.input, roles.output].into_iter().chain(roles.answer.map(PathBuf::as_path)),
        )?;
        Ok(roles)
    }
}

pub(crate) fn run<P: Problem>(args: &Args) -> ExitCode {
    let roles = match args.roles() {
        Ok(roles) => roles,
        Err(error) => return fail(error),
    };
    let (words, code, message) = match judge_files::<P>(&roles) {
        Ok((Verdict::Accepted, cases)) => ("ok", 0, counted(cases, P::FORMAT.noun)),
        Ok((Verdict::Wrong { message, .. }, _)) => ("wrong answer", 1, message),
        Ok((Verdict::Misspaced(message), _)) => ("wrong output format", 2, message),
        Err(error) => ("FAIL", FAIL, format!("{error:#}")),
    };
    if let Some(report) = &roles.report
        && let Err(error) = fs::write(report, format!("{message}\n"))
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

/// Reports a fault of the judge's, in a way that no protocol takes for acceptance.
pub(crate) fn fail(cause: impl std::fmt::Display) -> ExitCode {
    tell(format_args!("FAIL {cause}"));
    ExitCode::from(FAIL)
}

/// The verdict and the number of cases. The judge's own files are read to their ends whatever the
/// output holds, so that a fault in them is never put down to the contestant.
fn judge_files<P: Problem>(roles: &Roles) -> anyhow::Result<(Verdict, u64)> {
    let mut reader = Reader::new(Input::open(roles.input)?, P::FORMAT);
    let mut answer = roles.answer.map(|path| Input::open(path).map(Judge::new)).transpose()?;
    // As in testlib, an output that was never written is the contestant's fault.
    let written = roles.output == Path::new("-") || fs::exists(roles.output).unwrap_or(true);
    let mut output = written.then(|| Input::open(roles.output).map(Judge::new)).transpose()?;

    let (mut problem, mut cases) = (P::default(), 0);
    while let Some(entry) = reader.next()? {
        let optimum = problem.optimum(&entry.case);
        let optimum = optimum.map_err(|refusal| reader.origin().refused(&entry, refusal))?;
        for judge in answer.iter_mut().chain(&mut output) {
            judge.next_case::<P>(&entry.case, entry.number, &optimum);
        }
        cases = entry.number;
    }
    reader.finish()?;

    let answer = answer.map(Judge::finish).transpose().context("the answer file")?;
    if let Some(Verdict::Wrong { message, .. } | Verdict::Misspaced(message)) = answer {
        bail!("the answer file is wrong: {message}");
    }
    let verdict = match output {
        Some(judge) => judge.finish()?,
        None => Verdict::Misspaced(format!("there is no output file {}", path_name(roles.output))),
    };
    Ok((verdict, cases))
}
