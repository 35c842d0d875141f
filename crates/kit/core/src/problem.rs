//! What a problem gives to the kit: one value for each feature.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use gridsearch::{Cell, Grid};
use kit_words::{Phrase, Sentence};

use crate::check::Checking;
use crate::drawing::Painter;
use crate::generate::Generator;
use crate::models::Mistakes;
use crate::search::Lesson;
use crate::{Alphabet, Encoding, Mode, ReadResult, Scanner, Text};

/// A contest problem.
pub struct Problem {
    /// The name of the tool.
    pub name: &'static str,
    /// The problems that are set with it, whose sources lie beside its own in a student's folder.
    pub companions: &'static [&'static str],
    /// What `--help` says first.
    pub about: Phrase,
    /// How its input is read.
    pub grammar: &'static Grammar,
    /// Makes a solver.
    pub solver: fn() -> Box<dyn Solver>,
    /// How an answer is read and judged.
    pub checking: Checking,
    /// How inputs are made.
    pub generator: Generator,
    /// How an answer is drawn.
    pub painter: Painter,
    /// The editorial's search.
    pub lesson: Lesson,
    /// The mistakes in such a search.
    pub mistakes: Mistakes,
}

/// A problem's input. The scanner decides how strictly each word is read.
pub struct Grammar {
    /// What the statement calls a case, such as "maze". In English its plural ends in "s".
    pub noun: Phrase,
    /// The characters of a map.
    pub alphabet: &'static Alphabet,
    /// The limits of the statement and of the solver.
    pub limits: &'static Limits,
    /// How the input says where its cases end.
    pub framing: Framing,
    /// Where and how a map breaks a guarantee of the statement. Only `validate` asks.
    pub broken_guarantee: fn(&Grid) -> Option<(Cell, Phrase)>,
}

/// How an input says where its cases end. Each case is a line `rows cols`, and then its map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    /// The first line has the number of cases.
    Counted,
    /// The last line is `0 0`.
    EndsWithZeros,
}

impl Framing {
    /// The text before and after this many cases.
    pub fn start_and_end(self, cases: usize) -> [String; 2] {
        match self {
            Self::Counted => [format!("{cases}\n"), String::new()],
            Self::EndsWithZeros => [String::new(), "0 0\n".to_owned()],
        }
    }
}

impl Grammar {
    /// Every case of an input that is in memory, read leniently.
    pub fn parse(&'static self, input: &[u8]) -> ReadResult<Vec<Case>> {
        let text = Text::new("input", input, Encoding::Utf8OrUtf16);
        let mut cases = Vec::new();
        Scanner::new(text, Mode::Lenient, self)?.read_all(|entry| cases.push(entry.case))?;
        Ok(cases)
    }
}

/// A problem's limits, for the scanner, the generator, `stress` and the packages.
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

pub(crate) const MAX_MARKERS: usize = 4;

/// One case of an input: a map, and where its markers are.
#[derive(Clone, Debug)]
pub struct Case {
    /// The map.
    pub grid: Grid,
    pub(crate) markers: [Cell; MAX_MARKERS],
}

impl Case {
    /// The case of a map that has each marker of `alphabet`.
    pub fn new(grid: Grid, alphabet: &Alphabet) -> Self {
        let mut markers = [grid.size().cell(0, 0); MAX_MARKERS];
        for (cell, marker) in markers.iter_mut().zip(alphabet.markers) {
            *cell = grid.find(marker.byte).expect("the map has every marker");
        }
        Self { grid, markers }
    }

    /// The cells of the markers, in the order of the alphabet.
    #[inline]
    pub fn markers<const N: usize>(&self) -> [Cell; N] {
        std::array::from_fn(|index| self.markers[index])
    }
}

/// The cells that a solver has searched in its current case. Another thread may read it.
pub type WorkCounter = Arc<AtomicU64>;

/// Solves one case after another, with the same buffers.
pub trait Solver: Send {
    /// Appends the answer to `out`, as a judge expects it. Cases are numbered from 1.
    /// An error names the limit of the solver that the case is over.
    fn answer(&mut self, case: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Sentence>;

    /// The solver's progress, if it may search a cell many times.
    fn work_counter(&self) -> Option<WorkCounter> {
        None
    }
}
