//! Decodes somebody else's text, and makes it safe to print.

pub use gridinput::escape::{escaped, path_name, quoted, spelled, utf8_or_gbk};

/// The text of bytes that are in GBK, unless a byte-order mark says otherwise.
pub fn gbk(bytes: &[u8]) -> String {
    encoding_rs::GBK.decode(bytes).0.into_owned()
}
