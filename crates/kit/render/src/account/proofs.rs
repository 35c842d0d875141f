//! The words for the proof of a mistake, and for what was seen if there is none.

use kit_problem::Problem;
use kit_tester::{Proof, Sighting, Trend};
use kit_words::escape::{escaped, quoted};
use kit_words::{Message, Words};

pub(super) fn proof(proof: &Proof, problem: &Problem, file: &str, words: &Words) -> Message {
    match proof {
        Proof::Model { model, maps } => (model.proof)(words, *maps),
        Proof::OnlyOnSquares { squares, wrong, others } => {
            words.proof_squares(squares, wrong, others)
        }
        Proof::Repair { old, new } => words.proof_repair(old, new),
        Proof::SeparateRows => words.proof_separate_rows(),
        Proof::NegativeIndex => words.proof_negative_index(),
        Proof::PassesAlone => words.proof_passes_alone(),
        Proof::DependsOnEarlierCases => words.proof_earlier_cases(),
        Proof::StopsAfter { answered, cases } => words.proof_stops_after(cases, answered),
        Proof::PassesWithoutEnd => words.proof_without_end(),
        Proof::PassesWithoutCrLf => words.proof_without_crlf(),
        Proof::PassesWithoutSpaces => words.proof_without_spaces(),
        Proof::PassesWithoutLineEnds => words.proof_without_line_ends(),
        Proof::PassesWithSpaces => words.proof_with_spaces(),
        Proof::ReadsNothing => words.proof_reads_nothing(),
        Proof::WritesFile(name) => words.proof_writes_file(escaped(name)),
        Proof::NoipFiles => words.proof_noip_files(problem.name),
        Proof::OtherFiles => words.proof_other_files(problem.name),
        Proof::Found(finding) => words.proof_found(&*super::causes::finding(finding, file, words)),
        Proof::IndexChecked => words.proof_index_checked(),
        Proof::Exception(name) => words.proof_exception(*name),
        Proof::PassesSmaller { side } => words.proof_smaller(side - 1, side),
        Proof::StartingValues => words.proof_starting_values(),
        Proof::Optimisation => words.proof_optimisation(),
        Proof::FallsOffEnd => words.proof_falls_off_end(),
        Proof::RightApartFromLines { maps } => words.proof_apart_from_lines(maps),
        Proof::RightApartFromWords { maps } => words.proof_apart_from_words(maps),
        Proof::NotAscii { maps, character } => {
            words.proof_not_ascii(maps, kit_words::escape::spelled(*character))
        }
        Proof::ExtraText { text } => words.proof_extra_text(quoted(text)),
        Proof::RightThenFails { maps } => words.proof_right_then_fails(maps),
        Proof::NeverEnds { cells } => words.proof_never_ends(cells),
        Proof::Waits => words.proof_waits(),
        Proof::RightOnSmallMaps { maps } => words.proof_right_on_small_maps(maps),
        Proof::TimesAddUp => words.proof_times_add_up(),
        Proof::PassesWithMemory { megabytes } => words.proof_with_memory(megabytes),
        Proof::StackOverflow => words.proof_stack_overflow(),
        Proof::NeedsLargeStack => words.proof_large_stack(),
    }
}

pub(super) fn sighting(sighting: &Sighting, words: &Words) -> String {
    let sentences = match *sighting {
        Sighting::Unstable => vec![words.seen_unstable()],
        Sighting::NoOutput => vec![words.seen_no_output()],
        Sighting::Battery { wrong: 0, maps, .. } => vec![words.seen_all_right(maps)],
        Sighting::Battery { wrong, maps, trend, never_square } => {
            let trend = trend.map(|trend| match trend {
                Trend::TooLong => words.seen_too_long(),
                Trend::TooShort => words.seen_too_short(),
                Trend::MissesRoute => words.seen_misses_route(),
                Trend::InventsRoute => words.seen_invents_route(),
            });
            let squares = never_square.then(|| words.seen_never_square());
            [words.seen_wrong(wrong, maps)].into_iter().chain(trend).chain(squares).collect()
        }
    };
    sentences
        .iter()
        .map(|sentence| &**sentence)
        .collect::<Vec<_>>()
        .join(&words.sentence_separator())
}
