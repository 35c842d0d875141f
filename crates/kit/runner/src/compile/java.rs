//! Java's rules for the names of files and classes.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// The file name that javac demands for a public class, if `message` is that demand.
/// The sentence depends on the user's language, but it always ends with the name.
pub(super) fn demanded_name(message: &str, current: &str) -> Option<String> {
    let in_name = |character: char| character.is_alphanumeric() || "_$.".contains(character);
    let errors = message.lines().filter_map(|line| line.strip_prefix(current));
    let mut words = errors.flat_map(|error| error.split(|character| !in_name(character)));
    words.find(|word| word.ends_with(".java") && *word != current).map(str::to_owned)
}

/// The full name of a compiled class below `folder` that has a `main` method.
pub(super) fn main_class(folder: &Path) -> Option<String> {
    let classes =
        WalkDir::new(folder).sort_by_file_name().into_iter().flatten().filter_map(|file| {
            let name = file.path().strip_prefix(folder).ok()?.to_str()?.strip_suffix(".class")?;
            // A class file stores each name after its length.
            let has_main =
                fs::read(file.path()).ok()?.windows(6).any(|bytes| bytes == b"\0\x04main");
            has_main.then(|| name.replace(['/', '\\'], "."))
        });
    classes.min_by_key(|name| (name.rsplit('.').next() != Some("Main"), name.contains('$')))
}
