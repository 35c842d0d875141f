//! What a problem gives to the kit: one value for each feature.

use std::time::Duration;

use gridinput::{Alphabet, Format, Place, ReadResult, Reader};
use gridsearch::{Cell, Grid};
use kit_words::{Message, Phrase, Sentence, Words, sentence};

use crate::check::Checking;
use crate::drawing::Painter;
use crate::generate::Generator;
use crate::groups::Scoring;
use crate::mistakes::Mistakes;
use crate::search::Lesson;

/// A contest problem.
pub struct Problem {
    /// The name of the tool.
    pub name: &'static str,
    /// The problems that are set with it, whose sources lie beside its own in a student's folder.
    pub companions: &'static [&'static str],
    /// What `--help` says first.
    pub about: Phrase,
    /// What the statement calls a case, such as "maze". In English its plural ends in "s".
    pub noun: Phrase,
    /// The name of each obstacle, and then of each marker.
    pub symbol_names: &'static [Phrase],
    /// What its maps are like.
    pub format: &'static Format,
    /// Its parser. It reads one case, or returns `None` after the last.
    pub parse: fn(&mut Reader) -> ReadResult<Option<Case>>,
    /// How an input that we write says where its cases end.
    pub framing: Framing,
    /// Where and how a map breaks a guarantee of the statement.
    pub broken_guarantee: fn(&Grid) -> Option<(Cell, Phrase)>,
    /// The limits of the statement.
    pub limits: &'static Limits,
    /// The groups of its tests.
    pub scoring: Scoring,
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

impl Problem {
    /// Reads the next case. Do not call it again after `None`.
    #[inline]
    pub fn next_entry(&self, reader: &mut Reader) -> ReadResult<Option<Entry>> {
        let case = (self.parse)(reader)?;
        let (number, place) = reader.last_case();
        Ok(case.map(|case| Entry { case, number, place }))
    }

    /// The `reason` for refusing the case with this `number`, after the input's name and the place.
    pub fn refusal(&self, input: &str, place: Place, number: u64, reason: Sentence) -> Sentence {
        let start = format!("{input}:{}:{}", place.line, place.column);
        let noun = self.noun;
        sentence(move |words| {
            format!("{start}: {}", words.in_case(&*noun(words), number, &*reason(words))).into()
        })
    }

    /// The maps of a written input, which must be valid.
    pub fn maps_of(&self, input: &str) -> Vec<Grid> {
        let cases = gridinput::parse_all(input, self.format, self.parse);
        cases.expect("a problem's own inputs are valid").into_iter().map(|case| case.grid).collect()
    }

    /// The name of an obstacle or a marker.
    pub fn name_of(&self, symbol: u8, words: &Words) -> Message {
        let Alphabet { obstacles, markers, .. } = self.format.alphabet;
        let index = obstacles.iter().chain(*markers).position(|known| known.byte == symbol);
        self.symbol_names[index.expect("it is in the alphabet")](words)
    }
}

/// A case, and where it is in its input.
pub struct Entry {
    /// The case.
    pub case: Case,
    /// Its number, counted from 1.
    pub number: u64,
    /// The place to which messages about it point.
    pub place: Place,
}

impl Entry {
    /// Adds the name of the `input` and the place to the `reason` for refusing the case.
    pub fn refused(&self, input: &str, problem: &Problem, reason: Sentence) -> Sentence {
        problem.refusal(input, self.place, self.number, reason)
    }
}

/// A problem's limits, for the generator, `stress` and the packages.
#[derive(Debug)]
pub struct Limits {
    /// The most rows, and the most columns, that the statement allows.
    pub side: usize,
    /// The most cases in one input of a judge.
    pub cases: usize,
    /// The most cells in all the maps of one input of a judge.
    pub cells: usize,
    /// The time limit on a judge.
    pub time: Duration,
    /// The memory limit on a judge.
    pub megabytes: u64,
}

/// One case of an input: a map, and where its markers are.
#[derive(Clone, Debug)]
pub struct Case {
    /// The map.
    pub grid: Grid,
    markers: [Cell; 4],
}

impl Case {
    /// The case of a map with up to four `markers`, in the order of the alphabet.
    #[inline]
    pub fn new(grid: Grid, markers: &[Cell]) -> Self {
        Self { grid, markers: std::array::from_fn(|index| markers[index.min(markers.len() - 1)]) }
    }

    /// The case of a map that has each marker of `alphabet`.
    pub fn find(grid: Grid, alphabet: &Alphabet) -> Self {
        let markers: Vec<_> =
            alphabet.markers.iter().filter_map(|marker| grid.find(marker.byte)).collect();
        Self::new(grid, &markers)
    }

    /// The cells of the markers, in the order of the alphabet.
    #[inline]
    pub fn markers<const N: usize>(&self) -> [Cell; N] {
        std::array::from_fn(|index| self.markers[index])
    }
}

/// Solves one case after another, with the same buffers.
pub trait Solver: Send {
    /// Appends the answer to `out`, as a judge expects it. Cases are numbered from 1.
    /// An error names the limit of the solver that the case is over.
    fn answer(&mut self, case: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Sentence>;
}
