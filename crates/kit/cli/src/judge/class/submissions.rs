//! Makes a submission of each student in a contest, and otherwise of each source. Whatever could be
//! a source and is left out gets a warning.

use std::cmp::Ordering;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Context, Result, ensure};
use kit_runner::{BuildError, Source};
use kit_tester::{Breach, Entrant, Verdict};
use kit_words::{Sentence, say};
use tempfile::TempDir;

use super::choice::{Candidate, Fit, is_for_another_problem, path_inside};
use super::hydro::Wanted;
use super::java::is_java_helper;
use super::load::{self, Loaded};
use super::tree::{Listing, Node, NodeKind, Unreadable, not_searched};
use super::{Arguments, Place, Roll};
use crate::language::words_for_stderr;
use crate::messages::{list_of_at_most, short_list, warn};

/// The most files that the warning about those that are left out names.
const MAX_LEFT_OUT_NAMES: usize = 200;

/// What is graded for one row of the results. Its names are safe to print.
pub(in crate::judge) struct Submission {
    /// The name of the source, unless a student has none.
    pub(in crate::judge) file: Option<String>,
    /// The place of its author, in a contest.
    pub(in crate::judge) student: Option<Place>,
    pub(in crate::judge) entrant: Entrant,
    /// The rule of the contest that the source's name or folder breaks.
    pub(in crate::judge) breach: Option<Breach>,
    /// A hash of the source and of the files that it names.
    files_digest: u64,
    /// The files that were unpacked for it, which are removed when it is dropped.
    _unpacked: Option<TempDir>,
}

impl Submission {
    fn new(file: Option<String>, loaded: Result<Loaded, BuildError>) -> Self {
        let (source, files_digest, unpacked) = match loaded {
            Ok(Loaded { source, digest, unpacked }) => (Ok(source), digest, unpacked),
            Err(error) => (Err(error), 0, None),
        };
        let entrant = Entrant::Source(source);
        Self { file, student: None, entrant, breach: None, files_digest, _unpacked: unpacked }
    }

    /// A hash of all that could change the grade. `grading_digest` covers the tests, the options
    /// and the tool.
    pub(in crate::judge) fn digest(&self, grading_digest: u64) -> String {
        let mut hasher = DefaultHasher::new();
        grading_digest.hash(&mut hasher);
        self.files_digest.hash(&mut hasher);
        let breach = self.breach.as_ref().map(|breach| breach.reason.to_string());
        breach.hash(&mut hasher);
        match &self.entrant {
            Entrant::Source(Ok(source)) => source.compiler_identity().hash(&mut hasher),
            Entrant::Source(Err(error)) => format!("{error:?}").hash(&mut hasher),
            Entrant::Command(args) => args.hash(&mut hasher),
        }
        format!("{:016x}", hasher.finish())
    }
}

/// Outside a contest, every source is a submission. `hydro_problem` is the value of `--problem`.
pub(in crate::judge) fn of_sources(
    arguments: &Arguments,
    hydro_problem: Option<&str>,
) -> Result<Vec<Submission>> {
    let files = all_files(arguments)?;
    let wanted = Wanted::new(hydro_problem, files.iter(), arguments.problems.judged())?;
    let mut skipped = Vec::new();
    let mut sources = Vec::new();
    for file in &files {
        if file.kind == NodeKind::Other {
            skipped.push(arguments.display_name(file));
        } else if !wanted.excludes(file) && !is_java_helper(file) {
            sources.push(file);
        }
    }
    if !skipped.is_empty() {
        warn(words_for_stderr().skipped_files(skipped.len(), short_list(&skipped)));
    }
    ensure!(!sources.is_empty(), words_for_stderr().no_source_to_judge(Source::languages()));

    let mut submissions = Vec::new();
    for source in &sources {
        let loaded = load_among(source, &sources);
        submissions.push(Submission::new(Some(arguments.display_name(source)), loaded));
    }
    Ok(submissions)
}

/// The files in the arguments, and the folders in them that cannot be listed. It is an error if an
/// argument itself cannot be.
fn all_files(arguments: &Arguments) -> Result<Vec<Node>> {
    let mut all = Vec::new();
    for argument in &arguments.given {
        // This only checks that the argument can be listed.
        argument.node.children().with_context(|| arguments.display_name(&argument.node))?;
        let Listing { mut files, unreadable, unsearched } =
            Node::files_in(slice::from_ref(&argument.node), &arguments.ignored);
        warn_of_unsearched(&unsearched, arguments);
        files.extend(unreadable.into_iter().map(|folder| folder.node));
        files.sort_by(in_listing_order);
        all.append(&mut files);
    }
    Ok(all)
}

fn warn_of_unsearched(folders: &[Node], arguments: &Arguments) {
    if !folders.is_empty() {
        let message = not_searched(folders.iter().map(|folder| arguments.display_name(folder)));
        warn(message(words_for_stderr()));
    }
}

/// Compares two paths part by part. `2` comes before `10`.
fn in_listing_order(first: &Node, second: &Node) -> Ordering {
    for (own, other) in first.path.iter().zip(&second.path) {
        let order = alphanumeric_sort::compare_os_str(own, other);
        if order.is_ne() {
            return order;
        }
    }
    Ordering::Equal
}

/// Loads one of the `sources`. It may include the files in its folder, unless somebody else's
/// source is among them.
fn load_among(source: &Node, sources: &[&Node]) -> Result<Loaded, BuildError> {
    let folder = source.place.parent();
    let sources_in_folder = sources.iter().filter(|other| other.place.is_within(&folder)).count();
    if sources_in_folder != 1 {
        return load_or_refuse(source, &source.siblings(), None);
    }
    if let Some(path) = source.on_disk() {
        let mut loaded = load_or_refuse(source, &source.siblings(), None)?;
        loaded.source.home = path.parent().map(Path::to_owned);
        return Ok(loaded);
    }
    // From a zip file, the subfolders may have to be unpacked too.
    let around = Node::files_in(&source.siblings(), &[]).files;
    load_or_refuse(source, &around, Some(&folder))
}

/// Loads a source as [`load::load`] does. A `file` that is no source must be an archive or a folder
/// that we cannot open. Listing it again gives the cause for the error, if there is one.
fn load_or_refuse(
    file: &Node,
    around: &[Node],
    home: Option<&Place>,
) -> Result<Loaded, BuildError> {
    if file.kind == NodeKind::Source {
        return load::load(file, around, home);
    }
    match file.children() {
        Err(error) => Err(load::unreadable(file, error)),
        Ok(_) => {
            let name = file.name().to_owned();
            Err(BuildError::NotJudged(say!(cannot_open_archive(&name))))
        }
    }
}

/// Which sources must have the name and the folder that NOIP's rules demand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::judge) enum NameCheck {
    /// Other rules do not punish a wrong name.
    Off,
    /// Only those in a student's folder. `class/Ann.cpp` is named after its student, and so cannot
    /// have the problem's name. It only gets a warning.
    InStudentFolders,
    /// A student is trying one file, which should have the problem's name wherever it is.
    EverySource,
}

/// In a contest, every student has a submission. `hydro_problem` is the value of `--problem`.
pub(in crate::judge) fn of_students(
    roll: &Roll,
    arguments: &Arguments,
    hydro_problem: Option<&str>,
    name_check: NameCheck,
) -> Result<Vec<Submission>> {
    let tool = arguments.problems.judged();
    let all_work = roll.students.values().flatten();
    let wanted = Wanted::new(hydro_problem, all_work, tool)?;
    let mut collector =
        Collector { arguments, wanted, name_check, left_out: Vec::new(), unchecked: Vec::new() };
    for node in roll.left_out.iter().filter(|node| !is_for_another_problem(node)) {
        collector.left_out.push(arguments.display_name(node));
    }
    let mut submissions = Vec::new();
    for (place, work) in &roll.students {
        let mut submission = collector.submission_of(place, work);
        submission.student = Some(place.clone());
        submissions.push(submission);
    }
    if !collector.left_out.is_empty() {
        warn(
            words_for_stderr()
                .files_left_out(list_of_at_most(MAX_LEFT_OUT_NAMES, &collector.left_out)),
        );
    }
    if !collector.unchecked.is_empty() {
        warn(words_for_stderr().names_not_checked(short_list(&collector.unchecked), tool));
    }
    Ok(submissions)
}

/// Makes the students' submissions, and gathers the names for the warnings about the whole class.
struct Collector<'a> {
    arguments: &'a Arguments,
    wanted: Wanted<'a>,
    name_check: NameCheck,
    /// The files that could be somebody's work, and are not judged.
    left_out: Vec<String>,
    /// The sources whose names NOIP's rules could not be applied to.
    unchecked: Vec<String>,
}

impl Collector<'_> {
    /// Chooses and loads one source from the `work` that a `student` has handed in.
    fn submission_of(&mut self, student: &Place, work: &[Node]) -> Submission {
        let Listing { mut files, unreadable, unsearched } =
            Node::files_in(work, &self.arguments.ignored);
        warn_of_unsearched(&unsearched, self.arguments);
        files.retain(|file| !self.wanted.excludes(file) && !is_for_another_problem(file));
        let mut candidates = Vec::new();
        let mut other_files = Vec::new();
        for file in &files {
            match Candidate::new(file, student) {
                Some(candidate) => candidates.push(candidate),
                None => other_files.push(file),
            }
        }
        for file in other_files.iter().filter(|file| file.kind == NodeKind::Source) {
            self.left_out.push(self.arguments.display_name(file));
        }
        Candidate::sort(&mut candidates);
        let Some((chosen, rivals)) = candidates.split_first() else {
            // A folder that was not listed may have the source in it, so the student is not judged.
            let mut unreadable = unreadable.into_iter();
            if let Some(Unreadable { node, error }) = unreadable.next() {
                self.leave_out_unreadable(unreadable);
                let name = self.arguments.display_name(&node);
                return Submission::new(Some(name), Err(load::unreadable(&node, error)));
            }
            if let Some(first) = unsearched.first() {
                let name = self.arguments.display_name(first);
                let paths = unsearched.iter().map(|folder| path_in_class(folder, student));
                return Submission::new(
                    Some(name),
                    Err(BuildError::NotJudged(not_searched(paths))),
                );
            }
            return self.without_source(student, &other_files);
        };
        self.leave_out_unreadable(unreadable);
        self.warn_of_rivals(chosen, rivals, student);

        let file = chosen.file;
        let is_in_own_folder = path_inside(file, student).is_some();
        let home = if is_in_own_folder { Some(student) } else { None };
        let is_given_alone = work.iter().any(|given| given.path == file.path);
        let loaded = if is_given_alone {
            load_or_refuse(file, &file.siblings(), home)
        } else {
            load_or_refuse(file, &files, home)
        };
        let mut submission = Submission::new(Some(self.arguments.display_name(file)), loaded);
        submission.breach = self.breach_of(chosen, student);
        submission
    }

    /// Notes these `folders` for the warning, as each may have a source that should be judged.
    fn leave_out_unreadable(&mut self, folders: impl IntoIterator<Item = Unreadable>) {
        for Unreadable { node, .. } in folders {
            if !is_for_another_problem(&node) {
                self.left_out.push(self.arguments.display_name(&node));
            }
        }
    }

    /// The submission of a `student` who has no candidate. Its message names their `other_files`.
    fn without_source(&self, student: &Place, other_files: &[&Node]) -> Submission {
        let tool = self.arguments.problems.judged();
        let reason = if other_files.is_empty() {
            say!(source_missing(tool))
        } else {
            let names = short_list(other_files.iter().map(|file| path_in_class(file, student)));
            say!(source_among_others(tool, &names))
        };
        let mut submission = Submission::new(None, Err(BuildError::Refused(reason.clone())));
        submission.breach = Some(no_source(reason));
        submission
    }

    /// Says why the `chosen` source is judged, and not its `rivals`.
    fn warn_of_rivals(&self, chosen: &Candidate, rivals: &[Candidate], student: &Place) {
        let Some(next) = rivals.first() else { return };
        let words = words_for_stderr();
        let chosen_name = self.arguments.display_name(chosen.file);
        let rival_names =
            short_list(rivals.iter().map(|rival| self.arguments.display_name(rival.file)));
        let reason = chosen.reason_against(next, words);
        warn(words.several_sources(chosen_name, rival_names, &*reason));
        for rival in rivals {
            if may_belong_to_classmate(rival.file, student) {
                warn(words.may_belong_to_classmate(self.arguments.display_name(rival.file)));
            }
        }
    }

    /// The rule that the name or the folder of the `chosen` source breaks.
    fn breach_of(&mut self, chosen: &Candidate, student: &Place) -> Option<Breach> {
        if self.name_check == NameCheck::Off {
            return None;
        }
        let tool = self.arguments.problems.judged();
        let name = path_in_class(chosen.file, student);
        match chosen.fit() {
            Fit::Exact | Fit::Unopenable => None,
            Fit::Loose if self.name_check == NameCheck::InStudentFolders => {
                self.unchecked.push(name);
                None
            }
            Fit::Loose | Fit::WrongName => Some(no_source(say!(wrong_source_name(&name, tool)))),
            Fit::WrongFolder => Some(no_source(say!(wrong_source_folder(&name, tool)))),
        }
    }
}

/// Whether `file` is in a folder that could be another student's, dragged into this one by mistake.
fn may_belong_to_classmate(file: &Node, student: &Place) -> bool {
    // For `Bob/Cy/keychest.cpp`, `folder` is `Cy`. A file directly in `Bob` has none.
    let inside = file.place.parts().get(student.parts().len()..).unwrap_or_default();
    let [folder, _, ..] = inside else { return false };
    !file.problems().is_work_folder(folder) && folder != student.name()
}

fn no_source(reason: Sentence) -> Breach {
    Breach::new(Verdict::NoSource, reason, say!(if_name_right()))
}

/// The path of `file` from the class's folder, which is the same whatever the arguments are.
fn path_in_class(file: &Node, student: &Place) -> String {
    let class_depth = student.parts().len() - 1;
    let path: PathBuf = file.path.iter().skip(class_depth).collect();
    path.display().to_string()
}
