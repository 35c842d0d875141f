//! The faults that keep a program from answering at all, so that nothing else can be told about it.

use std::sync::Arc;

use kit_problem::mistakes::{MEMORY, NO_MAIN, READS_CHARACTERS};
use kit_runner::Code;
use kit_words::say;

use super::files;
use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::CutShort;
use crate::diagnose::draft::Draft;
use crate::diagnose::finding::Finding;
use crate::diagnose::lab::Lab;
use crate::{Trial, Verdict};

/// Finds an empty source, huge global variables, the wrong files, or a reader that depends on
/// white space.
pub(in crate::diagnose) fn find_blocker<'a>(lab: &'a Lab) -> Result<Option<Draft<'a>>, CutShort> {
    if lab.code().is_some_and(Code::is_empty) {
        let example = Answer::of_wrong_case(Arc::clone(&lab.failure));
        let finding = Finding::proved(NO_MAIN, say!(source_is_empty()), example);
        return Ok(Some(Draft::unshrinkable(finding)));
    }
    if let Some(draft) = find_huge_globals(lab) {
        return Ok(Some(draft));
    }
    if let Some(finding) = files::find_wrong_files(lab)? {
        return Ok(Some(Draft::unshrinkable(finding)));
    }
    Ok(find_dependence_on_white_space(lab)?.map(Draft::unshrinkable))
}

/// Finds that the failure is over the memory limit, and that the global variables alone are too.
/// The proof is their size in the executable.
fn find_huge_globals<'a>(lab: &'a Lab) -> Option<Draft<'a>> {
    let megabytes = lab.submission?.excess_static_megabytes()?;
    let finding = blame_globals(Arc::clone(&lab.failure), megabytes)?;
    let draft = Draft::new(finding, move |maps| {
        let trial = lab.run_with_full_limit(maps)?;
        Ok(blame_globals(trial, megabytes))
    });
    let smallest_map = lab.problem().battery().into_iter().min_by_key(|map| map.size().area());
    let smallest_input = Vec::from_iter(smallest_map);
    Some(draft.with_likely_examples(vec![smallest_input]))
}

/// The finding for global variables of this size, if `trial` is over the memory limit.
fn blame_globals(trial: Arc<Trial>, megabytes: u64) -> Option<Finding> {
    if trial.verdict != Verdict::MemoryLimit {
        return None;
    }
    let evidence = say!(proof_static_memory(megabytes));
    Some(Finding::proved(MEMORY, evidence, Answer::of_wrong_case(trial)))
}

/// The user's own input may have other white space than the statement's. The proof is that the
/// program passes on the same maps in the statement's format.
fn find_dependence_on_white_space(lab: &Lab) -> Result<Option<Finding>, CutShort> {
    let test = &lab.failure.test;
    let maps = test.maps();
    let is_in_statement_format = test.input == lab.problem().input_of(&maps);
    if is_in_statement_format || !lab.run_with_full_limit(&maps)?.passes() {
        return Ok(None);
    }
    let has_crlf = test.input.contains(&b'\r');
    let evidence = if has_crlf { say!(proof_without_crlf()) } else { say!(proof_without_spaces()) };
    let example = Answer::of_wrong_case(Arc::clone(&lab.failure));
    Ok(Some(Finding::proved(READS_CHARACTERS, evidence, example)))
}
