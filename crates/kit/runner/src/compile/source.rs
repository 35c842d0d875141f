//! A student's source file.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use kit_words::escape::{path_name, utf8_or_gbk};
use kit_words::{say, sentence};

use super::java::{self, Helper};
use super::{Language, NoBuild};
use crate::{Code, Runner};

const MAX_BYTES: u64 = 4 << 20;

/// The name of the copy that is compiled, without its extension.
const COPY: &str = "submitted_source";

/// A source file in a known language.
#[derive(Clone)]
pub struct Source {
    /// The file's name, without its folder. It is safe to print.
    pub name: String,
    /// Its text.
    pub code: Code,
    /// The Java files beside it that it uses.
    pub helpers: Vec<Helper>,
    /// The folder whose files it may include, if it has one of its own.
    pub home: Option<PathBuf>,
    pub(super) bytes: Vec<u8>,
    /// The folder that it is in.
    pub(super) origin: PathBuf,
    /// The runner whose folder has precompiled headers.
    pub(super) headers: Option<Arc<Runner>>,
}

impl Source {
    /// Whether the extension of `path` names a language that can be compiled.
    pub fn is_supported(path: &Path) -> bool {
        Language::of(path).is_some()
    }

    /// The languages and their usual extensions, for a message.
    pub fn languages() -> String {
        Language::ALL
            .map(|language| format!("{} (.{})", language.name(), language.extension()))
            .join(", ")
    }

    /// Reads a source file. It may be UTF-8, GBK, or UTF-16 with a byte-order mark.
    pub fn read(path: &Path) -> Result<Self, NoBuild> {
        let name = path_name(path.file_name().unwrap_or_default().as_ref());
        match read_limited(path) {
            Ok(None) => Err(NoBuild::Refused(say!(source_too_large(MAX_BYTES >> 10)))),
            Ok(Some(bytes)) => {
                Self::new(name.clone(), path, bytes).map_err(|error| unreadable(name, error))
            }
            Err(error) => Err(unreadable(name, error)),
        }
    }

    fn new(name: String, path: &Path, bytes: Vec<u8>) -> io::Result<Self> {
        // Notepad turns `a.cpp` into `a.cpp.txt`, and Hydro writes `a.cc.cc14`.
        let language = Language::of(path).or(Language::of(&path.with_extension("")));
        let code = Code::new(utf8_or_gbk(&bytes), language.ok_or(io::ErrorKind::Unsupported)?);
        let path = std::path::absolute(path)?;
        let helpers = match code.language {
            Language::Java => java::helpers(&path, &code),
            _ => Vec::new(),
        };
        let origin = path.with_file_name("");
        Ok(Self { name, code, helpers, home: Some(origin.clone()), bytes, origin, headers: None })
    }

    /// Its language.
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

    /// Replaces the path of the copy with the user's own file name, in a compiler's message or
    /// in the standard error of a run.
    pub fn restore_name(&self, message: &str) -> String {
        let copy = self.copy_name();
        let mut parts: Vec<_> = message.split(&copy).collect();
        let before_names = parts.len() - 1;
        for part in &mut parts[..before_names] {
            if part.ends_with(['/', '\\']) {
                *part = part
                    .trim_end_matches(|last: char| !last.is_whitespace() && !"\"'(".contains(last));
            }
        }
        parts.join(&self.name)
    }

    pub(super) fn copy_name(&self) -> String {
        match self.language() {
            Language::Java => format!("{}.java", java::public_class(&self.code)),
            _ => format!("{COPY}.{}", self.language().extension()),
        }
    }
}

/// The bytes of a file, or `None` if there are too many for a source.
fn read_limited(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if path.metadata()?.len() > MAX_BYTES {
        return Ok(None);
    }
    Ok(Some(fs::read(path)?))
}

fn unreadable(name: String, error: io::Error) -> NoBuild {
    NoBuild::NotJudged(sentence(move |words| {
        words.cannot_read(&name, &*words.system_error(&error))
    }))
}
