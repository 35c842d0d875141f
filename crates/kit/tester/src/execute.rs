//! How the jobs and the diagnosis ask for a run, without knowing how the program is built.

use std::sync::Arc;

use kit_problem::Test;
use kit_runner::RunError;

use crate::{Conditions, Trial};

/// Runs the program. Tests of the diagnosis put a function in its place.
pub trait Execute: Sync {
    /// Runs a `variant` on `test`, and judges that run. Returns `None` if there is no such variant.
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
    /// A repaired text of its source.
    pub(crate) text: Option<Arc<str>>,
    /// Whether it is the *checked build*, which has the sanitizers or whatever else its language
    /// has.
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
