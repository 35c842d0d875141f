//! What every tool must do, tried on its binary. A new tool gets these tests automatically.
//! Behaviour that does not depend on the problem is tried on one tool.
//!
//! Most modules test one subcommand. They reach a tool through [`Subject`], and `page_data` reads
//! the pages that it writes. A test that is slow, or that needs another program, is ignored by
//! default.
//!
//! A typical line is `tool.run(ARGS, STDIN).assert_says(EXIT_CODE, TEXT)`, which looks for the text
//! on standard error. `assert_prints` looks on standard output.
#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "tests read files and start the tools"
)]

mod check;
mod contest;
mod dependencies;
mod diagnosis;
mod explain;
mod generate;
mod groups;
mod in_parts;
mod judge;
mod language;
mod manual;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod misbehaving;
mod package;
mod packaged_programs;
mod page_data;
#[cfg(unix)]
mod safety;
mod show;
mod solve;
mod stored;
mod stress;
mod students;
#[cfg(target_os = "linux")]
mod toolchains;
mod validate;

use std::fs;
use std::ops::Deref;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use gridtest::{Outcome, Scratch, Tool};
use xtask::workspace::{self, Binaries};

/// The first test that needs a tool builds them all.
static BINARIES: LazyLock<Binaries> = LazyLock::new(|| Binaries::for_tests().unwrap());

/// The exit code for a command line that is refused.
const WRONG_USAGE: i32 = 2;
/// The exit code after Ctrl-C.
#[cfg(unix)]
const INTERRUPTED: i32 = 130;

/// The `--time` of a test that asserts on what the diagnosis of `stress` has found. By default the
/// diagnosis is cut short 10 s after the start, so a busy machine would lose a finding. A minute is
/// the most that it takes from `--time`, and it ends as soon as its work is done.
const TIME_FOR_DIAGNOSIS: &str = "--time=60";

/// A tool under test, with its folder in `testdata`. It has the methods of a [`Tool`] too.
struct Subject {
    name: String,
    tool: Tool,
}

/// What `gen --describe` prints.
#[derive(serde::Deserialize)]
struct Limits {
    /// The most rows, and the most columns, that the statement allows.
    side: usize,
    /// The values of `--shape`.
    shapes: Vec<String>,
}

impl Subject {
    fn all() -> Vec<Self> {
        workspace::tools().unwrap().iter().map(|name| Self::named(name)).collect()
    }

    fn named(name: &str) -> Self {
        Self { name: name.to_owned(), tool: Tool::new(BINARIES.path(name)) }
    }

    /// The path of `file` in the tool's test data.
    fn path(&self, file: &str) -> String {
        path_string(&workspace::testdata_folder(&self.name).join(file))
    }

    /// The text of `file` in the tool's test data.
    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn limits(&self) -> Limits {
        serde_json::from_str(&self.output(&["gen", "--describe"], "")).unwrap()
    }

    /// Asserts that a run ends with the exit code 0, and with nothing on standard error.
    #[track_caller]
    fn assert_succeeds(&self, args: &[&str], stdin: impl AsRef<[u8]>) {
        self.output(args, stdin);
    }

    /// The input that `gen` writes with these space-separated options.
    fn generate(&self, options: &str) -> String {
        self.output(&split_args(&format!("gen {options}")), "")
    }

    /// Runs a line of shell, in which `$TOOL` is the binary, and returns what the screen shows.
    /// `script(1)` gives it a terminal.
    fn run_at_terminal(&self, line: &str, variables: &[(&str, &str)]) -> String {
        let scratch = Scratch::new();
        let mut script = Command::new("script");
        script.args(["-qc", line, &scratch.path("log")]);
        script.env("TOOL", BINARIES.path(&self.name));
        script.envs(variables.iter().copied());
        Outcome::of(&mut script).stdout
    }
}

impl Deref for Subject {
    type Target = Tool;

    fn deref(&self) -> &Tool {
        &self.tool
    }
}

/// The arguments of a command line that needs no quotes. The line must hold no absolute path,
/// because a space in the path would split it.
fn split_args(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

/// `path` as a string, to be one of a command's arguments.
fn path_string(path: &Path) -> String {
    path.to_str().unwrap().to_owned()
}
