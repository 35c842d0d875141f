//! One input, with everything that is needed to judge an output for it.

use gridsearch::{Grid, Size};
use kit_words::Sentence;

use crate::check::{Best, Checker, Claim, Rejection, cost_of};
use crate::search::Cost;
use crate::{Case, Problem};

/// An input and its answers.
pub struct Test {
    /// The problem whose checker judges the outputs.
    pub problem: &'static Problem,
    /// The bytes that the program gets.
    pub input: Vec<u8>,
    /// Our own output.
    pub expected: Vec<u8>,
    /// Each case, with our answer.
    pub cases: Vec<(Case, Best)>,
}

/// An output, after the checker has read it.
#[derive(Clone)]
pub struct Marked {
    /// What is wrong with it, if anything.
    pub rejection: Option<Rejection>,
    /// The claim for each case, or `None` if it cannot be read. `Some(None)` claims "no route".
    pub claims: Vec<Option<Claim>>,
    /// For each case, the number of lines that the checker had read when it came to that case.
    pub starts: Vec<usize>,
    /// Whether an empty line is missing or extra, whatever else is wrong.
    pub has_wrong_empty_lines: bool,
    /// Whether text follows the last answer.
    pub has_extra_text: bool,
}

impl Test {
    /// Solves `maps`, and writes them in the statement's format. It fails only for a map that is
    /// over a limit of the solver.
    pub fn try_new(problem: &'static Problem, maps: &[Grid]) -> Result<Self, Sentence> {
        let mut solver = (problem.solver)();
        let mut expected = Vec::new();
        let mut cases = Vec::new();
        for (map, number) in maps.iter().zip(1..) {
            let case = Case::find(map.clone(), problem.format.alphabet);
            let best = Best::new(problem, &mut *solver, &case, number, &mut expected)?;
            cases.push((case, best));
        }
        Ok(Self { problem, input: problem.input_of(maps), expected, cases })
    }

    /// Like [`Test::try_new`], for maps within the limits of the statement, which cannot fail.
    pub fn new(problem: &'static Problem, maps: &[Grid]) -> Self {
        Self::try_new(problem, maps)
            .unwrap_or_else(|_| unreachable!("the solver takes any map of a contest"))
    }

    /// This test with the `bytes` of the user's own file as its input, so that the program meets
    /// the same spaces and line ends. It is `None` unless the two differ, and only in white space.
    pub fn with_own_bytes(&self, bytes: Vec<u8>) -> Option<Self> {
        let differs_only_in_space = bytes != self.input && tokens(&bytes).eq(tokens(&self.input));
        // A report's "To reproduce" command writes an input on one line, only for brevity. The
        // program must get that input in the statement's layout.
        let has_lines = bytes.trim_ascii().iter().any(|byte| b"\r\n".contains(byte));
        if !differs_only_in_space || !has_lines {
            return None;
        }
        let test = Self::try_new(self.problem, &self.maps()).ok()?;
        Some(Self { input: bytes, ..test })
    }

    /// The same test, with `line_end` after each line.
    pub fn with_line_end(self, line_end: &[u8]) -> Self {
        if line_end == b"\n" {
            return self;
        }
        let lines: Vec<_> = self.input.split(|&byte| byte == b'\n').collect();
        Self { input: lines.join(line_end), ..self }
    }

    /// The statement's sample.
    pub fn sample(problem: &'static Problem) -> Self {
        Self::new(problem, &problem.maps_of(problem.generator.sample))
    }

    /// The maps of its cases.
    pub fn maps(&self) -> Vec<Grid> {
        self.cases.iter().map(|(case, _)| case.grid.clone()).collect()
    }

    /// The sizes of its cases.
    pub fn sizes(&self) -> Vec<Size> {
        self.cases.iter().map(|(case, _)| case.grid.size()).collect()
    }

    /// The number of cells in all its maps.
    pub fn cells(&self) -> usize {
        self.sizes().iter().map(|size| size.area()).sum()
    }

    /// The white space at the end of the input's first line, such as CR LF. It is LF if there is
    /// none.
    pub fn line_end(&self) -> &[u8] {
        let line = self.input.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        let end = &line[line.trim_ascii_end().len()..];
        if end.is_empty() { b"\n" } else { end }
    }

    /// What is wrong with a claim for the case at `index`, if anything.
    pub fn reject(&self, index: usize, claim: &Claim) -> Option<Rejection> {
        let (case, best) = &self.cases[index];
        let fault = (self.problem.checking.judge)(case, &best.claim, claim).err()?;
        Some(Rejection { noun: self.problem.noun, case: Some(index as u64 + 1), fault })
    }

    /// Checks an output. An online judge does not decode it, so neither does this: an output in
    /// UTF-16, or with a byte-order mark, is wrong.
    pub fn mark(&self, mut output: &[u8]) -> Marked {
        let mut checker = Checker::new(self.problem, &mut output);
        let mut claims = Vec::new();
        let mut starts = Vec::new();
        for ((case, best), number) in self.cases.iter().zip(1..) {
            starts.push(checker.position());
            claims.push(checker.next_case(case, number, best).claim);
        }
        let has_wrong_empty_lines = checker.has_wrong_empty_lines;
        let has_extra_text = checker.has_extra_text();
        Marked {
            claims,
            starts,
            has_wrong_empty_lines,
            has_extra_text,
            rejection: checker.finish(),
        }
    }
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

impl Problem {
    /// The cost of a best route, or `None` if there is no route. The map must be within the limits
    /// of the statement.
    pub fn cost_of(&'static self, map: &Grid) -> Option<Cost> {
        let test = Test::new(self, std::slice::from_ref(map));
        let (_, best) = &test.cases[0];
        cost_of(&best.claim)
    }
}
