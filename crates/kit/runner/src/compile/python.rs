//! Python.

use std::path::PathBuf;

use super::compilation::Compilation;
use super::{Build, NoBuild};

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
    let mut checked = check_syntax(&mut compilation, &name);
    let source = compilation.source;
    if checked.is_err() && source.bytes != source.code.text.as_bytes() {
        // It may declare another encoding than UTF-8.
        compilation.write(&name, &source.bytes)?;
        checked = check_syntax(&mut compilation, &name).or(checked);
    }
    let mut run = compilation.command();
    run.args(watcher).arg(compilation.folder.join(name));
    Ok(compilation.finish(&run, checked?))
}

fn check_syntax(compilation: &mut Compilation, name: &str) -> Result<String, NoBuild> {
    compilation.call(compilation.command().args(["-m", "py_compile", name]))
}
