//! Tells a user about a failure: the verdict, the likely mistake, the input and both outputs.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use gridsearch::Size;
use kit_core::words::{counted, escaped};
use kit_core::{Case, Language};
use kit_render::page::Page;
use kit_render::{Figure, terminal};

use crate::{Diagnosis, Failure, Testable, Verdict};

/// The most of one text that is printed.
const MOST_LINES: usize = 50;
const MOST_COLUMNS: usize = 200;
const STDERR_LINES: usize = 10;

/// The style of a heading.
pub const HEADING: Style = Style::new().bold();
/// The style of a verdict.
pub const ALARM: Style = AnsiColor::Red.on_default().bold();

/// Prints everything about a failure. `origin` says how it was found, and `read_more` where its
/// mistake is explained.
pub fn print<P: Testable>(
    Diagnosis { failure, mistake, evidence }: &Diagnosis<P>,
    origin: Option<&str>,
    read_more: Option<&str>,
    width: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let Failure { verdict, reason, test, run, finding, .. } = &**failure;
    writeln!(out, "{ALARM}{}:{ALARM:#} {reason}", verdict.title())?;
    origin.map_or(Ok(()), |origin| writeln!(out, "{origin}"))?;
    writeln!(out, "The input has {} (rows × columns).", describe_sizes::<P>(&test.sizes()))?;
    if let Some(mistake) = mistake {
        writeln!(out, "\n{HEADING}Likely mistake:{HEADING:#} {}.", mistake.name)?;
        evidence.as_ref().map_or(Ok(()), |evidence| writeln!(out, "{}", evidence.trim_end()))?;
        writeln!(out, "{}", mistake.advice)?;
        read_more.map_or(Ok(()), |line| writeln!(out, "{line}"))?;
    }

    if is_printable(&test.input) {
        section(out, "Input", &test.input)?;
        section(out, "Your answer", &run.stdout)?;
        section(out, "A best answer", &test.expected)?;
        if let Some(mut figure) = figure(failure).filter(|figure| terminal::fits(figure, width)) {
            // The verdict is at the top already.
            figure.verdict = None;
            writeln!(out)?;
            terminal::print(&figure, width, "", out)?;
        }
    } else {
        writeln!(out, "\nThe input is too large to print.")?;
    }
    // The end of a sanitizer's report is only its legend.
    if !run.stderr.is_empty() && finding.is_none() {
        let lines: Vec<_> = run.stderr.trim_ascii_end().split(|&byte| byte == b'\n').collect();
        let end = lines[lines.len().saturating_sub(STDERR_LINES)..].join(&b'\n');
        section(out, "The end of your standard error", &end)?;
    }
    Ok(())
}

/// A page that steps through the case that went wrong, unless that is too large for one.
pub fn page<P: Testable>(failure: &Failure<P>) -> Option<String> {
    let (index, mut page) = (wrong_case(failure)?, Page::new(Language::English));
    let case = &failure.test.cases[index].0;
    page.ensure_room::<P>(case.grid().size()).ok()?;
    page.add::<P>(case, index as u64 + 1, figure(failure)?);
    page.render::<P>()
}

/// The index of the first case with a wrong answer, or else of the last case.
fn wrong_case<P: Testable>(failure: &Failure<P>) -> Option<usize> {
    failure.suspect.or(failure.test.cases.len().checked_sub(1))
}

/// The case that went wrong, with the user's answer if it can be read.
fn figure<P: Testable>(failure: &Failure<P>) -> Option<Figure<'_>> {
    let (Failure { verdict, test, run, .. }, index) = (failure, wrong_case(failure)?);
    let ((case, optimum), number, problem) =
        (&test.cases[index], index as u64 + 1, &mut P::default());
    let mut figure = Figure::new(problem, case, number).ok()?;
    if let Some(claim) = test.claim(&run.stdout, index).filter(|_| *verdict == Verdict::WrongAnswer)
    {
        figure.compare(problem, case, number, optimum, Ok(claim));
    }
    Some(figure)
}

/// For example, "1 maze of 3×4" or "9 mazes of up to 20×20".
pub fn describe_sizes<P: Testable>(sizes: &[Size]) -> String {
    let name = |size: &Size| format!("{}×{}", size.rows(), size.cols());
    let count = counted(sizes.len(), P::NOUN);
    match (sizes, sizes.iter().max_by_key(|size| size.area())) {
        (_, None) => count,
        (_, Some(largest)) if sizes.iter().all(|size| size == largest) => {
            format!("{count} of {}", name(largest))
        }
        ([first, second], _) => format!("{count} of {} and {}", name(first), name(second)),
        (_, Some(largest)) => format!("{count} of up to {}", name(largest)),
    }
}

/// Whether all of `text` fits in a report.
pub fn is_printable(text: &[u8]) -> bool {
    let mut lines = text.split(|&byte| byte == b'\n').enumerate();
    lines.all(|(index, line)| index <= MOST_LINES && line.len() <= MOST_COLUMNS)
}

/// Prints the start of somebody's text under a heading.
pub fn section(out: &mut impl Write, heading: &str, text: &[u8]) -> io::Result<()> {
    writeln!(out, "\n{HEADING}{heading}:{HEADING:#}")?;
    let text = String::from_utf8_lossy(text);
    let mut lines = text.trim_end_matches(['\r', '\n']).lines().peekable();
    if lines.peek().is_none() {
        writeln!(out, "(nothing)")?;
    }
    for line in lines.by_ref().take(MOST_LINES) {
        let start: String = line.chars().take(MOST_COLUMNS).collect();
        let dots = if start.len() < line.len() { "..." } else { "" };
        writeln!(out, "{}{dots}", escaped(&start))?;
    }
    match lines.count() {
        0 => Ok(()),
        more => writeln!(out, "... and {}", counted(more, "more line")),
    }
}
