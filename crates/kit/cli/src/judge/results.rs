//! The stored results in the folder of `--report`. No run loses a grade that is stored there.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use kit_export::ProblemFiles;
use kit_problem::Problem;
use kit_render::class::{Group, Results, VERSION, fingerprint};
use kit_runner::{Code, Language, Rules};
use kit_tester::Request;
use kit_words::Words;
use kit_words::escape::path_name;

use super::entries::Entry;
use super::files::paths_below;
use super::suite::{Origin, Suite, checksum};
use super::views::{self, STORE};
use crate::language::{chosen, for_stderr, for_stdout};
use crate::limits::options;
use crate::messages::{complain, short_list, warn};
use crate::output::names_beside;

/// The folder, which no other process uses while this value lives.
pub(super) struct Store<'a> {
    folder: &'a Path,
    problem: &'a Problem,
    _lock: File,
}

impl<'a> Store<'a> {
    /// Waits until the other tools have finished with `folder`.
    pub(super) fn open(folder: &'a Path, problem: &'a Problem) -> Result<Self> {
        let lock = || {
            fs::create_dir_all(folder.join(STORE))?;
            let file = File::options()
                .create(true)
                .read(true)
                .append(true)
                .open(folder.join(STORE).join(".lock"))?;
            file.lock().map(|()| file)
        };
        let _lock = lock().with_context(|| for_stderr().cannot_write(path_name(folder)))?;
        Ok(Self { folder, problem, _lock })
    }

    fn path(&self, tool: &str) -> PathBuf {
        self.folder.join(STORE).join(format!("{tool}.json"))
    }

    /// The results of every problem, in the order of their names. A copy of a file does not count.
    pub(super) fn load(&self) -> Result<Vec<Results>> {
        let mut all = Vec::new();
        let store = self.folder.join(STORE);
        let files = paths_below(&store, 1);
        for path in files.filter(|path| path.extension().is_some_and(|end| end == "json")) {
            let damaged = || for_stderr().results_unreadable(path_name(&path));
            let json: serde_json::Value =
                serde_json::from_slice(&fs::read(&path).with_context(damaged)?)
                    .with_context(damaged)?;
            ensure!(
                json["version"].as_u64() <= Some(VERSION.into()),
                for_stderr().results_are_newer(path_name(&path))
            );
            let results: Results = serde_json::from_value(json).with_context(damaged)?;
            if path == self.path(&results.tool) {
                all.push(results);
            }
        }
        Ok(all)
    }

    /// Adds `new` to this problem's results, and writes every view again.
    pub(super) fn add(&self, mut new: Results) -> Result<()> {
        let (words, path) = (for_stderr(), self.path(self.problem.name));
        let (mut added, mut replaced, mut kept) = (new.students.len(), 0, 0);
        let all = self.load()?;
        let own_first = all.iter().filter(|it| it.tool == new.tool).chain(&all);
        let code = own_first.flat_map(|it| &it.language).next();
        let stored_language =
            Words::all().iter().find(|it| code.is_some_and(|code| code == it.code()));
        let language = chosen().or(stored_language).unwrap_or(for_stdout());
        new.language = Some(language.code().to_owned());
        if let Some(stored) = all.into_iter().find(|it| it.tool == new.tool) {
            let lacking =
                lacking(&stored, |student| new.students.get(student).map(|it| it.has_grade()));
            if is_same_grading(self.problem, &stored, &new) {
                let unjudged: Vec<_> =
                    lacking.iter().filter(|it| new.students.contains_key(**it)).copied().collect();
                if !unjudged.is_empty() {
                    warn(words.grades_are_kept(short_list(unjudged)));
                }
                (kept, replaced) = (lacking.len(), stored.students.len() - lacking.len());
                new.students
                    .extend(lacking.iter().map(|&it| (it.clone(), stored.students[it].clone())));
                added = new.students.len() - stored.students.len();
                let changes =
                    Vec::from_iter(stored.students.iter().filter_map(|(student, old)| {
                        let (old, new) = (old.score()?, new.students[student].score()?);
                        (old != new).then(|| words.score_change(student, old, new).to_string())
                    }));
                if !changes.is_empty() {
                    complain(words.scores_changed(
                        changes.join(&words.list_separator()),
                        self.set_aside(&path)?,
                    ));
                }
            } else {
                ensure!(lacking.is_empty(), words.new_grading_is_incomplete(short_list(lacking)));
                complain(words.new_grading(self.set_aside(&path)?));
            }
        }
        // If the tool is killed now, the file is still whole.
        let mut file = tempfile::NamedTempFile::new_in(self.folder.join(STORE))?;
        file.write_all(&serde_json::to_vec_pretty(&new)?)?;
        file.persist(path)?;
        complain(words.results_stored(added, replaced, kept));
        views::write(self.folder, &self.load()?, language)
    }

    /// Keeps a copy of stored results, and returns its name.
    fn set_aside(&self, path: &Path) -> Result<String> {
        let old = self.folder.join(STORE).join("old").join(path.file_name().unwrap_or_default());
        let old = names_beside(&old).find(|name| !name.exists()).expect("the names are endless");
        fs::create_dir_all(old.with_file_name(""))?;
        fs::copy(path, &old).with_context(|| for_stderr().cannot_write(path_name(&old)))?;
        Ok(path_name(&old))
    }
}

/// Fails, before the long work of judging, if these `entries` could not be added to what is stored.
pub(super) fn ensure_addable(
    problem: &Problem,
    stored: &Results,
    new: &Results,
    entries: &[Entry],
) -> Result<()> {
    let entry = |student: &str| entries.iter().find(|it| it.student.as_deref() == Some(student));
    let (words, lacking) =
        (for_stderr(), lacking(stored, |it| entry(it).map(|it| it.file.is_some())));
    if !lacking.is_empty() && !is_same_grading(problem, stored, new) {
        ensure!(stored.checksum.is_some(), words.tests_of_old_release(short_list(lacking)));
        bail!(words.other_grading(options_of(problem, stored), short_list(lacking)));
    }
    // Another room of the class may have another student of the same name.
    let is_other_part = stored.students.keys().any(|it| entry(it).is_none())
        && entries.iter().flat_map(|it| &it.student).any(|it| !stored.students.contains_key(it));
    let moved = stored
        .students
        .iter()
        .filter(|(name, old)| entry(name).is_some_and(|it| it.room != old.room));
    let moved = Vec::from_iter(moved.map(|(name, _)| name));
    ensure!(!is_other_part || moved.is_empty(), words.same_name(short_list(moved)));
    Ok(())
}

/// The stored students whose results a run cannot replace. `has_grade` tells whether the run has a
/// grade for a student, if it has the student at all.
fn lacking(stored: &Results, has_grade: impl Fn(&str) -> Option<bool>) -> Vec<&String> {
    let students = stored.students.iter();
    let lacking = students
        .filter(|(student, old)| has_grade(student).is_none_or(|new| old.has_grade() && !new));
    lacking.map(|(student, _)| student).collect()
}

/// The limits and the rules that were asked for.
pub(super) fn request_of(problem: &Problem, results: &Results) -> Request {
    let (usual, time) = (problem.limits, Duration::try_from_secs_f64(results.seconds).ok());
    // Results without a checksum do not say which limits were given.
    Request {
        time: time.filter(|&time| results.has_time_limit || time != usual.time),
        megabytes: Some(results.megabytes)
            .filter(|&it| results.has_memory_limit || it != usual.megabytes),
        rules: Rules::from_noip_flag(results.noip),
    }
}

/// Whether the scores of both can be compared.
fn is_same_grading(problem: &Problem, stored: &Results, new: &Results) -> bool {
    stored.checksum == new.checksum && request_of(problem, stored) == request_of(problem, new)
}

/// The options that give the stored grading, as they would be typed.
fn options_of(problem: &Problem, results: &Results) -> String {
    let mut options = options(request_of(problem, results));
    options.push(match (results.seed, &results.tests) {
        (Some(seed), _) => format!("--seed {seed}"),
        (None, folder) => format!("--tests {}", folder.as_deref().map_or("DIR".into(), path_name)),
    });
    options.join(" ")
}

pub(super) fn results_without_students(
    problem: &Problem,
    files: ProblemFiles,
    request: Request,
    origin: &Origin,
    tests: &Suite,
) -> Result<Results> {
    let conditions = request.resolve(problem.limits, None);
    let (seed, folder) = match origin {
        Origin::Seed(seed) => (Some(*seed), None),
        // JSON cannot hold a path in GBK.
        Origin::Folder(folder) => (None, std::path::absolute(folder)?.to_str().map(PathBuf::from)),
    };
    let groups = problem.scoring.groups.iter().zip(1..).map(|(group, number): (_, u32)| {
        let about = |words: &Words| {
            let about = words.class_test_group(number, problem.scoring.describe(group, words));
            (words.code().to_owned(), about.to_string())
        };
        let tests = group.tests.clone().map(|test| test.to_string()).collect();
        Group { tests, about: Words::all().iter().map(about).collect() }
    });
    let solutions =
        files.solutions().into_iter().filter(|it| it.verdict == "accepted").filter_map(|it| {
            fingerprint(&Code::new(
                String::from_utf8_lossy(it.text).into(),
                Language::of(it.name.as_ref())?,
            ))
        });
    Ok(Results {
        version: VERSION,
        tool: problem.name.to_owned(),
        seed,
        tests: folder,
        checksum: Some(checksum(tests)),
        seconds: conditions.time.as_secs_f64(),
        has_time_limit: request.time.is_some(),
        megabytes: conditions.megabytes,
        has_memory_limit: request.megabytes.is_some(),
        noip: request.rules == Rules::Noip,
        language: None,
        groups: groups.filter(|_| seed.is_some()).collect(),
        solutions: solutions.collect(),
        students: Default::default(),
    })
}
