//! `TOOL validate`: the strict reader. It takes the statement's format and limits, and no other.

use std::io::{BufRead, BufReader, Read};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use gridsearch::{Grid, Size};

use crate::input::Input;
use crate::words::{counted, plain_number, quoted, tell};
use crate::{Case, Format, Framing, Problem};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Whose exit codes to use
    #[arg(long, value_enum, default_value_t)]
    protocol: Protocol,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Protocol {
    /// Exit 0 if valid, 3 if not
    #[default]
    Testlib,
    /// Exit 42 if valid, 43 if not
    Kattis,
}

pub(crate) fn run<P: Problem>(args: &Args) -> anyhow::Result<ExitCode> {
    let violation = first_violation::<P>(Input::open(&args.file)?)?;
    if let Some(violation) = &violation {
        tell(format_args!("{}: {violation}", P::NAME));
    }
    Ok(ExitCode::from(match (args.protocol, violation) {
        (Protocol::Testlib, None) => 0,
        (Protocol::Testlib, Some(_)) => 3,
        (Protocol::Kattis, None) => 42,
        (Protocol::Kattis, Some(_)) => 43,
    }))
}

/// The first violation as `name:line:column: cause`, if there is one.
pub(crate) fn first_violation<P: Problem>(input: Input) -> anyhow::Result<Option<String>> {
    let mut strict =
        Strict { source: BufReader::new(input.bytes), format: P::FORMAT, line: 0, case: 0 };
    match strict.read_all::<P>() {
        Ok(()) => Ok(None),
        Err(Stop::Violation(text)) => Ok(Some(format!("{}:{text}", input.name))),
        Err(Stop::Unreadable(error)) => Err(error).context(input.name),
    }
}

enum Stop {
    Violation(String),
    Unreadable(std::io::Error),
}

struct Strict<R> {
    source: R,
    format: &'static Format,
    /// The line last read, and the case that it is in; 0 outside any case.
    line: usize,
    case: usize,
}

impl<R: BufRead> Strict<R> {
    fn read_all<P: Problem>(&mut self) -> Result<(), Stop> {
        let noun = self.format.noun;
        let count = match self.format.framing {
            Framing::Terminated => usize::MAX,
            Framing::Counted { contest_most } => {
                let what = format!("the number of {noun}s");
                let line = self.read_line(&what)?;
                self.number(&line, 0, &what, 1..=contest_most)?
            }
        };
        let terminated = self.format.framing == Framing::Terminated;
        while self.case < count {
            self.case += 1;
            let header =
                self.read_line(if terminated { "`rows cols` or `0 0`" } else { "`rows cols`" })?;
            if terminated && header == b"0 0" {
                if self.case == 1 {
                    return Err(self.violation(0, format!("there must be at least one {noun}")));
                }
                break;
            }
            let header_line = self.line;
            let case = self.read_map(self.size(&header)?)?;
            if let Some((cell, cause)) = P::broken_promise(&case) {
                let (row, col) = case.grid().size().position(cell);
                self.line = header_line + 1 + row;
                return Err(self.violation(col, cause));
            }
        }
        (self.line, self.case) = (self.line + 1, 0);
        match self.source.fill_buf().map_err(Stop::Unreadable)? {
            [] => Ok(()),
            _ => Err(self
                .violation(0, "nothing may follow the end of the input, not even an empty line")),
        }
    }

    fn size(&self, header: &[u8]) -> Result<Size, Stop> {
        let fields: Vec<_> = header.split(|&byte| byte == b' ').collect();
        let [rows, cols] = fields[..] else {
            let found = quoted(header);
            return Err(self.violation(
                0,
                format!("expected two numbers with one space between, found {found}"),
            ));
        };
        let sides = 1..=self.format.contest_side;
        Ok(Size::new(
            self.number(rows, 0, "the number of rows", sides.clone())?,
            self.number(cols, rows.len() + 1, "the number of columns", sides)?,
        ))
    }

    fn read_map(&mut self, size: Size) -> Result<Case, Stop> {
        let (format, header_line) = (self.format, self.line);
        let alphabet: Vec<_> = format.alphabet().collect();
        let mut unseen = format.markers.to_vec();
        let mut text = Vec::new();
        for _ in 0..size.rows() {
            let row = self.read_line("a row")?;
            for (col, &symbol) in row.iter().enumerate() {
                if !alphabet.contains(&symbol) {
                    let (found, cells) = (quoted(&[symbol]), format.listed_alphabet());
                    return Err(self
                        .violation(col, format!("{found} is not a cell; the cells are {cells}")));
                }
                if let Some(index) = format.marker_index(symbol) {
                    if !unseen.iter().any(|marker| marker.byte == symbol) {
                        return Err(
                            self.violation(col, format!("a second {}", format.markers[index]))
                        );
                    }
                    unseen.retain(|marker| marker.byte != symbol);
                }
            }
            if row.len() != size.cols() {
                let (found, cols) = (counted(row.len(), "cell"), size.cols());
                return Err(
                    self.violation(0, format!("this row has {found}, but the header says {cols}"))
                );
            }
            text.extend(row.into_iter().chain([Grid::OUTSIDE]));
        }
        let grid = Grid::from_text(size, text).expect("each row was measured");
        Case::new(grid, format).ok_or_else(|| {
            self.line = header_line;
            self.violation(0, format!("there is no {}", unseen[0]))
        })
    }

    fn number(
        &self,
        field: &[u8],
        offset: usize,
        what: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, Stop> {
        let value = plain_number(field).and_then(|value| usize::try_from(value).ok());
        value.filter(|value| range.contains(value)).ok_or_else(|| {
            let (least, most, found) = (range.start(), range.end(), quoted(field));
            self.violation(
                offset,
                format!("{what} must be from {least} to {most}, in plain digits; found {found}"),
            )
        })
    }

    /// The next line, less its line feed. `what` names what should be on it.
    fn read_line(&mut self, what: &str) -> Result<Vec<u8>, Stop> {
        let most = self.format.contest_side + 1000;
        let mut line = Vec::new();
        (&mut self.source)
            .take(most as u64)
            .read_until(b'\n', &mut line)
            .map_err(Stop::Unreadable)?;
        self.line += 1;
        if self.line == 1
            && ["\u{feff}".as_bytes(), b"\xff\xfe", b"\xfe\xff"]
                .iter()
                .any(|mark| line.starts_with(mark))
        {
            return Err(self.violation(0, "a byte-order mark is not allowed"));
        }
        if let Some(at) = line.iter().position(|&byte| byte == b'\r') {
            return Err(
                self.violation(at, "a carriage return; lines must end in a line feed alone")
            );
        }
        match line.pop_if(|last| *last == b'\n') {
            Some(_) => Ok(line),
            None if line.is_empty() => {
                Err(self.violation(0, format!("the input ends where {what} should be")))
            }
            None if line.len() == most => {
                Err(self.violation(0, format!("this line is too long to be {what}")))
            }
            None => Err(self.violation(line.len(), "the last line has no line feed")),
        }
    }

    /// A violation `offset` bytes into the line last read.
    fn violation(&self, offset: usize, cause: impl std::fmt::Display) -> Stop {
        let case = if self.case == 0 {
            String::new()
        } else {
            format!("{} {}: ", self.format.noun, self.case)
        };
        Stop::Violation(format!("{}:{}: {case}{cause}", self.line, offset + 1))
    }
}
