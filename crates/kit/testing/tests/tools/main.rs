//! What every tool must do, tried on its binary. A new tool gets these tests automatically.
//! Behaviour that does not depend on the problem is tried on one tool.

mod check;
mod contest;
mod dependencies;
mod diagnosis;
mod explain;
mod generate;
mod groups;
mod in_parts;
mod judge;
mod language;
mod manual;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod misbehaving;
mod package;
#[cfg(unix)]
mod safety;
mod show;
mod solve;
mod stored;
mod stress;
mod students;
#[cfg(target_os = "linux")]
mod toolchains;
mod validate;

use std::fs;
use std::ops::Deref;
use std::path::Path;
use std::sync::LazyLock;

use gridtest::{Scratch, Tool};
use xtask::workspace::{self, Binaries};

static BINARIES: LazyLock<Binaries> = LazyLock::new(|| Binaries::for_tests().unwrap());

/// A tool with its test data.
struct Subject {
    name: String,
    tool: Tool,
}

/// What `gen --describe` prints.
#[derive(serde::Deserialize)]
struct Limits {
    side: usize,
    shapes: Vec<String>,
}

impl Subject {
    fn all() -> Vec<Self> {
        workspace::tools().unwrap().iter().map(|name| Self::named(name)).collect()
    }

    fn named(name: &str) -> Self {
        Self { name: name.to_owned(), tool: Tool::new(BINARIES.path(name)) }
    }

    fn path(&self, file: &str) -> String {
        text_of(&workspace::testdata(&self.name).join(file))
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn limits(&self) -> Limits {
        serde_json::from_str(&self.output(&["gen", "--describe"], "")).unwrap()
    }

    /// `gen` with these space-separated options.
    fn generate(&self, options: &str) -> String {
        self.output(&["gen"].into_iter().chain(options.split_whitespace()).collect::<Vec<_>>(), "")
    }
}

impl Deref for Subject {
    type Target = Tool;

    fn deref(&self) -> &Tool {
        &self.tool
    }
}

fn text_of(path: &Path) -> String {
    path.to_str().unwrap().to_owned()
}
