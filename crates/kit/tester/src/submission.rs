//! The program under test, in each of the forms in which it is run.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use kit_problem::{Problem, Test};
use kit_runner::{
    Build, BuildOptions, Code, Ending, Folder, NoBuild, NoRun, Program, Rules, Run, RunLimits,
    Runner, Source, Streams,
};
use kit_words::say;

use crate::compiler::{self, Warning};
use crate::runtime::BadAccess;
use crate::{Conditions, Failure, Trial, cores, rules};

/// An output may be this much longer than twice ours.
const EXTRA_OUTPUT_BYTES: u64 = 8 << 20;
/// What a program may write to files, in addition to its output.
const FILE_BYTES: u64 = 32 << 20;
/// NOIP's limit on the size of a source.
const NOIP_KILOBYTES: usize = 100;
const MAX_CORES: usize = 8;
/// The most names of input files that are taken from a source.
const MAX_INPUT_NAMES: usize = 10;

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

/// A form of the program. The default is the one that a judge runs.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    /// A repaired text of its source.
    pub(crate) text: Option<Arc<str>>,
    /// With sanitizers, or whatever else its language has.
    pub(crate) is_checked: bool,
    /// With the input in every file that the source names, and the output from wherever it goes.
    pub(crate) any_files: bool,
}

impl Variant {
    pub(crate) fn checked() -> Self {
        Self { is_checked: true, ..Self::default() }
    }
}

/// When a source in C or C++ gets its checked build, which takes as long as the plain one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Checks {
    /// At the same time as the plain one, because it will be needed.
    AtOnce,
    IfNeeded,
}

/// Tells a run that it is no longer needed.
pub type Cancel<'a> = &'a dyn Fn() -> bool;

/// Runs the program. Tests of the diagnosis put a function in its place.
pub trait Execute: Sync {
    /// Returns `None` if the program has no such variant.
    fn execute(
        &self,
        variant: &Variant,
        test: Arc<Test>,
        conditions: Conditions,
        cancel: Cancel,
    ) -> Result<Option<Trial>, NoRun>;
}

/// A build that is made when it is first needed.
type LazyBuild = Arc<OnceLock<Option<Arc<Build>>>>;

/// A command, or a compiled source.
pub(crate) struct Submission<'a> {
    pub(crate) source: Option<&'a Source>,
    /// The source as its compiler sees it. Only NOIP's rules need that.
    pub(crate) preprocessed: Option<Code>,
    pub(crate) conditions: Conditions,
    pub(crate) warnings: Vec<Warning>,
    /// Whether its copies must not run at once.
    pub(crate) runs_alone: AtomicBool,
    /// Whether its last run spent most of its time waiting, as under a virus scanner.
    waits: AtomicBool,
    program: Program,
    plain: Option<Arc<Build>>,
    builds: Mutex<HashMap<Variant, LazyBuild>>,
    idle_runners: Mutex<Vec<Runner>>,
}

impl<'a> Submission<'a> {
    /// Compiles a source.
    pub(crate) fn new(
        entrant: &'a Entrant,
        problem: &Problem,
        conditions: Conditions,
        checks: Checks,
    ) -> Result<Self, NoBuild> {
        let mut builds = HashMap::new();
        let mut warnings = Vec::new();
        let mut plain = None;
        let mut program = match entrant {
            Entrant::Command(words) => Program { words: words.clone(), ..Program::default() },
            Entrant::Source(Err(error)) => return Err(error.clone()),
            Entrant::Source(Ok(source)) => {
                if conditions.rules == Rules::Noip && source.bytes().len() > NOIP_KILOBYTES << 10 {
                    return Err(NoBuild::Refused(say!(source_too_large(NOIP_KILOBYTES))));
                }
                let build = build_first(source, conditions.build_options(), checks, &mut builds)?;
                warnings = compiler::warnings(source, &build);
                plain.insert(Arc::new(build)).program.clone()
            }
        };
        let source = entrant.source();
        let mut preprocessed = None;
        if conditions.rules == Rules::Noip {
            let tool = problem.name;
            program.folder = Folder::Empty;
            program.streams =
                Streams::Files { input: format!("{tool}.in"), output: format!("{tool}.out") };
            if let Some(source) = source {
                preprocessed = Some(source.preprocessed(conditions.build_options())?);
            }
        }
        Ok(Self {
            source,
            preprocessed,
            conditions,
            warnings,
            runs_alone: AtomicBool::new(false),
            waits: AtomicBool::new(false),
            program,
            plain,
            builds: Mutex::new(builds),
            idle_runners: Mutex::default(),
        })
    }

    /// Fails if no program in its language could have passed on this machine.
    pub(crate) fn ensure_failure_is_its_own(&self, failure: &Failure) -> Result<(), NoBuild> {
        let Some(source) = self.source else { return Ok(()) };
        if failure.trial.ends_well() {
            return Ok(());
        }
        match source.ensure_toolchain_works(self.conditions.build_options()) {
            // Ctrl-C must not lose a failure that has been found.
            Err(NoBuild::NoRun(NoRun::Interrupted)) => Ok(()),
            result => result,
        }
    }

    /// How many copies to run at once. One more than the cores fills the gaps between short runs.
    pub(crate) fn threads(&self) -> usize {
        let cores = cores().min(MAX_CORES);
        if self.runs_alone.load(Ordering::Relaxed) {
            1
        } else if self.waits.load(Ordering::Relaxed) {
            6 * cores
        } else {
            1 + cores
        }
    }

    fn static_bytes(&self) -> u64 {
        self.plain.as_ref().map_or(0, |build| build.static_bytes)
    }

    /// The size of its global variables, if they alone are over the limit.
    pub(crate) fn excess_static_megabytes(&self) -> Option<u64> {
        let megabytes = self.static_bytes().div_ceil(1 << 20);
        (megabytes > self.conditions.megabytes).then_some(megabytes)
    }

    /// The build of a variant, if it compiles.
    pub(crate) fn build(&self, variant: &Variant) -> Option<Arc<Build>> {
        let key = Variant { any_files: false, ..variant.clone() };
        if key == Variant::default() {
            return self.plain.clone();
        }
        let lazy =
            Arc::clone(self.builds.lock().expect("no worker panicked").entry(key).or_default());
        lazy.get_or_init(|| self.compile(variant).map(Arc::new)).clone()
    }

    fn compile(&self, variant: &Variant) -> Option<Build> {
        let mut source = self.source?.clone();
        if let Some(text) = &variant.text {
            source = source.with_text(text.to_string());
        }
        let options = self.conditions.build_options();
        if variant.is_checked {
            source.build_checked(options, self.plain.as_ref()?.needed_flags)
        } else {
            source.build(options).ok()
        }
    }

    /// What starts a variant, if it compiles.
    fn program_of(&self, variant: &Variant) -> Option<Program> {
        let mut program = self.program.clone();
        if variant.is_checked || variant.text.is_some() {
            program = Program { streams: program.streams, ..self.build(variant)?.program.clone() };
        }
        if variant.any_files {
            program.streams = self.any_files();
        }
        if !cfg!(target_os = "linux")
            && variant.text.is_none()
            && let Streams::Files { input, .. } = &mut program.streams
            && self.preprocessed.as_ref().is_some_and(|code| rules::misspells(code, input))
        {
            // The program then finds no input, as on Linux.
            input.insert(0, '_');
        }
        Some(program)
    }

    fn limits_for(&self, test: &Test, conditions: Conditions) -> RunLimits {
        let output = 2 * test.expected.len() as u64 + EXTRA_OUTPUT_BYTES;
        RunLimits {
            time: conditions.time,
            memory: conditions.megabytes << 20,
            stack: self.conditions.rules.stack_bytes(self.conditions.megabytes),
            output,
            files: FILE_BYTES + output + 10 * test.input.len() as u64,
        }
    }

    fn judge(&self, test: Arc<Test>, mut run: Run, conditions: Conditions) -> Trial {
        // NOIP counts the whole of an array, and not only the pages that are touched.
        if conditions.rules == Rules::Noip {
            run.usage.memory = run.usage.memory.max(self.static_bytes());
            if run.usage.memory > conditions.megabytes << 20 {
                run.ending = Ending::OverMemory;
            }
        }
        let Some(source) = self.source else { return Trial::new(test, run, conditions) };
        let stderr = source.restore_name(&String::from_utf8_lossy(&run.stderr));
        let access = BadAccess::parse(&stderr, &source.name);
        run.stderr = stderr.into_bytes();
        let mut trial = Trial::new(test, run, conditions);
        if let Some(access) = access {
            trial.reason = access.description.clone();
            trial.access = Some(access);
        }
        trial
    }

    /// Every string in the source that could be the name of an input file in its folder.
    fn any_files(&self) -> Streams {
        let code = self.preprocessed.as_ref().or(self.source.map(|source| &source.code));
        let words = code.into_iter().flat_map(Code::words);
        let names =
            words.map(|word| word.trim_matches(['"', '\''])).filter(|word| may_name_input(word));
        let mut inputs: Vec<_> = names.take(MAX_INPUT_NAMES).map(str::to_owned).collect();
        if let Streams::Files { input, .. } = &self.program.streams {
            inputs.push(input.clone());
        }
        Streams::Any { inputs }
    }
}

fn may_name_input(word: &str) -> bool {
    let is_name =
        word.len() < 100 && word.chars().all(|next| next.is_alphanumeric() || "._-".contains(next));
    let word = word.to_lowercase();
    let is_output = word.contains("out") || word.contains("ans");
    is_name && (word.ends_with(".in") || (word.ends_with(".txt") && !is_output))
}

/// Makes the plain build. If it makes the checked one too, it adds that to `builds`.
fn build_first(
    source: &Source,
    options: BuildOptions,
    checks: Checks,
    builds: &mut HashMap<Variant, LazyBuild>,
) -> Result<Build, NoBuild> {
    if checks == Checks::IfNeeded || !source.language().is_c() || cores() == 1 {
        return source.build(options);
    }
    thread::scope(|scope| {
        let checked = scope.spawn(|| source.build_checked(options, None));
        let plain = source.build(options)?;
        // If it needs other flags, so does the checked build.
        if plain.needed_flags.is_none() {
            let checked = checked.join().expect("no worker panicked");
            builds.insert(Variant::checked(), Arc::new(OnceLock::from(checked.map(Arc::new))));
        }
        Ok(plain)
    })
}

impl Execute for Submission<'_> {
    fn execute(
        &self,
        variant: &Variant,
        test: Arc<Test>,
        conditions: Conditions,
        cancel: Cancel,
    ) -> Result<Option<Trial>, NoRun> {
        let Some(program) = self.program_of(variant) else { return Ok(None) };
        let idle = self.idle_runners.lock().expect("no worker panicked").pop();
        let mut runner = idle.map_or_else(Runner::new, Ok)?;

        let start = Instant::now();
        let run = runner.run(&program, &test.input, self.limits_for(&test, conditions), cancel)?;
        let waits = start.elapsed() > 10 * run.usage.time + Duration::from_millis(200);
        self.waits.store(waits, Ordering::Relaxed);

        let trial = self.judge(test, run, conditions);
        if !trial.passes() {
            runner.ensure_room()?;
        }
        self.idle_runners.lock().expect("no worker panicked").push(runner);
        Ok(Some(trial))
    }
}
