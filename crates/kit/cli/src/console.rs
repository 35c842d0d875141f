//! Standard output as a console can show it.

use std::env;
use std::io::{self, BufWriter, IsTerminal, Write};

use kit_render::terminal::to_ascii;

/// Writes colours only to a terminal, and lines and arrows only where they line up.
pub(crate) struct Console {
    out: BufWriter<anstream::Stdout>,
    ascii: bool,
}

impl Console {
    pub(crate) fn new() -> Self {
        // The old Windows console draws lines two columns wide in a Chinese font, and PowerShell
        // does not read a pipe as UTF-8. Windows Terminal, which sets this variable, is fine.
        let is_modern = env::var_os("WT_SESSION").is_some() && io::stdout().is_terminal();
        Self { out: BufWriter::new(anstream::stdout()), ascii: cfg!(windows) && !is_modern }
    }

    pub(crate) fn with_ascii(self, ascii: bool) -> Self {
        Self { ascii: self.ascii || ascii, ..self }
    }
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

/// After a double-click, says how to use the tool and keeps the window open. Tells whether it did.
#[cfg(windows)]
pub(crate) fn explain_double_click(tool: &str) -> bool {
    let was_clicked =
        env::args_os().len() == 1 && io::stdin().is_terminal() && kit_runner::owns_console();
    if was_clicked {
        crate::tell(format_args!(
            "{tool} is a command-line tool. To use it:\n\n\
             1. Copy your solution, such as sol.cpp, into the folder of {tool}.exe.\n\
             2. Click the address bar of that folder, type cmd, and press Enter.\n\
             3. Type:  {tool} stress sol.cpp\n\n\
             README.md explains more, and README.zh-CN.md does so in Chinese.\n\
             Press Enter to close this window."
        ));
        let _ = io::stdin().read_line(&mut String::new());
    }
    was_clicked
}
