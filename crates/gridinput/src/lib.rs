//! Reads the parts of a contest's input: a count, a size, a map. A problem's parser says which
//! parts it has, and in which order.
//!
//! ```
//! use gridinput::{Alphabet, Format, Symbol};
//!
//! const FORMAT: Format = Format {
//!     noun: "garden",
//!     alphabet: &Alphabet {
//!         floor: b'.',
//!         obstacles: &[Symbol { byte: b'#', name: "hedge" }],
//!         markers: &[Symbol { byte: b'A', name: "ant" }],
//!         aliases: &[],
//!     },
//!     side: 10,
//!     most_cells: 1000,
//! };
//! let ants = gridinput::parse_all("1 3\n#.A\n0 0\n", &FORMAT, |input| {
//!     let Some(size) = input.size_or_zeros()? else { return Ok(None) };
//!     let (_, [ant]) = input.map(size)?;
//!     Ok(Some(size.position(ant)))
//! });
//! assert_eq!(ants, Ok(vec![(0, 2)]));
//! ```
//!
//! A [`Text`] decodes the bytes, and a [`Reader`] takes the parts from it, as the problem's
//! [`Format`] and [`Alphabet`] describe them. What it refuses becomes a [`ParseError`]. The
//! [`escape`] module makes the input safe to quote in such a message.

mod alphabet;
mod error;
pub mod escape;
mod reader;
mod text;

pub use alphabet::{Alphabet, Symbol};
pub use error::{Cause, InputError, Item, ParseError, Place};
pub use reader::{Format, Mode, ReadResult, Reader};
pub use text::{Encoding, Text};

/// Reads `input` leniently. `next_case` reads one case, or returns `None` after the last.
pub fn parse_all<T>(
    input: &str,
    format: &'static Format,
    next_case: impl Fn(&mut Reader) -> ReadResult<Option<T>>,
) -> Result<Vec<T>, InputError> {
    let text = Text::new("input", input.as_bytes(), Encoding::Utf8OrUtf16);
    let mut reader = Reader::new(text, Mode::Lenient, format)?;
    let mut cases = Vec::new();
    while let Some(case) = next_case(&mut reader)? {
        cases.push(case);
    }
    reader.finish()?;
    Ok(cases)
}
