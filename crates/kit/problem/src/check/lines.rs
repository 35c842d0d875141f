//! Somebody's output, read one line at a time in bounded memory.

use std::io::{BufRead, Read};

use kit_words::escape::quoted;
use kit_words::{Phrase, say, sentence};

use super::{Fault, Kind};

/// The most white space between two pieces of text, and the most that a line may exceed our whole
/// answer. Without this bound, an endless output would never be judged.
const SLACK_BYTES: usize = 4 << 20;

/// The lines of an output that are not empty, without the spaces and the CR at their ends.
pub struct Lines<'a> {
    text: &'a mut dyn BufRead,
    max_bytes: usize,
    line: Vec<u8>,
    number: u64,
    /// The number of the last line that was taken, and of the one that was taken before it.
    taken: u64,
    taken_before: u64,
    /// Whether there is a next line, once `line` has been read as that.
    peeked: Option<Result<bool, Fault>>,
    /// The first missing or extra empty line. It is reported only if all else is right.
    pub(super) format_fault: Option<Fault>,
}

impl<'a> Lines<'a> {
    /// Reading `text` must not fail: it is in memory, or it is a `Text`, which keeps its errors.
    pub(super) fn new(text: &'a mut dyn BufRead) -> Self {
        Self {
            text,
            max_bytes: SLACK_BYTES,
            line: Vec::new(),
            number: 0,
            taken: 0,
            taken_before: 0,
            peeked: None,
            format_fault: None,
        }
    }

    pub(super) fn expect_bytes(&mut self, length: usize) {
        self.max_bytes = length + SLACK_BYTES;
    }

    /// The next line of text, which should come after `gap` empty lines. `if_missing` is the
    /// message for an output that ends first.
    pub fn expect(&mut self, gap: u64, if_missing: Phrase) -> Result<&[u8], Fault> {
        if self.peek()?.is_none() {
            return Err(Fault::new(Kind::Missing, sentence(if_missing)));
        }
        let wanted = self.taken + gap + 1;
        let line = self.number;
        self.take();
        if line != wanted {
            let cause = if line < wanted {
                say!(missing_empty_line(line))
            } else {
                say!(extra_empty_line(wanted))
            };
            self.format_fault.get_or_insert(Fault::new(Kind::EmptyLines, cause));
        }
        Ok(&self.line)
    }

    /// The next line of text, if there is one, and whether an empty line comes before it.
    pub(super) fn peek(&mut self) -> Result<Option<(&[u8], bool)>, Fault> {
        let peeked = self.peeked.take().unwrap_or_else(|| self.advance());
        let has_line = self.peeked.insert(peeked).clone()?;
        Ok(has_line.then_some((&self.line, self.number > self.taken + 1)))
    }

    /// Moves past the line that was peeked at.
    pub(super) fn take(&mut self) {
        self.taken_before = self.taken;
        self.taken = self.number;
        self.peeked = None;
    }

    /// Makes the last line the next one again.
    pub(super) fn put_back(&mut self) {
        self.taken = self.taken_before;
        self.peeked = Some(Ok(true));
    }

    /// The number of the last line that was taken.
    pub(super) fn position(&self) -> u64 {
        self.taken
    }

    /// The number of the line that was peeked at, and its text in quotes.
    pub(super) fn quote(&self) -> (u64, String) {
        (self.number, quoted(&self.line))
    }

    /// Reads the next line of text, if there is one.
    fn advance(&mut self) -> Result<bool, Fault> {
        let mut bounded = (&mut self.text).take(self.max_bytes as u64);
        loop {
            self.line.clear();
            bounded.read_until(b'\n', &mut self.line).expect("the text keeps its errors");
            let ended = self.line.pop_if(|last| *last == b'\n').is_some();
            self.line.pop_if(|last| *last == b'\r');
            while self.line.pop_if(|last| *last == b' ').is_some() {}
            self.number += 1;
            if !ended && bounded.limit() == 0 {
                let line = self.number;
                let is_text = self.line.len() > SLACK_BYTES / 2;
                let cause =
                    if is_text { say!(too_much_text(line)) } else { say!(too_much_space(line)) };
                return Err(Fault::new(Kind::Missing, cause));
            }
            if !ended || !self.line.is_empty() {
                return Ok(!self.line.is_empty());
            }
        }
    }
}
