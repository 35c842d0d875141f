//! Standard output as a console can show it.

use std::env;
use std::io::{self, BufWriter, IsTerminal, Write};

use kit_render::Account;
use kit_render::terminal::to_ascii;
use kit_tester::Report;

use crate::language::for_stdout;

/// Writes colours only to a terminal, and lines and arrows only where they line up.
pub(crate) struct Console {
    out: BufWriter<anstream::Stdout>,
    ascii: bool,
}

impl Console {
    pub(crate) fn new() -> Self {
        Self { out: BufWriter::new(anstream::stdout()), ascii: needs_ascii() }
    }
}

/// The old Windows console draws lines two columns wide in a Chinese font, and PowerShell does not
/// read a pipe as UTF-8. Windows Terminal, which sets this variable, is fine.
pub(crate) fn needs_ascii() -> bool {
    let is_modern = env::var_os("WT_SESSION").is_some() && io::stdout().is_terminal();
    cfg!(windows) && !is_modern
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match str::from_utf8(bytes) {
            Ok(text) if self.ascii => {
                self.out.write_all(text.chars().map(to_ascii).collect::<String>().as_bytes())
            }
            _ => self.out.write_all(bytes),
        }
        .map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// The width of the terminal, or 120 if there is none.
pub(crate) fn terminal_width() -> usize {
    let measured = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    measured.or_else(|| env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(120)
}

/// Prints what follows the verdict of `report`.
pub(crate) fn print_findings(
    report: &Report,
    account: &Account,
    out: &mut Console,
) -> io::Result<()> {
    kit_render::report::print_findings(report, account, terminal_width(), for_stdout(), out)
}

/// Prints an account as one line of JSON.
pub(crate) fn print_json(account: &Account) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(account)?)
}
