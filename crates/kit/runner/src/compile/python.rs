//! Builds a source in Python: checks its syntax, and makes the command that runs it.

use std::path::PathBuf;
use std::{env, io};

use super::compilation::Compilation;
use super::{Build, BuildError, BuildOptions, Source};

/// The module that Python imports when it starts, if its folder is on `PYTHONPATH`.
const SITE_CUSTOMIZE: &str = "site/sitecustomize.py";

pub(super) fn build(compilation: Compilation) -> Result<Build, BuildError> {
    build_with(compilation, None)
}

/// Makes the source run through `watcher.py`, which reports faults that Python lets pass.
pub(super) fn build_checked(
    source: &Source,
    options: BuildOptions,
    dialect: &str,
) -> Result<Build, BuildError> {
    let compilation = Compilation::new(source, options, dialect)?;
    let watcher = compilation.write("watcher.py", include_str!("watcher.py"))?;
    build_with(compilation, Some(watcher))
}

/// `watcher` is the path of a script that runs the source. Without it, Python runs the source
/// itself.
fn build_with(mut compilation: Compilation, watcher: Option<PathBuf>) -> Result<Build, BuildError> {
    let name = compilation.write_source()?;
    compilation.write(SITE_CUSTOMIZE, include_str!("sitecustomize.py"))?;
    let mut syntax_check = check_syntax(&mut compilation, &name);
    let source = compilation.source;
    if syntax_check.is_err() && source.bytes != source.code.text.as_bytes() {
        // We have written the source as UTF-8, but it may declare another encoding, as in
        // `# coding: gbk`. So its own bytes get a try. If they fail too, the first error stays.
        compilation.write(&name, &source.bytes)?;
        syntax_check = check_syntax(&mut compilation, &name).or(syntax_check);
    }
    let mut run = compilation.command();
    if let Some(watcher) = watcher {
        run.arg(watcher);
    }
    run.arg(compilation.folder.join(name));
    // Only Linux confines a program so that it needs our `sitecustomize`, and loses the user's own
    // `PYTHONPATH`.
    if cfg!(target_os = "linux") {
        let mut folders = vec![compilation.folder.join("site")];
        folders.extend_from_slice(&compilation.compiler.python_modules);
        run.env("PYTHONPATH", env::join_paths(folders).map_err(io::Error::other)?);
    }
    Ok(compilation.finish(&run, syntax_check?))
}

/// Compiles the source. This also compiles [`SITE_CUSTOMIZE`], which a confined program would
/// otherwise compile again at each start.
fn check_syntax(compilation: &mut Compilation, name: &str) -> Result<String, BuildError> {
    compilation.call(compilation.command().args(["-m", "py_compile", name, SITE_CUSTOMIZE]))
}
