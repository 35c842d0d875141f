//! Makes one row of the results for each student, or for each source. It names all that could be
//! a source and is left out.

use std::cmp::Ordering;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use kit_runner::{NoBuild, Rules, Source};
use kit_tester::{Breach, Entrant, Verdict};
use kit_words::{Sentence, say};
use tempfile::TempDir;

use super::choice::{Candidate, Fit, is_for_another_problem, path_inside};
use super::hydro::Wanted;
use super::load::{self, Loaded, is_java_helper};
use super::tree::{Files, Kind, Node};
use super::{Arguments, Place, Roll};
use crate::judge::{Args, Mode};
use crate::language::for_stderr;
use crate::messages::{list_of_at_most, short_list, warn};

/// The most files that one warning names.
const MAX_NAMED: usize = 200;

/// One row of the results. Its names are safe to print.
pub(in crate::judge) struct Entry {
    /// The source, unless a student has none.
    pub(in crate::judge) file: Option<String>,
    /// The place of its author, in a contest.
    pub(in crate::judge) student: Option<Place>,
    pub(in crate::judge) entrant: Entrant,
    pub(in crate::judge) breach: Option<Breach>,
    /// It changes with the source and with the files that it names.
    files_digest: u64,
    _unpacked: Option<TempDir>,
}

impl Entry {
    fn new(file: Option<String>, loaded: Result<Loaded, NoBuild>) -> Self {
        let (source, files_digest, _unpacked) = match loaded {
            Ok(Loaded { source, digest, unpacked }) => (Ok(source), digest, unpacked),
            Err(error) => (Err(error), 0, None),
        };
        let entrant = Entrant::Source(source);
        Self { file, student: None, entrant, breach: None, files_digest, _unpacked }
    }

    /// It changes with all that could change the grade. `grading` is the digest of the tests, the
    /// options and the tool.
    pub(in crate::judge) fn digest(&self, grading: u64) -> String {
        let mut hasher = DefaultHasher::new();
        (grading, self.files_digest).hash(&mut hasher);
        self.breach.as_ref().map(|breach| breach.reason.to_string()).hash(&mut hasher);
        match &self.entrant {
            Entrant::Source(Ok(source)) => source.compiler_identity().hash(&mut hasher),
            Entrant::Source(Err(error)) => format!("{error:?}").hash(&mut hasher),
            Entrant::Command(words) => words.hash(&mut hasher),
        }
        format!("{:016x}", hasher.finish())
    }
}

/// Outside a contest, every source is an entry.
pub(in crate::judge) fn of_sources(arguments: &Arguments, args: &Args) -> Result<Vec<Entry>> {
    let mut files = Vec::new();
    for argument in &arguments.given {
        argument.node.children().with_context(|| arguments.shown(&argument.node))?;
        let found = Node::files_in(std::slice::from_ref(&argument.node), &arguments.ignored);
        let start = files.len();
        files.extend(found.files);
        files.extend(found.unreadable.into_iter().map(|(node, _)| node));
        files[start..].sort_by(in_listing_order);
    }
    let wanted = Wanted::new(args.problem.as_deref(), files.iter(), arguments.tasks.judged())?;
    let skipped: Vec<_> = files.iter().filter(|file| file.kind == Kind::Other).collect();
    if !skipped.is_empty() {
        let names: Vec<_> = skipped.iter().map(|file| arguments.shown(file)).collect();
        warn(for_stderr().skipped_files(names.len(), short_list(&names)));
    }
    let mut sources: Vec<_> = files.iter().filter(|file| file.kind != Kind::Other).collect();
    sources.retain(|file| !wanted.excludes(file) && !is_java_helper(file));
    ensure!(!sources.is_empty(), for_stderr().no_source_to_judge(Source::languages()));

    let mut entries = Vec::new();
    for &source in &sources {
        // A source may include the files beside it, unless somebody else's source is among them.
        let folder = source.place.parent();
        let is_alone = sources.iter().filter(|other| other.place.is_within(&folder)).count() == 1;
        let loaded = if is_alone && source.on_disk().is_none() {
            let around = Node::files_in(&source.siblings(), &[]).files;
            load_or_refuse(source, &around, Some(&folder))
        } else {
            load_or_refuse(source, &source.siblings(), None)
        };
        let mut entry = Entry::new(Some(arguments.shown(source)), loaded);
        if let (Some(loaded), Some(path)) = (entry.entrant.source_mut(), source.on_disk()) {
            loaded.home = is_alone.then(|| path.with_file_name(""));
        }
        entries.push(entry);
    }
    Ok(entries)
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

fn load_or_refuse(file: &Node, around: &[Node], home: Option<&Place>) -> Result<Loaded, NoBuild> {
    if file.kind == Kind::Source {
        return load::load(file, around, home);
    }
    match file.children() {
        Err(error) => Err(load::unreadable(file, error)),
        Ok(_) => {
            let name = file.name().to_owned();
            Err(NoBuild::NotJudged(say!(still_packed(&name))))
        }
    }
}

/// In a contest, every student is an entry.
pub(in crate::judge) fn of_students(
    roll: &Roll,
    arguments: &Arguments,
    args: &Args,
    rules: Rules,
) -> Result<Vec<Entry>> {
    let handed_in = roll.students.values().flatten();
    let wanted = Wanted::new(args.problem.as_deref(), handed_in, arguments.tasks.judged())?;
    let mut class = Class {
        arguments,
        wanted,
        rules,
        is_self_test: args.mode() == Mode::OneStudent && args.report.is_none(),
        left_out: Vec::new(),
        unchecked: Vec::new(),
    };
    for node in roll.left_out.iter().filter(|node| !is_for_another_problem(node)) {
        class.left_out.push(arguments.shown(node));
    }
    let mut entries = Vec::new();
    for (place, handed_in) in &roll.students {
        entries.push(Entry { student: Some(place.clone()), ..class.entry_of(place, handed_in) });
    }
    if !class.left_out.is_empty() {
        warn(for_stderr().left_out(list_of_at_most(MAX_NAMED, &class.left_out)));
    }
    if !class.unchecked.is_empty() {
        let tool = arguments.tasks.judged();
        warn(for_stderr().names_not_checked(short_list(&class.unchecked), tool));
    }
    Ok(entries)
}

struct Class<'a> {
    arguments: &'a Arguments,
    wanted: Wanted<'a>,
    rules: Rules,
    /// Whether a student is trying one file, which should then have the problem's name.
    is_self_test: bool,
    left_out: Vec<String>,
    /// The sources whose names NOIP's rules could not be applied to.
    unchecked: Vec<String>,
}

impl Class<'_> {
    fn entry_of(&mut self, student: &Place, handed_in: &[Node]) -> Entry {
        let Files { mut files, unreadable } = Node::files_in(handed_in, &self.arguments.ignored);
        files.retain(|file| !self.wanted.excludes(file) && !is_for_another_problem(file));
        let mut candidates = Vec::new();
        let mut others = Vec::new();
        for file in &files {
            match Candidate::new(file, student) {
                Some(candidate) => candidates.push(candidate),
                None => others.push(file),
            }
        }
        for file in others.iter().filter(|file| file.kind == Kind::Source) {
            self.left_out.push(self.arguments.shown(file));
        }
        Candidate::sort(&mut candidates);
        let Some((chosen, rivals)) = candidates.split_first() else {
            // What cannot be listed may have the source in it.
            return match unreadable.into_iter().next() {
                Some((node, error)) => Entry::new(
                    Some(self.arguments.shown(&node)),
                    Err(load::unreadable(&node, error)),
                ),
                None => self.absent(student, &others),
            };
        };
        if let Some(next) = rivals.first() {
            let words = for_stderr();
            let names: Vec<_> =
                rivals.iter().map(|rival| self.arguments.shown(rival.file)).collect();
            let reason = chosen.reason_against(next, words);
            warn(words.several_sources(
                self.arguments.shown(chosen.file),
                short_list(&names),
                &*reason,
            ));
        }

        for rival in rivals.iter().filter(|rival| may_be_classmates(rival.file, student)) {
            warn(for_stderr().may_be_classmates(self.arguments.shown(rival.file)));
        }

        let file = chosen.file;
        let home = path_inside(file, student).map(|_| student);
        let is_given_alone = handed_in.iter().any(|given| given.path == file.path);
        let loaded = if is_given_alone {
            load_or_refuse(file, &file.siblings(), home)
        } else {
            load_or_refuse(file, &files, home)
        };
        let breach = self.breach_of(chosen, student);
        Entry { breach, ..Entry::new(Some(self.arguments.shown(file)), loaded) }
    }

    fn absent(&self, student: &Place, others: &[&Node]) -> Entry {
        let tool = self.arguments.tasks.judged();
        let names: Vec<_> = others.iter().map(|file| path_in_class(file, student)).collect();
        let names = short_list(&names);
        let reason = if others.is_empty() {
            say!(source_missing(tool))
        } else {
            say!(source_among_others(tool, &names))
        };
        let breach = Some(no_source(reason.clone()));
        Entry { breach, ..Entry::new(None, Err(NoBuild::Refused(reason))) }
    }

    /// Only NOIP's rules punish a wrong name.
    fn breach_of(&mut self, chosen: &Candidate, student: &Place) -> Option<Breach> {
        if self.rules != Rules::Noip {
            return None;
        }
        let tool = self.arguments.tasks.judged();
        let name = path_in_class(chosen.file, student);
        match chosen.fit() {
            Fit::Exact | Fit::Packed => None,
            Fit::Loose if !self.is_self_test => {
                self.unchecked.push(name);
                None
            }
            Fit::Loose | Fit::WrongName => Some(no_source(say!(wrong_source_name(&name, tool)))),
            Fit::WrongFolder => Some(no_source(say!(wrong_source_folder(&name, tool)))),
        }
    }
}

/// Whether `file` is in a folder that could be another student's, dragged into this one by mistake.
fn may_be_classmates(file: &Node, student: &Place) -> bool {
    let inside = &file.place.parts()[student.parts().len().min(file.place.parts().len())..];
    let [folder, _, ..] = inside else { return false };
    !file.tasks().is_work_folder(folder) && folder != student.name()
}

fn no_source(reason: Sentence) -> Breach {
    Breach::new(Verdict::NoSource, reason, say!(if_name_right()))
}

/// The path of `file` from the class's folder, which is the same whatever the arguments are.
fn path_in_class(file: &Node, student: &Place) -> String {
    let parts = file.path.iter().skip(student.parts().len() - 1);
    parts.collect::<PathBuf>().display().to_string()
}
