//! What every experiment needs: the program, its failure, and ways to run it again.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use gridsearch::{Grid, Size};
use kit_problem::Problem;
use kit_runner::{Ending, Language, NoRun, Run};

use super::Diagnosis;
use super::battery::Battery;
use crate::submission::{Execute, Variant};
use crate::{Conditions, Failure, Test, Verdict, Warning};

/// The result of an experiment: a proved mistake, or nothing.
pub(super) type Tried = Result<Option<Diagnosis>, NoRun>;

/// Enough for a few small maps in a compiled language, and with an interpreter or a JVM to start.
const QUICK: Duration = Duration::from_millis(200);
const QUICK_WITH_RUNTIME: Duration = Duration::from_millis(1000);
/// What a run costs us, however little time the program itself takes.
const LEAST_COST: Duration = Duration::from_millis(1);

/// The source of the program.
#[derive(Clone, Copy)]
pub(super) struct Code<'a> {
    pub(super) name: &'a str,
    pub(super) text: &'a str,
    pub(super) language: Language,
}

pub(super) struct Lab<'a> {
    pub(super) problem: &'static Problem,
    pub(super) conditions: Conditions,
    pub(super) code: Option<Code<'a>>,
    pub(super) warnings: &'a [Warning],
    pub(super) failure: Box<Failure>,
    /// Small maps that have failed alone. They make a rare mistake show in the battery.
    pub(super) failed_maps: Vec<Grid>,
    /// The CPU time of all runs so far. Budgets count this, so a busy machine changes no result.
    pub(super) spent: Duration,
    executor: &'a mut dyn Execute,
    battery: Option<Rc<Battery>>,
    checked: Option<Option<Rc<Run>>>,
}

impl<'a> Lab<'a> {
    pub(super) fn new(
        executor: &'a mut dyn Execute,
        conditions: Conditions,
        code: Option<Code<'a>>,
        warnings: &'a [Warning],
        failure: Box<Failure>,
    ) -> Self {
        let (failed_maps, spent, battery, checked) = Default::default();
        let problem = failure.test.problem;
        Self {
            problem,
            conditions,
            code,
            warnings,
            failure,
            failed_maps,
            spent,
            executor,
            battery,
            checked,
        }
    }

    pub(super) fn is_in(&self, language: Language) -> bool {
        self.code.is_some_and(|code| code.language == language)
    }

    pub(super) fn text(&self) -> &'a str {
        self.code.map_or("", |code| code.text)
    }

    pub(super) fn file(&self) -> &'a str {
        self.code.map_or("", |code| code.name)
    }

    /// Whether a start of the program takes a long time, as far as we know.
    pub(super) fn starts_slowly(&self) -> bool {
        self.code.is_none() || self.is_in(Language::Java) || self.is_in(Language::Python)
    }

    /// Limits for small maps, under which a program that hangs does not hold us up.
    pub(super) fn quick(&self) -> Conditions {
        let time = if self.starts_slowly() { QUICK_WITH_RUNTIME } else { QUICK };
        Conditions { time: time.min(self.conditions.time), ..self.conditions }
    }

    pub(super) fn test(&self, maps: &[Grid]) -> Arc<Test> {
        Arc::new(Test::new(self.problem, maps))
    }

    pub(super) fn run(
        &mut self,
        variant: &Variant,
        test: &Test,
        conditions: Conditions,
    ) -> Result<Option<Run>, NoRun> {
        let run = self.executor.execute(variant, test, conditions)?;
        self.spent += match &run {
            Some(run) if run.ending == Ending::Idle => Duration::from_secs(1),
            Some(run) => run.usage.time + LEAST_COST,
            None => Duration::ZERO,
        };
        Ok(run)
    }

    pub(super) fn run_plain(&mut self, test: &Test, conditions: Conditions) -> Result<Run, NoRun> {
        Ok(self.run(&Variant::Plain, test, conditions)?.expect("every program has this variant"))
    }

    /// Whether this variant exists and passes.
    pub(super) fn passes(
        &mut self,
        variant: &Variant,
        test: &Arc<Test>,
        conditions: Conditions,
    ) -> Result<bool, NoRun> {
        Ok(self
            .run(variant, test, conditions)?
            .is_some_and(|run| Failure::of(test, run, conditions).is_ok()))
    }

    /// Whether this variant passes the input that failed, and many other maps too.
    pub(super) fn is_cured_by(&mut self, variant: &Variant) -> Result<bool, NoRun> {
        let failing = Arc::clone(&self.failure.test);
        Ok(self.passes(variant, &failing, self.conditions)?
            && self.passes(variant, &self.probe(), self.conditions)?)
    }

    /// Whether the program passes these maps, each with walls added. `frame` gives the new size,
    /// and how far the map moves down and to the right.
    pub(super) fn passes_in_walls(
        &mut self,
        maps: &[Grid],
        frame: impl Fn(Size) -> (Size, usize),
    ) -> Result<bool, NoRun> {
        let (wall, make_valid) =
            (self.problem.format.alphabet.wall(), self.problem.generator.make_valid);
        let in_walls = |map: &Grid| {
            let (old, (size, shift)) = (map.size(), frame(map.size()));
            let mut framed = Grid::from_fn(size, |row, col| {
                let (row, col) = (row.wrapping_sub(shift), col.wrapping_sub(shift));
                if row < old.rows() && col < old.cols() { map[old.cell(row, col)] } else { wall }
            });
            make_valid(&mut framed);
            framed
        };
        let test = self.test(&maps.iter().map(in_walls).collect::<Vec<_>>());
        self.passes(&Variant::Plain, &test, self.conditions)
    }

    /// One input with maps of every kind.
    pub(super) fn probe(&self) -> Arc<Test> {
        let maps = super::battery_maps(self.problem);
        let count = self.problem.limits.cases.min(30);
        self.test(&maps.iter().step_by(maps.len() / count).take(count).cloned().collect::<Vec<_>>())
    }

    /// What the program does on the battery. It is run at the first call.
    pub(super) fn battery(&mut self) -> Result<Rc<Battery>, NoRun> {
        if let Some(battery) = &self.battery {
            return Ok(Rc::clone(battery));
        }
        let battery = Rc::new(Battery::observe(self)?);
        Ok(Rc::clone(self.battery.insert(battery)))
    }

    /// What the checked build does on the input that failed, if there is such a build.
    pub(super) fn checked(&mut self) -> Result<Option<Rc<Run>>, NoRun> {
        if self.checked.is_none() {
            let conditions = match self.failure.verdict {
                // Waiting ten times as long would only show the same.
                Verdict::Timeout => {
                    Conditions { time: self.quick().time, ..self.conditions.for_checks() }
                }
                Verdict::MemoryLimit => {
                    Conditions { megabytes: 4 * self.conditions.megabytes, ..self.conditions }
                }
                _ => self.conditions.for_checks(),
            };
            let test = Arc::clone(&self.failure.test);
            self.checked = Some(self.run(&Variant::Checked, &test, conditions)?.map(Rc::new));
        }
        Ok(self.checked.clone().flatten())
    }
}

pub(super) fn stderr_of(run: &Run) -> String {
    String::from_utf8_lossy(&run.stderr).into_owned()
}

/// Whether two runs look the same to a judge.
pub(super) fn behave_alike(first: &Run, second: &Run) -> bool {
    first.ending == second.ending
        && (first.output == second.output || first.ending != Ending::Exited(0))
}
