//! Refuses to judge if a folder can be read in two ways, and gives the command for each reading.

use std::env;
use std::ffi::OsString;

use anyhow::anyhow;

use super::{Arguments, Node};
use crate::language::words_for_stderr;
use crate::messages::short_list;
use crate::shell::{Shell, ShellCommand, for_each_shell, own_path};

/// A folder that may be one student, or may hold students.
pub(super) struct Doubt {
    pub(super) folder: Node,
    /// Its parent, if nothing shows whether any entry of that is a student. One `--class PARENT`
    /// then makes them all students, in place of a `--student` for each.
    pub(super) class: Option<Node>,
}

/// The error for these `doubts`, with one command that takes them all for students, and one that
/// takes them all for folders of students.
pub(super) fn refusal(doubts: &[Doubt], arguments: &Arguments) -> anyhow::Error {
    let mut names = Vec::new();
    let mut as_students = Vec::new();
    let mut as_classes = Vec::new();
    for Doubt { folder, class } in doubts {
        let path = arguments.typed_path(folder);
        names.push(path.display().to_string());
        as_classes.push(["--class".into(), path.clone().into()]);
        as_students.push(match class {
            Some(class) => ["--class".into(), arguments.typed_path(class).into()],
            None => ["--student".into(), path.into()],
        });
    }
    as_students.dedup();
    let tool = arguments.problems.judged();
    anyhow!(words_for_stderr().student_or_class(
        doubts.len(),
        short_list(&names),
        this_command_with(tool, as_students.as_flattened()),
        this_command_with(tool, as_classes.as_flattened()),
    ))
}

/// The command that was typed, with `more` arguments, for each shell that needs its own quotes.
fn this_command_with(tool: &str, more: &[OsString]) -> String {
    let mut lines = Vec::new();
    for ShellCommand { shell, line } in for_each_shell(|shell| command_line(shell, tool, more)) {
        if let Some(shell) = shell {
            lines.push(words_for_stderr().in_shell(shell.name()).to_string());
        }
        lines.push(format!("  {line}"));
    }
    lines.join("\n")
}

fn command_line(shell: Shell, tool: &str, more: &[OsString]) -> String {
    let mut args = vec![shell.program(&own_path(tool))];
    args.extend(env::args_os().skip(1).map(|arg| shell.quote(arg)));
    args.extend(more.iter().map(|arg| shell.quote(arg)));
    args.join(" ")
}
