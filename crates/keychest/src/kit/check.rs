//! Judges an answer, which is one number.

use kit_problem::Case;
use kit_problem::check::{Checking, Claim, Fault, Lines, Route, cost_of, numbers_in, plain_number};
use kit_words::Words;

use crate::kit::own;

pub(crate) const CHECKING: Checking =
    Checking { read_claim, opens_answer: |_, _| true, numbers_answers: false, judge, skim };

fn claim_of(number: i64) -> Claim {
    (number != -1).then(|| Route { cost: [number, 0], text: Vec::new() })
}

fn read_claim(_: &Case, _: u64, lines: &mut Lines) -> Result<Claim, Fault> {
    let line = lines.expect(0, Words::ends_before_answer)?;
    let unexpected = || Fault::unexpected(line, |words| own(words).a_number());
    plain_number(line).map(claim_of).ok_or_else(unexpected)
}

fn judge(_: &Case, best: &Claim, claim: &Claim) -> Result<(), Fault> {
    let [fewest, claim] = [best, claim].map(|it| cost_of(it).map(|[steps, _]| steps));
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

/// A route has at least two steps, so a text without such a number says that there is none.
fn skim(_: &Case, text: &str) -> Vec<Claim> {
    let claims: Vec<_> =
        numbers_in(text).filter(|&steps| steps >= 2 || steps == -1).map(claim_of).collect();
    if claims.is_empty() { vec![None] } else { claims }
}
