//! Builds a source in Java, and follows its rules for the names of files and classes.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use kit_words::escape::utf8_or_gbk;
use kit_words::say;
use walkdir::WalkDir;

use super::compilation::Compilation;
use super::{Build, BuildError, BuildOptions, Source};
use crate::{Code, Language};

const SIGQUIT: i32 = 3;

/// The name `main` as a class file stores it: after its length, 4, in two bytes.
const MAIN_IN_CLASS_FILE: &[u8] = b"\0\x04main";

/// A file beside a source, with classes that the source uses.
#[derive(Clone)]
pub struct JavaHelper {
    /// Its absolute path.
    pub path: PathBuf,
    /// Its text, decoded as that of a source is.
    pub text: String,
}

pub(super) fn build(mut compilation: Compilation) -> Result<Build, BuildError> {
    let mut compile = compilation.command();
    // On Chinese Windows, the compiler's messages would be in GBK. Which of these three properties
    // sets their encoding depends on the version of Java.
    for name in ["file", "sun.stderr", "stderr"] {
        compile.arg(format!("-J-D{name}.encoding=UTF-8"));
    }
    // `TieredStopAtLevel=1` suits a short run. With `UsePerfData`, Java would write in `/tmp`.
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
        return Err(BuildError::Refused(say!(no_main_method())));
    };
    let run = command_to_run(&compilation, &class);
    Ok(Build { class: Some(class), ..compilation.finish(&run, messages) })
}

fn command_to_run(compilation: &Compilation, main_class: &str) -> Command {
    let options = compilation.options;
    let java = compilation.compiler.program.with_file_name(format!("java{EXE_SUFFIX}"));
    let mut command = Command::new(java);
    command.arg(format!("-Xmx{}m", options.megabytes));
    command.arg(format!("-Xss{}", options.stack_bytes()));
    command.args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=."]);
    if options.defines_online_judge() {
        command.arg("-DONLINE_JUDGE=true");
    }
    command.arg("-cp").arg(&compilation.folder).arg(main_class);
    command
}

/// Java always checks its indices, so this only makes the program print its stack at a signal.
pub(super) fn build_checked(
    source: &Source,
    options: BuildOptions,
    dialect: &str,
) -> Result<Build, BuildError> {
    let mut build = build(Compilation::new(source, options, dialect)?)?;
    build.program.stack_signal = Some(SIGQUIT);
    Ok(build)
}

/// The name of the public class, which its file must have too. Only a class outside all braces
/// counts. Without one, the name is `Main`.
pub(super) fn public_class(code: &Code) -> &str {
    let mut depth = 0;
    let mut is_public = false;
    for (index, token) in code.tokens().enumerate() {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            "public" if depth == 0 => is_public = true,
            "class" if depth == 0 && is_public && is_name(code.token(index + 1)) => {
                return code.token(index + 1);
            }
            _ => {}
        }
    }
    "Main"
}

fn is_name(token: &str) -> bool {
    token.starts_with(char::is_alphabetic)
}

/// The files beside the source at `path` whose classes its `code` uses, directly or not. A file
/// with a `main` method is another program, and is left out.
pub(super) fn helpers(path: &Path, code: &Code) -> Vec<JavaHelper> {
    let mut helpers: Vec<JavaHelper> = Vec::new();
    let mut unscanned = vec![code.clone()];
    while let Some(code) = unscanned.pop() {
        let declared: Vec<_> = code.find("class").map(|tokens| code.token(tokens.end)).collect();
        for name in code.tokens().filter(|token| is_name(token) && !declared.contains(token)) {
            let file = path.with_file_name(format!("{name}.java"));
            let is_known = file == path || helpers.iter().any(|helper| helper.path == file);
            if !is_known && let Some(code) = read_helper(&file) {
                helpers.push(JavaHelper { path: file, text: code.text.clone() });
                unscanned.push(code);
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
    if code.contains_any(&["void main"]) {
        return None;
    }
    Some(code)
}

/// The full name of a compiled class below `folder` that has a `main` method: if possible, the
/// public class of `code`, and otherwise one that is not an inner class.
fn main_class(folder: &Path, code: &Code) -> Option<String> {
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let classes = files.filter_map(|file| class_with_main(folder, file.path()));
    classes.min_by_key(|name| {
        let is_public = name.rsplit('.').next() == Some(public_class(code));
        let is_inner = name.contains('$');
        // `false` sorts before `true`.
        (!is_public, is_inner)
    })
}

/// The full name of the class in `file`, if that is a class file and mentions `main`.
fn class_with_main(folder: &Path, file: &Path) -> Option<String> {
    let name = file.strip_prefix(folder).ok()?.to_str()?.strip_suffix(".class")?;
    let contents = fs::read(file).ok()?;
    let has_main =
        contents.windows(MAIN_IN_CLASS_FILE.len()).any(|bytes| bytes == MAIN_IN_CLASS_FILE);
    if !has_main {
        return None;
    }
    Some(name.replace(['/', '\\'], "."))
}

#[cfg(test)]
mod tests {
    use crate::{Code, Language};

    fn public_class(text: &str) -> String {
        super::public_class(&Code::new(text.into(), Language::Java)).to_owned()
    }

    #[test]
    fn a_file_is_named_after_its_outer_public_class() {
        let text = "import a.b;\npublic final class Key { public class Cell {} }";
        assert_eq!(public_class(text), "Key");
    }

    #[test]
    fn a_file_without_an_outer_public_class_is_named_main() {
        assert_eq!(public_class("class Key { public static class Cell {} }"), "Main");
    }

    #[test]
    fn comments_and_characters_are_not_taken_for_code() {
        let in_comments =
            "// public class Old {\n/* public class Older */ class A {}\npublic\nclass B {}";
        assert_eq!(public_class(in_comments), "B");

        let brace_in_quotes = "//***\nclass A { char open = '{'; }\npublic class Key {}";
        assert_eq!(public_class(brace_in_quotes), "Key");
    }
}
