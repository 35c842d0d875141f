//! Somebody's output, a line at a time and in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use super::Fault;
use crate::input::{Bytes, Input};

/// The most white space that may stand between two pieces of text, and how far a line may run
/// past its expected length. Without a bound, endless output would never be judged.
const SLACK_BYTES: usize = 4 << 20;

/// The lines of an output that hold text, less the spaces and the CR at their ends.
pub struct Lines<'a> {
    source: BufReader<Bytes<'a>>,
    line: Vec<u8>,
    number: u64,
    /// The first empty line too many or too few. It counts only if all else is right.
    pub(super) spacing_fault: Option<Fault>,
    /// Reading failed, and the output was taken to end there.
    pub(super) error: Option<io::Error>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(output: Input<'a>) -> Self {
        let source = BufReader::new(output.decoded().bytes);
        Self { source, line: Vec::new(), number: 0, spacing_fault: None, error: None }
    }

    /// The next line of text, which should follow `gap` empty lines and be about `length` long.
    /// `what` names it, should the output end first.
    pub fn expect(&mut self, what: &str, gap: u64, length: usize) -> Result<&[u8], Fault> {
        let wanted = self.number + gap + 1;
        if !self.advance(length)? {
            return Err(Fault::new(format!("the output ends before {what}")));
        }
        if self.number != wanted {
            self.spacing_fault.get_or_insert(Fault::new(match self.number < wanted {
                true => format!("an empty line is missing before line {}", self.number),
                false => format!("line {wanted} should not be empty"),
            }));
        }
        Ok(&self.line)
    }

    /// Any line of text that is left, with its number.
    pub(super) fn leftover(&mut self) -> Result<Option<(u64, &[u8])>, Fault> {
        Ok(self.advance(0)?.then_some((self.number, &self.line)))
    }

    /// Moves to the next line of text, if there is one.
    fn advance(&mut self, length: usize) -> Result<bool, Fault> {
        let mut bounded = (&mut self.source).take((length + SLACK_BYTES) as u64);
        loop {
            self.line.clear();
            if let Err(error) = bounded.read_until(b'\n', &mut self.line) {
                self.error = Some(error);
                return Ok(false);
            }
            let ended = self.line.pop_if(|last| *last == b'\n').is_some();
            self.line.pop_if(|last| *last == b'\r');
            while self.line.pop_if(|last| *last == b' ').is_some() {}
            self.number += 1;
            if !ended && bounded.limit() == 0 {
                let what = if self.line.len() > SLACK_BYTES / 2 { "text" } else { "white space" };
                return Err(Fault::new(format!(
                    "megabytes too much {what} by line {}",
                    self.number
                )));
            }
            if !ended || !self.line.is_empty() {
                return Ok(!self.line.is_empty());
            }
        }
    }
}
