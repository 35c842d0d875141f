//! Finds a language's compiler, and the files that it needs.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use kit_words::{Message, Words, sentence};

use super::NoBuild;
use super::languages::{LANGUAGES, Language, Toolchain};
use crate::trusted::output_of;

/// The parts of an installation. Its folder may be the user's home, so the rest is not shown.
const INSTALLED: [&str; 7] = ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
/// Linux distributions keep the settings of these languages in `/etc`.
const SETTINGS: [&str; 3] = ["java", "fp", "python"];

pub(super) struct Compiler {
    pub(super) command: Vec<OsString>,
    /// The user's own flags.
    pub(super) flags: Vec<OsString>,
    /// What it and its programs must be able to read.
    pub(super) files: Vec<PathBuf>,
}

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

impl Compiler {
    pub(super) fn is_clang(&self) -> bool {
        self.files[0].to_string_lossy().contains("clang")
    }
}

pub(super) fn compiler(toolchain: &Toolchain) -> Result<&'static Compiler, NoBuild> {
    static FOUND: [OnceLock<Option<Compiler>>; LANGUAGES.len()] = [const { OnceLock::new() }; _];
    let found = FOUND[toolchain.language as usize].get_or_init(|| search(toolchain));
    found.as_ref().ok_or_else(|| missing(toolchain))
}

fn search(toolchain: &Toolchain) -> Option<Compiler> {
    let [mut command, flags] =
        toolchain.variables.map(|names| names.map(words_of)).unwrap_or_default();
    let mut homes = Vec::new();
    if command.is_empty() {
        let on_path = toolchain.compilers.iter().find_map(|compiler| which::which(compiler).ok());
        let mut found = on_path.or_else(|| find_in_ide(toolchain.compilers[0]))?;
        // pyenv and rustup put a stand-in on `PATH`, which would need the user's own files.
        if cfg!(target_os = "linux") && !toolchain.locate.is_empty() {
            let answer = output_of(Command::new(&found).args(toolchain.locate)).ok()?;
            homes.extend(String::from_utf8_lossy(&answer).lines().map(PathBuf::from));
            let real = |name| Some(homes.first()?.join("bin").join(name)).filter(|it| it.exists());
            found = found.file_name().and_then(real).unwrap_or(found);
        }
        command.push(found.into());
    }
    let program = which::which(&command[0]).unwrap_or_default();
    let places = [program.canonicalize().unwrap_or_default(), program];
    homes.extend(places.iter().filter_map(|place| Some(place.parent()?.parent()?.to_owned())));

    let mut files = Vec::from(places);
    for home in homes {
        let is_target = |name: &str| name.contains("-linux-") || name.contains("mingw32");
        files.extend(entries_of(&home, |name| INSTALLED.contains(&name) || is_target(name)));
    }
    files
        .extend(entries_of("/etc".as_ref(), |name| SETTINGS.iter().any(|it| name.starts_with(it))));
    let named = command.iter().chain(&flags).filter_map(|word| word.to_str());
    files.extend(named.map(|word| PathBuf::from(word.trim_start_matches("-I"))));
    files.retain(|file| file.is_absolute());
    Some(Compiler { command, flags, files })
}

fn entries_of(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries
        .filter(move |entry| is_wanted(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
}

pub(super) fn missing(toolchain: &Toolchain) -> NoBuild {
    let &Toolchain { language, name, compilers, .. } = toolchain;
    NoBuild::NotJudged(sentence(move |words| {
        words.no_compiler(name, compilers[0], &*how_to_install(language, words))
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
    let from_variables = ["ProgramFiles(x86)", "ProgramFiles"]
        .into_iter()
        .filter_map(env::var_os)
        .map(PathBuf::from);
    let for_user = env::var_os("LOCALAPPDATA").map(|folder| Path::new(&folder).join("Programs"));
    let on_drives =
        [r"C:\", r"D:\", r"D:\Program Files (x86)", r"D:\Program Files"].map(PathBuf::from);
    let in_root =
        |root: PathBuf| IDE_FOLDERS.map(|folder| root.join(folder).join(format!("{compiler}.exe")));
    from_variables.chain(for_user).chain(on_drives).flat_map(in_root).find(|path| path.is_file())
}

/// `PATH` with the compiler's folder first. MinGW's own programs need it to find their DLLs.
pub(super) fn path_for(compiler: &Path) -> Option<OsString> {
    let folder = compiler.parent().filter(|folder| cfg!(windows) && folder.is_absolute())?;
    env::join_paths(
        [folder.to_owned()]
            .into_iter()
            .chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())),
    )
    .ok()
}
