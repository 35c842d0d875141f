//! Somebody else's text, made safe to print.

use std::path::Path;

pub use gridinput::escape::{escaped, quoted, spelled};

/// A file's name or path. Unlike in [`escaped`], full-width spaces and accents stay as they are,
/// so that the name can still be copied.
pub fn path_name(path: &Path) -> String {
    let spell = |character: char| match character {
        '\u{a0}' | '\u{3000}' | '\u{300}'..='\u{36f}' => character.to_string(),
        _ => escaped(&character.to_string()),
    };
    // Each part has its own encoding: a zip file from Windows may be unpacked in a UTF-8 folder.
    let parts = path.as_os_str().as_encoded_bytes().split_inclusive(|&byte| byte == b'/');
    parts.map(utf8_or_gbk).collect::<String>().chars().map(spell).collect()
}

/// The text of a student's source or file name. Chinese Windows writes those in GBK.
pub fn utf8_or_gbk(bytes: &[u8]) -> String {
    if str::from_utf8(bytes).is_ok() {
        encoding_rs::UTF_8.decode(bytes).0.into_owned()
    } else {
        gbk(bytes)
    }
}

/// The text of bytes that are in GBK, unless a byte-order mark says otherwise.
pub fn gbk(bytes: &[u8]) -> String {
    encoding_rs::GBK.decode(bytes).0.into_owned()
}
