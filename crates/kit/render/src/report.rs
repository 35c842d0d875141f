//! An account as text, for a terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use kit_tester::Report;
use kit_words::Words;

use crate::terminal::Terminal;
use crate::{Account, Figure};

/// The style of a heading.
pub const HEADING: Style = Style::new().bold();
const ALARM: Style = AnsiColor::Red.on_default().bold();

/// Prints the verdict and its reason.
pub fn print_verdict(account: &Account, words: &Words, out: &mut dyn Write) -> io::Result<()> {
    let title = &account.title;
    match (&account.main.details, &account.compiler) {
        (None, _) => writeln!(out, "{title}"),
        (_, Some(message)) if account.would_score.is_none() => {
            writeln!(out, "{ALARM}{}{ALARM:#}\n{message}", words.heading(title))
        }
        (Some(details), _) => {
            writeln!(out, "{ALARM}{}{ALARM:#}{details}", words.before_text(title))
        }
    }
}

/// Prints the rest, with each map that fits in `width` columns. The warnings are left to the caller.
pub fn print_findings(
    report: &Report,
    account: &Account,
    width: usize,
    words: &'static Words,
    out: &mut dyn Write,
) -> io::Result<()> {
    account.notes.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    for (index, finding) in account.parts().iter().enumerate() {
        if let Some(heading) = finding.heading(words) {
            writeln!(out)?;
            // The report's own verdict has just been printed.
            let is_repeated = index == 0 && finding.details == account.main.details;
            if let Some(title) = finding.title(words).filter(|_| !is_repeated) {
                let details = finding.details.as_deref().unwrap_or_default();
                writeln!(out, "{ALARM}{}{ALARM:#}{details}", words.before_text(&*title))?;
            }
            writeln!(out, "{HEADING}{heading}{HEADING:#}")?;
        } else if !finding.advice.is_empty() {
            writeln!(out)?;
        }
        for line in finding.facts(words) {
            writeln!(out, "{line}")?;
        }
        let indent = if finding.suspects.is_empty() { "" } else { "  " };
        for line in &finding.advice {
            writeln!(out, "{indent}{line}")?;
        }
        for line in finding.about_large_input(words) {
            writeln!(out, "{line}")?;
        }
        for (heading, text) in finding.texts(words) {
            writeln!(
                out,
                "\n{HEADING}{}{HEADING:#}\n{}",
                words.heading(&*heading),
                text.trim_end().replace('\r', "")
            )?;
        }
        let mut terminal = Terminal::new(width).with_colour();
        for figure in Figure::of_finding(report, index, words) {
            if terminal.fits(&figure) {
                writeln!(out)?;
                out.write_all(terminal.render(&figure))?;
            }
        }
    }
    Ok(())
}
