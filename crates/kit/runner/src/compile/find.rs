//! Finds a language's compiler.

use std::env;
use std::path::{Path, PathBuf};

use super::NoBuild;
use super::languages::Language;

/// Where the usual Windows IDEs keep their MinGW, which they do not add to `PATH`.
const IDE_FOLDERS: [&str; 7] = [
    r"Dev-Cpp\MinGW64\bin",
    r"Dev-Cpp\TDM-GCC-64\bin",
    r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin",
    r"Dev-Cpp\MinGW32\bin",
    r"Dev-Cpp\bin",
    r"RedPanda-Cpp\mingw64\bin",
    r"CodeBlocks\MinGW\bin",
];

pub(super) fn find_compiler(language: &Language) -> Result<PathBuf, NoBuild> {
    let Language { name, compilers, install: [windows, debian], .. } = language;
    let on_path = compilers.iter().find_map(|compiler| which::which(compiler).ok());
    on_path.or_else(|| cfg!(windows).then(|| find_in_ide(compilers[0]))?).ok_or_else(|| {
        let how = if cfg!(windows) { windows } else { debian };
        NoBuild::NoCompiler(format!(
            "{name} needs {}, which was not found; to get it: {how}",
            compilers[0]
        ))
    })
}

fn find_in_ide(compiler: &str) -> Option<PathBuf> {
    let from_variables = ["ProgramFiles(x86)", "ProgramFiles"]
        .into_iter()
        .filter_map(env::var_os)
        .map(PathBuf::from);
    let on_drives =
        [r"C:\", r"D:\", r"D:\Program Files (x86)", r"D:\Program Files"].map(PathBuf::from);
    let in_root =
        |root: PathBuf| IDE_FOLDERS.map(|folder| root.join(folder).join(format!("{compiler}.exe")));
    from_variables.chain(on_drives).flat_map(in_root).find(|path| path.is_file())
}

/// `PATH` with the compiler's folder first. MinGW's own programs need it to find their DLLs.
pub(super) fn path_for(compiler: &Path) -> Option<std::ffi::OsString> {
    let folder = compiler.parent().filter(|folder| cfg!(windows) && folder.is_absolute())?;
    env::join_paths(
        [folder.to_owned()]
            .into_iter()
            .chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())),
    )
    .ok()
}
