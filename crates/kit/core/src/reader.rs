//! A scanner and a problem's parser together: the cases of one input, one after another.

use crate::scanner::Place;
use crate::{Case, Encoding, InputError, Mode, Parser, Refusal, Scanner, Text};

/// A case, and where it is in its input.
pub struct Entry<C> {
    /// The case.
    pub case: C,
    /// Its number, counted from 1.
    pub number: u64,
    header: Place,
}

impl<C> Entry<C> {
    /// Adds the input's name and the case's place to a refusal by the solver.
    pub fn refused(&self, input: &str, noun: &str, refusal: Refusal) -> InputError {
        InputError::Refused(format!("{input}:{}: {noun} {}: {refusal}", self.header, self.number))
    }
}

/// Reads the cases of one input with the parser `G`.
pub struct Reader<'a, G> {
    /// The scanner, which knows the input's name and what follows the last case.
    pub scanner: Scanner<'a>,
    parser: G,
}

impl<'a, G: Parser> Reader<'a, G> {
    /// Reads `text` up to the first case.
    pub fn new(text: Text<'a>, mode: Mode) -> Result<Self, InputError> {
        let mut scanner = Scanner::new(text, mode, G::NOUN, G::ALPHABET)?;
        Ok(Self { parser: G::start(&mut scanner)?, scanner })
    }

    /// The next case, or `None` after the last. Do not call it again after that.
    #[inline]
    pub fn next_entry(&mut self) -> Result<Option<Entry<G::Case>>, InputError> {
        let Some(case) = self.parser.next_case(&mut self.scanner)? else { return Ok(None) };
        if self.scanner.mode() == Mode::Strict
            && let Some((cell, cause)) = case.broken_guarantee()
        {
            return Err(self.scanner.refuse_cell(case.grid().size().position(cell), cause));
        }
        let (number, header) = self.scanner.last_case();
        Ok(Some(Entry { case, number, header }))
    }

    /// Reads the whole input, and passes each case to `each`.
    pub fn read_all(&mut self, mut each: impl FnMut(G::Case)) -> Result<(), InputError> {
        while let Some(entry) = self.next_entry()? {
            each(entry.case);
        }
        self.scanner.finish()
    }
}

/// Every case of an input that is in memory, read leniently.
pub fn parse_all<G: Parser>(input: &[u8]) -> Result<Vec<G::Case>, InputError> {
    let (text, mut cases) = (Text::new("input", input, Encoding::Utf8OrUtf16), Vec::new());
    Reader::<G>::new(text, Mode::Lenient)?.read_all(|case| cases.push(case))?;
    Ok(cases)
}
