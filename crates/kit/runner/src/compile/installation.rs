//! Finds the files that a compiler and its programs must be able to read when they are confined.
//!
//! We know no layout of any product. Each compiler is asked where its files are, with the user's
//! own environment, and the answers are given to it again inside the confinement.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, Stdio};

use kit_words::escape::utf8_or_gbk;

use super::Language;
use super::find::Compiler;

/// The entries of an installation's folder that may be read. No others may, because that folder can
/// be the user's home, as it is for `~/bin/g++`.
const INSTALLATION_PARTS: [&str; 8] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "jre", "pyvenv.cfg"];
/// Linux distributions keep the settings of these languages in `/etc`, under names that start so.
const SETTINGS_PREFIXES: [&str; 3] = ["java", "fp", "python"];

/// Fills in the folders of `compiler`. Returns `None` if it cannot be started.
pub(super) fn locate_files(compiler: &mut Compiler, language: Language) -> Option<()> {
    match language {
        Language::Cpp | Language::C => ask_c(compiler, language),
        // Only Linux hides the user's files and variables, so elsewhere there is nothing to ask.
        _ if !cfg!(target_os = "linux") => {}
        Language::Python => ask_python(compiler)?,
        Language::Rust => ask_rust(compiler)?,
        Language::Pascal => ask_pascal(compiler)?,
        Language::Java => {}
    }
    // The program may be a link into another installation, so both installations may be read.
    let link = which::which(&compiler.program).unwrap_or_default();
    let target = link.canonicalize().unwrap_or_default();
    compiler.is_clang = target.to_string_lossy().contains("clang");
    for file in [link, target] {
        // The installation of `/opt/gcc/bin/g++` is `/opt/gcc`.
        if let Some(installation) = file.parent().and_then(Path::parent) {
            compiler.files.extend(entries_of(installation, is_part_of_installation));
        }
        compiler.files.push(file);
    }
    compiler.files.extend(entries_of("/etc".as_ref(), is_setting));
    compiler.files.retain(|file| file.is_absolute());
    compiler.run_folders.extend(folders_in("LD_LIBRARY_PATH"));
    Some(())
}

/// Fills in the folders of headers and of libraries of a compiler of C or C++.
///
/// The compiler will run in another folder, and on Linux without the user's variables. It would
/// then lose a folder from `-Ilib` or from `CPATH`, so it is given each such folder again, as an
/// absolute path.
fn ask_c(compiler: &mut Compiler, language: Language) {
    let header_folders = ask_for_header_folders(compiler, language);

    let mut library_folders = folders_in("LIBRARY_PATH");
    for arg in compiler.args.iter().chain(&compiler.flags) {
        let Some(arg) = arg.to_str() else { continue };
        match arg.strip_prefix("-L") {
            Some(folder) => push_absolute(&mut library_folders, folder),
            // Any other argument may be the path of a file that the compiler needs.
            None => compiler.files.push(arg.into()),
        }
    }

    let mut user_folders = Vec::new();
    for variable in ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"] {
        user_folders.extend(folders_in(variable));
    }
    for listed in header_folders {
        let Ok(folder) = absolute(&listed) else { continue };
        if !listed.has_root() || user_folders.contains(&folder) {
            compiler.flags.extend(["-I".into(), folder.clone().into()]);
        }
        compiler.build_folders.push(folder);
    }
    if let Ok(path) = env::join_paths(&library_folders) {
        compiler.environment.push(("LIBRARY_PATH", path));
    }
    compiler.build_folders.extend(library_folders);
}

/// The folders in which the compiler says that it looks for headers.
fn ask_for_header_folders(compiler: &Compiler, language: Language) -> Vec<PathBuf> {
    let language_name = if language == Language::C { "c" } else { "c++" };
    let mut question = compiler.command();
    question.args(&compiler.flags).env("LANGUAGE", "en");
    question.args(["-E", "-v", "-x", language_name, "-"]);
    // A compiler that cannot start is reported, with the cause, when it is first called.
    let answer = ask(&mut question).unwrap_or_default();

    // The list follows `#include <...> search starts here:`, with a space before each folder.
    let mut folders = Vec::new();
    for line in answer.lines().skip_while(|line| !line.contains("search starts here")) {
        if line.starts_with("End of search list") {
            break;
        }
        if let Some(folder) = line.strip_prefix(' ') {
            folders.push(PathBuf::from(folder));
        }
    }
    folders
}

fn ask_python(compiler: &mut Compiler) -> Option<()> {
    const QUESTION: &str = "import sys; print(sys.prefix, sys.base_prefix, *sys.path, sep='\\n')";
    let answer = ask(compiler.command().args(["-c", QUESTION]))?;
    let mut folders = answer.lines().map(Path::new).filter(|folder| folder.is_absolute());
    let prefix = folders.next()?;
    use_installation(compiler, prefix);
    // In a virtual environment, this is the Python that it was made from.
    let base_prefix = folders.next()?;
    compiler.files.extend(entries_of(base_prefix, is_part_of_installation));
    // What is left comes from `pip install --user`, or from `PYTHONPATH`.
    for folder in folders {
        if !compiler.files.iter().any(|installed| folder.starts_with(installed)) {
            compiler.python_modules.push(folder.to_owned());
            compiler.run_folders.push(folder.to_owned());
        }
    }
    Some(())
}

fn ask_rust(compiler: &mut Compiler) -> Option<()> {
    let answer = ask(compiler.command().args(["--print", "sysroot"]))?;
    let sysroot = answer.lines().map(Path::new).find(|folder| folder.is_absolute())?;
    use_installation(compiler, sysroot);
    Some(())
}

/// Asks Free Pascal to compile a source that does not exist. Under `-vt` it lists its own files
/// before it finds that out.
fn ask_pascal(compiler: &mut Compiler) -> Option<()> {
    let answer = ask(compiler.command().args(["-vt", "-l-", "/no/such/source.pas"]))?;
    for line in answer.lines() {
        if let Some(settings) = line.strip_prefix("Reading options from file ") {
            let settings = absolute(settings.trim()).ok()?;
            // The first file of settings includes the others. `-n` stops the compiler from
            // searching for that file, and `@FILE` names it.
            if compiler.args.is_empty() {
                let mut argument = OsString::from("@");
                argument.push(&settings);
                compiler.args = vec!["-n".into(), argument];
            }
            compiler.files.push(settings);
        } else if let Some(real) = line.strip_prefix("Compiler: ") {
            compiler.program = real.trim().into();
        } else if let Some(folder) = line.strip_prefix("Using unit path: ") {
            push_absolute(&mut compiler.build_folders, folder.trim());
        }
    }
    Some(())
}

/// Takes the compiler and its files from this `installation`. What pyenv and rustup put on `PATH`
/// is only a stand-in, which reads the user's own files to find the real one, and so cannot be
/// confined.
fn use_installation(compiler: &mut Compiler, installation: &Path) {
    let real = installation.join("bin").join(compiler.program.file_name().unwrap_or_default());
    if real.exists() {
        compiler.program = real;
    }
    compiler.files.extend(entries_of(installation, is_part_of_installation));
}

/// All that a compiler prints, if it can be started. No source takes part, so it needs no limits.
fn ask(question: &mut Command) -> Option<String> {
    let output = question.stdin(Stdio::null()).output().ok()?;
    Some(utf8_or_gbk(&output.stdout) + &utf8_or_gbk(&output.stderr))
}

fn push_absolute(folders: &mut Vec<PathBuf>, folder: &str) {
    if let Ok(folder) = absolute(folder) {
        folders.push(folder);
    }
}

/// The folders that an environment variable lists.
fn folders_in(variable: &str) -> Vec<PathBuf> {
    let value = env::var_os(variable).unwrap_or_default();
    env::split_paths(&value).filter_map(|folder| absolute(folder).ok()).collect()
}

/// A folder that is named after a target, such as `x86_64-linux-gnu`, is a part too.
fn is_part_of_installation(name: &str) -> bool {
    INSTALLATION_PARTS.contains(&name) || name.contains("-linux-") || name.contains("mingw32")
}

fn is_setting(name: &str) -> bool {
    SETTINGS_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

fn entries_of(folder: &Path, is_wanted: fn(&str) -> bool) -> Vec<PathBuf> {
    let Ok(entries) = folder.read_dir() else { return Vec::new() };
    let wanted = entries.flatten().filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    wanted.map(|entry| entry.path()).collect()
}

/// What may be read of these `folders`, which the user's settings name, while the source in
/// `source_folder` is tried.
///
/// A setting such as `-I.` names a folder that also holds the user's own work, or the other
/// students' sources. Of such a folder, only the headers may be read.
pub(super) fn readable_parts(folders: &[PathBuf], source_folder: &Path) -> Vec<PathBuf> {
    let private = [source_folder.canonicalize(), Path::new(".").canonicalize()];
    let mut parts = Vec::new();
    for folder in folders.iter().filter_map(|folder| folder.canonicalize().ok()) {
        let has_private_files = private.iter().flatten().any(|inner| inner.starts_with(&folder));
        if has_private_files {
            parts.extend(entries_of(&folder, is_header));
        } else {
            parts.push(folder);
        }
    }
    parts
}

fn is_header(name: &str) -> bool {
    name.ends_with(".h") || name.ends_with(".hpp")
}
