//! Builds a source in C or C++, with GCC or Clang.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use object::{Object, ObjectSymbol, ReadCache};

use super::compilation::{Compilation, executable_name};
use super::{Build, BuildError, BuildOptions, Source, find};

/// Without optimisation, every access stays in the program and has its own line.
/// `-g1` records only those lines, which is much quicker than all the information for a debugger.
const SANITIZERS: &str = "-O0 -g1 -fsanitize=address,bounds,return -fno-common";
/// A leak or the wrong form of `delete` fails no test on a judge, so neither is reported.
/// `handle_abort` makes the sanitizer print the stack at [`SIGABRT`].
const SANITIZER_OPTIONS: &str =
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:color=never";
/// The flags for a system without sanitizers, such as Windows. Only the containers of the C++
/// library then check their indices.
const CHECKED_CONTAINERS: &str = "-O0 -D_GLIBCXX_DEBUG";

const SIGABRT: i32 = 6;
const OBJECT_FILE: &str = "program.o";

pub(super) fn build(mut compilation: Compilation) -> Result<Build, BuildError> {
    let source = write_sources(&compilation)?;
    let mut compile = front_end(&compilation);
    // `-H` lists the included files, and `-Wfatal-errors` stops at the first error.
    compile.args(["-c", "-H", "-Wall", "-Wshadow", "-Wfatal-errors", &source, "-o", OBJECT_FILE]);
    let messages = compilation.call(&mut compile)?;
    link(&mut compilation)?;
    Ok(compilation.finish_executable(messages))
}

/// Writes what the compiler reads, and returns the name of the source.
pub(super) fn write_sources(compilation: &Compilation) -> io::Result<String> {
    // Only GCC has this header, and most students use it. `-idirafter` makes a compiler take our
    // copy only if it has none of its own.
    compilation.write("include/bits/stdc++.h", include_str!("stdc++.h"))?;
    compilation.write_source()
}

/// The compiler, with the flags that decide what a source means.
pub(super) fn front_end(compilation: &Compilation) -> Command {
    let mut command = compilation.command();
    command.arg("-O2");
    if compilation.options.defines_online_judge() {
        command.arg("-DONLINE_JUDGE");
    }
    command.arg("-iquote").arg(&compilation.source.folder);
    command.args(["-idirafter", "include"]);
    command
}

/// Links statically, as judges do, which also halves the time that a start takes. If that fails on
/// Unix, where some systems have no static libraries, it links dynamically.
fn link(compilation: &mut Compilation) -> Result<(), BuildError> {
    let mut inputs = vec![PathBuf::from(OBJECT_FILE)];
    // The library's `tmpfile` writes in `/tmp`, which a confined program may not, so it gets ours.
    if cfg!(target_os = "linux") && imports(&compilation.folder.join(OBJECT_FILE), "tmpfile") {
        let name = format!("tmpfile.{}", compilation.source.language().extension());
        inputs.push(compilation.write(name, include_str!("tmpfile.c"))?);
    }
    let mut linked = compilation.call(linker(compilation, &inputs).arg("-static"));
    if cfg!(unix) && matches!(linked, Err(BuildError::CompileError(_))) {
        linked = compilation.call(&mut linker(compilation, &inputs));
    }
    linked?;
    Ok(())
}

/// Whether an object file uses a `function` that it does not define.
fn imports(object: &Path, function: &str) -> bool {
    let Ok(file) = File::open(object) else { return false };
    let cache = ReadCache::new(file);
    let Ok(object) = object::File::parse(&cache) else { return false };
    object.symbol_by_name(function).is_some_and(|symbol| symbol.is_undefined())
}

fn linker(compilation: &Compilation, inputs: &[PathBuf]) -> Command {
    let mut command = compilation.command();
    command.args(inputs).args(["-o", &executable_name(), "-lm"]);
    if cfg!(windows) {
        command.arg(format!("-Wl,--stack,{}", compilation.options.stack_bytes()));
    }
    command
}

/// Builds with the sanitizers if that works here, and otherwise with checked containers.
pub(super) fn build_checked(
    source: &Source,
    options: BuildOptions,
    dialect: &str,
) -> Result<Build, BuildError> {
    if cfg!(unix)
        && let Ok(build) = build_sanitized(source, options, dialect)
    {
        return Ok(build);
    }
    let flags = format!("{dialect} {CHECKED_CONTAINERS}");
    build(Compilation::new(source, options, &flags)?)
}

fn build_sanitized(
    source: &Source,
    options: BuildOptions,
    dialect: &str,
) -> Result<Build, BuildError> {
    let is_clang = find::compiler(source.language())?.is_clang;
    let mut flags = format!("{dialect} {SANITIZERS}");
    if is_clang {
        // Clang's `bounds` includes this check, which stops the program without a report.
        flags += " -fno-sanitize=local-bounds";
    }
    let mut build = build(Compilation::new(source, options, &flags)?)?;
    build.is_sanitized = true;
    build.program.environment.push(("ASAN_OPTIONS".into(), SANITIZER_OPTIONS.into()));
    build.program.stack_signal = Some(SIGABRT);
    if let Some(sandbox) = &mut build.program.sandbox {
        // Clang's sanitizer starts another program to find the lines of the source.
        sandbox.starts_programs = is_clang;
    }
    Ok(build)
}

/// The header that a `line` of messages names. `-H` lists each with a dot for each level of
/// inclusion, as in `.. /usr/include/stdio.h`.
pub(super) fn included_file(line: &str) -> Option<&str> {
    line.strip_prefix('.')?.trim_start_matches('.').strip_prefix(' ')
}
