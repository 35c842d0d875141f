//! Writes a result to the file that the user names.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kit_core::words::path_name;

/// Writes `text` to `path`, or to standard output for `-`.
pub(crate) fn write_file(path: &Path, text: &str, is_ours: impl Fn(&str) -> bool) -> Result<()> {
    if path == Path::new("-") {
        return io::stdout().write_all(text.as_bytes()).context("cannot write to standard output");
    }
    ensure_replaceable(path, is_ours)?;
    fs::write(path, text).with_context(|| path_name(path))
}

/// An existing file is replaced only if it is empty or `is_ours`, so a mistyped command cannot
/// destroy an input or a solution.
pub(crate) fn ensure_replaceable(path: &Path, is_ours: impl Fn(&str) -> bool) -> Result<()> {
    let has_text = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    ensure!(
        !has_text || fs::read_to_string(path).is_ok_and(|old| is_ours(&old)),
        "{} exists, and this command did not write it; choose another name",
        path_name(path)
    );
    Ok(())
}
