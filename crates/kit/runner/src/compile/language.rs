//! The languages, and what each calls its files and its compiler.

use std::path::Path;

/// A language in which a source can be compiled and judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Language {
    Cpp,
    C,
    Python,
    Java,
    Rust,
    Pascal,
}

impl Language {
    pub(super) const ALL: [Self; 6] =
        [Self::Cpp, Self::C, Self::Python, Self::Java, Self::Rust, Self::Pascal];

    /// The language that the extension of `path` names.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.extensions().contains(&extension.as_str()))
    }

    /// The key that selects this language's form of a message: `c` for both C and C++, and
    /// otherwise the usual extension, such as `py`.
    pub fn family(self) -> &'static str {
        if self.is_c() { "c" } else { self.extension() }
    }

    /// Whether it is C or C++.
    pub fn is_c(self) -> bool {
        matches!(self, Self::Cpp | Self::C)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Cpp => "C++",
            Self::C => "C",
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Rust => "Rust",
            Self::Pascal => "Pascal",
        }
    }

    /// The usual extension.
    pub(super) fn extension(self) -> &'static str {
        self.extensions()[0]
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::C => &["c"],
            Self::Python => &["py"],
            Self::Java => &["java"],
            Self::Rust => &["rs"],
            Self::Pascal => &["pas", "pp"],
        }
    }

    /// The compilers to look for, the best first.
    pub(super) fn compilers(self) -> &'static [&'static str] {
        match self {
            Self::Cpp => &["g++", "clang++"],
            Self::C => &["gcc", "clang"],
            // On Windows, `python3` and `python` may only open the Microsoft Store.
            Self::Python if cfg!(windows) => &["py", "python", "python3"],
            Self::Python => &["python3", "python"],
            Self::Java => &["javac"],
            Self::Rust => &["rustc"],
            Self::Pascal => &["fpc"],
        }
    }

    /// A *dialect* is the flags that choose one version of the language. The usual one comes first.
    /// An empty one is the compiler's default.
    pub(super) fn dialects(self) -> &'static [&'static str] {
        match self {
            // Before version 10, GCC knows C++20 only as `2a`.
            Self::Cpp => {
                &["-std=gnu++14", "-std=gnu++17", "-std=gnu++2a", "-std=gnu++11", "-std=gnu++98"]
            }
            Self::C => &["", "-std=gnu11", "-std=gnu11 -fpermissive", "-std=gnu89"],
            Self::Python | Self::Java => &[""],
            Self::Rust => &["--edition=2021", "--edition=2024", "--edition=2015"],
            Self::Pascal => &["", "-Mobjfpc", "-Mdelphi"],
        }
    }
}
