//! The traits for reading and solving. Checking, generating and drawing each have their own.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use gridsearch::{Cell, Grid};

use crate::{Alphabet, InputError, Scanner};

/// A problem's limits, for the parser, the generator, `stress` and the packages.
#[derive(Debug)]
pub struct Limits {
    /// The most rows, and the most columns, that the statement allows.
    pub side: usize,
    /// The same for each subtask. The last is `side`.
    pub subtask_sides: [usize; 3],
    /// The most cases in one input of a judge.
    pub cases: usize,
    /// The most cells in all the maps of one input of a judge.
    pub cells: usize,
    /// The time limit on a judge.
    pub time: Duration,
    /// The memory limit on a judge.
    pub megabytes: u64,
    /// The most cells in a map that our solver accepts.
    pub solver_cells: usize,
}

/// The reason why a well-formed case gets no answer: it is over a limit of the solver.
#[derive(Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// The cells that a solver has searched in its current case. Another thread may read it.
pub type WorkCounter = Arc<AtomicU64>;

/// One case of an input: a problem's own type, built around a map.
pub trait Case: Send + Sync + 'static {
    /// The map.
    fn grid(&self) -> &Grid;

    /// Gives up the map, so that its memory can be used again.
    fn into_grid(self) -> Grid;

    /// Where and how the case breaks a guarantee of the statement. Only `validate` asks.
    fn broken_guarantee(&self) -> Option<(Cell, &'static str)> {
        None
    }
}

/// The grammar of a problem's input. The scanner decides how strictly each word is read.
pub trait Parser: Sized + Send + 'static {
    /// What the parser returns.
    type Case: Case;
    /// What the statement calls a case, such as "maze".
    const NOUN: &'static str;
    /// The characters of a map.
    const ALPHABET: &'static Alphabet;

    /// Reads what comes before the first case.
    fn start(input: &mut Scanner) -> Result<Self, InputError>;

    /// Reads the next case, or returns `None` after the last one.
    fn next_case(&mut self, input: &mut Scanner) -> Result<Option<Self::Case>, InputError>;
}

/// A contest problem. A value holds the solver's buffers, and solves one case after another.
pub trait Problem: Default + Send + 'static {
    /// One case of the input.
    type Case: Case;
    /// The grammar of the input.
    type Parser: Parser<Case = Self::Case>;
    /// The name of the tool.
    const NAME: &'static str;
    /// The limits of the statement and of the solver.
    const LIMITS: &'static Limits;
    /// The same as [`Parser::NOUN`].
    const NOUN: &'static str = Self::Parser::NOUN;
    /// The same as [`Parser::ALPHABET`].
    const ALPHABET: &'static Alphabet = Self::Parser::ALPHABET;

    /// Appends the answer to `out`, as a judge expects it. Cases are numbered from 1.
    fn answer(&mut self, case: &Self::Case, number: u64, out: &mut Vec<u8>) -> Result<(), Refusal>;

    /// The solver's progress, if it may search a cell many times.
    fn work_counter(&self) -> Option<WorkCounter> {
        None
    }
}
