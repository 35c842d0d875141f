//! Somebody's output, read one line at a time in bounded memory.

use std::io::{BufRead, Read};

use kit_words::escape::quoted;
use kit_words::{Phrase, say, sentence};

use super::{Fault, FaultKind};

/// To find one line, we read at most the length of our own whole answer and this many bytes more,
/// white space included. Without a bound, an endless output would never be judged.
const SLACK_BYTES: usize = 4 << 20;

/// The lines of an output that are not empty, without the spaces and the CR at their ends.
pub struct Lines<'a> {
    text: &'a mut dyn BufRead,
    /// The most bytes that are read to find one line.
    max_bytes: usize,
    /// The last line that was read from `text`. It may only have been peeked at.
    line: Vec<u8>,
    /// The number of that line, counted from 1 with the empty ones.
    number: u64,
    /// The number of the last line that was taken.
    taken: u64,
    /// What `taken` was before that, for [`Lines::put_back`].
    taken_before: u64,
    /// The result of [`Lines::advance`], which says whether there was another line of text. It is
    /// `None` once that line has been taken.
    peeked: Option<Result<bool, Fault>>,
    /// The first missing or extra empty line. It is reported only if all else is right.
    pub(super) format_fault: Option<Fault>,
}

/// A line of text that has not been taken yet.
pub(super) struct NextLine<'a> {
    pub(super) text: &'a [u8],
    /// Whether an empty line comes before it.
    pub(super) follows_gap: bool,
}

impl<'a> Lines<'a> {
    /// Reading `text` must not fail. So it must be in memory, or be a [`gridinput::Text`], which
    /// keeps an error for its owner to ask for.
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

    /// Makes room for the lines of an answer whose right text has this `length`.
    pub(super) fn expect_bytes(&mut self, length: usize) {
        self.max_bytes = length + SLACK_BYTES;
    }

    /// Takes the next line of text, which should follow the last one directly. `if_missing` is the
    /// message for an output that ends first.
    pub fn next_line(&mut self, if_missing: Phrase) -> Result<&[u8], Fault> {
        self.line_after_gap(0, if_missing)
    }

    /// Like [`Lines::next_line`], but the line should come after `gap` empty lines. In both, a
    /// wrong number of empty lines is no error: it is noted, and the checker reports it later.
    pub fn line_after_gap(&mut self, gap: u64, if_missing: Phrase) -> Result<&[u8], Fault> {
        if self.peek()?.is_none() {
            return Err(Fault::new(FaultKind::Missing, sentence(if_missing)));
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
            self.format_fault.get_or_insert(Fault::new(FaultKind::EmptyLines, cause));
        }
        Ok(&self.line)
    }

    /// The next line of text, if there is one. It stays the next until it is taken.
    pub(super) fn peek(&mut self) -> Result<Option<NextLine<'_>>, Fault> {
        if self.peeked.is_none() {
            self.peeked = Some(self.advance());
        }
        match &self.peeked {
            Some(Ok(true)) => {
                let follows_gap = self.number > self.taken + 1;
                Ok(Some(NextLine { text: &self.line, follows_gap }))
            }
            Some(Err(fault)) => Err(fault.clone()),
            _ => Ok(None),
        }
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

    /// Reads the next line of text into `line`, and returns whether there was one.
    fn advance(&mut self) -> Result<bool, Fault> {
        let mut bounded = (&mut self.text).take(self.max_bytes as u64);
        loop {
            self.line.clear();
            bounded.read_until(b'\n', &mut self.line).expect("the text keeps its errors");
            let has_line_feed = self.line.pop_if(|last| *last == b'\n').is_some();
            self.line.pop_if(|last| *last == b'\r');
            while self.line.pop_if(|last| *last == b' ').is_some() {}
            self.number += 1;
            if !has_line_feed && bounded.limit() == 0 {
                let line = self.number;
                // The message names what took up most of the slack: text, or white space.
                let is_text = self.line.len() > SLACK_BYTES / 2;
                let cause =
                    if is_text { say!(too_much_text(line)) } else { say!(too_much_space(line)) };
                return Err(Fault::new(FaultKind::Missing, cause));
            }
            if !has_line_feed || !self.line.is_empty() {
                return Ok(!self.line.is_empty());
            }
        }
    }
}
