//! Judges an answer, which is one number.

use contest_kit::{Fault, Lines, counted};

use crate::format::NO_ROUTE;

/// The steps that somebody claims, or `None` for no route.
pub(crate) fn read_claim(lines: &mut Lines) -> Result<Option<u64>, Fault> {
    let line = lines.expect("this answer", 0, 0)?;
    if line == NO_ROUTE.as_bytes() {
        return Ok(None);
    }
    contest_kit::plain_number(line)
        .map(Some)
        .ok_or_else(|| Fault::unexpected(line, "a number of steps or -1"))
}

pub(crate) fn judge(fewest: Option<u32>, claim: Option<u64>) -> Result<(), Fault> {
    Err(Fault::new(match (claim, fewest.map(u64::from)) {
        (Some(claim), None) => {
            format!("{}, but there is no route: the answer is -1", counted(claim, "step"))
        }
        (None, Some(fewest)) => format!("-1, but there is a route of {fewest} steps"),
        (Some(claim), Some(fewest)) if claim > fewest => {
            format!("{claim} steps where {fewest} are enough")
        }
        (Some(claim), Some(fewest)) if claim < fewest => {
            format!("{}, but the shortest route takes {fewest}", counted(claim, "step"))
        }
        _ => return Ok(()),
    }))
}
