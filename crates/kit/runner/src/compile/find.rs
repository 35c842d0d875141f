//! Finds a language's compiler.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use kit_words::{Message, Words, sentence};

use super::{Language, NoBuild, installation};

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

/// A compiler, and what it needs around it.
#[derive(Default)]
pub(super) struct Compiler {
    pub(super) program: PathBuf,
    /// What starts each call, such as the other words of `CXX`.
    pub(super) arguments: Vec<OsString>,
    /// What ends each call, such as the words of `CXXFLAGS`.
    pub(super) flags: Vec<OsString>,
    /// The variables of each call.
    pub(super) environment: Vec<(&'static str, OsString)>,
    /// Its installation, which its programs may read too.
    pub(super) files: Vec<PathBuf>,
    /// Where it looks for headers and libraries.
    pub(super) build_folders: Vec<PathBuf>,
    /// Where its programs look for libraries.
    pub(super) run_folders: Vec<PathBuf>,
    /// The user's own folders of Python modules.
    pub(super) modules: Vec<PathBuf>,
    pub(super) is_clang: bool,
}

impl Compiler {
    /// The compiler, ready for more arguments.
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).envs(self.environment.clone());
        command
    }

    pub(super) fn identity(&self) -> String {
        let Self { program, arguments, flags, build_folders, run_folders, .. } = self;
        let modified = program.metadata().and_then(|file| file.modified()).ok();
        format!("{:?}", (program, modified, arguments, flags, build_folders, run_folders))
    }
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
    if arguments.first().is_some_and(|first| is_cache(first.as_ref())) {
        arguments.remove(0);
    }
    let mut path = search_path();
    let program = if arguments.is_empty() {
        let on_path = language.compilers().iter().find_map(|name| find_in(&path, name.as_ref()));
        on_path.or_else(|| find_in_ide(language.compilers()[0]))?
    } else {
        let name = arguments.remove(0);
        find_in(&path, &name).unwrap_or(name.into())
    };
    if cfg!(windows) {
        // MinGW's own programs need its folder to find their DLLs.
        path.insert(0, program.with_file_name(""));
    }
    let environment = vec![("PATH", env::join_paths(path).ok()?)];
    let mut compiler = Compiler { program, arguments, flags, environment, ..Compiler::default() };
    installation::survey(&mut compiler, language)?;
    Some(compiler)
}

/// The folders of `PATH`. Those in which a cache stands in for the compilers come last, because a
/// confined cache cannot reach its files.
fn search_path() -> Vec<PathBuf> {
    let mut folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    folders.sort_by_cached_key(|folder| {
        let compilers = ["cc", "gcc", "g++", "clang", "clang++"].map(|name| folder.join(name));
        compilers.iter().flat_map(|link| link.read_link()).any(|target| is_cache(&target))
    });
    folders
}

fn is_cache(program: &Path) -> bool {
    program.file_stem().is_some_and(|name| name == "ccache" || name == "sccache")
}

fn find_in(folders: &[PathBuf], name: &OsStr) -> Option<PathBuf> {
    which::which_in(name, env::join_paths(folders).ok(), env::current_dir().ok()?).ok()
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
    if which::which(&value).is_ok() {
        return vec![value.into()];
    }
    shlex::split(&value).into_iter().flatten().map(OsString::from).collect()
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
