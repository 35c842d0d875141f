//! Compiles `<bits/stdc++.h>` once for a whole class. It takes most of the time of each source.

use std::fs;
use std::sync::Arc;

use super::languages::{CPP_STANDARD, NOIP_STANDARD};
use super::{BuildOptions, Compilation, Language, NoBuild, Source};
use crate::Runner;

const HEADER: &str = "bits/stdc++.h";

/// With fewer sources that use the header, compiling it separately does not save time.
const LEAST_USERS: usize = 4;

impl Source {
    /// Makes later builds of these sources faster. If that fails, they are built as usual.
    pub fn precompile<'a>(sources: impl Iterator<Item = &'a mut Self>, options: BuildOptions) {
        let mut users: Vec<_> = sources
            .filter(|it| it.language() == Language::Cpp && it.code.line_with(&[HEADER]).is_some())
            .collect();
        if users.len() >= LEAST_USERS {
            let headers = compile_header(users[0], options).ok().map(Arc::new);
            users.iter_mut().for_each(|source| source.headers.clone_from(&headers));
        }
    }
}

/// GCC uses `NAME.gch` in place of a header if it was built with the same flags. Otherwise it
/// reads our header, which includes the real one.
fn compile_header(source: &Source, options: BuildOptions) -> Result<Runner, NoBuild> {
    let mut compilation = Compilation::new(source, options, "")?;
    fs::create_dir(compilation.folder.join("bits"))?;
    fs::write(compilation.folder.join(HEADER), format!("#include_next <{HEADER}>\n"))?;
    let standard = if options.noip { NOIP_STANDARD } else { CPP_STANDARD };
    compilation
        .call(&format!("-O2 {{define}} {standard} -x c++-header {HEADER} -o {HEADER}.gch"))?;
    Ok(compilation.runner)
}
