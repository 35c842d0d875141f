//! One input, with everything that is needed to judge an output for it.

use anyhow::{Result, anyhow};
use gridsearch::{Grid, Size};
use kit_core::check::{Checker, Judgement};
use kit_core::generate::input_of;
use kit_core::{Case, Encoding, Text, parse_all};

use crate::Testable;

/// An input and its answers.
pub struct Test<P: Testable> {
    /// The bytes that the program gets.
    pub input: Vec<u8>,
    /// Our own output.
    pub expected: Vec<u8>,
    pub(crate) cases: Vec<(P::Case, P::Optimum)>,
}

impl<P: Testable> Test<P> {
    /// Parses and solves `input`.
    pub fn new(problem: &mut P, input: Vec<u8>) -> Result<Self> {
        let (mut expected, mut cases) = (Vec::new(), Vec::new());
        for (case, number) in parse_all::<P::Parser>(&input)?.into_iter().zip(1..) {
            let answered = problem.answer(&case, number, &mut expected);
            let optimum = answered.and_then(|()| problem.optimum(&case));
            cases.push((
                case,
                optimum.map_err(|refusal| anyhow!("{} {number}: {refusal}", P::NOUN))?,
            ));
        }
        Ok(Self { input, expected, cases })
    }

    /// A user's file in the statement's format. If the file has the same words and other white
    /// space, its own bytes are returned too.
    pub fn of_file(problem: &mut P, input: Vec<u8>) -> Result<(Self, Option<Self>)> {
        fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
            text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
        }
        let own = Self::new(problem, input)?;
        let clean = input_of::<P>(&own.maps());
        if own.input == clean {
            return Ok((own, None));
        }
        // An input on one line is the short form that "To reproduce" prints.
        let has_lines = own.input.trim_ascii().iter().any(|byte| b"\r\n".contains(byte));
        let keeps_own = has_lines && words(&own.input).eq(words(&clean));
        Ok((Self::new(problem, clean)?, keeps_own.then_some(own)))
    }

    /// The test of `maps`, with `line_end` after each line.
    pub(crate) fn of_maps(problem: &mut P, maps: &[Grid], line_end: &[u8]) -> Result<Self> {
        let mut input = input_of::<P>(maps);
        if line_end != b"\n" {
            input = input.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(line_end);
        }
        Self::new(problem, input)
    }

    /// The maps of its cases.
    pub fn maps(&self) -> Vec<Grid> {
        self.cases.iter().map(|(case, _)| case.grid().clone()).collect()
    }

    /// The sizes of its cases.
    pub fn sizes(&self) -> Vec<Size> {
        self.cases.iter().map(|(case, _)| case.grid().size()).collect()
    }

    /// The white space at the end of the first line, such as CR LF.
    pub(crate) fn line_end(&self) -> &[u8] {
        let line = self.input.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        Some(&line[line.trim_ascii_end().len()..]).filter(|end| !end.is_empty()).unwrap_or(b"\n")
    }

    pub(crate) fn judge(&self, output: &[u8]) -> Judgement {
        let mut checker = checker(output);
        for ((case, optimum), number) in self.cases.iter().zip(1..) {
            checker.next_case::<P>(case, number, optimum);
        }
        checker.finish().expect("memory can always be read")
    }

    /// The answer in `output` to the case at `index`, if it can be read.
    pub(crate) fn claim(&self, output: &[u8], index: usize) -> Option<P::Claim> {
        let mut checker = checker(output);
        let claims = self.cases.iter().zip(1..);
        let mut claims =
            claims.map(|((case, best), number)| checker.read_claim::<P>(case, number, best));
        claims.by_ref().take(index).for_each(drop);
        claims.next()?.ok()
    }
}

/// A judge sees bytes, so UTF-16 and a byte-order mark are wrong.
fn checker(output: &[u8]) -> Checker<'_> {
    Checker::new(Text::new("the output", output, Encoding::Utf8))
}
