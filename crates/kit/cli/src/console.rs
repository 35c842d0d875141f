//! Prints reports on standard output, in a form that the console can show.

use std::env;
use std::io::{self, BufWriter, IsTerminal, Write};

use kit_render::Description;
use kit_render::terminal::to_ascii;
use kit_tester::Report;
use terminal_size::{Width, terminal_size_of};

use crate::language::words_for_stdout;

const DEFAULT_WIDTH: usize = 120;

/// Standard output, for reports. It drops colours unless it is a terminal. Where [`needs_ascii`]
/// holds, it replaces the lines and arrows of a drawn map with ASCII.
pub(crate) struct Console {
    out: BufWriter<anstream::Stdout>,
    needs_ascii: bool,
}

impl Console {
    pub(crate) fn new() -> Self {
        Self { out: BufWriter::new(anstream::stdout()), needs_ascii: needs_ascii() }
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match str::from_utf8(bytes) {
            Ok(text) if self.needs_ascii => {
                let replaced: String = text.chars().map(to_ascii).collect();
                self.out.write_all(replaced.as_bytes())?;
            }
            _ => self.out.write_all(bytes)?,
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Whether lines and arrows must be drawn in ASCII. The old Windows console draws them two columns
/// wide in a Chinese font, and PowerShell does not read a pipe as UTF-8. Windows Terminal, which
/// sets `WT_SESSION`, is fine.
pub(crate) fn needs_ascii() -> bool {
    let is_modern = env::var_os("WT_SESSION").is_some() && io::stdout().is_terminal();
    cfg!(windows) && !is_modern
}

/// The width of the terminal in columns. Without a terminal, the variable `COLUMNS` can give one.
pub(crate) fn terminal_width() -> usize {
    if let Some((Width(width), _)) = terminal_size_of(io::stdout()) {
        return usize::from(width);
    }
    let columns = env::var("COLUMNS").unwrap_or_default();
    columns.parse().unwrap_or(DEFAULT_WIDTH)
}

/// Prints what follows the verdict of `report`.
pub(crate) fn print_findings(
    report: &Report,
    description: &Description,
    out: &mut Console,
) -> io::Result<()> {
    kit_render::report::print_findings(
        report,
        description,
        terminal_width(),
        words_for_stdout(),
        out,
    )
}

/// Prints a description as one line of JSON.
pub(crate) fn print_json(description: &Description) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(description)?)
}
