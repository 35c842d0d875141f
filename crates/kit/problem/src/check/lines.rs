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
    most_bytes: usize,
    line: Vec<u8>,
    number: u64,
    /// How many lines of text have been taken.
    pub(super) taken: u64,
    /// Whether `line` was put back, and so is the next one.
    is_put_back: bool,
    /// The first missing or extra empty line. It is reported only if all else is right.
    pub(super) format_fault: Option<Fault>,
}

impl<'a> Lines<'a> {
    /// Reading `text` must not fail: it is in memory, or it is a `Text`, which keeps its errors.
    pub(super) fn new(text: &'a mut dyn BufRead) -> Self {
        let (line, number, taken, is_put_back, format_fault) = Default::default();
        Self { text, most_bytes: SLACK_BYTES, line, number, taken, is_put_back, format_fault }
    }

    pub(super) fn expect_bytes(&mut self, length: usize) {
        self.most_bytes = length + SLACK_BYTES;
    }

    /// The next line of text, which should come after `gap` empty lines. `if_missing` is the
    /// message for an output that ends first.
    pub fn expect(&mut self, gap: u64, if_missing: Phrase) -> Result<&[u8], Fault> {
        let wanted = self.number + gap + 1;
        if !self.advance()? {
            return Err(Fault::new(Kind::Missing, sentence(if_missing)));
        }
        let line = self.number;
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

    /// Makes the last line the next one again.
    pub(super) fn put_back(&mut self) {
        (self.is_put_back, self.taken) = (true, self.taken - 1);
    }

    /// Fails if any text is left.
    pub(super) fn expect_end(&mut self) -> Result<(), Fault> {
        if !self.advance()? {
            return Ok(());
        }
        let (line, text) = (self.number, quoted(&self.line));
        Err(Fault::new(Kind::ExtraText, say!(text_after_answers(line, &text))))
    }

    /// Moves to the next line of text, if there is one.
    fn advance(&mut self) -> Result<bool, Fault> {
        self.taken += 1;
        if std::mem::take(&mut self.is_put_back) {
            return Ok(true);
        }
        let mut bounded = (&mut self.text).take(self.most_bytes as u64);
        loop {
            self.line.clear();
            bounded.read_until(b'\n', &mut self.line).expect("the text keeps its errors");
            let ended = self.line.pop_if(|last| *last == b'\n').is_some();
            self.line.pop_if(|last| *last == b'\r');
            while self.line.pop_if(|last| *last == b' ').is_some() {}
            self.number += 1;
            if !ended && bounded.limit() == 0 {
                let (line, is_text) = (self.number, self.line.len() > SLACK_BYTES / 2);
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
