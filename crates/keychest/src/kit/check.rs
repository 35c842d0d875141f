//! Judges an answer, which is one number.

use kit_problem::Case;
use kit_problem::check::{Checking, Claim, Fault, Lines, Route, cost_of, numbers_in, plain_number};
use kit_words::Words;

use crate::format::NO_ROUTE;
use crate::kit::own;

pub(crate) const CHECKING: Checking = Checking {
    read_claim,
    opens_answer: |_, _| true,
    numbers_answers: false,
    judge,
    read_leniently,
    write_claim,
};

fn claim_of(number: i64) -> Claim {
    (number != -1).then(|| Route { cost: [number, 0], text: Vec::new() })
}

fn read_claim(_: &Case, _: u64, lines: &mut Lines) -> Result<Claim, Fault> {
    let line = lines.expect(0, Words::ends_before_answer)?;
    match plain_number(line) {
        Some(number) => Ok(claim_of(number)),
        None => Err(Fault::unexpected(line, |words| own(words).a_number())),
    }
}

fn judge(_: &Case, best: &Claim, claim: &Claim) -> Result<(), Fault> {
    let fewest = cost_of(best).map(|[steps, _]| steps);
    let claim = cost_of(claim).map(|[steps, _]| steps);
    Err(match (claim, fewest) {
        (Some(claim), None) => Fault::wrong(move |words| own(words).no_route(claim)),
        (None, Some(fewest)) => Fault::wrong(move |words| own(words).missed_route(fewest)),
        (Some(claim), Some(fewest)) if claim > fewest => {
            Fault::wrong(move |words| own(words).too_many(claim, fewest))
        }
        (Some(claim), Some(fewest)) if claim < fewest => {
            Fault::wrong(move |words| own(words).too_few(claim, fewest))
        }
        _ => return Ok(()),
    })
}

/// The lines that are only a number; or else the numbers that could be an answer; or else no route.
fn read_leniently(_: &Case, text: &str) -> Vec<Claim> {
    const MIN_STEPS: i64 = 2;
    let mut numbers: Vec<_> =
        text.lines().filter_map(|line| plain_number(line.trim().as_bytes())).collect();
    if numbers.is_empty() {
        numbers.extend(numbers_in(text).filter(|&steps| steps >= MIN_STEPS || steps == -1));
    }
    if numbers.is_empty() {
        return vec![None];
    }
    numbers.into_iter().map(claim_of).collect()
}

fn write_claim(claim: &Claim, _: u64) -> String {
    match cost_of(claim) {
        Some([steps, _]) => format!("{steps}\n"),
        None => format!("{NO_ROUTE}\n"),
    }
}
