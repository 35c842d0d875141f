//! Judges an answer, which is one number.

use kit_problem::Case;
use kit_problem::check::{Checking, Claim, Fault, Lines, Route, cost_of, numbers_in, plain_number};
use kit_words::Words;

use crate::format::NO_ROUTE;
use crate::kit::problem_words;

/// The key and the chest each take a step, so no route is shorter.
const MIN_STEPS: i64 = 2;

/// The number that stands for "no route".
const NO_ROUTE_NUMBER: i64 = -1;

/// A route's cost is its steps, and it has no text.
pub(crate) const CHECKING: Checking = Checking {
    read_claim,
    // An answer is one line, so every line starts one.
    opens_answer: |_, _| true,
    numbers_answers: false,
    judge,
    read_leniently,
    write_claim,
};

fn read_claim(_: &Case, _: u64, lines: &mut Lines) -> Result<Claim, Fault> {
    let line = lines.next_line(Words::ends_before_answer)?;
    match plain_number(line) {
        Some(number) => Ok(claim_of(number)),
        None => Err(Fault::unexpected(line, |words| problem_words(words).a_number())),
    }
}

fn judge(_: &Case, best: &Claim, claim: &Claim) -> Result<(), Fault> {
    let fault = match (claimed_steps(claim), claimed_steps(best)) {
        (Some(claimed), None) => Fault::wrong(move |words| problem_words(words).no_route(claimed)),
        (None, Some(fewest)) => {
            Fault::wrong(move |words| problem_words(words).missed_route(fewest))
        }
        (Some(claimed), Some(fewest)) if claimed > fewest => {
            Fault::wrong(move |words| problem_words(words).too_many(claimed, fewest))
        }
        (Some(claimed), Some(fewest)) if claimed < fewest => {
            Fault::wrong(move |words| problem_words(words).too_few(claimed, fewest))
        }
        _ => return Ok(()),
    };
    Err(fault)
}

/// Takes the lines that are only a number. Without any, it takes every number in the text that
/// could be an answer. A text without those says that there is no route.
fn read_leniently(_: &Case, text: &str) -> Vec<Claim> {
    let mut numbers: Vec<_> =
        text.lines().filter_map(|line| plain_number(line.trim().as_bytes())).collect();
    if numbers.is_empty() {
        numbers = numbers_in(text)
            .filter(|&number| number >= MIN_STEPS || number == NO_ROUTE_NUMBER)
            .collect();
    }
    if numbers.is_empty() {
        return vec![None];
    }
    numbers.into_iter().map(claim_of).collect()
}

fn write_claim(claim: &Claim, _: u64) -> String {
    match claimed_steps(claim) {
        Some(steps) => format!("{steps}\n"),
        None => format!("{NO_ROUTE}\n"),
    }
}

fn claim_of(number: i64) -> Claim {
    match number {
        NO_ROUTE_NUMBER => None,
        steps => Some(Route { cost: [steps, 0], text: Vec::new() }),
    }
}

/// The steps that a claim states, or `None` if it says that there is no route.
pub(crate) fn claimed_steps(claim: &Claim) -> Option<i64> {
    cost_of(claim).map(|[steps, _]| steps)
}
