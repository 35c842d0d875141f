//! Tells a user about a failure: what went in, what came out, why it is wrong, how to see it again.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use anyhow::Context;
use kit_core::check::Checker;
use kit_core::words::{counted, escaped, path_name};
use kit_core::{Encoding, Problem, Text, parse_all};
use kit_render::{Draw, Figure, terminal};

use super::Args;
use super::trial::{Failure, Kind};
use crate::show::terminal_width;

/// The most of any one text that is printed.
const MOST_LINES: usize = 50;
const MOST_COLUMNS: usize = 200;
const STDERR_LINES: usize = 10;

const HEADING: Style = Style::new().bold();
const ALARM: Style = AnsiColor::Red.on_default().bold();

pub(super) struct Report<'a> {
    args: &'a Args,
    failure: &'a Failure,
    passed: usize,
    saved_in: Option<PathBuf>,
}

impl<'a> Report<'a> {
    /// Saves the failure if that was asked for, or if its input is too large to print.
    pub(super) fn new<P: Problem>(
        args: &'a Args,
        failure: &'a Failure,
        passed: usize,
    ) -> anyhow::Result<Self> {
        let saved_in = match &args.save {
            None if !is_printable(&failure.input) => {
                Some(tempfile::Builder::new().prefix(&format!("{}-", P::NAME)).tempdir()?.keep())
            }
            given => given.clone(),
        };
        if let Some(folder) = &saved_in {
            for (name, bytes) in [
                ("failure.in", &failure.input),
                ("failure.out", &failure.expected),
                ("failure.got", &failure.run.stdout),
            ] {
                let path = folder.join(name);
                fs::write(&path, bytes).with_context(|| path_name(&path))?;
            }
        }
        Ok(Self { args, failure, passed, saved_in })
    }

    pub(super) fn print<P: Draw>(&self, problem: &mut P, out: &mut impl Write) -> io::Result<()> {
        let Failure { kind, reason, cases, input, expected, run, suspect } = self.failure;
        let title = match kind {
            Kind::WrongAnswer | Kind::Flood => "Wrong answer",
            Kind::WrongFormat => "Wrong output format",
            Kind::Crash => "Crash",
            Kind::Timeout => "Timeout",
        };
        writeln!(out, "{ALARM}{title}:{ALARM:#} {reason}")?;
        if self.args.input.is_none() {
            writeln!(
                out,
                "Found with --seed {} after {}.",
                self.args.seed,
                counted(self.passed, "good case")
            )?;
        }

        if is_printable(input) {
            section(out, "Input", input)?;
            section(out, "Your answer", &run.stdout)?;
            section(out, "A best answer", expected)?;
            let drawn = suspect.unwrap_or(cases.len().saturating_sub(1));
            let theirs = (*kind == Kind::WrongAnswer).then_some(&run.stdout[..]);
            let parsed = parse_all::<P::Parser>(input).map_err(io::Error::other)?;
            draw(problem, &parsed[..parsed.len().min(drawn + 1)], theirs, out)?;
        } else {
            let cells: usize = cases.iter().map(|case| case.size().area()).sum();
            let cases = counted(cases.len(), P::NOUN);
            writeln!(out, "\nThe input is too large to print: {cases}, {cells} cells.")?;
        }
        if !run.stderr.is_empty() {
            let lines: Vec<_> = run.stderr.trim_ascii_end().split(|&byte| byte == b'\n').collect();
            section(
                out,
                "The end of your standard error",
                &lines[lines.len().saturating_sub(STDERR_LINES)..].join(&b'\n'),
            )?;
        }
        if let Some(folder) = &self.saved_in {
            let input = path_name(&folder.join("failure.in"));
            writeln!(out, "\nSaved as {input}, with failure.out (ours) and failure.got (yours).")?;
        }
        writeln!(out, "\n{HEADING}To reproduce:{HEADING:#}\n{}", self.command_line(P::NAME))?;
        out.flush()
    }

    /// A shell command that runs the program on just the failing input.
    fn command_line(&self, tool: &str) -> String {
        let (feed, input) = match &self.saved_in {
            Some(folder) => (String::new(), folder.join("failure.in")),
            None => {
                let one_line =
                    String::from_utf8_lossy(self.failure.input.trim_ascii_end()).replace('\n', " ");
                (format!("echo {} | ", shell_word(one_line.as_ref())), Path::new("-").to_owned())
            }
        };
        let limit = match self.args.time_limit.as_secs_f64() {
            super::DEFAULT_TIME_LIMIT => String::new(),
            seconds => format!(" --time-limit {seconds}"),
        };
        let command: Vec<_> = self.args.command.iter().map(|word| shell_word(word)).collect();
        format!(
            "{feed}{tool} stress --input {}{limit} -- {}",
            shell_word(input.as_os_str()),
            command.join(" ")
        )
    }
}

/// Draws the last of `cases`, if it is small, with the user's answer from `output`.
fn draw<P: Draw>(
    problem: &mut P,
    cases: &[P::Case],
    output: Option<&[u8]>,
    out: &mut impl Write,
) -> io::Result<()> {
    let (Some(case), number) = (cases.last(), cases.len() as u64) else { return Ok(()) };
    let Ok(mut figure) = Figure::new(problem, case, number) else { return Ok(()) };
    let mut checker = Checker::new(Text::new("", output.unwrap_or_default(), Encoding::Utf8));
    let claims = cases.iter().zip(1..).filter_map(|(case, number)| {
        let optimum = problem.optimum(case).ok()?;
        Some((checker.read_claim::<P>(case, number, &optimum), optimum))
    });
    if let Some((claim @ Ok(_), optimum)) = claims.reduce(|_, later| later) {
        figure.compare(problem, case, number, &optimum, claim);
    }
    // The report has given the verdict already.
    figure.verdict = None;
    if terminal::fits(&figure, terminal_width()) {
        writeln!(out)?;
        terminal::print(&figure, terminal_width(), "", out)?;
    }
    Ok(())
}

/// One word as a POSIX shell must be given it, and safe to print.
pub(super) fn shell_word(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    if word.contains(char::is_control) {
        // Only this kind of quotes can spell a control character without holding one.
        let spell = |character: char| match character {
            '\\' | '\'' => format!("\\{character}"),
            _ if character.is_control() => {
                character.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect()
            }
            _ => character.to_string(),
        };
        return format!("$'{}'", word.chars().map(spell).collect::<String>());
    }
    shlex::try_quote(&word).expect("only a NUL cannot be quoted").into_owned()
}

fn is_printable(text: &[u8]) -> bool {
    text.split(|&byte| byte == b'\n')
        .enumerate()
        .all(|(index, line)| index <= MOST_LINES && line.len() <= MOST_COLUMNS)
}

fn section(out: &mut impl Write, heading: &str, text: &[u8]) -> io::Result<()> {
    writeln!(out, "\n{HEADING}{heading}:{HEADING:#}")?;
    let text = String::from_utf8_lossy(text);
    let mut lines = text.trim_end_matches(['\r', '\n']).lines().peekable();
    if lines.peek().is_none() {
        writeln!(out, "(nothing)")?;
    }
    for line in lines.by_ref().take(MOST_LINES) {
        let start: String = line.chars().take(MOST_COLUMNS).collect();
        writeln!(out, "{}{}", escaped(&start), if start.len() < line.len() { "..." } else { "" })?;
    }
    match lines.count() {
        0 => Ok(()),
        more => writeln!(out, "... and {}", counted(more, "more line")),
    }
}
