//! Writes coloured text into a buffer.

use std::io::Write;

use anstyle::{Ansi256Color, AnsiColor, Style};

const GREY: Ansi256Color = Ansi256Color(244);
const BLUE: Ansi256Color = Ansi256Color(33);
const ORANGE: Ansi256Color = Ansi256Color(166);
const PURPLE: Ansi256Color = Ansi256Color(134);
const GREEN: Ansi256Color = Ansi256Color(35);
const WHITE: Ansi256Color = Ansi256Color(231);
const RED: Ansi256Color = Ansi256Color(160);

/// What a piece of text stands for, which decides its colour.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tone {
    #[default]
    Plain,
    Title,
    Wall,
    /// The letter of a marker, such as the start.
    Marker,
    LightLine,
    HeavyLine,
    BothLines,
    Area,
    /// The `!` where an answer first goes wrong.
    Mark,
    Wrong,
    Right,
}

impl Tone {
    /// The colours are medium ones, which are legible on a light background and on a dark one.
    fn style(self) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Title => Style::new().bold(),
            Self::Wall => GREY.on_default(),
            Self::Marker => Style::new().bold().invert(),
            Self::LightLine => BLUE.on_default(),
            Self::HeavyLine => ORANGE.on_default(),
            Self::BothLines => PURPLE.on_default(),
            Self::Area => GREEN.on_default(),
            Self::Mark => WHITE.on(RED).bold(),
            Self::Wrong => AnsiColor::Red.on_default().bold(),
            Self::Right => AnsiColor::Green.on_default().bold(),
        }
    }
}

/// One character of a drawn map, with its tone. It is kept encoded, as UTF-8 and as ASCII, because
/// the same few characters are written millions of times.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub(super) struct Glyph {
    utf8: [u8; 4],
    utf8_length: u8,
    ascii: u8,
    pub(super) tone: Tone,
}

impl Glyph {
    #[inline]
    pub(super) const fn new(character: char, tone: Tone) -> Self {
        let mut utf8 = [0; 4];
        let utf8_length = character.encode_utf8(&mut utf8).len() as u8;
        Self { utf8, utf8_length, ascii: to_ascii(character) as u8, tone }
    }

    pub(super) fn is_letter(self) -> bool {
        self.utf8[0].is_ascii_alphabetic()
    }
}

/// A buffer of text, which has an escape sequence only where the colour changes.
#[derive(Default)]
pub(super) struct Pen {
    /// What has been written, as UTF-8.
    pub(super) bytes: Vec<u8>,
    /// Without colour, no escape sequence is written.
    pub(super) has_colour: bool,
    /// Whether our own symbols are replaced, as [`to_ascii`] does it.
    pub(super) is_ascii: bool,
    /// The tone of the last escape sequence that was written.
    tone: Tone,
}

impl Pen {
    #[inline]
    pub(super) fn glyphs(&mut self, glyphs: &[Glyph]) {
        if !self.has_colour {
            self.encode(glyphs);
            return;
        }
        for stretch in glyphs.chunk_by(|left, right| left.tone == right.tone) {
            self.set_tone(stretch[0].tone);
            self.encode(stretch);
        }
    }

    #[inline]
    fn encode(&mut self, glyphs: &[Glyph]) {
        if self.is_ascii {
            self.bytes.extend(glyphs.iter().map(|glyph| glyph.ascii));
            return;
        }
        // All four bytes of each glyph are copied, and the next glyph overwrites those that were
        // spare. A copy of the exact length would branch on it, and often be mispredicted.
        let mut end = self.bytes.len();
        self.bytes.resize(end + 4 * glyphs.len(), 0);
        let bytes = &mut self.bytes[..];
        for glyph in glyphs {
            bytes[end..end + 4].copy_from_slice(&glyph.utf8);
            end += usize::from(glyph.utf8_length);
        }
        self.bytes.truncate(end);
    }

    #[inline]
    pub(super) fn write(&mut self, text: &str, tone: Tone) {
        self.set_tone(tone);
        if self.is_ascii && !text.is_ascii() {
            self.write_replaced(text);
        } else {
            self.bytes.extend_from_slice(text.as_bytes());
        }
    }

    fn write_replaced(&mut self, text: &str) {
        for character in text.chars() {
            self.bytes.extend(to_ascii(character).encode_utf8(&mut [0; 4]).bytes());
        }
    }

    pub(super) fn spaces(&mut self, count: usize) {
        for _ in 0..count {
            self.write(" ", Tone::Plain);
        }
    }

    #[inline]
    pub(super) fn end_line(&mut self) {
        self.write("\n", Tone::Plain);
    }

    #[inline]
    fn set_tone(&mut self, tone: Tone) {
        if self.has_colour && tone != self.tone {
            self.change_colour(tone);
        }
    }

    fn change_colour(&mut self, tone: Tone) {
        // `{:#}` writes the escape sequence that ends a style, and `{}` the one that starts it.
        write!(self.bytes, "{:#}{}", self.tone.style(), tone.style())
            .expect("a vector accepts every write");
        self.tone = tone;
    }
}

/// An ASCII replacement for each of our own symbols. Any other character stays as it is.
#[inline]
pub const fn to_ascii(symbol: char) -> char {
    match symbol {
        '·' => '.',
        '█' => '#',
        '░' => ':',
        '×' => 'x',
        '─' | '╶' | '╴' | '┄' => '-',
        '│' | '╷' | '╵' | '┆' => '|',
        '┌' | '┐' | '└' | '┘' | '┬' | '┴' | '├' | '┤' | '┼' | '╭' | '╮' | '╰' | '╯' => {
            '+'
        }
        '━' | '╺' | '╸' => '=',
        '═' | '║' => '%',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '←' | '◄' => '<',
        '→' | '►' => '>',
        // Every junction that is left has a heavy arm.
        '┃' | '┍'..='╋' | '╹'..='╿' => '*',
        _ => symbol,
    }
}
