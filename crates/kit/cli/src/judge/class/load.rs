//! Reads a source, with the files that it may use.
//!
//! A source can use a file only by naming it. So only the files that it names, directly or not,
//! are unpacked from a zip file, and only those can change its grade.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kit_runner::{BuildError, Language, Source};
use kit_words::escape::{path_name, utf8_or_gbk};
use kit_words::{say, sentence};
use tempfile::TempDir;

use super::Place;
use super::names::has_extension;
use super::tree::Node;
use crate::judge::files::portable_name;
use crate::messages::describe;

/// The limits on a source together with the files that it names.
const MAX_MEGABYTES: usize = 64;
const MAX_FILES: usize = 1000;

/// A source may name files of these kinds, but its compiler does not read them.
const DATA_EXTENSIONS: [&str; 4] = ["in", "out", "ans", "exe"];

/// How much of its end a name keeps if it must be changed for unpacking. With the checksum before
/// it, that is short enough for `portable_name` not to cut off the extension.
const KEPT_CHARACTERS: usize = 40;

/// A source that is ready to be compiled.
pub(super) struct Loaded {
    pub(super) source: Source,
    /// A hash of the source and of the files that it names.
    pub(super) digest: u64,
    /// The folder of the files that were unpacked.
    pub(super) unpacked: Option<TempDir>,
}

struct UsedFile<'a> {
    node: &'a Node,
    bytes: Vec<u8>,
}

/// Reads the source `file`. `around` has the files that it could name. `home` is its author's own
/// folder, whose files it may include. That folder must contain `file`.
///
/// A source such as `class/Ann.cpp` has no home, because its folder has the classmates' sources.
pub(super) fn load(
    file: &Node,
    around: &[Node],
    home: Option<&Place>,
) -> Result<Loaded, BuildError> {
    let name = file.name().to_owned();
    // The language may be in the last extension but one, as in `a.cpp.txt`.
    let language = Language::of(&file.path).or(Language::of(&file.path.with_extension("")));
    if language.is_none() {
        return Err(BuildError::NotJudged(say!(language_not_supported(&name))));
    }
    let used = used_files(file, around).map_err(|error| unreadable(file, error))?;
    // Paths are hashed and unpacked from here, so that moving the class changes no digest.
    let top = home.cloned().unwrap_or(file.place.parent());
    let mut hasher = DefaultHasher::new();
    for UsedFile { node, bytes } in &used {
        node.place.relative_to(&top).hash(&mut hasher);
        bytes.hash(&mut hasher);
    }

    let (path, unpacked) = match file.on_disk() {
        Some(path) => (path.to_owned(), None),
        None => {
            let folder = unpack(&used, &top).map_err(|error| unreadable(file, error))?;
            (folder.path().join(unpacked_path(file, &top)), Some(folder))
        }
    };
    let mut source = Source::read(&path)?;
    source.name = name;
    let depth = file.place.parts().len() - top.parts().len();
    let top_on_disk = path.ancestors().nth(depth).map(Path::to_owned);
    // `Source::read` has made the source's folder its home. That must be cleared if the author has
    // no folder, or `class/Ann.cpp` could include `class/Bob.cpp`.
    source.home = if home.is_some() { top_on_disk } else { None };
    if let Some(home) = &source.home {
        ensure_in_home(&path, home)?;
    }
    Ok(Loaded { source, digest: hasher.finish(), unpacked })
}

pub(super) fn unreadable(node: &Node, error: anyhow::Error) -> BuildError {
    let name = node.name().to_owned();
    BuildError::NotJudged(sentence(move |words| words.cannot_read(&name, describe(&error, words))))
}

/// Fails if `source` is a link out of its `home`. Such a link could hand in a classmate's source,
/// or show the compiler one of the coach's files.
fn ensure_in_home(source: &Path, home: &Path) -> Result<(), BuildError> {
    let real = source.canonicalize()?;
    if real.starts_with(home.canonicalize()?) {
        return Ok(());
    }
    let name = path_name(real.file_name().unwrap_or_default().as_ref());
    Err(BuildError::Refused(say!(foreign_file(&name))))
}

/// `source`, and then each of the files `around` it that it names, directly or not.
fn used_files<'a>(source: &'a Node, around: &'a [Node]) -> Result<Vec<UsedFile<'a>>> {
    let mut unused = HashMap::<_, Vec<_>>::new();
    for file in around {
        if !file.is_folder()
            && file.path != source.path
            && !has_extension(&file.path, &DATA_EXTENSIONS)
        {
            unused.entry(token_for(file)).or_default().push(file);
        }
    }
    let mut used = vec![UsedFile { node: source, bytes: source.read()? }];
    let mut total_bytes = 0;
    // `used` grows while it is searched, like the queue of a breadth-first search.
    let mut next = 0;
    while let Some(file) = used.get(next) {
        for token in tokens_in(&utf8_or_gbk(&file.bytes)) {
            for node in unused.remove(&token).unwrap_or_default() {
                // The compiler reports a file that it needs and cannot read.
                let Ok(bytes) = node.read() else { continue };
                total_bytes += bytes.len();
                used.push(UsedFile { node, bytes });
                let is_within_limits =
                    used.len() <= MAX_FILES && total_bytes <= MAX_MEGABYTES << 20;
                ensure!(
                    is_within_limits,
                    say!(source_uses_too_many_files(MAX_MEGABYTES, MAX_FILES))
                );
            }
        }
        next += 1;
    }
    Ok(used)
}

/// The token that a text must have if it names `file`: `util.h` for `my-util.h`, and `graph` for
/// `Graph.java`, since Java names a file by its class.
fn token_for(file: &Node) -> String {
    let name = file.name().to_lowercase();
    let name = name.strip_suffix(".java").unwrap_or(&name);
    name.rsplit(|character| !is_in_file_name(character)).next().unwrap_or_default().to_owned()
}

/// Each token of `text` that could name a file, whole and split at its dots.
fn tokens_in(text: &str) -> BTreeSet<String> {
    let mut tokens = BTreeSet::new();
    for token in text.to_lowercase().split(|character| !is_in_file_name(character)) {
        tokens.insert(token.to_owned());
        tokens.extend(token.split('.').map(str::to_owned));
    }
    tokens
}

fn is_in_file_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '.' | '_')
}

/// Writes the `files` into a temporary folder, which stands for `top`.
fn unpack(files: &[UsedFile], top: &Place) -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    // On Windows, `a.cpp` and `A.cpp` are one file. The source is the first of the `files`, so it
    // is written last, and nothing overwrites it.
    for UsedFile { node, bytes } in files.iter().rev() {
        let path = folder.path().join(unpacked_path(node, top));
        fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
        fs::write(path, bytes)?;
    }
    Ok(folder)
}

fn unpacked_path(file: &Node, top: &Place) -> PathBuf {
    file.place.parts().iter().skip(top.parts().len()).map(|part| name_on_disk(part)).collect()
}

/// `name`, if every system allows it. Otherwise it is a checksum of `name`, which keeps different
/// names apart, and then the end of `name`, which has the extension.
fn name_on_disk(name: &str) -> String {
    if portable_name(name) == name {
        return name.to_owned();
    }
    let skipped = name.chars().count().saturating_sub(KEPT_CHARACTERS);
    let end: String = name.chars().skip(skipped).collect();
    portable_name(&format!("{:08x}{end}", crc32fast::hash(name.as_bytes())))
}
