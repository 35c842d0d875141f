//! Runs a binary as a user would.

use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

/// A binary under test.
pub struct Tool(PathBuf);

/// How a run ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The exit code; `None` after a signal.
    pub code: Option<i32>,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
}

impl Tool {
    /// The binary at `path`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// A command that no setting of the developer's own can colour or narrow.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.0);
        for variable in ["COLUMNS", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(variable);
        }
        command
    }

    /// Runs it with these arguments and this standard input.
    pub fn run(&self, args: &[impl AsRef<OsStr>], stdin: impl AsRef<[u8]>) -> Outcome {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(stdin.as_ref()).unwrap();
        file.rewind().unwrap();
        Outcome::of(self.command().args(args).stdin(file))
    }

    /// The standard output of a run that must succeed without a word on standard error.
    #[track_caller]
    pub fn output(&self, args: &[&str], stdin: impl AsRef<[u8]>) -> String {
        let outcome = self.run(args, stdin);
        assert_eq!((outcome.code, outcome.stderr.as_str()), (Some(0), ""), "{args:?}");
        outcome.stdout
    }

    /// Runs `check` on an input and an output.
    pub fn check(&self, input: &str, output: impl AsRef<[u8]>) -> Outcome {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        self.run(&["check".as_ref(), file.path().as_os_str(), "-".as_ref()], output)
    }

    /// Asserts that the output for `input` is `answers`, one after another, and names the first
    /// case for which it is not.
    #[track_caller]
    pub fn assert_answers(&self, input: &str, maps: &[crate::Map], answers: &[String]) {
        assert!(!maps.is_empty() && maps.len() == answers.len());
        let output = self.output(&[], input);
        let mut rest = output.as_str();
        for (map, answer) in maps.iter().zip(answers) {
            let printed = rest.get(..answer.len()).unwrap_or(rest);
            assert_eq!(printed, answer, "on\n{}", crate::input_of(std::slice::from_ref(map)));
            rest = &rest[answer.len()..];
        }
        assert_eq!(rest, "");
    }
}

impl Outcome {
    /// Runs `command` to its end.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { code: output.status.code(), stdout, stderr }
    }

    /// Asserts the exit code, and that standard error holds `text`.
    #[track_caller]
    pub fn assert_says(&self, code: i32, text: &str) {
        assert!(
            self.code == Some(code) && self.stderr.contains(text),
            "expected {code} and {text:?}: {self:?}"
        );
    }
}
