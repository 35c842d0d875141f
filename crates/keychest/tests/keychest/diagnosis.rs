//! What the diagnosis says about fake programs, each of which has a known mistake.
//!
//! In the assertions, `"direction"` is a mistake that the diagnosis has proved, and `"direction?"`
//! is one that it only suspects. A finding's *heading* is its first line in the report.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use gridsearch::Grid;
use keychest::kit::PROBLEM;
use kit_runner::Ending;
use kit_tester::{Finding, Verdict};

use crate::fake::{
    Behaviour, CONDITIONS, FakeMachine, Program, RANDOM_TESTS, answer_without_up, answering,
    printing, right_answer,
};

#[test]
fn a_model_that_gives_every_answer_is_named_in_the_heading() {
    let findings = diagnose(answering(answer_without_up));

    assert_eq!(first_heading(&findings), "The program acts like a search that never moves up");
    assert_eq!(causes(&findings), ["direction"]);
}

#[test]
fn a_count_that_is_always_one_too_large_is_proved() {
    let findings = diagnose(answering(|map| one_too_many_above(0, map)));

    assert_eq!(causes(&findings), ["off-by-one"]);
}

#[test]
fn a_model_that_gives_only_most_answers_is_a_suspect() {
    let findings = diagnose(answering(|map| one_too_many_above(3, map)));

    assert_eq!(first_heading(&findings), "The answer is too large");
    assert_eq!(causes(&findings), ["off-by-one?"]);
}

/// The right answer, or one more if that is above `threshold`.
fn one_too_many_above(threshold: i64, map: &Grid) -> i64 {
    let steps = right_answer(map);
    if steps > threshold { steps + 1 } else { steps }
}

#[test]
fn a_program_that_never_finds_a_route_gets_only_a_suspect() {
    let findings = diagnose(answering(|_| -1));

    assert_eq!(causes(&findings), ["markers-block?"]);
}

#[test]
fn a_model_that_fits_only_the_battery_is_not_proved() {
    let battery = PROBLEM.battery();
    let first_input = RANDOM_TESTS[0].maps();
    let right_on_new_maps = answering(|map| {
        let is_known = battery.contains(map) || first_input.contains(map);
        if is_known { answer_without_up(map) } else { right_answer(map) }
    });

    assert_eq!(causes(&diagnose(right_on_new_maps)), ["direction?"]);
}

#[test]
fn an_error_that_grows_from_case_to_case_is_a_missing_reset() {
    let program = |maps: &[Grid]| {
        let mut output = String::new();
        for (map, earlier_cases) in maps.iter().zip(0..) {
            output += &format!("{}\n", right_answer(map) + earlier_cases);
        }
        Behaviour::prints(output)
    };

    assert_eq!(causes(&diagnose(program)), ["not-reset"]);
}

#[test]
fn a_program_that_answers_only_the_first_case_stops_early() {
    let program = |maps: &[Grid]| answering(right_answer)(&maps[..1]);

    assert_eq!(causes(&diagnose(program)), ["stops-early"]);
}

#[test]
fn answers_that_share_a_line_are_blamed_on_the_line_ends() {
    let program = printing(|map| format!("{} ", right_answer(map)));

    assert_eq!(causes(&diagnose(program)), ["empty-lines"]);
}

#[test]
fn the_text_is_blamed_if_a_right_answer_is_in_it() {
    let with_prompt = printing(|map| format!("请输入：{}\n", right_answer(map)));
    let with_full_stop = printing(|map| format!("{}.\n", right_answer(map)));
    let with_empty_line = printing(|map| format!("\n{}\n", right_answer(map)));

    assert_eq!(causes(&diagnose(with_prompt)), ["extra-text"]);
    assert_eq!(causes(&diagnose(with_full_stop)), ["wrong-text"]);
    assert_eq!(causes(&diagnose(with_empty_line)), ["empty-lines"]);
}

#[test]
fn the_text_is_only_suspected_if_no_answer_is_in_it() {
    let only_a_message = printing(|_| "error\n".to_owned());
    let silent = printing(|_| String::new());

    assert_eq!(causes(&diagnose(only_a_message)), ["extra-text?"]);
    assert_eq!(causes(&diagnose(silent)), ["stops-early?"]);
}

#[test]
fn wrong_empty_lines_never_give_the_verdict_of_a_wrong_answer() {
    // It prints an extra empty line before each answer, and is wrong on routes of over 9 steps.
    let wrong_in_both_ways = printing(|map| format!("\n{}\n", right_answer(map).min(9)));

    let findings = diagnose(wrong_in_both_ways);

    let verdicts: Vec<_> = findings.iter().map(Finding::verdict).collect();
    assert_eq!(verdicts, [Verdict::WrongAnswer, Verdict::WrongFormat]);
}

#[test]
fn an_equivalent_map_gives_only_a_suspect() {
    let findings = diagnose(answering(zero_if_tall));

    let equivalent_size = findings[0].equivalent.as_ref().unwrap().case().grid.size();
    assert_eq!(equivalent_size.rows(), equivalent_size.cols());
    assert_eq!(causes(&findings), ["rows-columns?"]);
}

#[test]
fn a_hang_on_every_map_is_only_suspected_to_be_endless() {
    let findings = diagnose(over_time_above(0));

    assert_eq!(first_heading(&findings), "The program is over the time limit");
    assert_eq!(causes(&findings), ["endless?"]);
}

#[test]
fn a_hang_on_large_maps_is_only_suspected_to_be_slow() {
    let findings = diagnose(over_time_above(30));

    assert_eq!(first_heading(&findings), "The program is over the time limit");
    assert_eq!(causes(&findings), ["too-slow?"]);
}

/// A program that is right, unless a map has more than `max_cells`.
fn over_time_above(max_cells: usize) -> impl Program {
    move |maps: &[Grid]| {
        if maps.iter().any(|map| map.size().area() > max_cells) {
            return Behaviour::fails(Ending::OverTime);
        }
        answering(right_answer)(maps)
    }
}

#[test]
fn cases_whose_times_add_up_are_not_blamed_on_a_missing_reset() {
    let has_time_for_one_case = |maps: &[Grid]| {
        if maps.len() > 1 {
            return Behaviour::fails(Ending::OverTime);
        }
        answering(right_answer)(maps)
    };

    assert_eq!(causes(&diagnose(has_time_for_one_case)), ["too-slow?"]);
}

#[test]
fn a_hang_is_not_waited_for_while_a_crash_is_shrunk() {
    const SEGMENTATION_FAULT: Ending = Ending::Signal(11);
    // It crashes on maps of 8×9 cells or more. Shrinking such a map leads to smaller ones with a
    // longest side of 9, on which it hangs.
    let program = |maps: &[Grid]| {
        if maps.iter().any(|map| map.size().area() >= 72) {
            return Behaviour::fails(SEGMENTATION_FAULT);
        }
        if maps.iter().any(|map| map.size().rows().max(map.size().cols()) == 9) {
            return Behaviour::fails(Ending::Idle);
        }
        answering(right_answer)(maps)
    };
    let machine = FakeMachine::new(&program);

    let findings = machine.diagnose().findings;

    assert!(findings.iter().any(|finding| finding.example.trial.run.ending == SEGMENTATION_FAULT));
    let longest_wait = machine.longest_wait();
    assert!(longest_wait > Duration::ZERO, "the program never hung");
    assert!(longest_wait < CONDITIONS.time, "{longest_wait:?}");
}

#[test]
fn a_program_with_random_answers_is_accused_of_nothing() {
    for period in [2, 7, 50] {
        let answers_given = AtomicUsize::new(0);
        let sometimes_wrong = answering(|map| {
            let is_wrong = answers_given.fetch_add(1, Ordering::Relaxed).is_multiple_of(period);
            if is_wrong { right_answer(map) + 1 } else { right_answer(map) }
        });

        let findings = diagnose(sometimes_wrong);

        assert_eq!(findings.len(), 1);
        assert_eq!(first_heading(&findings), "The program does not always behave the same");
    }
}

#[test]
fn each_finding_shows_what_the_unchanged_program_prints() {
    let findings = diagnose(with_three_mistakes);

    assert_eq!(causes(&findings), ["extra-text", "direction", "not-reset"]);
    for finding in findings {
        let trial = &finding.example.trial;
        let printed = with_three_mistakes(&trial.test.maps()).output;
        assert_eq!(trial.run.output, printed.as_bytes());
    }
}

#[test]
fn a_slow_machine_shows_fewer_mistakes_but_never_another() {
    let counts = finding_counts_in_a_hurry(&with_three_mistakes);

    assert_eq!(counts, [0, 1, 2, 3]);
}

#[test]
fn a_symptom_is_not_reported_from_unfinished_work() {
    let program = printing(|map| format!("\n{}\n", zero_if_tall(map)));

    let counts = finding_counts_in_a_hurry(&program);

    assert_eq!(counts, [0], "no diagnosis that is cut short has a finding for this program");
}

/// Diagnoses a program under ever later deadlines, none of which is late enough. Asserts that each
/// deadline is kept, and gives no finding that the full diagnosis lacks. Returns the numbers of
/// findings without repeats, so 0, 0, 1, 1, 2 becomes 0, 1, 2.
fn finding_counts_in_a_hurry(program: &impl Program) -> Vec<usize> {
    let statement_of = |finding: &Finding| (finding.heading.to_string(), finding.cause.clone());
    let unhurried = FakeMachine::new(program);
    let full_statements: Vec<_> = unhurried.diagnose().findings.iter().map(statement_of).collect();

    let mut counts = Vec::new();
    for max_runs in (0..unhurried.runs()).step_by(2) {
        let hurried = FakeMachine::new(program);
        let diagnosis = hurried.diagnose_within(max_runs);
        assert!(diagnosis.is_cut_short, "within {max_runs} runs");
        assert!(hurried.runs() <= max_runs, "within {max_runs} runs");
        for finding in &diagnosis.findings {
            assert!(full_statements.contains(&statement_of(finding)), "within {max_runs} runs");
        }
        counts.push(diagnosis.findings.len());
    }
    counts.dedup();
    counts
}

/// A program that prints extra text, never moves up, and is wrong on the map after a tall one.
fn with_three_mistakes(maps: &[Grid]) -> Behaviour {
    let mut output = String::new();
    let mut leftover = 0;
    for map in maps {
        output += &format!("steps: {}\n", answer_without_up(map) + leftover);
        leftover = if is_tall(map) { 5 } else { 0 };
    }
    Behaviour::prints(output)
}

/// An answer that no model of a mistake gives. It is right on every square map.
fn zero_if_tall(map: &Grid) -> i64 {
    if is_tall(map) { 0 } else { right_answer(map) }
}

fn is_tall(map: &Grid) -> bool {
    map.size().rows() > map.size().cols()
}

/// The findings of a diagnosis that has all the time that it needs.
fn diagnose(program: impl Program) -> Vec<Finding> {
    let diagnosis = FakeMachine::new(&program).diagnose();
    assert!(!diagnosis.is_cut_short);
    diagnosis.findings
}

fn first_heading(findings: &[Finding]) -> String {
    findings[0].heading.to_string()
}

/// The id of each finding's mistake. If it has none, the id of its first suspect and a question
/// mark.
fn causes(findings: &[Finding]) -> Vec<String> {
    let mut ids = Vec::new();
    for finding in findings {
        ids.push(match finding.mistake() {
            Some(mistake) => mistake.id.to_owned(),
            None => format!("{}?", finding.suspects()[0].id),
        });
    }
    ids
}
