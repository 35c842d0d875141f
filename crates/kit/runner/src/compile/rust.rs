//! Rust.

use super::compilation::{Compilation, executable};
use super::{Build, NoBuild};

pub(super) fn build(mut compilation: Compilation) -> Result<Build, NoBuild> {
    let source = compilation.write_source()?;
    let mut compile = compilation.command();
    compile.args(["-O", &source, "--emit", &format!("dep-info=-,link={}", executable())]);
    if cfg!(all(windows, target_env = "msvc")) {
        compile.arg(format!("-Clink-arg=/STACK:{}", compilation.options.stack_bytes()));
    }
    let messages = compilation.call(&mut compile)?;
    Ok(compilation.finish_executable(messages))
}

/// `dep-info` lists each file as the target of an empty rule of a Makefile.
pub(super) fn included_file(line: &str) -> Option<String> {
    Some(line.strip_suffix(':')?.replace("\\ ", " "))
}
