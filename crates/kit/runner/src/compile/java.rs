//! Java's rules for the names of files and classes.

use std::fs;
use std::path::{Path, PathBuf};

use kit_words::escape::utf8_or_gbk;
use walkdir::WalkDir;

use crate::{Code, Language};

/// A public class must be in a file with its name. Only a class outside all braces counts.
pub(super) fn public_class(code: &Code) -> &str {
    let mut depth = 0;
    let outside = code.words().filter(|&word| {
        depth += i32::from(word == "{") - i32::from(word == "}");
        depth == 0
    });
    let from_public = outside.skip_while(|&word| word != "public");
    let name = from_public.skip_while(|&word| word != "class").nth(1);
    name.filter(|name| is_name(name)).unwrap_or("Main")
}

fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
}

/// The files beside `path` that have no `main` method, and whose classes it uses, directly or not.
pub(super) fn helpers(path: &Path, code: &Code) -> Vec<(PathBuf, String)> {
    let mut helpers = Vec::<(PathBuf, String)>::new();
    let mut waiting = Vec::from_iter((code.language == Language::Java).then(|| code.clone()));
    while let Some(code) = waiting.pop() {
        let declared: Vec<_> = code.find("class").map(|tokens| code.word(tokens.end)).collect();
        for name in code.words().filter(|word| is_name(word) && !declared.contains(word)) {
            let helper = path.with_file_name(format!("{name}.java"));
            // A link could show the compiler any file of the user.
            if helper != path
                && !helper.is_symlink()
                && helpers.iter().all(|(known, _)| *known != helper)
                && let Ok(code) =
                    fs::read(&helper).map(|it| Code::new(utf8_or_gbk(&it), code.language))
                && code.line_with(&["void main"]).is_none()
            {
                helpers.push((helper, code.text.clone()));
                waiting.push(code);
            }
        }
    }
    helpers
}

/// The full name of a compiled class below `folder` that has a `main` method: if possible, the
/// public class of `code`.
pub(super) fn main_class(folder: &Path, code: &Code) -> Option<String> {
    let classes =
        WalkDir::new(folder).sort_by_file_name().into_iter().flatten().filter_map(|file| {
            let name = file.path().strip_prefix(folder).ok()?.to_str()?.strip_suffix(".class")?;
            // A class file stores each name after its length.
            let has_main =
                fs::read(file.path()).ok()?.windows(6).any(|bytes| bytes == b"\0\x04main");
            has_main.then(|| name.replace(['/', '\\'], "."))
        });
    classes.min_by_key(|name| {
        (name.rsplit('.').next() != Some(public_class(code)), name.contains('$'))
    })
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
