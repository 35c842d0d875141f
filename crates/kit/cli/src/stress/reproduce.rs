//! Prints the command that runs the program on only the failing input.

use std::io::{self, Write};
use std::path::Path;

use kit_problem::Test;
use kit_render::fits_in_report;
use kit_render::report::HEADING;

use super::StressArgs;
use crate::console::Console;
use crate::language::{chosen_language, words_for_stdout};
use crate::limits::options_for;
use crate::shell::{Shell, ShellCommand, for_each_shell, own_path};

/// Prints the command for each shell. The command reads the `saved` input if there is one, and
/// otherwise gets `test` from `echo`. If neither is possible, nothing is printed.
pub(super) fn print(
    test: &Test,
    saved: Option<&Path>,
    args: &StressArgs,
    out: &mut Console,
) -> io::Result<()> {
    if saved.is_none() && !can_echo(test) {
        return Ok(());
    }
    writeln!(out, "\n{HEADING}{}{HEADING:#}", words_for_stdout().to_reproduce())?;
    for ShellCommand { shell, line } in
        for_each_shell(|shell| command_line(shell, test, saved, args))
    {
        if let Some(shell) = shell {
            writeln!(out, "{}", words_for_stdout().in_shell(shell.name()))?;
        }
        // `Console` may replace lines and arrows with ASCII, which would change a path that has
        // one. So the command goes straight to standard output.
        out.flush()?;
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}

/// Whether the command can give `test` through `echo`. That works only for a short input in the
/// statement's format, and only in a POSIX shell.
pub(super) fn can_echo(test: &Test) -> bool {
    Shell::AVAILABLE == [Shell::Posix]
        && fits_in_report(&test.input)
        && test.input == test.problem.input_of(&test.maps())
}

fn command_line(shell: Shell, test: &Test, saved: Option<&Path>, args: &StressArgs) -> String {
    let mut parts = Vec::new();
    if saved.is_none() {
        let one_line = String::from_utf8_lossy(test.input.trim_ascii_end()).replace('\n', " ");
        parts.push(format!("echo {} |", shell.quote(one_line)));
    }
    parts.push(shell.program(&own_path(test.problem.name)));
    let input = saved.unwrap_or(Path::new("-"));
    parts.push(format!("stress --input {}", shell.quote(input)));
    parts.extend(options_for(args.rules.request()));
    if let Some(language) = chosen_language() {
        parts.push(format!("--lang {}", language.code()));
    }
    match &args.source {
        Some(source) => parts.push(shell.quote(source)),
        None => {
            parts.push("--".to_owned());
            parts.extend(args.command.iter().map(|arg| shell.quote(arg)));
        }
    }
    parts.join(" ")
}
