//! A position in a text, which counts lines and columns as it moves.

use std::io::BufRead;

use super::normalize::normalize;
use crate::{Place, Text};

pub(super) struct Cursor<'a> {
    pub(super) text: Text<'a>,
    /// Where the next character is.
    pub(super) place: Place,
    /// Whether this line has had only separators so far.
    pub(super) line_is_blank: bool,
    /// Whether the last character was a carriage return, so that a line feed starts no new line.
    after_carriage_return: bool,
    /// Whether text that is not ASCII is *normalised*: `Ａ１` is read as `A1`, for example.
    pub(super) normalizes: bool,
    /// The [`Text::block_number`] of the last block that was normalised.
    normalized_block: u64,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(mut text: Text<'a>) -> Self {
        // The caller may have read some bytes. From here on, only whole characters are consumed.
        text.replace_split_character();
        let place = Place { line: 1, column: 1 };
        Self {
            text,
            place,
            line_is_blank: true,
            after_carriage_return: false,
            normalizes: false,
            normalized_block: 0,
        }
    }

    /// The next character, or `None` at the end of the text.
    #[inline]
    pub(super) fn peek(&mut self) -> Option<char> {
        match self.text.peek() {
            Some(next) if !next.is_ascii() && self.normalizes => self.peek_normalized(),
            next => next,
        }
    }

    /// Normalises the rest of the block, unless that has been done, and then peeks.
    #[cold]
    fn peek_normalized(&mut self) -> Option<char> {
        // Normalising may leave nothing of a block. The next block is then read and normalised too.
        while self.text.peek().is_some() && self.normalized_block != self.text.block_number() {
            self.normalized_block = self.text.block_number();
            self.text.rewrite(normalize);
        }
        self.text.peek()
    }

    /// The next character, unless it is a separator.
    #[inline]
    pub(super) fn peek_in_token(&mut self) -> Option<char> {
        self.peek().filter(|&next| !is_separator(next))
    }

    /// The next character, unless it ends the line.
    #[inline]
    pub(super) fn peek_in_line(&mut self) -> Option<char> {
        self.peek().filter(|&next| !is_line_end(next))
    }

    /// Puts back the text that was `consumed` from `place` on. Only separators may come before
    /// `place` in its line.
    pub(super) fn unread(&mut self, consumed: &str, place: Place) {
        self.text.rewrite(|rest| format!("{consumed}{rest}"));
        self.start_line(place);
    }

    /// Consumes the character that [`Cursor::peek`] has just returned.
    #[inline]
    pub(super) fn advance(&mut self, character: char) {
        if !is_line_end(character) {
            self.place.column += 1;
            self.line_is_blank &= is_separator(character);
        } else if !(self.after_carriage_return && character == '\n') {
            self.start_line(Place { line: self.place.line + 1, column: 1 });
        }
        self.after_carriage_return = character == '\r';
        self.text.consume(character.len_utf8());
    }

    /// Consumes `count` buffered ASCII characters, which have no line end and are not all blank.
    #[inline]
    pub(super) fn skip_ascii(&mut self, count: usize) {
        self.text.consume(count);
        self.place.column += count as u64;
        self.line_is_blank = false;
        self.after_carriage_return = false;
    }

    /// Consumes buffered bytes that contain `lines` line feeds and end in one.
    #[inline]
    pub(super) fn skip_lines(&mut self, bytes: usize, lines: usize) {
        self.text.consume(bytes);
        self.start_line(Place { line: self.place.line + lines as u64, column: 1 });
    }

    #[inline]
    fn start_line(&mut self, place: Place) {
        self.place = place;
        self.line_is_blank = true;
        self.after_carriage_return = false;
    }

    /// Consumes characters while `skip` is true of them, and returns the next one.
    #[inline]
    pub(super) fn skip_while(&mut self, skip: impl Fn(char) -> bool) -> Option<char> {
        loop {
            match self.peek() {
                Some(character) if skip(character) => self.advance(character),
                next => return next,
            }
        }
    }

    /// Consumes the line up to its end, but at most `max_characters` and one more, so that the
    /// caller can tell a line that is too long. Each separator is returned as a space.
    pub(super) fn take_line(&mut self, max_characters: usize) -> String {
        let mut line = String::new();
        for _ in 0..=max_characters {
            let Some(character) = self.peek_in_line() else { break };
            self.advance(character);
            line.push(if is_separator(character) { ' ' } else { character });
        }
        line
    }
}

/// Whether `character` ends a token. A line end does.
#[inline]
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}

#[inline]
pub(super) fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}
