//! A description as text, for a terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use kit_tester::{Report, Verdict};
use kit_words::Words;

use crate::layout::{LargeInput, Section, Text, sections};
use crate::terminal::Terminal;
use crate::{Description, Figure};

/// The style of a heading.
pub const HEADING: Style = Style::new().bold();
const ALARM: Style = AnsiColor::Red.on_default().bold();

/// Prints the verdict and its reason.
pub fn print_verdict(
    description: &Description,
    words: &Words,
    out: &mut dyn Write,
) -> io::Result<()> {
    let title = &description.title;
    let Some(details) = &description.main.details else {
        return writeln!(out, "{title}");
    };
    // A source that does not compile may have another verdict, for a wrong file name. Then that is
    // the reason to print, and the notes have the compiler's error.
    if let Some(message) = &description.compiler
        && description.verdict == Verdict::CompileError
    {
        writeln!(out, "{ALARM}{}{ALARM:#}\n{message}", words.heading(title))
    } else {
        writeln!(out, "{ALARM}{}{ALARM:#}{details}", words.before_text(title))
    }
}

/// Prints the notes and the findings, with each map that fits in `width` columns. The warnings are
/// left to the caller.
pub fn print_findings(
    report: &Report,
    description: &Description,
    width: usize,
    words: &'static Words,
    out: &mut dyn Write,
) -> io::Result<()> {
    for note in &description.notes {
        writeln!(out, "{note}")?;
    }
    let mut terminal = Terminal::new(width).with_colour();
    for (index, mut section) in sections(description, words).into_iter().enumerate() {
        // `print_verdict` has just printed the report's verdict and reason, so the first finding
        // does not repeat them.
        if index == 0 && section.reason == description.main.details.as_deref() {
            section.verdict = None;
        }
        print_section(&section, words, out)?;
        for figure in Figure::of_finding(report, index, words) {
            if terminal.fits(&figure) {
                writeln!(out)?;
                out.write_all(terminal.render(&figure))?;
            }
        }
    }
    Ok(())
}

fn print_section(section: &Section, words: &Words, out: &mut dyn Write) -> io::Result<()> {
    if section.heading.is_some() || !section.advice.is_empty() {
        writeln!(out)?;
    }
    if let Some(verdict) = &section.verdict {
        let reason = section.reason.unwrap_or_default();
        writeln!(out, "{ALARM}{}{ALARM:#}{reason}", words.before_text(&**verdict))?;
    }
    if let Some(heading) = &section.heading {
        writeln!(out, "{HEADING}{heading}{HEADING:#}")?;
    }
    for fact in &section.facts {
        writeln!(out, "{fact}")?;
    }
    let indent = if section.is_advice_a_guess { "  " } else { "" };
    for line in section.advice {
        writeln!(out, "{indent}{line}")?;
    }
    if let Some(LargeInput { size, about_map }) = &section.large_input {
        writeln!(out, "\n{size}\n{}", words.input_too_large())?;
        if let Some(about_map) = about_map {
            writeln!(out, "{about_map}")?;
        }
    }
    for Text { heading, body } in &section.texts {
        let body = body.trim_end().replace('\r', "");
        writeln!(out, "\n{HEADING}{}{HEADING:#}\n{body}", words.heading(&**heading))?;
    }
    Ok(())
}
