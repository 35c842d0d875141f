//! Handles a tool that was double-clicked in Windows Explorer, or had a file dropped on it.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use kit_runner::Source;

use crate::language::words_for_stdout;
use crate::messages::eprint_line;

/// A console window that would close as soon as the tool ends. Dropping it waits for Enter.
pub(crate) struct Window;

impl Window {
    /// The tool's own window, if it was started from Explorer.
    pub(crate) fn open(args: &[OsString]) -> Option<Self> {
        let could_be_explorer = match args {
            [_] => true,
            [_, dropped] => Path::new(dropped).is_file(),
            _ => false,
        };
        if could_be_explorer && io::stdin().is_terminal() && kit_runner::owns_console() {
            Some(Self)
        } else {
            None
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        eprint_line(format_args!("\n{}", words_for_stdout().press_enter()));
        let _ = io::stdin().read_line(&mut String::new());
    }
}

/// The arguments that test a dropped source, or solve a dropped input. If nothing was dropped, this
/// prints how to use the tool, and returns `None`.
pub(crate) fn command_for(tool: &str, args: &[OsString]) -> Option<Vec<OsString>> {
    let Some(dropped) = args.get(1) else {
        eprint_line(words_for_stdout().double_clicked(tool));
        return None;
    };
    let mut command = args.to_vec();
    if Source::is_supported(Path::new(dropped)) {
        command.insert(1, "stress".into());
    }
    Some(command)
}
