//! Proves a mistake before naming it.
//!
//! One tiny input fits many mistakes, so the cause is never read off the failure. A mistake in the
//! search is named only if its model explains the answers on a whole battery of maps. A mistake
//! around the search is named only if an experiment turns the failure on and off.

mod battery;
mod checks;
mod input;
mod lab;
mod output;
mod resources;
mod search;
mod shrink;
#[cfg(test)]
mod tests;

use kit_problem::mistakes::Mistake;
use kit_problem::models::Model;

use crate::submission::Executor;
use crate::{Failure, Finding};
pub use battery::battery_maps;
use lab::{Lab, Tried};

/// The cause of a failure.
pub enum Diagnosis {
    /// This mistake is proved.
    Proved {
        /// The mistake.
        mistake: Mistake,
        /// How it was proved.
        proof: Proof,
        /// Its line in the source, where that is known.
        line: Option<u32>,
    },
    /// No mistake is proved, but this was seen.
    Unexplained(Option<Sighting>),
}

/// The observation that proves a mistake. `maps` is the number of maps that it was made on.
#[expect(missing_docs, reason = "the report describes each")]
pub enum Proof {
    Model {
        model: Model,
        maps: usize,
    },
    OnlyOnSquares {
        squares: usize,
        wrong: usize,
        others: usize,
    },
    Repair {
        old: String,
        new: String,
    },
    SeparateRows,
    NegativeIndex,
    PassesAlone,
    DependsOnEarlierCases,
    StopsAfter {
        answered: usize,
        cases: usize,
    },
    PassesWithoutEnd,
    PassesWithoutCrLf,
    PassesWithoutSpaces,
    PassesWithoutLineEnds,
    PassesWithSpaces,
    ReadsNothing,
    WritesFile(String),
    /// It opens the files that NOIP's rules ask for, and those rules do not apply.
    NoipFiles,
    OtherFiles,
    Found(Finding),
    IndexChecked,
    Exception(&'static str),
    PassesSmaller {
        side: usize,
    },
    StartingValues,
    Optimisation,
    FallsOffEnd,
    RightApartFromLines {
        maps: usize,
    },
    RightApartFromWords {
        maps: usize,
    },
    NotAscii {
        maps: usize,
        character: char,
    },
    ExtraText {
        text: Vec<u8>,
    },
    RightThenFails {
        maps: usize,
    },
    NeverEnds {
        cells: usize,
    },
    Waits,
    RightOnSmallMaps {
        maps: usize,
    },
    TimesAddUp,
    PassesWithMemory {
        megabytes: u64,
    },
    StackOverflow,
    NeedsLargeStack,
}

/// What was seen of a failure that nothing explains.
#[expect(missing_docs, reason = "the report describes each")]
pub enum Sighting {
    Unstable,
    NoOutput,
    Battery { wrong: usize, maps: usize, trend: Option<Trend>, never_square: bool },
}

/// What all the wrong answers have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Trend {
    TooLong,
    TooShort,
    MissesRoute,
    InventsRoute,
}

/// The order matters. A mistake in the language or in reading can cause any behaviour, so those
/// come first. A model explains more than a crash does, so the models come before the sanitizers.
const EXPERIMENTS: [fn(&mut Lab) -> Tried; 22] = [
    input::files,
    input::own_white_space,
    input::whole_lines,
    checks::mixed_streams,
    checks::missing_return,
    checks::shared_rows,
    search::models,
    output::empty_lines,
    output::stops_early,
    input::end_marker,
    output::other_text,
    input::line_ends,
    search::only_floor,
    search::rows_and_columns,
    checks::negative_index,
    output::exit_code,
    checks::unset_memory,
    checks::unset_flag,
    resources::stack,
    input::earlier_cases,
    checks::bounds,
    resources::time_and_memory,
];

/// Shrinks `failure`, and looks for its cause. Ctrl-C only makes that shorter.
pub(crate) fn diagnose(
    executor: &mut Executor,
    failure: Box<Failure>,
) -> (Box<Failure>, Diagnosis) {
    let submission = executor.submission;
    let source = submission.source.as_ref().map(|it| lab::Code {
        name: &it.name,
        text: &it.text,
        language: it.language(),
    });
    run(Lab::new(executor, submission.conditions, source, &submission.warnings, failure))
}

fn run(mut lab: Lab) -> (Box<Failure>, Diagnosis) {
    let mut find_cause = || {
        if !shrink::shrink(&mut lab)? {
            let unstable = Diagnosis::Unexplained(Some(Sighting::Unstable));
            return Ok(checks::unset_memory(&mut lab)?.unwrap_or(unstable));
        }
        for experiment in EXPERIMENTS {
            if let Some(diagnosis) = experiment(&mut lab)? {
                return Ok(diagnosis);
            }
        }
        search::what_is_left(&mut lab)
    };
    let diagnosis = find_cause().unwrap_or(Diagnosis::Unexplained(None));
    (lab.failure, diagnosis)
}

fn proved(mistake: Mistake, proof: Proof, line: Option<u32>) -> Tried {
    Ok(Some(Diagnosis::Proved { mistake, proof, line }))
}
