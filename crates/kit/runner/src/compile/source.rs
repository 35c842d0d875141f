//! A student's source file.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use kit_words::escape::{path_name, utf8_or_gbk};
use kit_words::{say, sentence};

use super::languages::{LANGUAGES, Language, Toolchain};
use super::{NoBuild, java};
use crate::{Code, Runner};

const MOST_MEGABYTES: u64 = 4;

/// The name of the copy that is compiled, without its extension.
const COPY: &str = "submitted_source";

/// A source file in a known language.
#[derive(Clone)]
pub struct Source {
    /// The file's name, without its folder. It is safe to print.
    pub name: String,
    /// Its text.
    pub code: Code,
    /// The Java files beside it that it uses, each with its text.
    pub helpers: Vec<(PathBuf, String)>,
    /// The folder whose files it may include, if it has one of its own.
    pub home: Option<PathBuf>,
    pub(super) bytes: Vec<u8>,
    pub(super) origin: PathBuf,
    /// The runner whose folder has precompiled headers.
    pub(super) headers: Option<Arc<Runner>>,
    pub(super) toolchain: &'static Toolchain,
}

impl Source {
    /// Whether the extension of `path` names a language that can be compiled.
    pub fn is_supported(path: &Path) -> bool {
        Language::of(path).is_some()
    }

    /// The languages and their usual extensions, for a message.
    pub fn languages() -> String {
        LANGUAGES
            .map(|toolchain| format!("{} (.{})", toolchain.name, toolchain.extensions[0]))
            .join(", ")
    }

    /// Reads a source file. It may be UTF-8, GBK, or UTF-16 with a byte-order mark.
    pub fn read(path: &Path) -> Result<Self, NoBuild> {
        let name = path_name(path.file_name().unwrap_or_default().as_ref());
        let unreadable = |error: io::Error| {
            let name = name.clone();
            NoBuild::NotJudged(sentence(move |words| {
                words.cannot_read(&name, &*words.system_error(&error))
            }))
        };
        // Notepad turns `a.cpp` into `a.cpp.txt`, and Hydro writes `a.cc.cc14`.
        let language = Language::of(path).or(Language::of(&path.with_extension("")));
        let toolchain =
            &LANGUAGES[language.ok_or(unreadable(io::ErrorKind::Unsupported.into()))? as usize];
        if path.metadata().map_err(unreadable)?.len() > MOST_MEGABYTES << 20 {
            return Err(NoBuild::Refused(say!(source_too_large(MOST_MEGABYTES << 10))));
        }
        let bytes = fs::read(path).map_err(unreadable)?;
        let path = std::path::absolute(path).map_err(unreadable)?;
        let (code, origin) =
            (Code::new(utf8_or_gbk(&bytes), toolchain.language), path.with_file_name(""));
        Ok(Self {
            name,
            helpers: java::helpers(&path, &code),
            code,
            bytes,
            home: Some(origin.clone()),
            origin,
            headers: None,
            toolchain,
        })
    }

    /// Its language.
    pub fn language(&self) -> Language {
        self.toolchain.language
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
            _ => format!("{COPY}.{}", self.toolchain.extensions[0]),
        }
    }
}
