//! Programs that run out of stack, time or memory.

use std::sync::Arc;

use kit_problem::mistakes::{ENDLESS, MEMORY, RECURSION, TOO_SLOW};
use kit_runner::{Ending, Language, NoRun};

use super::checks::exception;
use super::lab::{Lab, Tried, stderr_of};
use super::{Proof, battery_maps, proved};
use crate::finding::line_in;
use crate::submission::Variant;
use crate::{Conditions, Crash, Failure, Reason, Verdict};

/// On a map of this many cells, even a search that tries every path ends at once.
const TINY_CELLS: usize = 16;
const MOST_MEGABYTES: u64 = 1024;

pub(super) fn stack(lab: &mut Lab) -> Tried {
    let names = ["RecursionError", "StackOverflowError", "overflowed its stack"];
    if let Some(diagnosis) = exception(lab, RECURSION, &names)? {
        return Ok(Some(diagnosis));
    }
    match &lab.failure.reason {
        Reason::Crashed(Crash::StackOverflow(_)) => {
            return proved(RECURSION, Proof::StackOverflow, None);
        }
        Reason::Crashed(Crash::BadAccess(_)) | Reason::OverMemory if !lab.starts_slowly() => {}
        _ => return Ok(None),
    }
    // The stack is larger than the memory limit, so deep recursion first shows as too much memory.
    let test = Arc::clone(&lab.failure.test);
    if lab.failure.verdict == Verdict::MemoryLimit {
        let small = lab.run(&Variant::SmallStack, &test, lab.conditions)?;
        return match small.is_some_and(|run| matches!(run.ending, Ending::Signal(_))) {
            true => proved(RECURSION, Proof::NeedsLargeStack, None),
            false => Ok(None),
        };
    }
    let stderr = lab.checked()?.map(|run| stderr_of(&run)).unwrap_or_default();
    match stderr.split_once("AddressSanitizer: stack-overflow") {
        Some((_, frames)) => proved(RECURSION, Proof::StackOverflow, line_in(frames, lab.file())),
        None => Ok(None),
    }
}

pub(super) fn time_and_memory(lab: &mut Lab) -> Tried {
    let verdict = lab.failure.verdict;
    if lab.failure.run.ending == Ending::Idle {
        return proved(ENDLESS, Proof::Waits, None);
    }
    if !matches!(verdict, Verdict::Timeout | Verdict::MemoryLimit | Verdict::OutputLimit)
        || lab.failure.run.ending == Ending::OverFiles
    {
        return Ok(None);
    }
    if let Some(maps) = lab.battery()?.all_right(TINY_CELLS)
        && lab.failure.test.cells() > TINY_CELLS
    {
        return match verdict {
            Verdict::Timeout => proved(TOO_SLOW, Proof::RightOnSmallMaps { maps }, None),
            Verdict::MemoryLimit => proved(MEMORY, Proof::RightOnSmallMaps { maps }, None),
            _ => Ok(None),
        };
    }
    // Huge arrays need a fixed amount of memory, however small the map is. A leak never has enough.
    let megabytes = (8 * lab.conditions.megabytes).min(MOST_MEGABYTES);
    let roomy = Conditions { megabytes, time: 2 * lab.conditions.time, ..lab.conditions };
    let conditions = if verdict == Verdict::MemoryLimit { roomy } else { lab.conditions };
    let Some(tiny) = tiny_failure(lab)? else { return Ok(None) };
    let test = Arc::clone(&tiny.test);
    // The size of Java's heap is part of its command.
    if verdict == Verdict::MemoryLimit
        && lab.is_in(Language::Java)
        && lab.battery()?.claims().all(|(_, claim)| claim.is_none())
    {
        return Ok(None);
    }
    match Failure::of(
        &test,
        lab.run_plain(
            &test,
            if verdict == Verdict::MemoryLimit { conditions } else { lab.quick() },
        )?,
        conditions,
    ) {
        Ok(run) if verdict == Verdict::MemoryLimit => {
            proved(MEMORY, Proof::PassesWithMemory { megabytes: run.usage.megabytes() }, None)
        }
        Err(again)
            if matches!(
                again.verdict,
                Verdict::Timeout | Verdict::MemoryLimit | Verdict::OutputLimit
            ) =>
        {
            proved(ENDLESS, Proof::NeverEnds { cells: test.cells() }, None)
        }
        _ => Ok(None),
    }
}

/// The same failure on one tiny map. It replaces a larger one, since it shows more.
fn tiny_failure<'l>(lab: &'l mut Lab) -> Result<Option<&'l Failure>, NoRun> {
    if lab.failure.test.cells() <= TINY_CELLS {
        return Ok(Some(&lab.failure));
    }
    let mut maps = battery_maps(lab.problem);
    maps.retain(|map| map.size().area() <= TINY_CELLS);
    maps.sort_by_key(|map| map.size().area());
    for map in maps {
        let test = lab.test(&[map]);
        if let Err(failure) =
            Failure::of(&test, lab.run_plain(&test, lab.conditions)?, lab.conditions)
            && failure.verdict == lab.failure.verdict
        {
            lab.failure = failure;
            return Ok(Some(&lab.failure));
        }
    }
    Ok(None)
}
