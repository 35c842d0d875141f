//! Builds the program under test in each of its variants, and runs them.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use kit_problem::{Problem, Test};
use kit_runner::{
    Build, BuildError, BuildOptions, Code, Ending, Folder, Program, Rules, Run, RunError,
    RunLimits, Runner, Source, Streams,
};
use kit_words::say;

use crate::compiler::{self, Warning};
use crate::runtime::BadAccess;
use crate::{Cancel, Conditions, Execute, Failure, Trial, Variant, cores, rules};

/// The limit on an output is twice the length of our own, plus this much.
const EXTRA_OUTPUT_BYTES: u64 = 8 << 20;
/// What a program may write to files, in addition to its output and to copies of its input.
const EXTRA_FILE_BYTES: u64 = 32 << 20;
/// How many copies of the input the limit on files leaves room for. The program's folder holds one
/// for each name in [`Streams::Any`].
const MAX_INPUT_COPIES: u64 = 10;
/// NOIP's limit on the size of a source.
const MAX_NOIP_KILOBYTES: usize = 100;
/// The most names of input files that are taken from a source.
const MAX_INPUT_NAMES: usize = 10;
/// A longer string in a source is not taken for the name of a file.
const MAX_INPUT_NAME_BYTES: usize = 99;

/// The most cores that the runs of one program use.
const MAX_CORES: usize = 8;
/// How many copies of a program share a core, if it spends most of its time waiting.
const WAITING_COPIES_PER_CORE: usize = 6;

/// The program that the user gives us to test, before it is compiled.
#[derive(Clone)]
pub enum Entrant {
    /// A source, or the reason why it cannot be read.
    Source(Result<Source, BuildError>),
    /// A command and its arguments. It runs in the current folder.
    Command(Vec<OsString>),
}

impl Entrant {
    /// The source, if there is one.
    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Source(Ok(source)) => Some(source),
            _ => None,
        }
    }

    /// The source, if there is one, so that it can be changed.
    pub fn source_mut(&mut self) -> Option<&mut Source> {
        match self {
            Self::Source(Ok(source)) => Some(source),
            _ => None,
        }
    }
}

/// When a source in C or C++ gets its checked build, the one with the sanitizers. That takes as
/// long to compile as the plain build, which is the one that a judge makes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CheckedBuild {
    /// At the same time as the plain one, because it will be needed.
    Eager,
    /// When it is first needed.
    Lazy,
}

/// A build that is made when it is first needed. It is `None` if the variant does not compile.
type LazyBuild = Arc<OnceLock<Option<Arc<Build>>>>;

/// An [`Entrant`] that is ready to run: a command, or a compiled source.
pub(crate) struct Submission<'a> {
    pub(crate) source: Option<&'a Source>,
    /// The source as its compiler sees it. Only NOIP's rules need that.
    pub(crate) preprocessed: Option<Code>,
    pub(crate) conditions: Conditions,
    pub(crate) warnings: Vec<Warning>,
    /// What starts the unchanged program.
    program: Program,
    /// The build of the unchanged program. A command has none.
    plain_build: Option<Arc<Build>>,
    other_builds: Mutex<HashMap<Variant, LazyBuild>>,
    idle_runners: Mutex<Vec<Runner>>,
    /// Whether its copies must not run at once.
    runs_alone: AtomicBool,
    /// Whether its last run spent most of its time waiting, as under a virus scanner.
    mostly_waits: AtomicBool,
}

impl<'a> Submission<'a> {
    /// Compiles the `entrant`, if it is a source.
    pub(crate) fn new(
        entrant: &'a Entrant,
        problem: &Problem,
        conditions: Conditions,
        checked_build: CheckedBuild,
    ) -> Result<Self, BuildError> {
        let mut submission = match entrant {
            Entrant::Command(args) => {
                Self::of_program(Program { args: args.clone(), ..Program::default() }, conditions)
            }
            Entrant::Source(Ok(source)) => Self::of_source(source, conditions, checked_build)?,
            Entrant::Source(Err(error)) => return Err(error.clone()),
        };
        if conditions.rules == Rules::Noip {
            let tool = problem.name;
            submission.program.folder = Folder::Empty;
            submission.program.streams =
                Streams::Files { input: format!("{tool}.in"), output: format!("{tool}.out") };
            if let Some(source) = submission.source {
                submission.preprocessed = Some(source.preprocessed(conditions.build_options())?);
            }
        }
        Ok(submission)
    }

    fn of_program(program: Program, conditions: Conditions) -> Self {
        Self {
            source: None,
            preprocessed: None,
            conditions,
            warnings: Vec::new(),
            program,
            plain_build: None,
            other_builds: Mutex::default(),
            idle_runners: Mutex::default(),
            runs_alone: AtomicBool::new(false),
            mostly_waits: AtomicBool::new(false),
        }
    }

    fn of_source(
        source: &'a Source,
        conditions: Conditions,
        checked_build: CheckedBuild,
    ) -> Result<Self, BuildError> {
        if conditions.rules == Rules::Noip && source.bytes().len() > MAX_NOIP_KILOBYTES << 10 {
            return Err(BuildError::Refused(say!(source_too_large(MAX_NOIP_KILOBYTES))));
        }
        let options = conditions.build_options();
        let mut other_builds = HashMap::new();
        let builds_both =
            checked_build == CheckedBuild::Eager && source.language().is_c() && cores() > 1;
        let build = if builds_both {
            build_plain_and_checked(source, options, &mut other_builds)?
        } else {
            source.build(options)?
        };
        let program = build.program.clone();
        Ok(Self {
            source: Some(source),
            warnings: compiler::warnings(source, &build),
            plain_build: Some(Arc::new(build)),
            other_builds: Mutex::new(other_builds),
            ..Self::of_program(program, conditions)
        })
    }

    /// Fails if `failure` is a crash or is over a limit, and even a trivial program in the same
    /// language does not work here. The failure may then be the machine's fault.
    pub(crate) fn ensure_failure_is_its_own(&self, failure: &Failure) -> Result<(), BuildError> {
        let Some(source) = self.source else { return Ok(()) };
        if failure.trial.ends_well() {
            return Ok(());
        }
        match source.ensure_toolchain_works(self.conditions.build_options()) {
            // Ctrl-C must not lose a failure that has been found.
            Err(BuildError::RunError(RunError::Interrupted)) => Ok(()),
            result => result,
        }
    }

    /// How many copies to run at once.
    pub(crate) fn threads(&self) -> usize {
        let cores = cores().min(MAX_CORES);
        if self.runs_alone.load(Ordering::Relaxed) {
            1
        } else if self.mostly_waits.load(Ordering::Relaxed) {
            WAITING_COPIES_PER_CORE * cores
        } else {
            // One more than the cores fills the gaps between short runs.
            cores + 1
        }
    }

    /// Makes [`Self::threads`] 1, for a program whose copies disturb each other.
    pub(crate) fn forbid_parallel_runs(&self) {
        self.runs_alone.store(true, Ordering::Relaxed);
    }

    /// The size of its global variables in megabytes, if they alone are over the memory limit.
    pub(crate) fn excess_static_megabytes(&self) -> Option<u64> {
        let megabytes = self.static_bytes().div_ceil(1 << 20);
        if megabytes > self.conditions.megabytes { Some(megabytes) } else { None }
    }

    fn static_bytes(&self) -> u64 {
        self.plain_build.as_ref().map_or(0, |build| build.static_bytes)
    }

    /// The build of a variant, if it compiles.
    pub(crate) fn build(&self, variant: &Variant) -> Option<Arc<Build>> {
        // The files of a run make no difference to its build.
        let key = Variant { any_files: false, ..variant.clone() };
        if key == Variant::default() {
            return self.plain_build.clone();
        }
        let mut builds = self.other_builds.lock().expect("no worker panicked");
        let build = Arc::clone(builds.entry(key).or_default());
        // The lock is released first, so that other threads can get other variants while this one
        // compiles.
        drop(builds);
        build.get_or_init(|| self.compile(variant).map(Arc::new)).clone()
    }

    fn compile(&self, variant: &Variant) -> Option<Build> {
        let source = match &variant.text {
            Some(text) => self.source?.with_text(text.to_string()),
            None => self.source?.clone(),
        };
        let options = self.conditions.build_options();
        if variant.is_checked {
            source.build_checked(options, self.plain_build.as_ref()?.needed_flags)
        } else {
            source.build(options).ok()
        }
    }

    /// What starts a variant, if it compiles.
    fn program_of(&self, variant: &Variant) -> Option<Program> {
        let needs_own_build = variant.is_checked || variant.text.is_some();
        let mut program = if needs_own_build {
            self.build(variant)?.program.clone()
        } else {
            self.program.clone()
        };
        program.streams = self.streams_of(variant);
        Some(program)
    }

    fn streams_of(&self, variant: &Variant) -> Streams {
        if variant.any_files {
            return Streams::Any { inputs: self.possible_input_files() };
        }
        let mut streams = self.program.streams.clone();
        if !cfg!(target_os = "linux")
            && variant.text.is_none()
            && let Streams::Files { input, .. } = &mut streams
            && let Some(code) = &self.preprocessed
            && rules::has_wrong_capitals(code, input)
        {
            // The source opens, say, `Task.in` for `task.in`. That fails on the contest's Linux,
            // but would work on this system. So the input gets another name, and is not found here
            // either.
            input.insert(0, '_');
        }
        streams
    }

    /// The strings in the source that could name an input file. Under NOIP's rules, the right name
    /// is added.
    fn possible_input_files(&self) -> Vec<String> {
        let mut names = Vec::new();
        if let Some(source) = self.source {
            let code = self.preprocessed.as_ref().unwrap_or(&source.code);
            for token in code.tokens() {
                let text = token.trim_matches(['"', '\'']);
                if may_name_input(text) {
                    names.push(text.to_owned());
                }
            }
            names.truncate(MAX_INPUT_NAMES);
        }
        if let Streams::Files { input, .. } = &self.program.streams {
            names.push(input.clone());
        }
        names
    }

    fn take_runner(&self) -> Result<Runner, RunError> {
        let idle = self.idle_runners.lock().expect("no worker panicked").pop();
        match idle {
            Some(runner) => Ok(runner),
            None => Runner::new(),
        }
    }

    fn limits_for(&self, test: &Test, conditions: Conditions) -> RunLimits {
        let output = 2 * test.expected.len() as u64 + EXTRA_OUTPUT_BYTES;
        RunLimits {
            time: conditions.time,
            memory: conditions.megabytes << 20,
            // The checked build gets more memory, but the stack of the plain one.
            stack: self.conditions.rules.stack_bytes(self.conditions.megabytes),
            output,
            files: output + MAX_INPUT_COPIES * test.input.len() as u64 + EXTRA_FILE_BYTES,
        }
    }

    /// Makes a trial of `run`, with what only the source and its build can add: the size of its
    /// global variables, and the report of a sanitizer.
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
        let bad_access = BadAccess::parse(&stderr, &source.name);
        run.stderr = stderr.into_bytes();
        let mut trial = Trial::new(test, run, conditions);
        if let Some(access) = bad_access {
            trial.reason = access.description.clone();
            trial.bad_access = Some(access);
        }
        trial
    }
}

impl Execute for Submission<'_> {
    fn execute(
        &self,
        variant: &Variant,
        test: Arc<Test>,
        conditions: Conditions,
        cancel: Cancel,
    ) -> Result<Option<Trial>, RunError> {
        let Some(program) = self.program_of(variant) else { return Ok(None) };
        let mut runner = self.take_runner()?;

        let start = Instant::now();
        let run = runner.run(&program, &test.input, self.limits_for(&test, conditions), cancel)?;
        let mostly_waits = has_mostly_waited(start.elapsed(), run.usage.time);
        self.mostly_waits.store(mostly_waits, Ordering::Relaxed);

        let trial = self.judge(test, run, conditions);
        if !trial.passes() {
            // A full disk cuts the output short, which is not the program's fault.
            runner.ensure_room()?;
        }
        // After an error a runner cannot be used again, so only this path gives it back.
        self.idle_runners.lock().expect("no worker panicked").push(runner);
        Ok(Some(trial))
    }
}

/// Makes both builds at once. It returns the plain one, and adds the checked one to `other_builds`.
fn build_plain_and_checked(
    source: &Source,
    options: BuildOptions,
    other_builds: &mut HashMap<Variant, LazyBuild>,
) -> Result<Build, BuildError> {
    thread::scope(|scope| {
        let usual_flags = None;
        let checked = scope.spawn(move || source.build_checked(options, usual_flags));
        let plain = source.build(options)?;
        // The checked build has been made with the usual flags. If the source turns out to need
        // others, that build is dropped, and is made again when it is first needed.
        if plain.needed_flags.is_none() {
            let checked = checked.join().expect("no worker panicked").map(Arc::new);
            other_builds.insert(Variant::checked(), Arc::new(OnceLock::from(checked)));
        }
        Ok(plain)
    })
}

/// Whether `text` looks like the name of an input file in the program's own folder.
fn may_name_input(text: &str) -> bool {
    let is_file_name = text.len() <= MAX_INPUT_NAME_BYTES
        && text.chars().all(|character| character.is_alphanumeric() || "._-".contains(character));
    if !is_file_name {
        return false;
    }
    let name = text.to_lowercase();
    let suggests_output = name.contains("out") || name.contains("ans");
    name.ends_with(".in") || (name.ends_with(".txt") && !suggests_output)
}

/// Whether a run took far longer than its CPU time, and longer than a start alone explains.
fn has_mostly_waited(wall_time: Duration, cpu_time: Duration) -> bool {
    const MAX_SLOWDOWN: u32 = 10;
    const MAX_STARTUP_TIME: Duration = Duration::from_millis(200);
    wall_time > MAX_SLOWDOWN * cpu_time + MAX_STARTUP_TIME
}
