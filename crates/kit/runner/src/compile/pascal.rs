//! Builds a source with Free Pascal.

use super::compilation::{Compilation, executable_name};
use super::{Build, BuildError};

pub(super) fn build(mut compilation: Compilation) -> Result<Build, BuildError> {
    let source = compilation.write_source()?;
    let mut compile = compilation.command();
    // `-l-` hides the logo, and `-v0et` prints only errors and the files that are tried. `-Sh` lets
    // a `string` be over 255 characters long, as the judge HUSTOJ does. On Windows, `-Cs` sets the
    // stack, which must be below 64 MB.
    compile.args(["-l-", "-v0et", "-O2", "-Sh", "-Cs64000000"]);
    if compilation.options.defines_online_judge() {
        compile.arg("-dONLINE_JUDGE");
    }
    // The compiler looks for a folder of units by listing its parent, which the sandbox may forbid.
    // So each such folder gets a link in the build folder, which may be listed.
    #[cfg(target_os = "linux")]
    for (index, units) in compilation.compiler.build_folders.iter().enumerate() {
        let link = format!("units{index}");
        std::os::unix::fs::symlink(units, compilation.folder.join(&link))?;
        compile.arg(format!("-Fu{link}"));
    }
    compile.arg(format!("-o{}", executable_name())).arg(source);
    let messages = compilation.call(&mut compile)?;
    Ok(compilation.finish_executable(messages))
}

/// The file that a `line` of messages names as included. `-vt` lists each file that is read.
pub(super) fn included_file(line: &str) -> Option<&str> {
    let (_, file) = line.split_once("Start reading includefile ")?;
    Some(file)
}
