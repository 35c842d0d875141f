//! Decodes somebody else's text, and makes it safe to print, so that it cannot control a terminal.
//!
//! | To print | Call | Example of the result |
//! |---|---|---|
//! | A path, or a file's name | [`path_name`] | `class/张三.cpp` |
//! | Any other text, whole | [`escaped`] | `one\ttwo` |
//! | A piece of an input or an output, which may be long | [`quoted`] | `"one\ttwo"`, cut after 40 bytes |
//! | One character, which may look like another | [`spelled`] | `"＃" (U+FF03)` |
//!
//! [`utf8_or_gbk`] and [`decode_gbk`] only decode. What they return is not yet safe to print.

pub use gridinput::escape::{escaped, path_name, quoted, spelled, utf8_or_gbk};

/// Decodes GBK, the encoding of Chinese Windows, even if the bytes are valid UTF-8 too. Only a
/// byte-order mark overrules that.
pub fn decode_gbk(bytes: &[u8]) -> String {
    encoding_rs::GBK.decode(bytes).0.into_owned()
}
