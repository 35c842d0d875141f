//! What the reader finds wrong with an input. Users' test data quotes these messages, so they must
//! not change.
//!
//! A *header* is the line `rows cols` above a map. A *title* is any text above the first number of
//! an input, such as "Sample Input". A *bare map* is an input that is one map without a header.

use std::sync::Arc;
use std::{fmt, io};

use gridsearch::OutOfMemory;

use crate::Symbol;
use crate::escape::{quoted, spelled};
use crate::reader::MAX_TITLE_CHARACTERS;

/// A line and a column in characters, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

/// A refusal of an input, or a warning about it.
///
/// A warning has the cause [`Cause::SkippedTitle`] or [`Cause::IgnoredEnd`]. It is never returned
/// as an `Err`, but only by [`Reader::warnings`](crate::Reader::warnings).
#[derive(Debug)]
pub struct ParseError {
    /// The input's name.
    pub input: String,
    /// Where in the input the error is.
    pub place: Place,
    /// The number of the case that has the error, counted from 1, if it is in a case.
    pub case: Option<u64>,
    /// What is wrong.
    pub cause: Cause,
    /// What the statement calls a case, such as "maze" in "in:3:1: maze 2: ...".
    pub(crate) noun: &'static str,
}

/// Either half of "expected this, found that". The three numbers are only ever expected, a word and
/// the end are only ever found, and a character can be either.
#[derive(Clone, Debug)]
pub enum Item {
    /// The number of cases.
    Count,
    /// The first number of a header.
    Rows,
    /// The second number of a header.
    Columns,
    /// One character, such as the space that a strict reader expects between two numbers.
    Character(char),
    /// A token that stands where a number should.
    Word(String),
    /// The end of the input.
    End,
}

/// What is wrong with an input. A cause that holds another adds a hint to that one's message.
#[derive(Debug)]
#[expect(missing_docs, reason = "`Display` describes each")]
pub enum Cause {
    Unreadable(Arc<io::Error>),
    NotUtf8,
    /// The inner cause, with the hint that the text above the first number is not UTF-8.
    PerhapsOtherEncoding(Box<Cause>),
    Empty,
    NoHeader,
    /// There is too much text above the first number.
    LongTitle,
    /// The text above the first number holds a row of a map.
    MapInTitle,
    /// A map without a header is too long to be measured.
    LargeBareMap {
        megabytes: usize,
    },
    EndsBefore(Item),
    Unexpected {
        wanted: Item,
        found: Item,
    },
    /// The inner cause, with the hint that the input may lack its number of cases.
    CountMissing(Box<Cause>),
    /// The inner cause, with the hint that the case with this number may have too many rows.
    RowsLeftOver(Box<Cause>, u64),
    LeadingZero(Item),
    OutOfRange {
        number: Item,
        most: usize,
    },
    CountTooLarge,
    EmptyMap,
    TooManyCells {
        most: usize,
    },
    OutOfMemory,
    NoCases,
    TooFewCases {
        found: usize,
        count: u64,
    },
    /// The `0 0` after the last case is missing.
    NoZeros,
    TooFewRows {
        found: usize,
        rows: usize,
    },
    /// A row is not as long as the header says.
    RowLength {
        found: usize,
        cols: usize,
    },
    /// In a map without a header, a row is not as long as the first.
    UnevenRows {
        found: usize,
        cols: usize,
    },
    /// A row is so long that it was not read to its end.
    EndlessRow {
        over: usize,
        cols: usize,
    },
    /// The inner cause, with the hint that a row such as `# . #` needs a line of its own.
    SpacedRow(Box<Cause>),
    NotACell {
        typed: Item,
        cells: String,
    },
    MissingMarkers(Vec<Symbol>),
    /// A marker occurs again. The place is that of its first occurrence.
    SecondMarker(Symbol, Place),
    TextAfterEnd,
    RowAfterNoCase,
    ExtraRow {
        rows: usize,
    },
    ExtraCase {
        count: u64,
    },
    /// A warning: there is text above the first number.
    SkippedTitle,
    /// A warning: there is text after the last case.
    IgnoredEnd,
}

/// One line, which starts with the input's name.
impl fmt::Display for ParseError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { input, place: Place { line, column }, noun, .. } = self;
        let cause = self.describe(&self.cause);
        match (&self.cause, self.case) {
            (Cause::Unreadable(_), _) => write!(out, "{input}: {cause}"),
            (_, Some(case)) => write!(out, "{input}:{line}:{column}: {noun} {case}: {cause}"),
            (_, None) => write!(out, "{input}:{line}:{column}: {cause}"),
        }
    }
}

impl std::error::Error for ParseError {}

impl ParseError {
    #[expect(clippy::too_many_lines, reason = "it is one match, with a message for each cause")]
    fn describe(&self, cause: &Cause) -> String {
        let noun = self.noun;
        match cause {
            Cause::Unreadable(error) => error.to_string(),
            Cause::NotUtf8 => "this is not UTF-8 text; save the file as UTF-8".into(),
            Cause::PerhapsOtherEncoding(cause) => {
                self.describe(cause) + "; if the file is in another encoding, save it as UTF-8"
            }
            Cause::Empty => "the input is empty".into(),
            Cause::NoHeader => "no header: no line starts with a number".into(),
            Cause::LongTitle => {
                let limit = MAX_TITLE_CHARACTERS;
                format!("no header: no line in the first {limit} characters starts with a number")
            }
            Cause::MapInTitle => {
                "a map starts here, but its header is missing or does not start a line".into()
            }
            Cause::LargeBareMap { megabytes } => {
                format!("a map of over {megabytes} MB needs a header with its rows and columns")
            }
            Cause::EndsBefore(number) => {
                format!("the input ends before {}", self.item_name(number))
            }
            Cause::Unexpected { wanted, found } => {
                format!("expected {}, found {}", self.item_name(wanted), self.item_name(found))
            }
            Cause::CountMissing(cause) => {
                format!("{}; is the number of {noun}s missing?", self.describe(cause))
            }
            Cause::RowsLeftOver(cause, case) => {
                let cause = self.describe(cause);
                format!("{cause}; does {noun} {case} have more rows than its header says?")
            }
            Cause::LeadingZero(number) => format!("{} has a leading zero", self.item_name(number)),
            Cause::OutOfRange { number, most } => {
                format!("{} must be from 1 to {most}", self.item_name(number))
            }
            Cause::CountTooLarge => format!("the number of {noun}s is too large"),
            Cause::EmptyMap => "the numbers of rows and columns must be at least 1".into(),
            Cause::TooManyCells { most } => format!("this size is over the limit of {most} cells"),
            Cause::OutOfMemory => OutOfMemory.to_string(),
            Cause::NoCases => format!("there must be at least one {noun}"),
            Cause::TooFewCases { found, count } => {
                let cases = count_of(*found, noun);
                format!("the input ends after {cases}, but the count says {count}")
            }
            Cause::NoZeros => "the input ends without `0 0`".into(),
            Cause::TooFewRows { found, rows } => {
                let found = count_of(*found, "row");
                format!("the map ends after {found}, but the header says {rows}")
            }
            Cause::RowLength { found, cols } => {
                format!("this row has {}, but the header says {cols}", count_of(*found, "cell"))
            }
            Cause::UnevenRows { found, cols } => {
                format!("this row has {}, but the first row has {cols}", count_of(*found, "cell"))
            }
            Cause::EndlessRow { over, cols } => {
                format!("this row has over {over} cells, but the header says {cols}")
            }
            Cause::SpacedRow(cause) => {
                let cause = self.describe(cause);
                format!("{cause} (a row with separators between its cells needs a line of its own)")
            }
            Cause::NotACell { typed, cells } => {
                format!("{} is not a cell; the cells are {cells}", self.item_name(typed))
            }
            Cause::MissingMarkers(markers) => {
                let names: Vec<_> = markers.iter().map(symbol_name).collect();
                format!("there is no {}", names.join(" and no "))
            }
            Cause::SecondMarker(marker, Place { line, column }) => {
                let marker = symbol_name(marker);
                format!("a second {marker}; the first is on line {line}, column {column}")
            }
            Cause::TextAfterEnd => {
                "nothing may follow the end of the input, not even an empty line".into()
            }
            Cause::RowAfterNoCase => "a row follows, but the count says 0".into(),
            Cause::ExtraRow { rows } => {
                format!("another row follows, but the header says {}", count_of(*rows, "row"))
            }
            Cause::ExtraCase { count } => {
                format!("another {noun} follows, but the count says {count}")
            }
            Cause::SkippedTitle => "warning: skipped the text above the first number".into(),
            Cause::IgnoredEnd => "warning: ignored the text after the end of the input".into(),
        }
    }

    fn item_name(&self, item: &Item) -> String {
        match item {
            Item::Count => format!("the number of {}s", self.noun),
            Item::Rows => "the number of rows".into(),
            Item::Columns => "the number of columns".into(),
            Item::Character(' ') => "a space".into(),
            Item::Character('\n') => "a line feed".into(),
            Item::Character('\r') => "a carriage return".into(),
            Item::Character('\u{feff}') => "a byte-order mark".into(),
            Item::Character(other) => spelled(*other),
            Item::Word(token) => quoted(token.as_bytes()),
            Item::End => "the end of the input".into(),
        }
    }
}

/// A count with its noun, such as "1 row" or "2 rows".
fn count_of(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

/// A symbol's name and character, such as "key (K)".
fn symbol_name(symbol: &Symbol) -> String {
    format!("{} ({})", symbol.name, char::from(symbol.byte))
}

/// Why an input could not be read. Each message starts with the input's name.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputError {
    /// The bytes could not be read.
    Unreadable(String),
    /// The text is not a valid input. The message gives the line, the column and the cause.
    Refused(String),
    /// There is not enough memory for one of its maps.
    OutOfMemory(String),
}

impl From<Box<ParseError>> for InputError {
    fn from(error: Box<ParseError>) -> Self {
        match error.cause {
            Cause::Unreadable(_) => Self::Unreadable(error.to_string()),
            Cause::OutOfMemory => Self::OutOfMemory(error.to_string()),
            _ => Self::Refused(error.to_string()),
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Unreadable(message) | Self::Refused(message) | Self::OutOfMemory(message)) =
            self;
        out.write_str(message)
    }
}

impl std::error::Error for InputError {}
