//! Builds a source in Rust, with `rustc` alone.

use super::compilation::{Compilation, executable_name};
use super::{Build, BuildError};

pub(super) fn build(mut compilation: Compilation) -> Result<Build, BuildError> {
    let source = compilation.write_source()?;
    let mut compile = compilation.command();
    compile.args(["-O", &source, "--emit", &format!("dep-info=-,link={}", executable_name())]);
    if cfg!(all(windows, target_env = "msvc")) {
        compile.arg(format!("-Clink-arg=/STACK:{}", compilation.options.stack_bytes()));
    }
    let messages = compilation.call(&mut compile)?;
    Ok(compilation.finish_executable(messages))
}

/// The file that a `line` of messages names as included. `dep-info` lists each as an empty rule of
/// a Makefile, such as `my\ notes.txt:`.
pub(super) fn included_file(line: &str) -> Option<String> {
    Some(line.strip_suffix(':')?.replace("\\ ", " "))
}
