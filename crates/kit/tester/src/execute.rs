//! How the jobs and the diagnosis ask for a run, without knowing how the program is built.

use std::sync::Arc;

use kit_problem::Test;
use kit_runner::RunError;

use crate::{Conditions, Trial};

/// Runs the program. Tests of the diagnosis put a function in its place.
pub trait Execute: Sync {
    /// Runs a `variant` on `test`, and judges that run. Returns `None` if the variant cannot be
    /// built: it does not compile, or the program has no source.
    fn execute(
        &self,
        variant: &Variant,
        test: Arc<Test>,
        conditions: Conditions,
        cancel: Cancel,
    ) -> Result<Option<Trial>, RunError>;
}

/// A function that returns true once a run is no longer needed.
pub type Cancel<'a> = &'a dyn Fn() -> bool;

/// A form of the program. The default is the *unchanged* program, which is what a judge runs.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    /// The text that is compiled in place of the source's own, such as one with a mistake repaired.
    pub(crate) text: Option<Arc<str>>,
    /// Whether it is the *checked build*, which reports faults as it runs: with the sanitizers in C
    /// and C++, and with `watcher.py` in Python.
    pub(crate) is_checked: bool,
    /// Whether its input is in every file that the source names, and its output is taken from
    /// wherever it goes.
    pub(crate) any_files: bool,
}

impl Variant {
    pub(crate) fn checked() -> Self {
        Self { is_checked: true, ..Self::default() }
    }

    pub(crate) fn with_any_files() -> Self {
        Self { any_files: true, ..Self::default() }
    }
}
