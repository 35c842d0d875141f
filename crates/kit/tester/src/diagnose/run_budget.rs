//! How many runs the diagnosis gives a program.

use std::time::Duration;

use kit_runner::Language;

/// The bounds on the runs of one diagnosis. They depend on how long the program's language takes
/// to start, and never on the machine, so that every machine gives the same findings.
#[derive(Clone, Copy)]
pub(super) struct RunBudget {
    /// A CPU time that is far more than the program needs to start.
    pub(super) startup_time: Duration,
    /// The most inputs in a sample, such as the wrong answers that are run again alone.
    pub(super) max_samples: usize,
    /// The most maps of the battery that get a run of their own, if they cannot share runs.
    pub(super) max_maps_alone: usize,
    /// After this many runs on single maps are over a limit, the other maps are not run.
    pub(super) max_hangs: usize,
}

impl RunBudget {
    const COMPILED: Self = Self {
        startup_time: Duration::from_millis(100),
        max_samples: 16,
        max_maps_alone: usize::MAX,
        max_hangs: 8,
    };
    const PYTHON: Self = Self {
        startup_time: Duration::from_millis(300),
        max_samples: 8,
        max_maps_alone: 48,
        max_hangs: 3,
    };
    const JAVA: Self = Self {
        startup_time: Duration::from_secs(1),
        max_samples: 4,
        max_maps_alone: 24,
        max_hangs: 1,
    };
    /// A command may be in any language.
    const COMMAND: Self = Self {
        startup_time: Duration::from_secs(1),
        max_samples: 8,
        max_maps_alone: 96,
        max_hangs: 3,
    };

    /// The budget for a source in `language`, or for a command.
    pub(super) fn of(language: Option<Language>) -> Self {
        match language {
            Some(Language::Java) => Self::JAVA,
            Some(Language::Python) => Self::PYTHON,
            Some(_) => Self::COMPILED,
            None => Self::COMMAND,
        }
    }
}

/// At most `count` of `items`, evenly spaced from the first. `count` must not be 0.
pub(super) fn evenly_spaced<T: Clone>(items: &[T], count: usize) -> Vec<T> {
    let step = items.len().div_ceil(count).max(1);
    items.iter().step_by(step).cloned().collect()
}
