//! An input that the user gives for testing a program.

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use gridcli::{Cases, Input};
use gridinput::{Encoding, Mode, Text};
use kit_problem::{Problem, Test};
use kit_words::Words;

use crate::input;
use crate::language::for_stderr;
use crate::messages::{describe, warn};
use crate::validate::validate;

/// The user's own input as a test: in the statement's format, and as its own bytes if a program
/// could be given those. An input that no judge would give gets a warning.
pub(crate) fn read_test(problem: &'static Problem, path: &Path) -> Result<(Test, Option<Test>)> {
    /// Keeps a copy of what is read.
    struct Recorder<'a, R>(R, &'a mut Vec<u8>);
    impl<R: Read> Read for Recorder<'_, R> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(buffer).inspect(|&count| self.1.extend_from_slice(&buffer[..count]))
        }
    }

    let (input, mut bytes, mut maps) =
        (input::open(path, Words::the_input)?, Vec::new(), Vec::new());
    let name = input.name.clone();
    let input = Input { bytes: Box::new(Recorder(input.bytes, &mut bytes)), ..input };
    let mut cases = Cases::new(input, Mode::Lenient, problem.format)?;
    while let Some(entry) = problem.next_entry(&mut cases.reader)? {
        maps.push(entry.case.grid);
    }
    cases.finish()?;
    input::print_warnings(problem, &cases);
    drop(cases);

    let test = Test::try_new(problem, &maps).context(name.clone())?;
    if let Err(error) = validate(problem, Text::new(&name, &test.input[..], Encoding::Utf8), None) {
        warn(for_stderr().no_judge_would_give(describe(&error, for_stderr())));
    }
    let own = test.with_own_bytes(bytes);
    Ok((test, own))
}
