//! The command that runs the program on only the failing input.

use std::io::{self, Write};
use std::path::Path;

use kit_problem::Test;
use kit_render::is_printable;
use kit_render::report::HEADING;

use super::Args;
use crate::console::Console;
use crate::language::{chosen, for_stdout};
use crate::shell::{Shell, for_each_shell, own_path};

/// `echo` can repeat only a short input in the statement's format, and only in a POSIX shell.
pub(super) fn can_echo(test: &Test) -> bool {
    Shell::HERE == [Shell::Posix]
        && is_printable(&test.input)
        && test.input == test.problem.input_of(&test.maps())
}

pub(super) fn print(
    test: &Test,
    saved: Option<&Path>,
    args: &Args,
    out: &mut Console,
) -> io::Result<()> {
    if saved.is_none() && !can_echo(test) {
        return Ok(());
    }
    writeln!(out, "\n{HEADING}{}{HEADING:#}", for_stdout().to_reproduce())?;
    for (shell, command) in for_each_shell(|shell| command_line(shell, test, saved, args)) {
        if let Some(shell) = shell {
            writeln!(out, "{}", for_stdout().in_shell(shell.name()))?;
        }
        // A path may contain a symbol that the console would replace.
        out.flush()?;
        writeln!(io::stdout(), "{command}")?;
    }
    Ok(())
}

fn command_line(shell: Shell, test: &Test, saved: Option<&Path>, args: &Args) -> String {
    let mut parts = Vec::new();
    if saved.is_none() {
        let one_line = String::from_utf8_lossy(test.input.trim_ascii_end()).replace('\n', " ");
        parts.push(format!("echo {} |", shell.word(one_line)));
    }
    parts.push(shell.program(&own_path(test.problem.name)));
    parts.push(format!("stress --input {}", shell.word(saved.unwrap_or("-".as_ref()))));
    parts.extend(crate::limits::options(args.rules.request()));
    if let Some(language) = chosen() {
        parts.push(format!("--lang {}", language.code()));
    }
    match &args.source {
        Some(source) => parts.push(shell.word(source)),
        None => {
            parts.push("--".to_owned());
            parts.extend(args.command.iter().map(|word| shell.word(word)));
        }
    }
    parts.join(" ")
}
