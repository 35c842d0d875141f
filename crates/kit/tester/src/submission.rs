//! The program under test, in each of the forms in which it is run.

use std::ffi::OsString;
use std::sync::{Arc, OnceLock};
use std::thread;

use kit_problem::Problem;
use kit_runner::{
    Build, Folder, Language, NoBuild, NoRun, Program, Run, RunLimits, Runner, Source, Streams,
    stack_bytes,
};

use crate::{Conditions, Failure, Test, Warning, compiler};

/// An output may be this much longer than twice ours.
const EXTRA_OUTPUT_BYTES: u64 = 8 << 20;
/// What a program may write to files, in addition to its output.
const FILE_BYTES: u64 = 32 << 20;
/// NOIP's limit on the size of a source.
const NOIP_KILOBYTES: u64 = 100;

/// What the user gives us to test.
#[derive(Clone)]
pub enum Entrant {
    /// A source, or the reason why it cannot be read.
    Source(Result<Source, NoBuild>),
    /// A command, which runs in the current folder.
    Command(Vec<OsString>),
}

impl Entrant {
    /// The source, if there is one.
    pub fn source(&self) -> Option<&Source> {
        if let Self::Source(Ok(source)) = self { Some(source) } else { None }
    }
    /// The same, to be changed.
    pub fn source_mut(&mut self) -> Option<&mut Source> {
        if let Self::Source(Ok(source)) = self { Some(source) } else { None }
    }
}

/// A form of the program. All but the first are for experiments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Plain,
    /// With the usual 8 MB of stack.
    SmallStack,
    /// With the input in every file that the source names, and the output from wherever it goes.
    AnyFiles,
    /// With sanitizers, or whatever else its language has.
    Checked,
    /// With memory that the program has not set filled with zeros, or else with a pattern.
    Filled {
        with_zeros: bool,
    },
    /// With this text as its source.
    Repaired(String),
}

/// Runs the program. Tests of the diagnosis put a function in its place.
pub(crate) trait Execute {
    /// Returns `None` if the program has no such variant.
    fn execute(
        &mut self,
        variant: &Variant,
        test: &Test,
        conditions: Conditions,
    ) -> Result<Option<Run>, NoRun>;
}

/// A command, or a compiled source.
pub(crate) struct Submission {
    pub(crate) source: Option<Source>,
    pub(crate) conditions: Conditions,
    pub(crate) warnings: Vec<Warning>,
    program: Program,
    checked: OnceLock<Option<Build>>,
    _build: Option<Build>,
}

impl Submission {
    /// Compiles a source. With `check_now`, the checked build is made at the same time.
    pub(crate) fn new(
        entrant: &Entrant,
        problem: &Problem,
        conditions: Conditions,
        check_now: bool,
    ) -> Result<Self, NoBuild> {
        let (checked, options) = (OnceLock::new(), conditions.build_options());
        let (mut program, mut warnings, build) = match entrant {
            Entrant::Command(words) => {
                (Program { words: words.clone(), ..Program::default() }, Vec::new(), None)
            }
            Entrant::Source(Err(error)) => return Err(error.clone()),
            Entrant::Source(Ok(source))
                if conditions.noip && source.size() as u64 > NOIP_KILOBYTES << 10 =>
            {
                return Err(NoBuild::SourceTooLarge { kilobytes: NOIP_KILOBYTES });
            }
            Entrant::Source(Ok(source)) => {
                let build = thread::scope(|scope| {
                    if check_now && is_c(source) {
                        scope.spawn(|| checked.get_or_init(|| source.build_checked(options)));
                    }
                    source.build(options)
                })?;
                (build.program.clone(), compiler::warnings(source, &build), Some(build))
            }
        };
        if checked
            .get()
            .is_some_and(|build| !build.as_ref().is_some_and(|build| build.is_sanitized))
        {
            warnings.push(Warning::NoSanitizer);
        }
        if conditions.noip {
            let [input, output] =
                ["in", "out"].map(|extension| format!("{}.{extension}", problem.name));
            (program.folder, program.streams) = (Folder::Empty, Streams::Files { input, output });
        }
        Ok(Self {
            source: entrant.source().cloned(),
            conditions,
            warnings,
            program,
            checked,
            _build: build,
        })
    }

    /// Whether it has a checked build that stops at an index out of bounds.
    pub(crate) fn checks_bounds(&self) -> bool {
        self.source.as_ref().is_some_and(is_c) && self.checked.get().is_some_and(Option::is_some)
    }

    /// Makes it find its input and leave its output wherever it likes.
    pub(crate) fn accept_any_files(&mut self) {
        self.program.streams = self.any_files();
    }

    /// Every string in the source that could be the name of a file in its folder.
    fn any_files(&self) -> Streams {
        let text = self.source.as_ref().map_or("", |source| &source.text);
        let is_input = |word: &&str| {
            let is_name = word.len() < 100
                && word.chars().all(|next| next.is_alphanumeric() || "._-".contains(next));
            let word = word.to_lowercase();
            is_name
                && (word.ends_with(".in")
                    || (word.ends_with(".txt") && !word.contains("out") && !word.contains("ans")))
        };
        Streams::Any {
            inputs: text.split(['"', '\'']).filter(is_input).take(10).map(str::to_owned).collect(),
        }
    }
}

fn is_c(source: &Source) -> bool {
    matches!(source.language(), Language::Cpp | Language::C)
}

/// Runs one submission, on one thread.
pub(crate) struct Executor<'a> {
    pub(crate) submission: &'a Submission,
    /// When this becomes true, the current run ends with [`NoRun::Cancelled`].
    pub(crate) cancel: Box<dyn Fn() -> bool + 'a>,
    runner: Option<Runner>,
    /// The last variant that had to be compiled.
    experiment: Option<(Variant, Option<Build>)>,
}

impl<'a> Executor<'a> {
    pub(crate) fn new(submission: &'a Submission) -> Self {
        Self { submission, cancel: Box::new(|| false), runner: None, experiment: None }
    }

    /// Runs the program as a judge would, and judges the run.
    pub(crate) fn judge(&mut self, test: &Arc<Test>) -> Result<Result<Run, Box<Failure>>, NoRun> {
        let conditions = self.submission.conditions;
        let run = self
            .execute(&Variant::Plain, test, conditions)?
            .expect("every program has this variant");
        let judged = Failure::of(test, run, conditions);
        if let (Err(_), Some(runner)) = (&judged, &self.runner) {
            runner.ensure_room()?;
        }
        Ok(judged)
    }

    fn program(&mut self, variant: &Variant) -> Option<Program> {
        let Submission { source, conditions, program, checked, .. } = self.submission;
        let options = conditions.build_options();
        let build = match variant {
            Variant::Plain | Variant::SmallStack => return Some(program.clone()),
            Variant::AnyFiles => {
                return source
                    .as_ref()
                    .map(|_| Program { streams: self.submission.any_files(), ..program.clone() });
            }
            Variant::Checked => checked.get_or_init(|| source.as_ref()?.build_checked(options)),
            Variant::Filled { .. } | Variant::Repaired(_) => {
                self.experiment.take_if(|(old, _)| old != variant);
                let build = || match (variant, source.as_ref()?) {
                    (Variant::Repaired(text), source) => {
                        source.with_text(text.clone()).build(options).ok()
                    }
                    (&Variant::Filled { with_zeros }, source) if is_c(source) => {
                        build_filled(source, *conditions, with_zeros)
                    }
                    _ => None,
                };
                &self.experiment.get_or_insert_with(|| (variant.clone(), build())).1
            }
        };
        Some(Program { streams: program.streams.clone(), ..build.as_ref()?.program.clone() })
    }
}

fn build_filled(source: &Source, conditions: Conditions, with_zeros: bool) -> Option<Build> {
    // glibc fills new memory with the complement of this byte, unless it comes from its cache.
    let (start, byte) = if with_zeros { ("zero", 255) } else { ("pattern", 1) };
    let mut build = source
        .build_with(conditions.build_options(), &format!("-O0 -ftrivial-auto-var-init={start}"))?;
    let tunables = format!("glibc.malloc.perturb={byte}:glibc.malloc.tcache_count=0");
    build.program.environment.push(("GLIBC_TUNABLES".into(), tunables.into()));
    Some(build)
}

impl Execute for Executor<'_> {
    fn execute(
        &mut self,
        variant: &Variant,
        test: &Test,
        conditions: Conditions,
    ) -> Result<Option<Run>, NoRun> {
        let Some(program) = self.program(variant) else { return Ok(None) };
        let Submission { source, conditions: usual, .. } = self.submission;
        let output = 2 * test.expected.len() as u64 + EXTRA_OUTPUT_BYTES;
        let limits = RunLimits {
            time: conditions.time,
            memory: conditions.megabytes << 20,
            stack: if *variant == Variant::SmallStack {
                8 << 20
            } else {
                stack_bytes(usual.megabytes, usual.noip)
            },
            output,
            files: match program.folder {
                Folder::Current => u64::MAX,
                _ => FILE_BYTES + output + 10 * test.input.len() as u64,
            },
        };
        let mut runner = self.runner.take().map_or_else(Runner::new, Ok)?;
        let mut run = runner.run(&program, &test.input, limits, &self.cancel)?;
        self.runner = Some(runner);
        if let Some(source) = source {
            run.stderr = source.restore_name(&String::from_utf8_lossy(&run.stderr)).into_bytes();
        }
        Ok(Some(run))
    }
}

impl Conditions {
    /// The checked build is slower and larger, so its limits are too.
    pub(crate) fn for_checks(self) -> Self {
        Self { time: self.time.saturating_mul(10), megabytes: self.megabytes * 16, ..self }
    }
}
