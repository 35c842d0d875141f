//! Reads a source, with the files that it may use.
//!
//! A source can use a file only by naming it. So only the files that it names, directly or not,
//! are unpacked from a zip file, and only those can change its grade.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kit_runner::{Code, Language, NoBuild, Source};
use kit_words::escape::{path_name, utf8_or_gbk};
use kit_words::{Sentence, say, sentence};
use tempfile::TempDir;

use super::Place;
use super::names::has_extension;
use super::tree::Node;
use crate::judge::files::portable_name;
use crate::messages::describe;

/// The limits on a source together with the files that it names.
const MAX_MEGABYTES: usize = 64;
const MAX_FILES: usize = 1000;

/// A source names these, but its compiler does not read them.
const DATA: [&str; 4] = ["in", "out", "ans", "exe"];

/// A source that is ready to be compiled.
pub(super) struct Loaded {
    pub(super) source: Source,
    /// It changes with the source and with the files that it names.
    pub(super) digest: u64,
    /// The folder of the files that were unpacked.
    pub(super) unpacked: Option<TempDir>,
}

struct UsedFile<'a> {
    node: &'a Node,
    bytes: Vec<u8>,
}

/// Reads `file`. `around` has the files that it could name. It may include those below `home`.
pub(super) fn load(file: &Node, around: &[Node], home: Option<&Place>) -> Result<Loaded, NoBuild> {
    let name = file.name().to_owned();
    if Language::of(&file.path).or(Language::of(&file.path.with_extension(""))).is_none() {
        return Err(NoBuild::NotJudged(say!(language_lacking(&name))));
    }
    let used = used_files(file, around).map_err(|error| unreadable(file, error))?;
    let top = home.cloned().unwrap_or(file.place.parent());
    let mut hasher = DefaultHasher::new();
    for UsedFile { node, bytes } in &used {
        (node.place.relative_to(&top), bytes).hash(&mut hasher);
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
    source.home = path.ancestors().nth(depth).filter(|_| home.is_some()).map(Path::to_owned);
    ensure_in_home(&path, source.home.as_deref())?;
    Ok(Loaded { source, digest: hasher.finish(), unpacked })
}

pub(super) fn unreadable(node: &Node, error: anyhow::Error) -> NoBuild {
    let name = node.name().to_owned();
    NoBuild::NotJudged(sentence(move |words| words.cannot_read(&name, describe(&error, words))))
}

/// A link could hand in a classmate's source, or show the compiler one of the coach's files.
fn ensure_in_home(source: &Path, home: Option<&Path>) -> Result<(), NoBuild> {
    let Some(home) = home else { return Ok(()) };
    let real = source.canonicalize()?;
    if real.starts_with(home.canonicalize()?) {
        return Ok(());
    }
    let name = path_name(real.file_name().unwrap_or_default().as_ref());
    Err(NoBuild::Refused(say!(foreign_file(&name))))
}

/// `source`, and then each of the files `around` it that it names, directly or not.
fn used_files<'a>(source: &'a Node, around: &'a [Node]) -> Result<Vec<UsedFile<'a>>> {
    let mut unused = HashMap::<_, Vec<_>>::new();
    for file in around {
        if !file.is_folder() && file.path != source.path && !has_extension(&file.path, &DATA) {
            unused.entry(word_for(file)).or_default().push(file);
        }
    }
    let mut used = vec![UsedFile { node: source, bytes: source.read()? }];
    let mut total_bytes = 0;
    let mut next = 0;
    while let Some(file) = used.get(next) {
        for word in words_in(&utf8_or_gbk(&file.bytes)) {
            for node in unused.remove(&word).unwrap_or_default() {
                // The compiler reports a file that it needs and cannot read.
                let Ok(bytes) = node.read() else { continue };
                total_bytes += bytes.len();
                used.push(UsedFile { node, bytes });
                ensure!(used.len() <= MAX_FILES && total_bytes <= MAX_MEGABYTES << 20, too_much());
            }
        }
        next += 1;
    }
    Ok(used)
}

fn too_much() -> Sentence {
    say!(too_much_to_read(MAX_MEGABYTES, MAX_FILES))
}

/// The word that a text has if it names `file`. Java names a file by its class.
fn word_for(file: &Node) -> String {
    let name = file.name().to_lowercase();
    let name = name.strip_suffix(".java").unwrap_or(&name);
    name.rsplit(|character| !is_in_file_name(character)).next().unwrap_or_default().to_owned()
}

/// Each word of `text` that could name a file, whole and split at its dots.
fn words_in(text: &str) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for word in text.to_lowercase().split(|character| !is_in_file_name(character)) {
        words.extend(word.split('.').chain([word]).map(str::to_owned));
    }
    words
}

fn is_in_file_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '.' | '_')
}

fn unpack(files: &[UsedFile], top: &Place) -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    // Where two names differ only in their capitals, the source itself is written last.
    for UsedFile { node, bytes } in files.iter().rev() {
        let path = folder.path().join(unpacked_path(node, top));
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, bytes)?;
    }
    Ok(folder)
}

fn unpacked_path(file: &Node, top: &Place) -> PathBuf {
    file.place.parts().iter().skip(top.parts().len()).map(|part| name_on_disk(part)).collect()
}

/// `name`, or else a name that every system allows, that no other gets, and that ends alike.
fn name_on_disk(name: &str) -> String {
    const KEPT_CHARACTERS: usize = 40;
    if portable_name(name) == name {
        return name.to_owned();
    }
    let skipped = name.chars().count().saturating_sub(KEPT_CHARACTERS);
    let end: String = name.chars().skip(skipped).collect();
    portable_name(&format!("{:08x}{end}", crc32fast::hash(name.as_bytes())))
}

/// A Java file without `main` is part of the program beside it that names its class.
pub(super) fn is_java_helper(file: &Node) -> bool {
    let Some(class) = file.name().strip_suffix(".java") else { return false };
    if java_code(file).is_none_or(|code| has_main(&code)) {
        return false;
    }
    let others = file.siblings().into_iter().filter(|other| other.path != file.path);
    others.filter_map(|other| java_code(&other)).any(|code| uses_class(&code, class))
}

fn java_code(file: &Node) -> Option<Code> {
    if !file.name().ends_with(".java") {
        return None;
    }
    Some(Code::new(utf8_or_gbk(&file.read().ok()?), Language::Java))
}

fn has_main(code: &Code) -> bool {
    code.line_with(&["void main"]).is_some()
}

fn uses_class(code: &Code, class: &str) -> bool {
    code.words().any(|word| word == class) && code.line_with(&[&format!("class {class}")]).is_none()
}
