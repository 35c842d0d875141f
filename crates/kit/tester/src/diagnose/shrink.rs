//! Makes the failing input small, within a budget.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use gridsearch::Grid;
use kit_runner::NoRun;

use super::lab::{Lab, stderr_of};
use crate::submission::Variant;
use crate::{Conditions, Failure, Finding, Reason, Test, Verdict};

/// The CPU time for shrinking: in a compiled language, and where each start is slow.
const BUDGET: Duration = Duration::from_millis(1500);
const SLOW_START_BUDGET: Duration = Duration::from_secs(5);
/// A run also costs us this much for each cell, to solve it and to check the answer.
const CELL_COST: Duration = Duration::from_nanos(50);

const MOST_SUSPECTS: usize = 20;
const MOST_FAILED_MAPS: usize = 12;
const SMALL_CELLS: usize = 100;

/// Shrinks the lab's failure. Tells whether the program fails again at all.
pub(super) fn shrink(lab: &mut Lab) -> Result<bool, NoRun> {
    let (first, verdict) = (Arc::clone(&lab.failure.test), lab.failure.verdict);
    let budget = if lab.starts_slowly() { SLOW_START_BUDGET } else { BUDGET };
    // A hang on a small input shows under a short limit too, and each run of it is then cheap.
    let is_timeout = verdict == Verdict::Timeout;
    let conditions = if is_timeout { lab.quick() } else { lab.conditions };
    let suspects =
        if is_timeout { largest_cases(&first) } else { Vec::from_iter(lab.failure.wrong_case()) };

    let (mut smallest, mut first_alone, mut error) = (None, None, None);
    kit_problem::shrink::shrink(lab.problem, first.maps(), suspects, |maps| {
        if lab.spent > budget {
            return None;
        }
        let Ok(test) = Test::try_new(lab.problem, maps) else { return Some(false) };
        lab.spent += CELL_COST * test.cells() as u32;
        let test = Arc::new(test.with_line_end(first.line_end()));
        let failure =
            run_again(lab, &test, conditions).map_err(|cause| error = Some(cause)).ok()?;
        if let (Some(_), [map]) = (&failure, maps) {
            remember(&mut lab.failed_maps, map);
            first_alone.get_or_insert(test);
        }
        Some(failure.map(|failure| smallest = Some(failure)).is_some())
    });
    match smallest {
        Some(failure) if is_timeout && error.is_none() => {
            // The smallest input may be over only the short limit. Then one whole map is next best.
            for test in [Some(failure.test), first_alone].into_iter().flatten() {
                if let Some(confirmed) = run_again(lab, &test, lab.conditions)? {
                    lab.failure = confirmed;
                    break;
                }
            }
        }
        Some(failure) if !is_timeout => lab.failure = failure,
        None if !is_timeout && error.is_none() => {
            return Ok(run_again(lab, &first, conditions)?.is_some());
        }
        _ => {}
    }
    error.map_or(Ok(true), Err)
}

/// The indices of the cases that are most likely to be slow.
fn largest_cases(test: &Test) -> Vec<usize> {
    let sizes = test.sizes();
    let mut indices: Vec<_> = (0..sizes.len()).collect();
    indices.sort_by_key(|&index| Reverse(sizes[index].area()));
    indices.truncate(MOST_SUSPECTS);
    indices
}

/// The failure on `test`, if it has the same verdict. Otherwise shrinking could move to another bug.
fn run_again(
    lab: &mut Lab,
    test: &Arc<Test>,
    conditions: Conditions,
) -> Result<Option<Box<Failure>>, NoRun> {
    if matches!(lab.failure.reason, Reason::Found(_)) {
        let Some(run) = lab.run(&Variant::Checked, test, conditions.for_checks())? else {
            return Ok(None);
        };
        let finding = Finding::parse(&stderr_of(&run), lab.file());
        return Ok(finding.map(|finding| Failure::found(test, run, finding)));
    }
    let failure = Failure::of(test, lab.run_plain(test, conditions)?, conditions).err();
    Ok(failure.filter(|failure| failure.verdict == lab.failure.verdict))
}

fn remember(maps: &mut Vec<Grid>, map: &Grid) {
    if map.size().area() <= SMALL_CELLS && !maps.contains(map) {
        maps.insert(0, map.clone());
        maps.truncate(MOST_FAILED_MAPS);
    }
}
