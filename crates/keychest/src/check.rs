//! Judges an answer, which is one number.

use kit_core::Refusal;
use kit_core::check::{Check, Fault, Lines};
use kit_core::words::{counted, plain_number};

use crate::format::NO_ROUTE;
use crate::{KeyChest, Room, solve};

impl Check for KeyChest {
    /// The fewest steps, or `None` for no route.
    type Optimum = Option<u32>;
    type Claim = Option<u64>;

    fn optimum(&mut self, room: &Room) -> Result<Self::Optimum, Refusal> {
        Ok(solve::fewest_steps(&mut self.finder, room))
    }

    fn read_claim(
        _: &Room,
        _: u64,
        _: &Self::Optimum,
        lines: &mut Lines,
    ) -> Result<Self::Claim, Fault> {
        let line = lines.expect("this answer", 0, 0)?;
        if line == NO_ROUTE.as_bytes() {
            return Ok(None);
        }
        plain_number(line)
            .map(Some)
            .ok_or_else(|| Fault::unexpected(line, "a number of steps or -1"))
    }

    fn judge(_: &Room, fewest: &Self::Optimum, &claim: &Self::Claim) -> Result<(), Fault> {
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
}
