//! Judges an answer: the map must be unchanged, except for marks on exactly one shortest way.

use gridsearch::{Cell, Direction, DistanceField, Grid};
use kit_core::Refusal;
use kit_core::check::{Check, Fault, Lines};
use kit_core::words::{counted, plain_number, quoted, row_and_column};

use crate::format::{AFTER_MINUTES, BEFORE_MINUTES, NO_WAY_OUT, WAY};
use crate::parse::ALPHABET;
use crate::{Prison, PrisonBreak, solve};

/// A claim that there is a way out.
pub struct Escape {
    pub(crate) minutes: u64,
    pub(crate) map: Grid,
}

/// The marks, followed from the prisoner to the border or as far as they go.
pub(crate) struct Trail {
    pub(crate) steps: Vec<Direction>,
    /// The map with those steps erased, so any mark that is left is an extra one.
    pub(crate) rest: Grid,
    /// The first reason why the marks are not a way out, and its place.
    pub(crate) flaw: Option<(Cell, String)>,
}

impl Check for PrisonBreak {
    /// The fewest minutes, or `None` for no way out.
    type Optimum = Option<usize>;
    type Claim = Option<Escape>;

    fn optimum(&mut self, prison: &Prison) -> Result<Self::Optimum, Refusal> {
        Ok(solve::way_out(&mut self.finder, prison).map(<[_]>::len))
    }

    fn read_claim(
        prison: &Prison,
        number: u64,
        _: &Self::Optimum,
        lines: &mut Lines,
    ) -> Result<Self::Claim, Fault> {
        let size = prison.grid.size();
        let line = lines.expect("this answer", u64::from(number > 1), 0)?;
        if line == NO_WAY_OUT.as_bytes() {
            return Ok(None);
        }
        let digits = line
            .strip_prefix(BEFORE_MINUTES.as_bytes())
            .and_then(|rest| rest.strip_suffix(AFTER_MINUTES.as_bytes()));
        let minutes = digits.and_then(plain_number).ok_or_else(|| {
            Fault::unexpected(
                line,
                &format!("\"{BEFORE_MINUTES}N{AFTER_MINUTES}\" or \"{NO_WAY_OUT}\""),
            )
        })?;
        let mut text = Vec::new();
        for row in 1..=size.rows() {
            let line = lines.expect("the end of this map", 0, size.cols())?;
            if line.len() != size.cols() {
                let cells = counted(size.cols(), "cell");
                return Err(Fault::unexpected(
                    line,
                    &format!("row {row} of the map, with {cells}"),
                ));
            }
            text.extend_from_slice(line);
            text.push(Grid::OUTSIDE);
        }
        Ok(Some(Escape {
            minutes,
            map: Grid::from_text(size, text).expect("each row was measured"),
        }))
    }

    fn judge(prison: &Prison, &fewest: &Self::Optimum, claim: &Self::Claim) -> Result<(), Fault> {
        let Some(escape) = claim else {
            return fewest.map_or(Ok(()), |fewest| {
                Err(Fault::new(format!(
                    "says there is no way out, but there is a way that takes {}",
                    counted(fewest, "minute")
                )))
            });
        };
        let trail = follow(prison, &escape.map);
        let marked = trail.steps.len();
        Err(Fault::new(match (trail.flaw, fewest) {
            (Some((_, flaw)), Some(_)) => flaw,
            (Some((_, flaw)), None) => format!("there is no way out: {flaw}"),
            (None, Some(fewest)) if marked > fewest => {
                format!("the marked way takes {marked} minutes, but the shortest takes {fewest}")
            }
            (None, _) if escape.minutes != marked as u64 => {
                format!(
                    "says {}, but the marked way takes {marked}",
                    counted(escape.minutes, "minute")
                )
            }
            (None, _) => return Ok(()),
        }))
    }
}

pub(crate) fn follow(prison: &Prison, map: &Grid) -> Trail {
    let size = map.size();
    let mut rest = map.clone();
    rest.set(prison.prisoner, WAY);
    let field = DistanceField::new(&rest, |symbol| symbol == WAY, [prison.prisoner]);
    let with_distance = |cell| Some((field.get(cell)?, cell));
    let exit = size.border().filter_map(with_distance).min();
    let end = exit
        .or_else(|| size.cells().filter_map(with_distance).max())
        .map_or(prison.prisoner, |end| end.1);

    let (mut steps, mut cell) = (Vec::new(), end);
    rest.set(cell, ALPHABET.floor);
    while let Some(before) = field.downhill(cell).next() {
        steps.extend(Direction::ALL.into_iter().find(|&step| size.step(before, step) == cell));
        cell = before;
        rest.set(cell, ALPHABET.floor);
    }
    steps.reverse();

    let at = |cell| row_and_column(size, cell);
    let broken = || exit.is_none().then(|| (end, format!("the marked way breaks at {}", at(end))));
    let extra = || {
        rest.find(WAY)
            .map(|cell| (cell, format!("{} is marked, but is not needed on the way", at(cell))))
    };
    let flaw = first_change(&prison.grid, map).or_else(broken).or_else(extra);
    Trail { steps, rest, flaw }
}

fn first_change(original: &Grid, map: &Grid) -> Option<(Cell, String)> {
    let kept =
        |cell| map[cell] == original[cell] || (map[cell], original[cell]) == (WAY, ALPHABET.floor);
    let cell = original.size().cells().find(|&cell| !kept(cell))?;
    let at = row_and_column(original.size(), cell);
    let obstacle = ALPHABET.obstacles.iter().find(|obstacle| obstacle.byte == original[cell]);
    Some(match obstacle {
        Some(obstacle) if map[cell] == WAY => {
            (cell, format!("the marked way goes through a {} at {at}", obstacle.name))
        }
        _ => (
            cell,
            format!(
                "the map is changed at {at}: {} became {}",
                quoted(&[original[cell]]),
                quoted(&[map[cell]])
            ),
        ),
    })
}
