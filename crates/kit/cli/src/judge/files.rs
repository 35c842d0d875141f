//! Lists the files that a coach gives us, and names the files that we write for them.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use kit_words::escape::escaped;
use walkdir::{DirEntry, WalkDir};

use crate::messages::warn;

/// A character has at most 4 bytes, so this leaves room for an extension in a name of 255 bytes.
const MAX_NAME_CHARACTERS: usize = 60;

/// The files and folders down to `depth` levels below `folder`, without hidden ones. `2.in` comes
/// before `10.in`. What cannot be read gets a warning.
pub(super) fn paths_below(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> {
    WalkDir::new(folder)
        .min_depth(1)
        .max_depth(depth)
        .follow_links(true)
        .sort_by(|first, second| alphanumeric_sort::compare_str(name_of(first), name_of(second)))
        .into_iter()
        .filter_entry(|entry| !is_hidden(&name_of(entry)))
        .filter_map(path_or_warning)
}

fn name_of(entry: &DirEntry) -> Cow<'_, str> {
    entry.file_name().to_string_lossy()
}

fn path_or_warning(entry: walkdir::Result<DirEntry>) -> Option<PathBuf> {
    match entry {
        Ok(entry) => Some(entry.into_path()),
        Err(error) => {
            warn(escaped(&error.to_string()));
            None
        }
    }
}

/// Whether a file manager hides this name. macOS adds `__MACOSX` to the zip files that it makes.
pub(super) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

/// Every file below `folder`.
pub(super) fn files_below(folder: &Path) -> Vec<PathBuf> {
    paths_below(folder, usize::MAX).filter(|path| path.is_file()).collect()
}

/// `name` as the name of a file that every system allows: `a:b` gives `a_b`, and `con` gives
/// `_con_`. Two names can give the same one.
pub(super) fn portable_name(name: &str) -> String {
    let allowed = name.replace(is_forbidden_in_name, "_");
    let name: String = allowed.chars().take(MAX_NAME_CHARACTERS).collect();
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    // A first dot hides a file, and Windows drops a last dot or space.
    if is_windows_device(stem) || stem.is_empty() || name.ends_with(['.', ' ']) {
        format!("_{name}_")
    } else {
        name
    }
}

fn is_forbidden_in_name(character: char) -> bool {
    character < ' ' || r#"/\:*?"<>|"#.contains(character)
}

/// Windows reserves names such as `CON` and `COM1`, with any extension.
fn is_windows_device(stem: &str) -> bool {
    let stem = stem.to_ascii_uppercase();
    match stem.strip_suffix(char::is_numeric) {
        Some(port) => matches!(port, "COM" | "LPT"),
        None => matches!(stem.as_str(), "CON" | "PRN" | "AUX" | "NUL"),
    }
}
