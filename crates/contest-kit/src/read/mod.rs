//! The forgiving reader: cases from an input as people paste, type and save it.
//!
//! It forgives whatever cannot change a map's meaning, and refuses the rest with a place and a
//! cause. `docs/input.md` has the rules.

mod bulk;
mod margins;
mod rows;
mod scanner;
#[cfg(test)]
mod tests;

use std::{fmt, io};

use anyhow::anyhow;
use gridsearch::Size;

use crate::input::Input;
use crate::words::{counted, quoted, tell};
use crate::{Case, Format, Framing, Refusal};
use bulk::Bulk;
use scanner::{Next, Place, Scanner};

/// Why reading stopped, before the input's name is put to it.
enum Stop {
    Unreadable(io::Error),
    Refused(Place, String),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

/// A case, and where it stands in its input.
pub(crate) struct Entry {
    pub(crate) case: Case,
    /// Counted from 1.
    pub(crate) number: u64,
    header: Place,
}

/// What messages call an input and its cases.
#[derive(Clone)]
pub(crate) struct Origin {
    pub(crate) name: String,
    noun: &'static str,
}

impl Origin {
    /// The solver's refusal of a case, worded as the reader words its own.
    pub(crate) fn refused(&self, entry: &Entry, Refusal(cause): Refusal) -> anyhow::Error {
        anyhow!("{}:{}: {} {}: {cause}", self.name, entry.header, self.noun, entry.number)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Title,
    Cases,
    Ended,
}

pub(crate) struct Reader<'a> {
    origin: Origin,
    is_terminal: bool,
    format: &'static Format,
    bulk: Bulk,
    scanner: Scanner<'a>,
    stage: Stage,
    /// The count at the top, if the format has one.
    promised: Option<u64>,
    cases_read: u64,
    last_size: Size,
    warnings: Vec<(Place, &'static str)>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(input: Input<'a>, format: &'static Format) -> Self {
        let Input { name, is_terminal, bytes } = input.decoded();
        Self {
            origin: Origin { name, noun: format.noun },
            is_terminal,
            format,
            bulk: Bulk::new(format),
            scanner: Scanner::new(bytes),
            stage: Stage::Title,
            promised: None,
            cases_read: 0,
            last_size: Size::default(),
            warnings: Vec::new(),
        }
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Tells a user at a terminal that `tool` is waiting, and for what.
    pub(crate) fn announce(&self, tool: &str) {
        if self.is_terminal {
            let noun = self.format.noun;
            let what = match self.format.framing {
                Framing::Terminated => format!("each {noun}, then `0 0`"),
                Framing::Counted { .. } => format!("the number of {noun}s, then each {noun}"),
            };
            tell(format_args!("{tool}: waiting for input: type or paste {what} (see --help)"));
        }
    }

    /// The next case, or `None` at the end. It never reads past that end.
    pub(crate) fn next(&mut self) -> anyhow::Result<Option<Entry>> {
        self.next_reusing(Vec::new())
    }

    /// As [`Reader::next`], keeping the map in the allocation of `text`.
    #[inline]
    pub(crate) fn next_reusing(&mut self, text: Vec<u8>) -> anyhow::Result<Option<Entry>> {
        self.read_entry(text).map_err(|stop| self.explain(stop))
    }

    /// Whether the next case has not begun to arrive, so that asking for it might block.
    #[inline]
    pub(crate) fn would_wait(&mut self) -> anyhow::Result<bool> {
        self.scanner.runs_dry().map_err(|error| self.explain(error.into()))
    }

    /// Looks at what follows the last case, and returns the warnings about the whole input.
    pub(crate) fn finish(mut self) -> anyhow::Result<Vec<String>> {
        if !self.is_terminal {
            self.read_tail().map_err(|stop| self.explain(stop))?;
        }
        let line = |(place, text)| format!("{}:{place}: warning: {text}", self.origin.name);
        Ok(self.warnings.iter().copied().map(line).collect())
    }

    /// As [`Reader::finish`], but prints the warnings.
    pub(crate) fn finish_aloud(self, tool: &str) -> anyhow::Result<()> {
        self.finish()?.iter().for_each(|warning| tell(format_args!("{tool}: {warning}")));
        Ok(())
    }

    #[inline]
    fn read_entry(&mut self, mut text: Vec<u8>) -> Result<Option<Entry>, Stop> {
        if self.stage == Stage::Title {
            self.read_opening()?;
        }
        if self.stage == Stage::Ended || self.promised == Some(self.cases_read) {
            return Ok(None);
        }
        self.scanner.skip_separators()?;
        let header = self.scanner.place();
        let case = match self.bulk.clean_case(self.scanner.buffered(), &mut text) {
            Some((case, bytes)) => {
                self.scanner.skip_lines(bytes, 1 + case.grid().size().rows());
                case
            }
            None => match self.read_header()? {
                Some(size) => self.read_map(size, header, text)?,
                None => {
                    self.stage = Stage::Ended;
                    return Ok(None);
                }
            },
        };
        self.cases_read += 1;
        self.last_size = case.grid().size();
        Ok(Some(Entry { case, number: self.cases_read, header }))
    }

    fn read_opening(&mut self) -> Result<(), Stop> {
        self.skip_title()?;
        if self.format.framing != Framing::Terminated {
            self.promised =
                Some(self.read_number(&format!("the number of {}s", self.format.noun))?);
        }
        self.stage = Stage::Cases;
        Ok(())
    }

    /// The size of the next map, or `None` where the cases end.
    fn read_header(&mut self) -> Result<Option<Size>, Stop> {
        let header = self.scanner.place();
        if self.scanner.peek()? == Next::End {
            let Some(promised) = self.promised else { return Ok(None) };
            let read = counted(self.cases_read, self.format.noun);
            let cause = format!("the input ends after {read}, but the count says {promised}");
            return Err(Stop::Refused(header, cause));
        }
        let rows = self.read_number("the number of rows")?;
        let cols = self.read_number("the number of columns")?;
        match rows.saturating_mul(cols) {
            0 if rows == cols && self.promised.is_none() => Ok(None),
            0 => Err(self.refuse(header, "the numbers of rows and columns must be at least 1")),
            cells if cells > self.format.max_cells as u64 => Err(self.over_limit(header)),
            _ => Ok(Some(Size::new(rows as usize, cols as usize))),
        }
    }

    /// A number, which `what` names for a message.
    fn read_number(&mut self, what: &str) -> Result<u64, Stop> {
        let mut next = self.scanner.skip_separators()?;
        let place = self.scanner.place();
        if next == Next::End {
            return Err(self.refuse(place, format_args!("the input ends before {what}")));
        }
        let mut value: Option<u64> = None;
        while let Next::Char(character) = next {
            let Some(digit) = character.to_digit(10) else {
                return Err(self.not_a_number(place, what, value)?);
            };
            value =
                value.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
            if value.is_none() {
                return Err(match self.stage {
                    Stage::Cases => self.over_limit(place),
                    _ => self.refuse(place, format_args!("{what} is too large")),
                });
            }
            self.scanner.advance(next);
            next = self.scanner.peek()?;
        }
        Ok(value.unwrap_or(0))
    }

    /// The refusal of a word that stands where a number should, and starts with `digits`.
    fn not_a_number(&mut self, place: Place, what: &str, digits: Option<u64>) -> io::Result<Stop> {
        let (rest, _) = self.scanner.take_line(64)?;
        let mut word = digits.map(|digits| digits.to_string()).unwrap_or_default();
        word.push_str(rest.split(' ').next().unwrap_or_default());
        let mut cause = format!("expected {what}, found {}", quoted(word.as_bytes()));
        let noun = self.format.noun;
        match self.cases_read {
            _ if !self.is_cells(&word) => {}
            0 if self.promised.is_some() => {
                cause += &format!("; is the number of {noun}s missing?")
            }
            0 => {}
            number => cause += &format!("; has {noun} {number} more rows than its header says?"),
        }
        Ok(self.refuse(place, cause))
    }

    fn over_limit(&self, place: Place) -> Stop {
        self.refuse(
            place,
            format_args!("this size is over the limit of {} cells", self.format.max_cells),
        )
    }

    fn is_cells(&self, word: &str) -> bool {
        word.chars().all(|character| self.format.meaning(character).is_some())
    }

    /// A refusal that names the case being read.
    fn refuse(&self, place: Place, cause: impl fmt::Display) -> Stop {
        match self.stage {
            Stage::Cases => Stop::Refused(
                place,
                format!("{} {}: {cause}", self.format.noun, self.cases_read + 1),
            ),
            Stage::Title | Stage::Ended => Stop::Refused(place, cause.to_string()),
        }
    }

    #[cold]
    fn explain(&self, stop: Stop) -> anyhow::Error {
        match stop {
            Stop::Unreadable(error) => anyhow!("{}: {error}", self.origin.name),
            Stop::Refused(place, cause) => anyhow!("{}:{place}: {cause}", self.origin.name),
        }
    }
}
