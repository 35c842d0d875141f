//! Java's rules for the names of files and classes.

use std::fs;
use std::path::{Path, PathBuf};

use kit_words::escape::utf8_or_gbk;
use walkdir::WalkDir;

fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|next: char| !next.is_alphanumeric() && !"_$".contains(next))
        .filter(|name| !name.is_empty())
}

/// A public class must be in a file with its name. Only a class outside all braces counts.
pub(super) fn file_name(text: &str) -> String {
    let (mut depth, mut outside) = (0, String::new());
    let without_blocks = text.split("/*").enumerate().map(|(index, part)| match index {
        0 => part,
        _ => part.split_once("*/").map_or("", |(_, code)| code),
    });
    for line in without_blocks.collect::<String>().lines() {
        for next in line.split("//").next().unwrap_or_default().chars().chain([' ']) {
            depth += i32::from(next == '{') - i32::from(next == '}');
            outside.push(if depth == 0 { next } else { ' ' });
        }
    }
    let from_public = names(&outside).skip_while(|&name| name != "public");
    format!("{}.java", from_public.skip_while(|&name| name != "class").nth(1).unwrap_or("Main"))
}

/// The files beside `path` that have no `main` method, and whose classes it uses, directly or not.
pub(super) fn helpers(path: &Path, text: &str) -> Vec<(PathBuf, String)> {
    let (mut texts, mut helpers) = (vec![text.to_owned()], Vec::<(PathBuf, String)>::new());
    while let Some(text) = texts.pop() {
        let declared: Vec<_> =
            names(&text).zip(names(&text).skip(1)).filter(|pair| pair.0 == "class").collect();
        for name in names(&text).filter(|&name| !declared.contains(&("class", name))) {
            let helper = path.with_file_name(format!("{name}.java"));
            // A link could show the compiler any file of the user.
            if helper != path
                && !helper.is_symlink()
                && helpers.iter().all(|(known, _)| *known != helper)
                && let Ok(text) = fs::read(&helper).map(|bytes| utf8_or_gbk(&bytes))
                && !text.contains("void main")
            {
                texts.push(text.clone());
                helpers.push((helper, text));
            }
        }
    }
    helpers
}

/// The full name of a compiled class below `folder` that has a `main` method.
pub(super) fn main_class(folder: &Path) -> Option<String> {
    let classes =
        WalkDir::new(folder).sort_by_file_name().into_iter().flatten().filter_map(|file| {
            let name = file.path().strip_prefix(folder).ok()?.to_str()?.strip_suffix(".class")?;
            // A class file stores each name after its length.
            let has_main =
                fs::read(file.path()).ok()?.windows(6).any(|bytes| bytes == b"\0\x04main");
            has_main.then(|| name.replace(['/', '\\'], "."))
        });
    classes.min_by_key(|name| (name.rsplit('.').next() != Some("Main"), name.contains('$')))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_file_is_named_after_its_outer_public_class() {
        for (text, name) in [
            ("import a.b;\npublic final class Key { public class Cell {} }", "Key.java"),
            ("class Key { public static class Cell {} }", "Main.java"),
            (
                "// public class Old {\n/* public class Older */ class A {}\npublic\nclass B {}",
                "B.java",
            ),
        ] {
            assert_eq!(super::file_name(text), name);
        }
    }
}
