//! Shrinks the example of a finding, without changing what the finding says.

use std::time::Duration;

use gridsearch::Grid;
use kit_problem::shrink::shrink;

use super::deadline::CutShort;
use super::finding::Finding;
use super::lab::{Lab, total_cells};

/// The CPU time that may be spent on shrinking an example of up to [`MAX_SMALL_EXAMPLE_CELLS`].
const TIME_FOR_SMALL_EXAMPLE: Duration = Duration::from_millis(600);
/// The CPU time that may be spent on shrinking any larger example.
const TIME_FOR_LARGE_EXAMPLE: Duration = Duration::from_millis(2000);
const MAX_SMALL_EXAMPLE_CELLS: usize = 1000;
/// An estimate of what it costs us, for each cell, to make a smaller input, solve it and check the
/// output. A measured time would make the example depend on how busy the machine is.
const TIME_PER_CELL: Duration = Duration::from_nanos(100);

/// Runs the program on the maps of an input, and gives the finding that they show, if any.
type Examine<'a> = Box<dyn Fn(&[Grid]) -> Result<Option<Finding>, CutShort> + 'a>;

/// A finding whose example has not been shrunk yet, with the means to try a smaller one.
pub(super) struct Draft<'a> {
    pub(super) finding: Finding,
    examine: Examine<'a>,
    /// Smaller inputs that are likely to show the same, the best first.
    likely_examples: Vec<Vec<Grid>>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(
        finding: Finding,
        examine: impl Fn(&[Grid]) -> Result<Option<Finding>, CutShort> + 'a,
    ) -> Self {
        Self { finding, examine: Box::new(examine), likely_examples: Vec::new() }
    }

    /// A draft whose example stays as it is.
    pub(super) fn unshrinkable(finding: Finding) -> Self {
        Self::new(finding, |_| Ok(None))
    }

    /// The draft for the first of these `inputs` in which `examine` finds something.
    pub(super) fn find(
        inputs: &[Vec<Grid>],
        examine: impl Fn(&[Grid]) -> Result<Option<Finding>, CutShort> + 'a,
    ) -> Result<Option<Self>, CutShort> {
        for maps in inputs {
            if let Some(finding) = examine(maps)? {
                return Ok(Some(Self::new(finding, examine)));
            }
        }
        Ok(None)
    }

    pub(super) fn with_likely_examples(self, likely_examples: Vec<Vec<Grid>>) -> Self {
        Self { likely_examples, ..self }
    }

    /// Makes the example smaller. What the finding says stays the same, even if this fails.
    pub(super) fn shrink(&mut self, lab: &Lab) -> Result<(), CutShort> {
        for maps in std::mem::take(&mut self.likely_examples) {
            if self.try_example(&maps)? {
                break;
            }
        }
        // Each smaller input that still shows this symptom would cost the whole time limit, so the
        // shrinker is not run.
        if self.finding.example.trial.timed_out() && !self.finding.is_proved() {
            return Ok(());
        }
        self.run_shrinker(lab)
    }

    /// Tries the smaller inputs that the shrinker offers, until the time for this example is used.
    fn run_shrinker(&mut self, lab: &Lab) -> Result<(), CutShort> {
        let test = &self.finding.example.trial.test;
        let is_small = test.cells() <= MAX_SMALL_EXAMPLE_CELLS;
        let allowed_time = if is_small { TIME_FOR_SMALL_EXAMPLE } else { TIME_FOR_LARGE_EXAMPLE };
        let end = lab.time_spent() + allowed_time;

        let mut our_own_time = Duration::ZERO;
        let mut result = Ok(());
        // The closure tells the shrinker whether `maps` show the same finding, or stops it with
        // `None`.
        shrink(lab.problem(), test.maps(), |maps| {
            our_own_time += TIME_PER_CELL * total_cells(maps) as u32;
            if lab.time_spent() + our_own_time >= end {
                return None;
            }
            match self.try_example(maps) {
                Ok(shows_the_same) => Some(shows_the_same),
                Err(cut_short) => {
                    result = Err(cut_short);
                    None
                }
            }
        });
        result
    }

    /// Makes `maps` the example if they show the same finding, and returns whether they do.
    fn try_example(&mut self, maps: &[Grid]) -> Result<bool, CutShort> {
        match (self.examine)(maps)? {
            Some(finding) if finding.says_the_same(&self.finding) => {
                self.finding = finding;
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
