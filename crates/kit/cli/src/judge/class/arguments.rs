//! The paths that were given, and how the files below them are named in reports.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kit_words::escape::path_name;

use super::{Node, Place, ProblemNames};
use crate::language::words_for_stderr;
use crate::messages::{short_list, warn};

/// One path on the command line, and what is there.
pub(super) struct Argument {
    pub(super) typed: PathBuf,
    pub(super) node: Node,
}

/// The paths on the command line.
pub(in crate::judge) struct Arguments {
    pub(super) given: Vec<Argument>,
    /// The folders of the results and of the tests, which may lie among the students.
    pub(super) ignored: Vec<Place>,
    pub(super) problems: ProblemNames,
}

impl Arguments {
    pub(in crate::judge) fn new(
        paths: &[PathBuf],
        ignored: &[&PathBuf],
        problems: ProblemNames,
    ) -> Result<Self> {
        let words = words_for_stderr();
        let mut given = Vec::new();
        for path in paths {
            ensure!(path.exists(), words.no_such_path(path_name(path)));
            let node = Node::open(path, problems)?;
            let escaping = node.escaping_names();
            if !escaping.is_empty() {
                warn(words.zip_leaves_folder(short_list(&escaping)));
            }
            given.push(Argument { typed: path.clone(), node });
        }
        let mut ignored: Vec<_> = ignored.iter().filter_map(|path| Place::of(path).ok()).collect();
        // A single argument is meant, even if the results go there too: `judge . --report .`. Among
        // several, the shell may have put the results' folder in, as for `judge *`.
        if let [only] = &given[..] {
            ignored.retain(|folder| *folder != only.node.place);
        }
        Ok(Self { given, ignored, problems })
    }

    /// The name of `node` in reports. If the only argument is a folder, its name is left out, as it
    /// would start every row.
    pub(super) fn display_name(&self, node: &Node) -> String {
        if let [only] = &self.given[..]
            && let Some(inside) = path_below(&only.node, node)
            && inside != Path::new("")
        {
            return inside.display().to_string();
        }
        self.typed_path(node).display().to_string()
    }

    /// A path to `node` as the user would type it. It is safe to print.
    pub(super) fn typed_path(&self, node: &Node) -> PathBuf {
        for argument in &self.given {
            if let Some(inside) = path_below(&argument.node, node) {
                let start = PathBuf::from(path_name(&argument.typed));
                // Unlike `join`, this adds no separator if `inside` is empty.
                return start.iter().chain(inside).collect();
            }
        }
        let current = std::env::current_dir().unwrap_or_default();
        node.path.strip_prefix(current).unwrap_or(&node.path).to_owned()
    }
}

fn path_below<'a>(folder: &Node, node: &'a Node) -> Option<&'a Path> {
    node.path.strip_prefix(&folder.path).ok()
}
