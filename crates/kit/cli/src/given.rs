//! Reads an input that the user gives for testing a program, with `stress --input` or `judge
//! --tests`.

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use gridcli::{Cases, Input};
use gridinput::{Encoding, Mode, Text};
use gridsearch::Grid;
use kit_problem::{Problem, Test};
use kit_words::Words;

use crate::input;
use crate::language::words_for_stderr;
use crate::messages::{describe, warn};
use crate::validate::validate;

/// The user's own input as a test.
pub(crate) struct GivenTest {
    /// The maps, written again in the statement's format.
    pub(crate) clean: Test,
    /// The file's own bytes, if they have several lines and differ from `clean` only in white
    /// space. A program may fail on just that, such as on Windows' line endings.
    pub(crate) as_typed: Option<Test>,
}

/// Reads the input at `path` leniently. An input that no judge would give gets a warning.
pub(crate) fn read_test(problem: &'static Problem, path: &Path) -> Result<GivenTest> {
    let input = input::open(path, Words::the_input)?;
    let name = input.name.clone();
    // Standard input can be read only once, so the bytes are copied while they are parsed.
    let mut bytes = Vec::new();
    let recorder = Recorder { source: input.bytes, copy: &mut bytes };
    let maps = read_maps(problem, Input { bytes: Box::new(recorder), ..input })?;

    let clean = Test::try_new(problem, &maps).context(name.clone())?;
    let clean_text = Text::new(&name, &clean.input[..], Encoding::Utf8);
    if let Err(error) = validate(problem, clean_text, None) {
        warn(words_for_stderr().no_judge_would_give(describe(&error, words_for_stderr())));
    }
    let as_typed = clean.with_own_bytes(bytes);
    Ok(GivenTest { clean, as_typed })
}

fn read_maps(problem: &Problem, input: Input) -> Result<Vec<Grid>> {
    let mut cases = Cases::new(input, Mode::Lenient, problem.format)?;
    let mut maps = Vec::new();
    while let Some(numbered) = problem.next_case(&mut cases.reader)? {
        maps.push(numbered.case.grid);
    }
    cases.finish()?;
    input::print_warnings(problem, &cases);
    Ok(maps)
}

/// Keeps a copy of what is read.
struct Recorder<'a, R> {
    source: R,
    copy: &'a mut Vec<u8>,
}

impl<R: Read> Read for Recorder<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.copy.extend_from_slice(&buffer[..count]);
        Ok(count)
    }
}
