//! Prints the result of `stress`.

use std::io::{self, Write};
use std::path::Path;

use kit_core::generate::input_of;
use kit_core::words::{counted, path_name};
use kit_export::ProblemFiles;
use kit_tester::report::{self, HEADING, describe_sizes};
use kit_tester::{Diagnosis, JudgeLimits, Summary, Testable};

use super::Args;
use super::save::{save, save_page};
use crate::console::{Console, terminal_width};
use crate::explain;
use crate::shell::{Shell, own_path};

pub(super) fn pass<P: Testable>(summary: &Summary<P>, limits: JudgeLimits) -> io::Result<()> {
    let Summary { interrupted, passed, small, worst, largest, .. } = summary;
    let mut out = Console::new();
    if *interrupted {
        writeln!(out, "Interrupted. So far:")?;
    }
    writeln!(out, "{passed} cases passed")?;
    if *passed > 0 {
        let (time, time_limit) = (worst.time.as_secs_f64(), limits.time.as_secs_f64());
        writeln!(out, "Worst CPU time: {time:.2} s (limit {time_limit} s)")?;
        writeln!(out, "Worst memory:   {} MB (limit {} MB)", worst.megabytes(), limits.megabytes)?;
        writeln!(out, "Largest input:  {} (rows × columns)", describe_sizes::<P>(largest))?;
    }
    if *small > 0 {
        writeln!(out, "Small maps:     {small} of up to 5×5")?;
    }
    out.flush()
}

pub(super) fn failure<P: Testable>(
    args: &Args,
    files: ProblemFiles,
    diagnosis: &Diagnosis<P>,
    passed: usize,
) -> io::Result<()> {
    let input = &diagnosis.failure.test.input;
    // `echo` can repeat only a short input in the statement's format, and only in a POSIX shell.
    let can_echo = Shell::HERE == [Shell::Posix]
        && report::is_printable(input)
        && *input == input_of::<P>(&diagnosis.failure.test.maps());
    let saved = (args.save.is_some() || !can_echo)
        .then(|| save(&diagnosis.failure, args.save.as_deref(), args.input.as_deref()))
        .flatten();
    let page = saved.as_ref().filter(|_| args.save.is_some());
    let page = page.and_then(|input| save_page(&diagnosis.failure, input));

    let mut out = Console::new();
    let origin = format!("Found with --seed {} after {}.", args.seed, counted(passed, "good case"));
    let origin = args.input.is_none().then_some(&origin[..]);
    let read_more =
        diagnosis.mistake.and_then(|mistake| explain::pointer::<P>(files, mistake.name));
    report::print(diagnosis, origin, read_more.as_deref(), terminal_width(), &mut out)?;
    if let Some(path) = &saved {
        let others = ".out (our answer), .got (yours) and .err (your standard error)";
        writeln!(out, "\nSaved as {}, with {others}.", path_name(path))?;
    }
    if let Some(path) = &page {
        writeln!(out, "Open {} in a browser to step through it.", path_name(path))?;
    }
    if saved.is_some() || can_echo {
        writeln!(out, "\n{HEADING}To reproduce:{HEADING:#}")?;
        let command =
            |&shell: &Shell| (shell, command_line(shell, P::NAME, args, saved.as_deref(), input));
        let mut commands: Vec<_> = Shell::HERE.iter().map(command).collect();
        commands.dedup_by(|second, first| second.1 == first.1);
        for (shell, command) in &commands {
            if commands.len() > 1 {
                writeln!(out, "In {}:", shell.name())?;
            }
            // A path may contain a symbol that the console would replace.
            out.flush().and_then(|()| writeln!(io::stdout(), "{command}"))?;
        }
    }
    out.flush()
}

/// A shell command that runs the program on only the failing input.
fn command_line(
    shell: Shell,
    tool: &str,
    args: &Args,
    saved: Option<&Path>,
    input: &[u8],
) -> String {
    let mut words = Vec::new();
    if saved.is_none() {
        let one_line = String::from_utf8_lossy(input.trim_ascii_end()).replace('\n', " ");
        words.push(format!("echo {} |", shell.word(one_line)));
    }
    words.push(format!(
        "{} stress --input {}",
        shell.program(&own_path(tool)),
        shell.word(saved.unwrap_or("-".as_ref()))
    ));
    words.extend(args.limits.words());
    words.push(args.source.as_ref().map_or("--".to_owned(), |source| shell.word(source)));
    words.extend(args.command.iter().map(|word| shell.word(word)));
    words.join(" ")
}
