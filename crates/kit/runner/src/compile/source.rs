//! Reads a student's source file, and names the copy of it that is compiled.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use kit_words::escape::{path_name, utf8_or_gbk};
use kit_words::{say, sentence};

use super::java::{self, JavaHelper};
use super::{BuildError, Language};
use crate::{Code, Runner};

const MAX_BYTES: u64 = 4 << 20;

/// The name of the copy that is compiled, without its extension.
const COPY_STEM: &str = "submitted_source";

/// A source file in a known language.
#[derive(Clone)]
pub struct Source {
    /// The file's name, without its folder. It is safe to print.
    pub name: String,
    /// Its decoded text and its tokens.
    pub code: Code,
    /// The Java files beside it that it uses.
    pub helpers: Vec<JavaHelper>,
    /// The student's own folder, whose files the source may include. It is `None` if the source
    /// shares its folder with those of other students.
    pub home: Option<PathBuf>,
    /// The file as it is stored, before it is decoded.
    pub(super) bytes: Vec<u8>,
    /// The folder that it is in.
    pub(super) folder: PathBuf,
    /// The runner whose folder has precompiled headers.
    pub(super) precompiled_headers: Option<Arc<Runner>>,
}

impl Source {
    /// Whether the extension of `path` names a language that can be compiled.
    pub fn is_supported(path: &Path) -> bool {
        Language::of(path).is_some()
    }

    /// The languages and their usual extensions, for a message.
    pub fn languages() -> String {
        let names = Language::ALL
            .map(|language| format!("{} (.{})", language.name(), language.extension()));
        names.join(", ")
    }

    /// Reads a source file. It may be UTF-8, GBK, or UTF-16 with a byte-order mark.
    pub fn read(path: &Path) -> Result<Self, BuildError> {
        let name = path_name(path.file_name().unwrap_or_default().as_ref());
        match read_limited(path) {
            Ok(None) => Err(BuildError::Refused(say!(source_too_large(MAX_BYTES >> 10)))),
            Ok(Some(bytes)) => {
                Self::new(name.clone(), path, bytes).map_err(|error| unreadable(name, error))
            }
            Err(error) => Err(unreadable(name, error)),
        }
    }

    fn new(name: String, path: &Path, bytes: Vec<u8>) -> io::Result<Self> {
        // The language may be in the last extension but one: Notepad turns `a.cpp` into
        // `a.cpp.txt`, and the judge Hydro writes `a.cc.cc14`.
        let language = Language::of(path).or(Language::of(&path.with_extension("")));
        let language = language.ok_or(io::ErrorKind::Unsupported)?;
        let code = Code::new(utf8_or_gbk(&bytes), language);
        let path = std::path::absolute(path)?;
        let helpers = match language {
            Language::Java => java::helpers(&path, &code),
            _ => Vec::new(),
        };
        let folder = path.with_file_name("");
        Ok(Self {
            name,
            code,
            helpers,
            home: Some(folder.clone()),
            bytes,
            folder,
            precompiled_headers: None,
        })
    }

    /// The language that the extension of its file names.
    pub fn language(&self) -> Language {
        self.code.language
    }

    /// The file as it is stored.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The same source with another text.
    pub fn with_text(&self, text: String) -> Self {
        Self {
            bytes: text.clone().into_bytes(),
            code: Code::new(text, self.language()),
            ..self.clone()
        }
    }

    /// Replaces the path of the copy that is compiled with the user's own file name, in a
    /// compiler's message or in the standard error of a run. So
    /// `/tmp/x/build/submitted_source.cpp:3` becomes `bob.cpp:3`.
    pub fn restore_name(&self, message: &str) -> String {
        let copy = self.copy_name();
        let mut restored = String::new();
        let mut rest = message;
        while let Some((before, after)) = rest.split_once(&copy) {
            restored.push_str(without_last_folder(before));
            restored.push_str(&self.name);
            rest = after;
        }
        restored.push_str(rest);
        restored
    }

    /// The file name of the copy that is compiled. Java demands the name of the public class.
    pub(super) fn copy_name(&self) -> String {
        match self.language() {
            Language::Java => format!("{}.java", java::public_class(&self.code)),
            _ => format!("{COPY_STEM}.{}", self.language().extension()),
        }
    }
}

/// `text` without the path of a folder at its end. A path starts after a space, a quote or a
/// bracket.
fn without_last_folder(text: &str) -> &str {
    if !text.ends_with(['/', '\\']) {
        return text;
    }
    text.trim_end_matches(|last: char| !last.is_whitespace() && !matches!(last, '"' | '\'' | '('))
}

/// The bytes of a file, or `None` if there are too many for a source.
fn read_limited(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if path.metadata()?.len() > MAX_BYTES {
        return Ok(None);
    }
    Ok(Some(fs::read(path)?))
}

fn unreadable(name: String, error: io::Error) -> BuildError {
    BuildError::NotJudged(sentence(move |words| {
        words.cannot_read(&name, &*words.system_error(&error))
    }))
}
