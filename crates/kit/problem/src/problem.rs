//! What a problem gives to the kit: one value for each feature.

use std::time::Duration;

use gridinput::{Alphabet, Format, Place, ReadResult, Reader};
use gridsearch::{Cell, Grid};
use kit_words::{Message, Phrase, Sentence, Words, sentence};

use crate::check::Checking;
use crate::drawing::Painter;
use crate::generate::Generator;
use crate::groups::Scoring;
use crate::mistakes::MistakeGuide;
use crate::search::Lesson;

/// Everything that the kit knows about one contest problem. Each tool has one, `kit::PROBLEM`.
pub struct Problem {
    /// The name of the tool. Packages and `judge` also name files after it, such as `NAME.cpp` and
    /// `NAME.in`, so it must be a plain file name in lower case.
    pub name: &'static str,
    /// The names of the other problems of the same contest. Their sources lie beside this one's in
    /// a student's folder, and `judge` must tell them apart.
    pub companions: &'static [&'static str],
    /// The description of the tool, which `--help` prints first.
    pub about: Phrase,
    /// What the statement calls a case, such as "maze". Every message about a case uses it. In
    /// English its plural must end in "s".
    pub noun: Phrase,
    /// The names of the symbols, for legends and for the reader's errors. There must be one for
    /// each obstacle and then one for each marker, in the order of the alphabet.
    pub symbol_names: &'static [Phrase],
    /// The symbols and the sizes of its maps. It must be the format for which `parse` is written.
    pub format: &'static Format,
    /// Reads one case, or returns `None` after the last. It should call the solver's own parser,
    /// so that every subcommand accepts the same inputs as the solver.
    pub parse: fn(input: &mut Reader) -> ReadResult<Option<Case>>,
    /// How an input says where its cases end. The generator writes inputs in this way, so `parse`
    /// must accept it.
    pub framing: Framing,
    /// Finds a cell at which a map breaks a guarantee of the statement that `parse` does not
    /// check, and says how. `validate` reports it. It must return `None` for every result of
    /// [`Generator::make_valid`].
    pub broken_guarantee: fn(map: &Grid) -> Option<(Cell, Phrase)>,
    /// The sizes, the time and the memory that the statement allows.
    pub limits: &'static Limits,
    /// The groups of the secret tests, for the generator, the statement, `judge` and the packages.
    pub scoring: Scoring,
    /// Makes a solver, whose answers are the ones with which all others are compared.
    pub solver: fn() -> Box<dyn Solver>,
    /// How an answer is read and judged, wherever somebody's output is checked.
    pub checking: Checking,
    /// How inputs are made, for `gen`, `stress`, the secret tests and the diagnosis.
    pub generator: Generator,
    /// How an answer is drawn, for `show` and for the pictures in reports.
    pub painter: Painter,
    /// The editorial's search, which the HTML page plays step by step.
    pub lesson: Lesson,
    /// The mistakes that students make in that search, for the diagnosis and for `explain`.
    pub mistakes: MistakeGuide,
}

/// How an input says where its cases end. Each case is a line `rows cols`, and then its map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    /// The first line has the number of cases.
    Counted,
    /// The last line is `0 0`.
    EndsWithZeros,
}

impl Problem {
    /// Reads the next case. Do not call it again after `None`.
    #[inline]
    pub fn next_case(&self, reader: &mut Reader) -> ReadResult<Option<NumberedCase>> {
        let case = (self.parse)(reader)?;
        let (number, place) = reader.last_case();
        Ok(case.map(|case| NumberedCase { case, number, place }))
    }

    /// The message that refuses the case with this `number`, such as `a.in:4:1: maze 2: REASON`.
    /// `input` is the name of the file, and not its text.
    pub fn refusal(&self, input: &str, place: Place, number: u64, reason: Sentence) -> Sentence {
        let start = format!("{input}:{}:{}", place.line, place.column);
        let noun = self.noun;
        sentence(move |words| {
            format!("{start}: {}", words.in_case(&*noun(words), number, &*reason(words))).into()
        })
    }

    /// The maps in the text of one of the problem's own inputs, such as its sample. Panics if that
    /// text is invalid.
    pub fn maps_of(&self, input: &str) -> Vec<Grid> {
        let cases = gridinput::parse_all(input, self.format, self.parse);
        let cases = cases.expect("a problem's own inputs are valid");
        cases.into_iter().map(|case| case.grid).collect()
    }

    /// The name of an obstacle or a marker. Panics for any other symbol, such as the floor.
    pub fn name_of(&self, symbol: u8, words: &Words) -> Message {
        let Alphabet { obstacles, markers, .. } = self.format.alphabet;
        let index = obstacles.iter().chain(*markers).position(|known| known.byte == symbol);
        let name = self.symbol_names[index.expect("the symbol is an obstacle or a marker")];
        name(words)
    }
}

/// A case, and where it is in its input.
pub struct NumberedCase {
    /// What the parser has read.
    pub case: Case,
    /// Its number, counted from 1.
    pub number: u64,
    /// The line and column of its header, to which messages about it point.
    pub place: Place,
}

impl NumberedCase {
    /// [`Problem::refusal`] for this case. `input` is the name of its file.
    pub fn refused(&self, input: &str, problem: &Problem, reason: Sentence) -> Sentence {
        problem.refusal(input, self.place, self.number, reason)
    }
}

/// What the statement promises about an input, and what it allows a program.
///
/// The statement and the validator of a package get their numbers from here. The generator keeps
/// within them, and `validate` warns of an input that does not. Our solver may accept far more.
#[derive(Debug)]
pub struct Limits {
    /// The most rows, and the most columns, of one map.
    pub side: usize,
    /// The most cases in one input.
    pub cases: usize,
    /// The most cells in all the maps of one input. It must be at least the square of `side`.
    pub cells: usize,
    /// The time limit for C++ on one input, unless the user gives another.
    pub time: Duration,
    /// The memory limit for C++, unless the user gives another.
    pub megabytes: u64,
}

/// The most markers that an alphabet may have.
const MAX_MARKERS: usize = 4;

/// One case of an input: a map, and where its markers are.
#[derive(Clone, Debug)]
pub struct Case {
    /// The map, with the symbols of the markers still on it.
    pub grid: Grid,
    /// If the alphabet has fewer than [`MAX_MARKERS`], its last marker fills the rest.
    markers: [Cell; MAX_MARKERS],
}

impl Case {
    /// The case of a map with one to four `markers`, in the order of the alphabet.
    #[inline]
    pub fn new(grid: Grid, markers: &[Cell]) -> Self {
        let last = markers.len() - 1;
        Self { grid, markers: std::array::from_fn(|index| markers[index.min(last)]) }
    }

    /// The case of a map that has each marker of `alphabet`.
    pub fn find(grid: Grid, alphabet: &Alphabet) -> Self {
        let markers: Vec<_> =
            alphabet.markers.iter().filter_map(|marker| grid.find(marker.byte)).collect();
        Self::new(grid, &markers)
    }

    /// The cells of the first `N` markers, in the order of the alphabet.
    #[inline]
    pub fn markers<const N: usize>(&self) -> [Cell; N] {
        std::array::from_fn(|index| self.markers[index])
    }
}

/// A problem's solver and formatter. It solves one case after another, with the same buffers.
pub trait Solver: Send {
    /// Appends the answer to `out`, as a judge expects it. Cases are numbered from 1.
    /// [`Checking::read_claim`] must be able to read that answer.
    ///
    /// An error names the limit of the solver that the case is over. No case within the
    /// statement's [`Limits`] may cause one.
    fn answer(&mut self, case: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Sentence>;
}
