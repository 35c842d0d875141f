//! Python.

use std::path::PathBuf;
use std::{env, io};

use super::compilation::Compilation;
use super::{Build, NoBuild};

const START_UP: &str = "site/sitecustomize.py";

pub(super) fn build(compilation: Compilation) -> Result<Build, NoBuild> {
    build_with(compilation, None)
}

/// The source runs through `watcher.py`.
pub(super) fn build_checked(compilation: Compilation) -> Result<Build, NoBuild> {
    let watcher = compilation.write("watcher.py", include_str!("watcher.py"))?;
    build_with(compilation, Some(watcher))
}

fn build_with(mut compilation: Compilation, watcher: Option<PathBuf>) -> Result<Build, NoBuild> {
    let name = compilation.write_source()?;
    compilation.write(START_UP, include_str!("sitecustomize.py"))?;
    let mut checked = check_syntax(&mut compilation, &name);
    let source = compilation.source;
    if checked.is_err() && source.bytes != source.code.text.as_bytes() {
        // It may declare another encoding than UTF-8.
        compilation.write(&name, &source.bytes)?;
        checked = check_syntax(&mut compilation, &name).or(checked);
    }
    let mut run = compilation.command();
    run.args(watcher).arg(compilation.folder.join(name));
    if cfg!(target_os = "linux") {
        let mut folders = vec![compilation.folder.join("site")];
        folders.extend_from_slice(&compilation.compiler.modules);
        run.env("PYTHONPATH", env::join_paths(folders).map_err(io::Error::other)?);
    }
    Ok(compilation.finish(&run, checked?))
}

/// It also compiles [`START_UP`], which a confined program would compile again at each start.
fn check_syntax(compilation: &mut Compilation, name: &str) -> Result<String, NoBuild> {
    compilation.call(compilation.command().args(["-m", "py_compile", name, START_UP]))
}
