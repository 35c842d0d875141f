//! Java, and its rules for the names of files and classes.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use kit_words::escape::utf8_or_gbk;
use kit_words::say;
use walkdir::WalkDir;

use super::compilation::Compilation;
use super::{Build, NoBuild};
use crate::{Code, Language};

const SIGQUIT: i32 = 3;

/// A file beside a source, with classes that the source uses.
#[derive(Clone)]
pub struct Helper {
    /// Where it is.
    pub path: PathBuf,
    /// Its text.
    pub text: String,
}

pub(super) fn build(mut compilation: Compilation) -> Result<Build, NoBuild> {
    let mut compile = compilation.command();
    // On Chinese Windows, its messages would be in GBK. Each name is for other versions of Java.
    for name in ["file", "sun.stderr", "stderr"] {
        compile.arg(format!("-J-D{name}.encoding=UTF-8"));
    }
    compile.args(["-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"]);
    compile.args(["-encoding", "UTF-8", "-Xmaxerrs", "1", "-cp", ".", "-d", "."]);
    for helper in &compilation.source.helpers {
        let name = helper.path.file_name().unwrap_or_default();
        compilation.write(name, &helper.text)?;
        compile.arg(name);
    }
    compile.arg(compilation.write_source()?);
    let messages = compilation.call(&mut compile)?;

    let Some(class) = main_class(&compilation.folder, &compilation.source.code) else {
        return Err(NoBuild::Refused(say!(no_main_method())));
    };
    let options = compilation.options;
    let mut run =
        Command::new(compilation.compiler.program.with_file_name(format!("java{EXE_SUFFIX}")));
    run.arg(format!("-Xmx{}m", options.megabytes)).arg(format!("-Xss{}", options.stack_bytes()));
    run.args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=."]);
    run.args(options.online_judge("-DONLINE_JUDGE=true"));
    run.arg("-cp").arg(&compilation.folder).arg(&class);
    Ok(Build { class: Some(class), ..compilation.finish(&run, messages) })
}

/// Java always checks its indices, and prints its stack at a signal.
pub(super) fn build_checked(compilation: Compilation) -> Result<Build, NoBuild> {
    let mut build = build(compilation)?;
    build.program.stack_signal = Some(SIGQUIT);
    Ok(build)
}

/// A public class must be in a file with its name. Only a class outside all braces counts.
pub(super) fn public_class(code: &Code) -> &str {
    let mut depth = 0;
    let mut is_public = false;
    for (index, word) in code.words().enumerate() {
        match word {
            "{" => depth += 1,
            "}" => depth -= 1,
            "public" if depth == 0 => is_public = true,
            "class" if depth == 0 && is_public && is_name(code.word(index + 1)) => {
                return code.word(index + 1);
            }
            _ => {}
        }
    }
    "Main"
}

fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
}

/// The files beside `path` that have no `main` method, and whose classes it uses, directly or not.
pub(super) fn helpers(path: &Path, code: &Code) -> Vec<Helper> {
    let mut helpers: Vec<Helper> = Vec::new();
    let mut waiting = vec![code.clone()];
    while let Some(code) = waiting.pop() {
        let declared: Vec<_> = code.find("class").map(|tokens| code.word(tokens.end)).collect();
        for name in code.words().filter(|word| is_name(word) && !declared.contains(word)) {
            let file = path.with_file_name(format!("{name}.java"));
            let is_known = file == path || helpers.iter().any(|helper| helper.path == file);
            if !is_known && let Some(code) = read_helper(&file) {
                helpers.push(Helper { path: file, text: code.text.clone() });
                waiting.push(code);
            }
        }
    }
    helpers
}

fn read_helper(file: &Path) -> Option<Code> {
    // A link could show the compiler any file of the user.
    if file.is_symlink() {
        return None;
    }
    let code = Code::new(utf8_or_gbk(&fs::read(file).ok()?), Language::Java);
    code.line_with(&["void main"]).is_none().then_some(code)
}

/// The full name of a compiled class below `folder` that has a `main` method: if possible, the
/// public class of `code`, and otherwise one that is not an inner class.
fn main_class(folder: &Path, code: &Code) -> Option<String> {
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let classes = files.filter_map(|file| class_with_main(folder, file.path()));
    classes.min_by_key(|name| {
        let is_public = name.rsplit('.').next() == Some(public_class(code));
        (!is_public, name.contains('$'))
    })
}

fn class_with_main(folder: &Path, file: &Path) -> Option<String> {
    let name = file.strip_prefix(folder).ok()?.to_str()?.strip_suffix(".class")?;
    // A class file stores each name after its length.
    let has_main = fs::read(file).ok()?.windows(6).any(|bytes| bytes == b"\0\x04main");
    has_main.then(|| name.replace(['/', '\\'], "."))
}

#[cfg(test)]
mod tests {
    use crate::{Code, Language};

    #[test]
    fn a_file_is_named_after_its_outer_public_class() {
        for (text, name) in [
            ("import a.b;\npublic final class Key { public class Cell {} }", "Key"),
            ("class Key { public static class Cell {} }", "Main"),
            ("// public class Old {\n/* public class Older */ class A {}\npublic\nclass B {}", "B"),
            ("//***\nclass A { char open = '{'; }\npublic class Key {}", "Key"),
        ] {
            assert_eq!(super::public_class(&Code::new(text.into(), Language::Java)), name);
        }
    }
}
