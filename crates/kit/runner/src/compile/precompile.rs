//! Compiles `<bits/stdc++.h>` once for all the sources of a class. Reading that header is most of
//! the time that it takes to compile a source.

use std::sync::Arc;

use super::compilation::Compilation;
use super::{BuildError, BuildOptions, Language, Source, c};
use crate::Runner;

const HEADER: &str = "bits/stdc++.h";

/// With fewer sources that use the header, compiling it separately does not save time.
const MIN_USERS: usize = 4;

impl Source {
    /// Makes later builds of these sources faster. If that fails, they are built as usual.
    pub fn precompile<'a>(sources: impl Iterator<Item = &'a mut Self>, options: BuildOptions) {
        let users: Vec<_> = sources.filter(|source| source.may_use_the_header()).collect();
        if users.len() < MIN_USERS {
            return;
        }
        let Ok(headers) = compile_header(users[0], options) else { return };
        let headers = Arc::new(headers);
        for source in users {
            source.precompiled_headers = Some(Arc::clone(&headers));
        }
    }

    fn may_use_the_header(&self) -> bool {
        self.language() == Language::Cpp && self.code.contains_any(&[HEADER])
    }
}

/// Returns the runner whose folder has the compiled header.
///
/// The folder has `bits/stdc++.h.gch`, which GCC uses in place of the header if a source is
/// compiled with the same flags. For other flags it has a `bits/stdc++.h` that only includes the
/// real one.
fn compile_header(source: &Source, options: BuildOptions) -> Result<Runner, BuildError> {
    let mut compilation = Compilation::new(source, options, options.usual_dialect(Language::Cpp))?;
    compilation.write(HEADER, format!("#include_next <{HEADER}>\n"))?;
    let mut compile = c::front_end(&compilation);
    compile.args(["-x", "c++-header", HEADER, "-o", &format!("{HEADER}.gch")]);
    compilation.call(&mut compile)?;
    Ok(compilation.runner)
}
