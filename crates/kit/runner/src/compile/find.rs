//! Finds a language's compiler.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use kit_words::{Message, Words, sentence};

use super::{BuildError, Language, installation};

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
    /// The first arguments of each call, such as `-m64` of `CXX="g++ -m64"`.
    pub(super) args: Vec<OsString>,
    /// The last arguments of each call, such as those in `CXXFLAGS`.
    pub(super) flags: Vec<OsString>,
    /// The environment variables of each call.
    pub(super) environment: Vec<(&'static str, OsString)>,
    /// The files and folders of its installation. The programs that it builds may read them too.
    pub(super) files: Vec<PathBuf>,
    /// Where it looks for headers and libraries.
    pub(super) build_folders: Vec<PathBuf>,
    /// Where its programs look for libraries.
    pub(super) run_folders: Vec<PathBuf>,
    /// The user's own folders of Python modules.
    pub(super) python_modules: Vec<PathBuf>,
    pub(super) is_clang: bool,
}

impl Compiler {
    /// The compiler, ready for more arguments.
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).envs(self.environment.clone());
        command
    }

    /// A text that changes when the compiler is updated, or gets other flags or folders.
    pub(super) fn identity(&self) -> String {
        let Self { program, args, flags, build_folders, run_folders, .. } = self;
        let modified = program.metadata().and_then(|file| file.modified()).ok();
        format!("{:?}", (program, modified, args, flags, build_folders, run_folders))
    }
}

/// The compiler of `language`. It is looked for only once.
pub(super) fn compiler(language: Language) -> Result<&'static Compiler, BuildError> {
    static FOUND: [OnceLock<Option<Compiler>>; Language::ALL.len()] =
        [const { OnceLock::new() }; _];
    let found = FOUND[language as usize].get_or_init(|| search(language));
    found.as_ref().ok_or_else(|| missing(language))
}

/// The compiler that `CXX` or `CC` names, or else the first usual one that is installed.
fn search(language: Language) -> Option<Compiler> {
    let (mut args, flags) = match language {
        Language::Cpp => (args_in("CXX"), args_in("CXXFLAGS")),
        Language::C => (args_in("CC"), args_in("CFLAGS")),
        _ => (Vec::new(), Vec::new()),
    };
    // A confined cache cannot reach its files, so of `CXX="ccache g++"` only `g++` is used.
    if args.first().is_some_and(|first| is_compiler_cache(first.as_ref())) {
        args.remove(0);
    }
    let mut path = search_path();
    let program = if args.is_empty() {
        find_usual_compiler(&path, language)?
    } else {
        let name = args.remove(0);
        find_in(&path, &name).unwrap_or(name.into())
    };
    if cfg!(windows) {
        // MinGW's own programs need its folder to find their DLLs.
        path.insert(0, program.with_file_name(""));
    }
    let environment = vec![("PATH", env::join_paths(path).ok()?)];
    let mut compiler = Compiler { program, args, flags, environment, ..Compiler::default() };
    installation::locate_files(&mut compiler, language)?;
    Some(compiler)
}

fn find_usual_compiler(path: &[PathBuf], language: Language) -> Option<PathBuf> {
    for name in language.compilers() {
        if let Some(program) = find_in(path, name.as_ref()) {
            return Some(program);
        }
    }
    find_in_ide(language.compilers()[0])
}

/// The folders of `PATH`. Those in which a cache stands in for the compilers come last, because a
/// confined cache cannot reach its files.
fn search_path() -> Vec<PathBuf> {
    let mut folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    folders.sort_by_cached_key(|folder| has_link_to_cache(folder));
    folders
}

fn has_link_to_cache(folder: &Path) -> bool {
    for name in ["cc", "gcc", "g++", "clang", "clang++"] {
        if folder.join(name).read_link().is_ok_and(|target| is_compiler_cache(&target)) {
            return true;
        }
    }
    false
}

fn is_compiler_cache(program: &Path) -> bool {
    program.file_stem().is_some_and(|name| name == "ccache" || name == "sccache")
}

fn find_in(folders: &[PathBuf], name: &OsStr) -> Option<PathBuf> {
    which::which_in(name, env::join_paths(folders).ok(), env::current_dir().ok()?).ok()
}

/// The arguments in an environment variable, split as a shell would.
fn args_in(variable: &str) -> Vec<OsString> {
    let value = env::var(variable).unwrap_or_default();
    // A value that is the path of a program is not split, as it may have spaces and backslashes.
    if which::which(&value).is_ok() {
        return vec![value.into()];
    }
    let args = shlex::split(&value).unwrap_or_default();
    args.into_iter().map(OsString::from).collect()
}

fn find_in_ide(compiler: &str) -> Option<PathBuf> {
    for root in ide_roots() {
        for folder in IDE_FOLDERS {
            let path = root.join(folder).join(format!("{compiler}.exe"));
            if path.is_file() {
                return Some(path);
            }
        }
    }
    None
}

/// The folders in which an IDE is usually installed on Windows.
fn ide_roots() -> Vec<PathBuf> {
    let mut roots = Vec::new();
    for variable in ["ProgramFiles(x86)", "ProgramFiles"] {
        if let Some(folder) = env::var_os(variable) {
            roots.push(PathBuf::from(folder));
        }
    }
    if let Some(folder) = env::var_os("LOCALAPPDATA") {
        roots.push(Path::new(&folder).join("Programs"));
    }
    for folder in [r"C:\", r"D:\", r"D:\Program Files (x86)", r"D:\Program Files"] {
        roots.push(PathBuf::from(folder));
    }
    roots
}

/// The error for a `language` whose compiler is not installed.
pub(super) fn missing(language: Language) -> BuildError {
    BuildError::NotJudged(sentence(move |words| {
        let advice = how_to_install(language, words);
        words.no_compiler(language.name(), language.compilers()[0], &*advice)
    }))
}

fn how_to_install(language: Language, words: &Words) -> Message {
    let (apt_package, site) = match language {
        Language::Cpp | Language::C if cfg!(windows) => return words.install_ide(),
        Language::Cpp | Language::C => ("g++", "developer.apple.com/xcode"),
        Language::Python => ("python3", "python.org"),
        Language::Java => ("default-jdk", "adoptium.net"),
        Language::Pascal => ("fp-compiler", "freepascal.org"),
        Language::Rust => return words.install_from("rustup.rs"),
    };
    if cfg!(target_os = "linux") {
        format!("sudo apt install {apt_package}").into()
    } else {
        words.install_from(site)
    }
}
