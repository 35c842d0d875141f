//! The changes that are tried, in order. A mistake in the language or in reading can cause any
//! behaviour, so those come first.

use gridsearch::Grid;
use kit_problem::Problem;
use kit_problem::mistakes::{self, Mistake};
use kit_problem::twins::Twin;
use kit_runner::{Language, Rules};
use kit_words::escape::escaped;
use kit_words::{Phrase, Words, say, sentence};

use super::lab::Lab;
use super::repairs;
use super::setting::{Change, Effect};

const OPENS_FILE: &[&str] = &[
    "freopen(",
    "fopen(",
    "ifstream",
    "ofstream",
    "fstream",
    "open(",
    "File(",
    "FileInputStream(",
    "FileReader(",
    "FileWriter(",
    "assign(input",
    "assign(output",
];
const CHANCE: &[&str] = &["rand", "random", "Random", "random_device", "mt19937", "random_shuffle"];

type Layout = (fn(&Problem, &[Grid]) -> Vec<u8>, Mistake, Phrase);

/// Inputs as a program that misreads the real format expects them.
#[rustfmt::skip]
const LAYOUTS: [Layout; 8] = [
    (|problem, maps| spaced(problem, maps, ["", "", "\n"]), mistakes::READS_CHARACTERS, Words::proof_without_line_ends),
    (|problem, maps| spaced(problem, maps, ["", "", ""]), mistakes::READS_CHARACTERS, Words::proof_without_line_ends),
    (|problem, maps| spaced(problem, maps, ["\n", "", ""]), mistakes::READS_CHARACTERS, Words::proof_without_line_ends),
    (|problem, maps| spaced(problem, maps, ["\n", " ", "\n"]), mistakes::READS_CHARACTERS, Words::proof_with_spaces),
    (|problem, maps| spaced(problem, maps, ["\n\n", "", "\n"]), mistakes::READS_CHARACTERS, Words::proof_with_spaces),
    (|problem, maps| spaced(problem, maps, ["\r\n", "", "\r\n"]), mistakes::READS_CHARACTERS, Words::proof_with_spaces),
    (without_end, mistakes::END_MARKER, Words::proof_without_end),
    (|problem, maps| problem.input_of(&[maps, &maps[..1]].concat()), mistakes::STOPS_EARLY, Words::proof_one_more),
];

/// Each group of changes that are tried together.
pub(super) fn groups(lab: &Lab, is_stable: bool) -> Vec<Vec<Change>> {
    let (harmless, files) =
        (repairs::changes(lab, repairs::HARMLESS), Vec::from_iter(any_files(lab)));
    // Under a contest's rules, a repair shows which call is wrong. Otherwise every call is.
    let mut groups = if lab.conditions.rules == Rules::Noip {
        vec![harmless, files]
    } else {
        vec![files, harmless]
    };
    let unset =
        |repair| if uses_chance(lab) { Vec::new() } else { repairs::changes(lab, &[repair]) };
    groups.push(unset(repairs::LIKELY_UNSET));
    if is_stable {
        let rows = Change::new(Effect::Checked, mistakes::SHARED_ROWS, say!(proof_separate_rows()));
        groups.extend((lab.language() == Some(Language::Python)).then(|| vec![rows]));
        groups.push(repairs::changes(lab, &[repairs::WHOLE_LINES]));
        groups.extend(LAYOUTS.map(|(write, mistake, proof)| {
            vec![Change::new(Effect::Layout(write), mistake, sentence(proof))]
        }));
        groups.push(vec![Change::new(
            Effect::AnyExit,
            mistakes::EXIT_CODE,
            say!(proof_right_then_fails()),
        )]);
        groups.push(vec![Change::new(
            Effect::Skim,
            mistakes::WRONG_TEXT,
            say!(proof_apart_from_words()),
        )]);
        groups.push(vec![alone()]);
        groups.push(
            lab.problem().mistakes.twins.iter().filter(|it| it.hides.is_some()).map(twin).collect(),
        );
        groups.push(repairs::changes(lab, &[repairs::ONLY_FLOOR]));
    }
    groups.push(unset(repairs::ANY_UNSET));
    groups.retain(|group| !group.is_empty());
    groups
}

/// Such a program may behave differently for no other reason than that its memory does.
pub(super) fn uses_chance(lab: &Lab) -> bool {
    lab.line_with(CHANCE).is_some()
}

pub(super) fn alone() -> Change {
    Change::new(Effect::Alone, mistakes::NOT_RESET, say!(proof_passes_alone()))
}

pub(super) fn twin(twin: &Twin) -> Change {
    let relation = twin.relation;
    let evidence = sentence(move |words| words.proof_twin(&*relation(words)));
    Change { effect: Effect::Twin(*twin), mistake: twin.hides, evidence, line: None }
}

fn any_files(lab: &Lab) -> Option<Change> {
    let (line, run, tool) = (lab.line_with(OPENS_FILE), &lab.first.run, lab.problem().name);
    let evidence = match run.files.first().map(|name| escaped(name)) {
        _ if lab.conditions.rules == Rules::Noip => say!(proof_other_files(tool)),
        _ if line.is_none() => return None,
        _ if lab.line_with(&[&format!("\"{tool}.in\""), &format!("'{tool}.in'")]).is_some() => {
            say!(proof_noip_files(tool))
        }
        Some(name) if run.output.is_empty() => say!(proof_writes_file(&name)),
        _ => say!(proof_reads_nothing()),
    };
    Some(Change { line, ..Change::new(Effect::AnyFiles, mistakes::FILE_IO, evidence) })
}

/// The input with these texts after a size, after a cell within a row, and after a row.
fn spaced(
    problem: &Problem,
    maps: &[Grid],
    [after_size, after_cell, after_row]: [&str; 3],
) -> Vec<u8> {
    let [mut input, end] = problem.framing.start_and_end(maps.len());
    for map in maps {
        let cells = |row: &[u8]| {
            Vec::from_iter(row.iter().map(|&it| char::from(it).to_string())).join(after_cell)
        };
        let (rows, last) = (
            Vec::from_iter(map.rows().map(cells)),
            if after_row.is_empty() { "\n" } else { after_row },
        );
        input += &format!(
            "{} {}{after_size}{}{last}",
            rows.len(),
            map.size().cols(),
            rows.join(after_row)
        );
    }
    (input + &end).into()
}

fn without_end(problem: &Problem, maps: &[Grid]) -> Vec<u8> {
    let (input, [_, end]) = (problem.input_of(maps), problem.framing.start_and_end(0));
    input[..input.len() - end.len()].to_vec()
}
