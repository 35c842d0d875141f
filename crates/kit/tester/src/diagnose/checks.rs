//! Mistakes in the use of the language. A checked build sees them, or a repaired source lacks them.

use std::sync::Arc;

use gridsearch::Size;
use kit_problem::mistakes::{
    MIXED_IO, Mistake, NO_RETURN, OUT_OF_BOUNDS, SHARED_ROWS, UNINITIALISED, WRAPS,
};
use kit_runner::{Ending, Language, NoRun, Run};

use super::lab::{Lab, Tried, behave_alike, stderr_of};
use super::{Proof, proved};
use crate::compiler::lines_with;
use crate::finding::{exception_line, runtime_error, watched};
use crate::submission::Variant;
use crate::{Finding, Reason, Verdict, Warning};

/// `Arrays.fill`, except that each row of a table gets a copy of the value.
const JAVA_FILL: &str = "
class SeparateRows {
    static void fill(Object array, Object value) {
        for (int index = 0; index < java.lang.reflect.Array.getLength(array); index++) {
            Object copy = value instanceof int[] ? ((int[]) value).clone()
                : value instanceof boolean[] ? ((boolean[]) value).clone()
                : value instanceof char[] ? ((char[]) value).clone() : value;
            java.lang.reflect.Array.set(array, index, copy);
        }
    }
}";

/// Names `mistake` if the program is right after `edits`. `helper` is added to the source.
pub(super) fn repair(
    lab: &mut Lab,
    mistake: Mistake,
    edits: &[(String, String)],
    helper: &str,
) -> Tried {
    let mut places = edits.iter().filter_map(|(old, new)| {
        Some((*lines_with(lab.text(), |code| code.contains(old)).first()?, old, new))
    });
    let Some((line, old, new)) = places.next() else { return Ok(None) };
    let text = edits.iter().fold(lab.text().to_owned(), |text, (old, new)| text.replace(old, new));
    if !lab.is_cured_by(&Variant::Repaired(text + helper))? {
        return Ok(None);
    }
    let proof = if helper.is_empty() {
        Proof::Repair { old: old.clone(), new: new.clone() }
    } else {
        Proof::SeparateRows
    };
    proved(mistake, proof, Some(line))
}

pub(super) fn mixed_streams(lab: &mut Lab) -> Tried {
    if !["scanf", "printf", "puts", "getchar", "putchar", "gets"]
        .iter()
        .any(|call| lab.text().contains(call))
    {
        return Ok(None);
    }
    let edits = ["false", "0"]
        .map(|off| (format!("sync_with_stdio({off})"), "sync_with_stdio(true)".to_owned()));
    repair(lab, MIXED_IO, &edits, "")
}

pub(super) fn missing_return(lab: &mut Lab) -> Tried {
    if lab.is_in(Language::Python) {
        return python_returns_none(lab);
    }
    let warned = lab
        .warnings
        .iter()
        .find_map(|it| if let Warning::NoReturn { line } = it { Some(*line) } else { None });
    let Some(line) = warned else { return Ok(None) };
    let Some(checked) = lab.checked()? else { return Ok(None) };
    if runtime_error(&stderr_of(&checked), lab.file(), "without returning a value").is_some() {
        return proved(NO_RETURN, Proof::FallsOffEnd, Some(line));
    }
    // C has no sanitizer for this, and neither has Windows.
    match finding_of(lab, &checked).is_none() && !behave_alike(&checked, &lab.failure.run) {
        true => proved(NO_RETURN, Proof::Optimisation, Some(line)),
        false => Ok(None),
    }
}

/// `None` shows in the output or in the error, and a function that returns values ran off its end.
fn python_returns_none(lab: &mut Lab) -> Tried {
    let run = &lab.failure.run;
    if !String::from_utf8_lossy(&run.output).contains("None")
        && !stderr_of(run).contains("NoneType")
    {
        return Ok(None);
    }
    let Some(checked) = lab.checked()? else { return Ok(None) };
    match watched(&stderr_of(&checked), "no-return").next() {
        Some(line) => proved(NO_RETURN, Proof::FallsOffEnd, Some(line)),
        None => Ok(None),
    }
}

pub(super) fn shared_rows(lab: &mut Lab) -> Tried {
    if lab.is_in(Language::Java) && lab.text().contains("[][]") {
        let fills_row = |code: &str| {
            code.split_once("Arrays.fill(")
                .is_some_and(|(_, rest)| !rest.contains("-1") && !rest.contains("false"))
        };
        if lines_with(lab.text(), fills_row).is_empty() {
            return Ok(None);
        }
        let edits = ["java.util.Arrays.fill(", "Arrays.fill("]
            .map(|call| (call.to_owned(), "SeparateRows.fill(".to_owned()));
        return repair(lab, SHARED_ROWS, &edits, JAVA_FILL);
    }
    match watched_line(lab, "shared-rows")? {
        Some(line) if lab.is_cured_by(&Variant::Checked)? => {
            proved(SHARED_ROWS, Proof::SeparateRows, Some(line))
        }
        _ => Ok(None),
    }
}

/// Python takes a negative index from the end. With walls around each map, that cannot happen.
pub(super) fn negative_index(lab: &mut Lab) -> Tried {
    let Some(line) = watched_line(lab, "negative-index")? else { return Ok(None) };
    for maps in [lab.failure.test.maps(), lab.probe().maps()] {
        if !lab.passes_in_walls(&maps, |size| (Size::new(size.rows() + 1, size.cols() + 1), 1))? {
            return Ok(None);
        }
    }
    proved(WRAPS, Proof::NegativeIndex, Some(line))
}

fn watched_line(lab: &mut Lab, kind: &str) -> Result<Option<u32>, NoRun> {
    if !lab.is_in(Language::Python) || lab.failure.test.cells() > 1000 {
        return Ok(None);
    }
    Ok(lab.checked()?.and_then(|run| watched(&stderr_of(&run), kind).next()))
}

/// Whether a line declares an array inside a function, and gives it no values.
fn declares_unset_array(code: &str) -> bool {
    let has_type =
        ["bool ", "char ", "int "].iter().any(|name| code.trim_start().starts_with(name));
    code.starts_with(char::is_whitespace) && has_type && code.contains('[') && !code.contains('=')
}

pub(super) fn unset_memory(lab: &mut Lab) -> Tried {
    if let Some(diagnosis) = exception(lab, UNINITIALISED, &["UnboundLocalError", "NameError"])? {
        return Ok(Some(diagnosis));
    }
    if !(lab.is_in(Language::Cpp) || lab.is_in(Language::C)) || lab.failure.test.cells() > 100_000 {
        return Ok(None);
    }
    let unset = lab.warnings.iter().filter_map(|it| match it {
        Warning::Unset { line, is_certain, .. } => Some((*is_certain, *line)),
        _ => None,
    });
    let certain = unset.filter(|&(is_certain, _)| is_certain).map(|(_, line)| line).next();
    let Some(checked) = lab.checked()? else { return Ok(None) };
    // Two more builds take seconds, so they need a reason.
    let is_suspect = match finding_of(lab, &checked) {
        Some(finding) => finding.object.is_none() && !finding.is_after_free(),
        None => {
            !behave_alike(&checked, &lab.failure.run)
                && lab.failure.verdict != Verdict::Timeout
                && lab.failure.verdict != Verdict::MemoryLimit
        }
    };
    // Neither the compiler's warnings nor the checked build always show an unset array.
    let has_unset_array = !lines_with(lab.text(), declares_unset_array).is_empty();
    if !is_suspect && !has_unset_array && certain.is_none() {
        return Ok(None);
    }
    let test = Arc::clone(&lab.failure.test);
    let zeros = lab.run(&Variant::Filled { with_zeros: true }, &test, lab.conditions)?;
    match (zeros, lab.run(&Variant::Filled { with_zeros: false }, &test, lab.conditions)?) {
        (Some(zeros), Some(pattern))
            if !behave_alike(&zeros, &pattern)
                && is_repeatable(lab, &Variant::Filled { with_zeros: false })? =>
        {
            proved(UNINITIALISED, Proof::StartingValues, certain)
        }
        // A compiler from before 2022 cannot choose the starting values.
        (None, _) if is_suspect && certain.is_some() => {
            proved(UNINITIALISED, Proof::Optimisation, certain)
        }
        _ => Ok(None),
    }
}

/// GCC fills a `bool` with `false` whatever pattern is asked for, so a flag needs a repair instead.
pub(super) fn unset_flag(lab: &mut Lab) -> Tried {
    let indented = lab.text().lines().filter(|line| line.starts_with(char::is_whitespace));
    let mut edits = Vec::new();
    for line in indented.map(str::trim_start).filter(|line| line.starts_with("bool ")) {
        if let Some((declaration, _)) = line.split_once(';')
            && !declaration.contains(['=', '[', '(', '{'])
        {
            let with_values = declaration.replace(',', " = false,") + " = false;";
            edits.push((format!("{declaration};"), with_values));
        }
    }
    repair(lab, UNINITIALISED, &edits, "")
}

/// Whether this variant does the same twice. If not, a difference between runs proves nothing.
pub(super) fn is_repeatable(lab: &mut Lab, variant: &Variant) -> Result<bool, NoRun> {
    let test = lab.probe();
    let runs = [lab.run(variant, &test, lab.quick())?, lab.run(variant, &test, lab.quick())?];
    Ok(matches!(runs, [Some(first), Some(second)] if behave_alike(&first, &second)))
}

pub(super) fn finding_of(lab: &Lab, run: &Run) -> Option<Finding> {
    Finding::parse(&stderr_of(run), lab.file())
}

pub(super) fn bounds(lab: &mut Lab) -> Tried {
    const EXCEPTIONS: [&str; 5] = [
        "IndexError",
        "ArrayIndexOutOfBoundsException",
        "IndexOutOfBoundsException",
        "index out of bounds",
        "out_of_range",
    ];
    // Taking from an empty queue raises the same exception.
    if !stderr_of(&lab.failure.run).contains("pop from")
        && let Some(diagnosis) = exception(lab, OUT_OF_BOUNDS, &EXCEPTIONS)?
    {
        return Ok(Some(diagnosis));
    }
    let checked = lab.checked()?.filter(|_| !lab.is_in(Language::Python));
    let finding = match &lab.failure.reason {
        Reason::Found(finding) => Some(finding.clone()),
        _ => checked.as_ref().and_then(|run| finding_of(lab, run)),
    };
    if let Some(finding) = finding.filter(|finding| {
        finding.object.is_some() && !finding.is_after_free() || finding.line.is_none()
    }) {
        let line = finding.line;
        return proved(OUT_OF_BOUNDS, Proof::Found(finding), line);
    }
    match checked.and_then(|run| runtime_error(&stderr_of(&run), lab.file(), "out of bounds")) {
        Some(line) => proved(OUT_OF_BOUNDS, Proof::IndexChecked, Some(line)),
        None => array_too_small(lab),
    }
}

/// Names `mistake` if the program ended with one of these exceptions.
pub(super) fn exception(lab: &Lab, mistake: Mistake, names: &[&'static str]) -> Tried {
    let stderr = stderr_of(&lab.failure.run);
    match names.iter().find(|name| stderr.contains(**name)) {
        Some(name) if lab.failure.verdict == Verdict::Crash => {
            proved(mistake, Proof::Exception(name), exception_line(&stderr, lab.file()))
        }
        _ => Ok(None),
    }
}

/// Without a sanitizer: it is right on small maps and on maps just below the largest size.
fn array_too_small(lab: &mut Lab) -> Tried {
    let (side, sizes) = (lab.problem.limits.side, lab.failure.test.sizes());
    let is_stopped = !matches!(lab.failure.run.ending, Ending::Exited(_) | Ending::Signal(_));
    let [size] = sizes[..] else { return Ok(None) };
    if is_stopped
        || size.rows().max(size.cols()) != side
        || lab.battery()?.all_right(usize::MAX).is_none()
    {
        return Ok(None);
    }
    let given = [size.rows(), size.cols()].map(|length| Some(length.min(side - 1)));
    let count = lab.problem.limits.cases.min(lab.problem.limits.cells / size.area()).min(20);
    let smaller = lab.test(&lab.problem.random_maps(1, None, given, count).collect::<Vec<_>>());
    match lab.passes(&Variant::Plain, &smaller, lab.conditions)? {
        true => proved(OUT_OF_BOUNDS, Proof::PassesSmaller { side }, None),
        false => Ok(None),
    }
}
