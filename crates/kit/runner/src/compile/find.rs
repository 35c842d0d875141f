//! Finds a language's compiler.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use kit_words::{Message, Words, sentence};

use super::{Language, NoBuild};
use crate::trusted::output_of;

/// The parts of an installation. Its folder may be the user's home, so the rest is not shown.
const INSTALLED: [&str; 7] = ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
/// Linux distributions keep the settings of these languages in `/etc`.
const SETTINGS: [&str; 3] = ["java", "fp", "python"];

/// Where the usual Windows IDEs keep their MinGW, which they do not add to `PATH`.
const IDE_FOLDERS: [&str; 8] = [
    r"Dev-Cpp\MinGW64\bin",
    r"Dev-Cpp\TDM-GCC-64\bin",
    r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin",
    r"Dev-Cpp\MinGW32\bin",
    r"Dev-Cpp\bin",
    r"RedPanda-Cpp\mingw64\bin",
    r"RedPanda-Cpp\mingw32\bin",
    r"CodeBlocks\MinGW\bin",
];

pub(super) struct Compiler {
    pub(super) program: PathBuf,
    /// The other words of `CXX` or `CC`.
    pub(super) arguments: Vec<OsString>,
    /// The words of `CXXFLAGS` or `CFLAGS`.
    pub(super) flags: Vec<OsString>,
    /// What it and its programs must be able to read.
    pub(super) files: Vec<PathBuf>,
    pub(super) is_clang: bool,
}

/// The compiler of `language`. It is looked for only once.
pub(super) fn compiler(language: Language) -> Result<&'static Compiler, NoBuild> {
    static FOUND: [OnceLock<Option<Compiler>>; Language::ALL.len()] =
        [const { OnceLock::new() }; _];
    let found = FOUND[language as usize].get_or_init(|| search(language));
    found.as_ref().ok_or_else(|| missing(language))
}

fn search(language: Language) -> Option<Compiler> {
    let (mut arguments, flags) = match language {
        Language::Cpp => (words_of("CXX"), words_of("CXXFLAGS")),
        Language::C => (words_of("CC"), words_of("CFLAGS")),
        _ => (Vec::new(), Vec::new()),
    };
    let mut program = if arguments.is_empty() {
        let on_path = language.compilers().iter().find_map(|name| which::which(name).ok());
        on_path.or_else(|| find_in_ide(language.compilers()[0]))?
    } else {
        PathBuf::from(arguments.remove(0))
    };

    // pyenv and rustup put a stand-in on `PATH`, which would need the user's own files.
    let mut homes = ask_for_homes(language, &program)?;
    if let Some(home) = homes.first() {
        let real = home.join("bin").join(program.file_name()?);
        if real.exists() {
            program = real;
        }
    }
    let link = which::which(&program).unwrap_or_default();
    let target = link.canonicalize().unwrap_or_default();
    let is_clang = target.to_string_lossy().contains("clang");
    let mut files = vec![link, target];
    homes.extend(files.iter().filter_map(|file| Some(file.parent()?.parent()?.to_owned())));
    for home in homes {
        files.extend(entries_of(&home, is_installed));
    }
    files.extend(entries_of("/etc".as_ref(), |name| {
        SETTINGS.iter().any(|start| name.starts_with(start))
    }));
    for word in arguments.iter().chain(&flags).filter_map(|word| word.to_str()) {
        files.push(PathBuf::from(word.trim_start_matches("-I")));
    }
    files.retain(|file| file.is_absolute());
    Some(Compiler { program, arguments, flags, files, is_clang })
}

/// The folders of its installation, its own first, if it can print them.
fn ask_for_homes(language: Language, program: &Path) -> Option<Vec<PathBuf>> {
    let question = match language {
        Language::Python => ["-c", "import sys; print(sys.prefix); print(sys.base_prefix)"],
        Language::Rust => ["--print", "sysroot"],
        _ => return Some(Vec::new()),
    };
    if !cfg!(target_os = "linux") {
        return Some(Vec::new());
    }
    let answer = output_of(Command::new(program).args(question)).ok()?;
    Some(String::from_utf8_lossy(&answer).lines().map(PathBuf::from).collect())
}

fn is_installed(name: &str) -> bool {
    INSTALLED.contains(&name) || name.contains("-linux-") || name.contains("mingw32")
}

fn entries_of(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries
        .filter(move |entry| is_wanted(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
}

pub(super) fn missing(language: Language) -> NoBuild {
    NoBuild::NotJudged(sentence(move |words| {
        words.no_compiler(
            language.name(),
            language.compilers()[0],
            &*how_to_install(language, words),
        )
    }))
}

fn how_to_install(language: Language, words: &Words) -> Message {
    let (package, site) = match language {
        Language::Cpp | Language::C if cfg!(windows) => return words.install_ide(),
        Language::Cpp | Language::C => ("g++", "developer.apple.com/xcode"),
        Language::Python => ("python3", "python.org"),
        Language::Java => ("default-jdk", "adoptium.net"),
        Language::Pascal => ("fp-compiler", "freepascal.org"),
        Language::Rust => return words.install_from("rustup.rs"),
    };
    if cfg!(target_os = "linux") {
        format!("sudo apt install {package}").into()
    } else {
        words.install_from(site)
    }
}

fn words_of(variable: &str) -> Vec<OsString> {
    let value = env::var(variable).unwrap_or_default();
    // A path to a compiler may have spaces and backslashes.
    match which::which(&value) {
        Ok(path) => vec![path.into()],
        Err(_) => shlex::split(&value).into_iter().flatten().map(OsString::from).collect(),
    }
}

fn find_in_ide(compiler: &str) -> Option<PathBuf> {
    let mut roots = Vec::new();
    for variable in ["ProgramFiles(x86)", "ProgramFiles"] {
        roots.extend(env::var_os(variable).map(PathBuf::from));
    }
    roots.extend(env::var_os("LOCALAPPDATA").map(|folder| Path::new(&folder).join("Programs")));
    roots.extend(
        [r"C:\", r"D:\", r"D:\Program Files (x86)", r"D:\Program Files"].map(PathBuf::from),
    );
    for root in roots {
        for folder in IDE_FOLDERS {
            let path = root.join(folder).join(format!("{compiler}.exe"));
            if path.is_file() {
                return Some(path);
            }
        }
    }
    None
}

/// `PATH` with the compiler's folder first. MinGW's own programs need it to find their DLLs.
pub(super) fn path_for(compiler: &Path) -> Option<OsString> {
    if !cfg!(windows) || !compiler.is_absolute() {
        return None;
    }
    let mut folders = vec![compiler.parent()?.to_owned()];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    env::join_paths(folders).ok()
}
