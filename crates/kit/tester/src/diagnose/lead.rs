//! A finding whose example may still become smaller.

use std::time::Duration;

use gridsearch::Grid;
use kit_problem::shrink::shrink;

use super::deadline::Step;
use super::finding::Finding;
use super::lab::Lab;

/// The CPU time that the runs for one example may take, if it is small from the start, and if not.
const BUDGET: Duration = Duration::from_millis(600);
const BUDGET_IF_LARGE: Duration = Duration::from_millis(2000);
const LARGE_CELLS: usize = 1000;
/// What it costs us to make a smaller input, solve it and check its output.
const TIME_PER_CELL: Duration = Duration::from_nanos(100);

/// Gives the finding that an input shows, if it shows one.
type Examine<'a> = Box<dyn Fn(&[Grid]) -> Step<Option<Finding>> + 'a>;

pub(super) struct Lead<'a> {
    pub(super) finding: Finding,
    examine: Examine<'a>,
    /// Smaller inputs that are likely to show the same, the best first.
    shortcuts: Vec<Vec<Grid>>,
}

impl<'a> Lead<'a> {
    /// A lead whose example stays as it is.
    pub(super) fn fixed(finding: Finding) -> Self {
        Self::new(finding, |_| Ok(None))
    }

    pub(super) fn new(
        finding: Finding,
        examine: impl Fn(&[Grid]) -> Step<Option<Finding>> + 'a,
    ) -> Self {
        Self { finding, examine: Box::new(examine), shortcuts: Vec::new() }
    }

    /// The lead of the first of these `inputs` in which `examine` finds something.
    pub(super) fn first_of(
        inputs: impl IntoIterator<Item = Vec<Grid>>,
        examine: impl Fn(&[Grid]) -> Step<Option<Finding>> + 'a,
    ) -> Step<Option<Self>> {
        for maps in inputs {
            if let Some(finding) = examine(&maps)? {
                return Ok(Some(Self::new(finding, examine)));
            }
        }
        Ok(None)
    }

    pub(super) fn with_shortcuts(self, shortcuts: Vec<Vec<Grid>>) -> Self {
        Self { shortcuts, ..self }
    }

    /// Makes the example smaller. What the finding says stays the same, even if this fails.
    pub(super) fn shrink(&mut self, lab: &Lab) -> Step<()> {
        for maps in std::mem::take(&mut self.shortcuts) {
            if self.try_example(&maps)? {
                break;
            }
        }
        let trial = &self.finding.example.trial;
        // Each success would take the whole time limit.
        if trial.is_stopped() && self.finding.mistake().is_none() {
            return Ok(());
        }
        let budget = if trial.test.cells() > LARGE_CELLS { BUDGET_IF_LARGE } else { BUDGET };
        let end = lab.spent() + budget;
        let mut own_time = Duration::ZERO;
        let mut result = Ok(());
        shrink(lab.problem(), trial.test.maps(), |maps| {
            own_time +=
                TIME_PER_CELL * maps.iter().map(|map| map.size().area() as u32).sum::<u32>();
            if lab.spent() + own_time >= end {
                return None;
            }
            self.try_example(maps).map_err(|error| result = Err(error)).ok()
        });
        result
    }

    /// Makes `maps` the example, if they show the same.
    fn try_example(&mut self, maps: &[Grid]) -> Step<bool> {
        match (self.examine)(maps)? {
            Some(finding) if finding.says_the_same(&self.finding) => {
                self.finding = finding;
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
