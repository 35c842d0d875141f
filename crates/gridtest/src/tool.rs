//! Runs a binary as a user would.

use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;
use std::slice;

use crate::{Map, input_of};

/// A binary under test.
pub struct Tool(PathBuf);

/// How a run ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The exit code, or `None` if a signal ended the run.
    pub code: Option<i32>,
    /// Standard output. Bytes that are not UTF-8 become U+FFFD.
    pub stdout: String,
    /// Standard error. Bytes that are not UTF-8 become U+FFFD.
    pub stderr: String,
}

impl Tool {
    /// The binary at `path`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// A command that starts the binary, without the variables of the developer's shell that would
    /// change the colour or the width of its output.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.0);
        for variable in ["COLUMNS", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(variable);
        }
        command
    }

    /// Runs the binary to its end, with these arguments and this standard input.
    pub fn run(&self, args: &[impl AsRef<OsStr>], stdin: impl AsRef<[u8]>) -> Outcome {
        // A pipe would need a thread to fill it, and would break if the binary stopped reading.
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(stdin.as_ref()).unwrap();
        file.rewind().unwrap();
        Outcome::of(self.command().args(args).stdin(file))
    }

    /// The standard output of a run that must succeed and leave standard error empty.
    #[track_caller]
    pub fn output(&self, args: &[&str], stdin: impl AsRef<[u8]>) -> String {
        let outcome = self.run(args, stdin);
        assert_eq!(outcome.stderr, "", "{args:?}");
        assert_eq!(outcome.code, Some(0), "{args:?}");
        outcome.stdout
    }

    /// Runs `check` on an input and an output.
    pub fn check(&self, input: &str, output: impl AsRef<[u8]>) -> Outcome {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        let input_path = file.path().to_str().unwrap();
        self.run(&["check", input_path, "-"], output)
    }

    /// Asserts that the output for `input` is `answers`, one after another, and names the first
    /// case for which it is not. `maps` are the cases of `input`, and serve only to show that one.
    #[track_caller]
    pub fn assert_answers(&self, input: &str, maps: &[Map], answers: &[String]) {
        assert!(!maps.is_empty());
        assert_eq!(maps.len(), answers.len());
        let output = self.output(&[], input);
        let mut rest = output.as_str();
        for (map, answer) in maps.iter().zip(answers) {
            let printed = rest.get(..answer.len()).unwrap_or(rest);
            assert_eq!(printed, answer, "on\n{}", input_of(slice::from_ref(map)));
            rest = &rest[answer.len()..];
        }
        assert_eq!(rest, "", "there is text after the last answer");
    }
}

impl Outcome {
    /// Runs `command` to its end.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            code: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    /// Asserts the exit code, whatever was printed.
    #[track_caller]
    pub fn assert_code(&self, code: i32) {
        assert_eq!(self.code, Some(code), "{self:?}");
    }

    /// Asserts that standard output holds `text`, whatever the exit code is.
    #[track_caller]
    pub fn assert_prints(&self, text: &str) {
        let Self { stdout, stderr, .. } = self;
        assert!(
            stdout.contains(text),
            "expected {text:?} in:\n{stdout}\nStandard error:\n{stderr}"
        );
    }

    /// Asserts the exit code, and that standard error holds `text`.
    #[track_caller]
    pub fn assert_says(&self, code: i32, text: &str) {
        self.assert_code(code);
        assert!(self.stderr.contains(text), "expected {text:?}: {self:?}");
    }
}
