//! A C or C++ source as its compiler sees it: without what `#if` leaves out, and with its macros
//! expanded.

use std::fs;

use kit_words::escape::utf8_or_gbk;

use super::compilation::Compilation;
use super::{BuildError, BuildOptions, Source, c};
use crate::Code;

const OUTPUT: &str = "preprocessed.txt";

impl Source {
    /// The source after preprocessing, without the text of its headers. Each line keeps the number
    /// that it has in the source. A source that is not C or C++ has no preprocessor, and stays as
    /// it is.
    pub fn preprocessed(&self, options: BuildOptions) -> Result<Code, BuildError> {
        let language = self.language();
        if !language.is_c() {
            return Ok(self.code.clone());
        }
        let mut compilation = Compilation::new(self, options, options.usual_dialect(language))?;
        let source = c::write_sources(&compilation)?;
        let mut preprocess = c::front_end(&compilation);
        // With `-fpch-preprocess`, GCC skips a header that has been precompiled.
        preprocess.args(["-E", "-fpch-preprocess", &source, "-o", OUTPUT]);
        compilation.call(&mut preprocess)?;
        let output = utf8_or_gbk(&fs::read(compilation.folder.join(OUTPUT))?);
        let line_count = self.code.text.lines().count().max(1);
        Ok(Code::new(own_lines(&output, line_count).join("\n"), language))
    }
}

/// The lines of the preprocessor's `output` that come from the source itself, which has
/// `line_count` lines. The result has as many, each at its place in the source.
fn own_lines(output: &str, line_count: usize) -> Vec<String> {
    let mut lines = vec![String::new(); line_count];
    let mut include_depth = 0_usize;
    let mut number = 1;
    let mut is_library_macro = false;
    for line in output.lines() {
        if let Some(marker) = LineMarker::parse(line) {
            if marker.enters_file {
                include_depth += 1;
            } else if marker.returns_to_file {
                include_depth = include_depth.saturating_sub(1);
            }
            number = marker.number;
            is_library_macro = marker.is_system_header;
            continue;
        }
        // What a macro of the library expands to is not the student's code, so it is left out. A
        // pragma is kept, because it affects the student's code whoever wrote it.
        let counts_as_own = !is_library_macro || line.starts_with("#pragma");
        if include_depth == 0 && counts_as_own {
            // `#line` can give a line any number, even one that the source does not have.
            let own = &mut lines[number.clamp(1, line_count) - 1];
            own.push_str(line);
            own.push(' ');
        }
        number = number.saturating_add(1);
    }
    lines
}

/// A line such as `# 12 "name" 1 3`, which says where the next line comes from.
struct LineMarker {
    number: usize,
    enters_file: bool,
    returns_to_file: bool,
    is_system_header: bool,
}

impl LineMarker {
    fn parse(line: &str) -> Option<Self> {
        let (number, rest) = line.strip_prefix("# ")?.split_once(" \"")?;
        let (_name, flags) = rest.rsplit_once('"')?;
        Some(Self {
            number: number.parse().ok()?,
            enters_file: flags.contains('1'),
            returns_to_file: flags.contains('2'),
            is_system_header: flags.contains('3'),
        })
    }
}
