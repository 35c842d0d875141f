//! A temporary folder for the files of one test.

use std::fs;
use std::path::Path;

/// A folder that is removed when this value is dropped.
///
/// Its paths are strings, so that they fit in one list with the other arguments of a command.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    /// Creates an empty folder among the system's temporary files.
    #[expect(clippy::new_without_default, reason = "a default value should not create a folder")]
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// The folder itself.
    pub fn root(&self) -> &Path {
        self.0.path()
    }

    /// Whether there is a file or a folder of this `name`.
    pub fn has(&self, name: &str) -> bool {
        self.root().join(name).exists()
    }

    /// The absolute path of `name`, which need not exist. An empty name gives the folder itself,
    /// with a separator at its end.
    pub fn path(&self, name: &str) -> String {
        self.root().join(name).to_str().unwrap().to_owned()
    }

    /// Writes the file `name`, creates the folders above it, and returns its path.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        fs::create_dir_all(Path::new(&path).parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Reads the file `name`, which must be UTF-8.
    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        match fs::read_to_string(self.path(name)) {
            Ok(text) => text,
            Err(error) => panic!("cannot read {name}: {error}"),
        }
    }
}
