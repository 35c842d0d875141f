//! Experiments on what the program is given: its files, the white space, and the other cases.

use std::sync::Arc;
use std::time::Duration;

use kit_problem::check::{Fault, Kind};
use kit_problem::mistakes::{END_MARKER, FILE_IO, NOT_RESET, READS_CHARACTERS, TOO_SLOW};
use kit_runner::{Ending, Language};

use super::checks::{finding_of, repair};
use super::lab::{Lab, Tried, behave_alike};
use super::{Proof, proved};
use crate::compiler::lines_with;
use crate::submission::Variant;
use crate::{Failure, Reason, Test, Verdict};

const OPENS_FILE: [&str; 10] = [
    "freopen",
    "fopen",
    "fstream ",
    "open(\"",
    "open('",
    "assign(",
    "FileInput",
    "FileReader",
    "File(",
    "FileWriter",
];

pub(super) fn files(lab: &mut Lab) -> Tried {
    let opens = |code: &str| {
        OPENS_FILE
            .iter()
            .chain(&["PrintStream(\"", "PrintWriter(\""])
            .any(|call| code.contains(call))
    };
    let line = lines_with(lab.text(), opens).first().copied();
    if line.is_none() && !lab.conditions.noip {
        return Ok(None);
    }
    let (test, run) = (Arc::clone(&lab.failure.test), lab.failure.run.clone());
    let conditions = if test.cells() < 1000 { lab.quick() } else { lab.conditions };
    let Some(with_files) = lab.run(&Variant::AnyFiles, &test, conditions)? else { return Ok(None) };
    let is_answered = test.mark(&with_files.output).claims.iter().all(Option::is_some);
    let was_answered = test.mark(&run.output).claims.iter().all(Option::is_some);
    let files_matter = is_answered && !behave_alike(&run, &with_files);
    let proof = if lab.conditions.noip {
        (files_matter && (!was_answered || lab.is_cured_by(&Variant::AnyFiles)?))
            .then_some(Proof::OtherFiles)
    } else if files_matter
        && lab.text().contains(&format!("{}.in", lab.problem.name))
        && !run.read_input
    {
        Some(Proof::NoipFiles)
    } else if files_matter && run.output.is_empty() && !run.files.is_empty() {
        Some(Proof::WritesFile(run.files[0].clone()))
    } else {
        // We cannot offer a file in another folder. But a call inside `#if` may not run at all.
        let always_opens =
            !lab.text().contains("#if") && lab.failure.verdict != Verdict::MemoryLimit;
        (!run.read_input && (files_matter || always_opens)).then_some(Proof::ReadsNothing)
    };
    proof.map_or(Ok(None), |proof| proved(FILE_IO, proof, line))
}

/// The user's own input may have other white space than the statement's.
pub(super) fn own_white_space(lab: &mut Lab) -> Tried {
    let test = Arc::clone(&lab.failure.test);
    if test.input == lab.problem.input_of(&test.maps())
        || !lab.passes(&Variant::Plain, &lab.test(&test.maps()), lab.conditions)?
    {
        return Ok(None);
    }
    let proof = if test.input.contains(&b'\r') {
        Proof::PassesWithoutCrLf
    } else {
        Proof::PassesWithoutSpaces
    };
    proved(READS_CHARACTERS, proof, None)
}

/// Lays the maps out as a program that mistakes line ends or spaces expects them.
pub(super) fn line_ends(lab: &mut Lab) -> Tried {
    if lab.battery()?.batches.iter().all(|batch| batch.is_accepted()) {
        return Ok(None);
    }
    // What follows a size, a cell within a row, and a row.
    const LAYOUTS: [[&str; 3]; 6] = [
        ["", "", "\n"],
        ["", "", ""],
        ["\n", "", ""],
        ["\n", " ", "\n"],
        ["\n\n", "", "\n"],
        ["\r\n", "", "\r\n"],
    ];
    let maps = lab.probe().maps();
    for [after_size, after_cell, after_row] in LAYOUTS {
        let [mut input, end] = lab.problem.framing.start_and_end(maps.len());
        for map in &maps {
            let cells = |row: &[u8]| {
                row.iter()
                    .map(|&cell| char::from(cell).to_string())
                    .collect::<Vec<_>>()
                    .join(after_cell)
            };
            let rows: Vec<_> = map.rows().map(cells).collect();
            let last = if after_row.is_empty() { "\n" } else { after_row };
            input += &format!(
                "{} {}{after_size}{}{last}",
                rows.len(),
                map.size().cols(),
                rows.join(after_row)
            );
        }
        let test = Arc::new(Test { input: (input + &end).into(), ..Test::new(lab.problem, &maps) });
        if lab.passes(&Variant::Plain, &test, lab.quick())? {
            if lab.passes(&Variant::Plain, &lab.probe(), lab.quick())? {
                return Ok(None);
            }
            let adds_space = !after_cell.is_empty() || after_size.len() > 1;
            return proved(
                READS_CHARACTERS,
                if adds_space { Proof::PassesWithSpaces } else { Proof::PassesWithoutLineEnds },
                None,
            );
        }
    }
    Ok(None)
}

/// Java and Python read whole lines, so no layout suits such a program, but a repair does.
pub(super) fn whole_lines(lab: &mut Lab) -> Tried {
    let edits: &[_] = if lab.is_in(Language::Java) {
        &[(".nextLine()", ".next()")]
    } else if lab.is_in(Language::Python) {
        &[("readline()", "readline().strip()"), ("input()", "input().strip()")]
    } else {
        &[]
    };
    let edits: Vec<_> = edits.iter().map(|&(old, new)| (old.into(), new.into())).collect();
    repair(lab, READS_CHARACTERS, &edits, "")
}

/// A program that does not stop at `0 0` answers it as a case.
pub(super) fn end_marker(lab: &mut Lab) -> Tried {
    let (maps, is_extra) = (lab.probe().maps(), |fault: &Fault| fault.kind == Kind::ExtraText);
    let [_, end] = lab.problem.framing.start_and_end(maps.len());
    if end.is_empty()
        || !matches!(&lab.failure.reason, Reason::Rejected(rejection) if is_extra(&rejection.fault))
    {
        return Ok(None);
    }
    let mut test = Test::new(lab.problem, &maps);
    test.input.truncate(test.input.len() - end.len());
    match lab.passes(&Variant::Plain, &Arc::new(test), lab.quick())? {
        true => proved(END_MARKER, Proof::PassesWithoutEnd, None),
        false => Ok(None),
    }
}

/// Runs each case of the failing input alone.
pub(super) fn earlier_cases(lab: &mut Lab) -> Tried {
    let maps = lab.failure.test.maps();
    if maps.len() < 2
        || lab.failure.verdict == Verdict::MemoryLimit
            && lab.battery()?.all_right(usize::MAX).is_some()
    {
        return Ok(None);
    }
    let mut time = Duration::ZERO;
    let (is_found, is_slow) = (
        matches!(lab.failure.reason, Reason::Found(_)),
        lab.failure.run.ending == Ending::OverTime,
    );
    for map in &maps {
        let test = lab.test(std::slice::from_ref(map));
        let Ok(run) = Failure::of(&test, lab.run_plain(&test, lab.conditions)?, lab.conditions)
        else {
            return Ok(None);
        };
        time += run.usage.time;
        if is_slow
            && 2 * time > lab.conditions.time
            && lab.battery()?.batches.iter().all(|batch| !batch.is_wrong())
        {
            return proved(TOO_SLOW, Proof::TimesAddUp, None);
        }
        // With an index out of bounds, a case may pass alone only by luck.
        if (is_found || maps.len() <= 4)
            && let Some(run) = lab.run(&Variant::Checked, &test, lab.conditions.for_checks())?
            && finding_of(lab, &run).is_some()
        {
            return Ok(None);
        }
    }
    // Many cases that each fill or clear a huge array are slow, and nothing is left over.
    if is_slow && maps.len() > 4 {
        return proved(TOO_SLOW, Proof::TimesAddUp, None);
    }
    if lab.battery()?.is_wrong_alone() {
        return Ok(None);
    }
    let line = lab.checked()?.and_then(|run| finding_of(lab, &run)?.line);
    proved(NOT_RESET, Proof::PassesAlone, line)
}
