//! The one place where bytes become text. Invalid bytes become U+FFFD.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;

use encoding_rs::{Decoder, UTF_8};

/// How much is read and decoded at once. Threads take turns at one text, and each must fetch the
/// current block from the cache of the core that decoded it. A small block keeps that cheap.
const BLOCK_BYTES: usize = 1 << 15;

/// Room for the decoder to finish a character that began in the block before.
const BLOCK_SLACK: usize = 16;

/// The encodings that a text may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8. A byte-order mark stays in the text.
    Utf8,
    /// UTF-8 that may start with a byte-order mark. The mark is removed, and is not in the text.
    Utf8WithMark,
    /// UTF-8, or the encoding that a byte-order mark names. The mark is removed.
    Utf8OrUtf16,
}

impl Encoding {
    fn new_decoder(self) -> Decoder {
        match self {
            Self::Utf8 => UTF_8.new_decoder_without_bom_handling(),
            Self::Utf8WithMark => UTF_8.new_decoder_with_bom_removal(),
            Self::Utf8OrUtf16 => UTF_8.new_decoder(),
        }
    }
}

/// A named stream of text, decoded one block at a time.
///
/// A failed read ends the text. The error is kept for [`Text::error`].
pub struct Text<'a> {
    name: String,
    source: BufReader<Box<dyn Read + Send + 'a>>,
    /// `None` after the end of the source, which must not be read again. A terminal reports its
    /// end only once, so another read would wait for the user.
    decoder: Option<Decoder>,
    /// The text that was decoded last.
    block: String,
    /// How many bytes at the start of `block` have been consumed.
    consumed: usize,
    block_number: u64,
    error: Option<Arc<io::Error>>,
}

impl<'a> Text<'a> {
    /// The text of `source`. Messages call it `name`, which must be safe to print.
    pub fn new(name: &str, source: impl Read + Send + 'a, encoding: Encoding) -> Self {
        Self {
            name: name.to_owned(),
            // The block must be allocated before the source's buffer, from which the decoder copies
            // into it. The buffer's length is a whole number of memory pages, so a block right
            // behind it would start at almost the same offset within a page, a few bytes higher.
            // AMD Zen 3 processors copy very slowly between two such addresses.
            block: String::with_capacity(BLOCK_BYTES + BLOCK_SLACK),
            source: BufReader::with_capacity(BLOCK_BYTES, Box::new(source)),
            decoder: Some(encoding.new_decoder()),
            consumed: 0,
            block_number: 0,
            error: None,
        }
    }

    /// What messages call the text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The error that ended the text, if it could not be read.
    pub fn error(&self) -> Option<Arc<io::Error>> {
        self.error.clone()
    }

    /// The text that has arrived and is not consumed yet.
    #[inline]
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.block.as_bytes()[self.consumed..]
    }

    /// Turns the rest of a character that was consumed only in part into U+FFFD, like any other
    /// invalid bytes. [`Read`] and [`BufRead`] count bytes, so they can stop inside a character.
    pub(crate) fn replace_split_character(&mut self) {
        if !self.block.is_char_boundary(self.consumed) {
            let rest = String::from_utf8_lossy(self.buffered()).into_owned();
            self.block.replace_range(.., &rest);
            self.consumed = 0;
        }
    }

    /// The next character. It waits for more input only if nothing is buffered.
    /// The text must not have been consumed up to the middle of a character.
    #[inline]
    pub(crate) fn peek(&mut self) -> Option<char> {
        if self.buffered().is_empty() {
            self.read_block();
        }
        self.block[self.consumed..].chars().next()
    }

    /// Replaces the text that is buffered with what `rewrite` makes of it. That is how the reader
    /// turns full-width characters into ASCII, and puts back text at which it only looked.
    pub(crate) fn rewrite(&mut self, rewrite: impl FnOnce(&str) -> String) {
        let text = rewrite(&self.block[self.consumed..]);
        self.block.replace_range(.., &text);
        self.consumed = 0;
    }

    /// A number that grows whenever the buffered block is replaced by the next, which is empty at
    /// the end of the text. By it the reader knows whether it has already rewritten this block.
    pub(crate) fn block_number(&self) -> u64 {
        self.block_number
    }

    #[cold]
    fn read_block(&mut self) {
        self.block.clear();
        self.consumed = 0;
        self.block_number += 1;
        // A read may end inside a character, and then it decodes to nothing yet.
        while self.block.is_empty() {
            let Some(decoder) = &mut self.decoder else { return };
            match self.source.fill_buf() {
                Ok(bytes) => {
                    let is_last = bytes.is_empty();
                    // Bytes that do not fit in the block stay in the source for the next one, and
                    // invalid ones show as U+FFFD. So only the count of bytes is needed.
                    let (_why_it_stopped, used, _had_invalid_bytes) =
                        decoder.decode_to_string(bytes, &mut self.block, is_last);
                    self.source.consume(used);
                    if is_last {
                        self.decoder = None;
                    }
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    self.decoder = None;
                    self.error = Some(Arc::new(error));
                }
            }
        }
    }
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Text<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.buffered().is_empty() {
            self.read_block();
        }
        Ok(self.buffered())
    }

    #[inline]
    fn consume(&mut self, bytes: usize) {
        self.consumed += bytes;
    }
}
