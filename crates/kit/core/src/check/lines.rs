//! Somebody's output, read one line at a time in bounded memory.

use std::io::{BufRead, Read};

use super::Fault;
use crate::Text;

/// The most white space between two pieces of text, and the most that a line may exceed its
/// expected length. Without this bound, an endless output would never be judged.
const SLACK_BYTES: usize = 4 << 20;

/// The lines of an output that are not empty, without the spaces and the CR at their ends.
pub struct Lines<'a> {
    pub(super) text: Text<'a>,
    line: Vec<u8>,
    number: u64,
    /// The first missing or extra empty line. It is reported only if all else is right.
    pub(super) format_fault: Option<Fault>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: Text<'a>) -> Self {
        Self { text, line: Vec::new(), number: 0, format_fault: None }
    }

    /// The next line of text, which should come after `gap` empty lines and have about `length`
    /// bytes. `what` names it in the message if the output ends first.
    pub fn expect(&mut self, what: &str, gap: u64, length: usize) -> Result<&[u8], Fault> {
        let wanted = self.number + gap + 1;
        if !self.advance(length)? {
            return Err(Fault::new(format!("the output ends before {what}")));
        }
        if self.number != wanted {
            self.format_fault.get_or_insert(Fault::new(match self.number < wanted {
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
        let mut bounded = (&mut self.text).take((length + SLACK_BYTES) as u64);
        loop {
            self.line.clear();
            bounded.read_until(b'\n', &mut self.line).expect("a `Text` keeps its errors");
            let ended = self.line.pop_if(|last| *last == b'\n').is_some();
            self.line.pop_if(|last| *last == b'\r');
            while self.line.pop_if(|last| *last == b' ').is_some() {}
            self.number += 1;
            if !ended && bounded.limit() == 0 {
                let what = if self.line.len() > SLACK_BYTES / 2 { "text" } else { "white space" };
                return Err(Fault::new(format!("far too much {what} at line {}", self.number)));
            }
            if !ended || !self.line.is_empty() {
                return Ok(!self.line.is_empty());
            }
        }
    }
}
