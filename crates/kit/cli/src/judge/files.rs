//! Lists the files that a coach gives us.

use std::path::{Path, PathBuf};

use kit_words::escape::escaped;
use walkdir::{DirEntry, WalkDir};

use crate::messages::warn;

/// The files and folders down to `depth` levels below `folder`, without hidden ones. `2.in` comes
/// before `10.in`. What cannot be read gets a warning.
pub(super) fn paths_below(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> {
    let is_visible = |entry: &DirEntry| !is_hidden(&entry.file_name().to_string_lossy());
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true);
    let walk = walk
        .sort_by(move |first, second| alphanumeric_sort::compare_str(name(first), name(second)));
    walk.into_iter().filter_entry(is_visible).filter_map(|entry| {
        entry.inspect_err(|error| warn(escaped(&error.to_string()))).ok().map(DirEntry::into_path)
    })
}

pub(super) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

/// Every file below `folder`.
pub(super) fn files_below(folder: &Path) -> Vec<PathBuf> {
    paths_below(folder, usize::MAX).filter(|path| path.is_file()).collect()
}

/// `name` as the name of a file that every system allows.
pub(super) fn portable_name(name: &str) -> String {
    let is_forbidden = |character: char| character < ' ' || r#"/\:*?"<>|"#.contains(character);
    // At most 4 bytes each, which leaves room for an extension in 255 bytes.
    let name: String = name.replace(is_forbidden, "_").chars().take(60).collect();
    let start = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_device = match start.strip_suffix(char::is_numeric) {
        Some(port) => ["COM", "LPT"].contains(&port),
        None => ["CON", "PRN", "AUX", "NUL"].contains(&&start[..]),
    };
    // Windows drops a last dot or space, and a first dot hides a file.
    if is_device || start.is_empty() || name.ends_with(['.', ' ']) {
        format!("_{name}_")
    } else {
        name
    }
}
