//! The table of languages.
//!
//! A command is a list of words separated by spaces. `{name}` in a word is replaced afterwards,
//! so a path with spaces stays one word.

use std::path::Path;

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The language that the extension of `path` names.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Some(LANGUAGES.iter().find(|it| it.extensions.contains(&&extension[..]))?.language)
    }

    /// For messages that differ between languages: `c`, `py` and so on.
    pub fn family(self) -> &'static str {
        LANGUAGES[if self.is_c() { Self::C } else { self } as usize].extensions[0]
    }

    /// Whether it is C or C++.
    pub fn is_c(self) -> bool {
        matches!(self, Self::Cpp | Self::C)
    }
}

pub(super) struct Toolchain {
    pub(super) language: Language,
    pub(super) name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// The compilers to look for, the best first.
    pub(super) compilers: &'static [&'static str],
    /// The environment variables that name another compiler, and more flags.
    pub(super) variables: Option<[&'static str; 2]>,
    /// The arguments with which it prints the folders of its installation, its own first.
    pub(super) locate: &'static [&'static str],
    /// An argument with which it must succeed.
    pub(super) version: &'static str,
    pub(super) compile: &'static str,
    /// The file that a line of its messages lists as included, if it is such a line.
    pub(super) included: fn(&str) -> Option<String>,
    /// Flags that choose a version of the language. The first with which it compiles is taken.
    pub(super) dialects: &'static [&'static str],
    pub(super) run: &'static str,
}

pub(super) const CPP_STANDARD: &str = "-std=gnu++14";
pub(super) const NOIP_STANDARD: &str = "-std=c++14";

const COMPILE_C: &str = "-c -O2 -H {define} -Wall -Wshadow -Wfatal-errors -iquote {origin} -idirafter include \
                         {source} -o program.o";

/// `-H` lists each header after one dot for each level.
fn included_by_c(line: &str) -> Option<String> {
    Some(line.strip_prefix('.')?.trim_start_matches('.').strip_prefix(' ')?.to_owned())
}

/// Judges link statically, which also halves the time that a start takes.
pub(super) const LINK_C: &str = "program.o -o {program} -lm";
pub(super) const LINK_CHOICES: &[&str] =
    if cfg!(windows) { &["-static -Wl,--stack,{stack}"] } else { &["-static", ""] };

/// Without optimisation, every access stays in the program and has its own line.
pub(super) const SANITIZERS: &str = "-O0 -g -fsanitize=address,bounds,return -fno-common";
pub(super) const SANITIZER_OPTIONS: &str =
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:color=never";
/// What is left where there are no sanitizers, as on Windows.
pub(super) const CHECKED_CONTAINERS: &str = "-O0 -D_GLIBCXX_DEBUG";

#[rustfmt::skip]
pub(super) const LANGUAGES: [Toolchain; 6] = [
    Toolchain {
        language: Language::Cpp, name: "C++", extensions: &["cpp", "cc", "cxx", "c++"],
        compilers: &["g++", "clang++"], variables: Some(["CXX", "CXXFLAGS"]),
        locate: &[], version: "--version", compile: COMPILE_C, included: included_by_c,
        // Before version 10, GCC knows C++20 only as `2a`.
        dialects: &[CPP_STANDARD, "-std=gnu++17", "-std=gnu++2a", "-std=gnu++11", "-std=gnu++98"],
        run: "{folder}{program}",
    },
    Toolchain {
        language: Language::C, name: "C", extensions: &["c"],
        compilers: &["gcc", "clang"], variables: Some(["CC", "CFLAGS"]),
        locate: &[], version: "--version", compile: COMPILE_C, included: included_by_c,
        dialects: &["", "-std=gnu11", "-std=gnu11 -fpermissive", "-std=gnu89"],
        run: "{folder}{program}",
    },
    Toolchain {
        language: Language::Python, name: "Python", extensions: &["py"],
        // On Windows, `python3` and `python` may only open the Microsoft Store.
        compilers: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
        variables: None,
        locate: &["-c", "import sys; print(sys.prefix); print(sys.base_prefix)"], version: "--version",
        compile: "-m py_compile {source}", included: |_| None, dialects: &[""],
        run: "{compiler} {watcher} {folder}{source}",
    },
    Toolchain {
        language: Language::Java, name: "Java", extensions: &["java"],
        compilers: &["javac"], variables: None, locate: &[], version: "-version", included: |_| None,
        // On Chinese Windows, its messages would be in GBK. Each name is for other versions of Java.
        compile: "-J-Dfile.encoding=UTF-8 -J-Dsun.stderr.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
                  -J-Duser.language=en -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
                  -encoding UTF-8 -Xmaxerrs 1 -cp . -d . {sources}",
        dialects: &[""],
        run: "{java} -Xmx{megabytes}m -Xss{stack} -XX:+UseSerialGC -XX:-UsePerfData {define} -cp {folder} {class}",
    },
    Toolchain {
        language: Language::Rust, name: "Rust", extensions: &["rs"],
        compilers: &["rustc"], variables: None, locate: &["--print", "sysroot"], version: "--version",
        compile: if cfg!(all(windows, target_env = "msvc")) {
            "-O {source} --emit dep-info=-,link={program} -Clink-arg=/STACK:{stack}"
        } else {
            "-O {source} --emit dep-info=-,link={program}"
        },
        included: |line| Some(line.strip_suffix(':')?.replace("\\ ", " ")),
        dialects: &["--edition=2021", "--edition=2024", "--edition=2015"],
        run: "{folder}{program}",
    },
    Toolchain {
        language: Language::Pascal, name: "Pascal", extensions: &["pas", "pp"],
        compilers: &["fpc"], variables: None, locate: &[], version: "-iV",
        included: |line| Some(line.split_once("Start reading includefile ")?.1.to_owned()),
        // HUSTOJ gives -Sh too. On Windows, -Cs sets the stack, which must be below 64 MB.
        compile: "-l- -v0et -O2 -Sh -Cs64000000 {define} -o{program} {source}",
        dialects: &["", "-Mobjfpc", "-Mdelphi"],
        run: "{folder}{program}",
    },
];
