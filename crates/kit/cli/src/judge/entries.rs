//! Chooses the sources to judge, and names all that could be one and is left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kit_problem::Problem;
use kit_runner::{NoBuild, Source};
use kit_tester::{Breach, Entrant, Verdict};
use kit_words::escape::path_name;
use kit_words::say;

use super::listing::{Item, Kind, Listing, hydro_parts};
use super::students::{self, Tasks};
use super::{Args, hydro};
use crate::language::for_stderr;
use crate::messages::{short_list, warn};
use crate::stress::has_contest_name;

/// One row of the results. Its names are safe to print.
pub(super) struct Entry {
    /// The source, unless a student has none.
    pub(super) file: Option<String>,
    /// Its author, in a contest.
    pub(super) student: Option<String>,
    /// The name of the folder that has the student's own, such as a room.
    pub(super) room: Option<String>,
    pub(super) entrant: Entrant,
    pub(super) breach: Option<Breach>,
}

impl Entry {
    fn of(item: &Item) -> Self {
        let name = item.shown.clone();
        let source = match &item.kind {
            Kind::Source(path) => Source::read(path),
            _ => Err(NoBuild::NotJudged(say!(still_packed(&name)))),
        };
        Self {
            file: Some(item.shown.clone()),
            student: None,
            room: None,
            entrant: Entrant::Source(source),
            breach: None,
        }
    }
}

/// What decides whose file is whose.
pub(super) struct Class<'a> {
    pub(super) args: &'a Args,
    pub(super) noip: bool,
    /// The students who have stored results.
    pub(super) known: BTreeSet<&'a str>,
}

/// The entries, and the listings, which have their unpacked files.
pub(super) fn collect(problem: &Problem, class: &Class) -> Result<(Vec<Entry>, Vec<Listing>)> {
    let (args, tasks) = (class.args, Tasks([&[problem.name], problem.companions].concat()));
    let ignored: Vec<_> = args.report.iter().chain(&args.tests).map(PathBuf::as_path).collect();
    let mut listings = Vec::new();
    for given in &args.paths {
        // With one folder, its own name would only be repeated in every row.
        let prefix = if args.paths.len() == 1 { Path::new("") } else { given };
        let mut listing = Listing::new(given, prefix, &ignored, &tasks.0)?;
        hydro::arrange(&mut listing, problem.name, args)?;
        drop_helpers(&mut listing.items);
        listings.push(listing);
    }
    let mut entries =
        if args.is_contest() { class.students(&listings, &tasks)? } else { sources(&listings) };
    ensure!(!entries.is_empty(), for_stderr().no_source_to_judge(Source::languages()));

    // A source may include the files beside it, unless somebody else's source is among them.
    let homes: Vec<_> = entries.iter().filter_map(|it| it.entrant.source()?.home.clone()).collect();
    for source in entries.iter_mut().filter_map(|entry| entry.entrant.source_mut()) {
        source
            .home
            .take_if(|home| homes.iter().filter(|other| other.starts_with(&home)).count() > 1);
    }
    Ok((entries, listings))
}

/// Outside a contest, every source is an entry.
fn sources(listings: &[Listing]) -> Vec<Entry> {
    let files = listings.iter().flat_map(|it| &it.items).filter(|item| item.kind != Kind::Folder);
    let (judged, skipped): (Vec<_>, Vec<_>) = files.partition(|item| item.kind != Kind::Other);
    if !skipped.is_empty() {
        warn(
            for_stderr()
                .skipped_files(skipped.len(), short_list(skipped.iter().map(|it| &it.shown))),
        );
    }
    judged.into_iter().map(Entry::of).collect()
}

/// How well a file fits the rules, from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    WrongFolder,
    WrongName,
    Packed,
}

impl Class<'_> {
    fn students(&self, listings: &[Listing], tasks: &Tasks) -> Result<Vec<Entry>> {
        let (mut students, mut left_out) = (BTreeMap::<PathBuf, Vec<&Item>>::new(), Vec::new());
        for listing in listings {
            let found = students::find(listing, tasks, self.is_one_student(listing))?;
            found.iter().for_each(|folder| _ = students.entry(folder.clone()).or_default());
            let files = listing.items.iter().filter(|item| item.kind != Kind::Folder);
            for item in files.filter(|item| !tasks.is_for_another(&item.path)) {
                let place = item.without_extension();
                let is_beside_students = || found.iter().any(|it| it.parent() == place.parent());
                match place.ancestors().find(|folder| found.contains(*folder)) {
                    Some(student) => students.entry(student.to_owned()).or_default().push(item),
                    None if item.kind != Kind::Other || is_beside_students() => left_out.push(item),
                    None => {}
                }
            }
        }
        let mut entries = Vec::new();
        for (folder, files) in &students {
            let entry = self.choose(folder, files, tasks, &mut left_out);
            let name = self.name_of(folder, students.keys());
            let namesakes =
                Vec::from_iter(self.known.iter().filter(|it| it.ends_with(&format!("/{name}"))));
            ensure!(
                self.known.contains(&name[..]) || namesakes.len() < 2,
                for_stderr().which_student(&name, short_list(namesakes))
            );
            let room = folder.parent().and_then(Path::file_name).map(|it| path_name(it.as_ref()));
            entries.push(Entry { student: Some(name), room, ..entry });
        }
        if !left_out.is_empty() {
            warn(for_stderr().left_out(list(&left_out)));
        }
        entries.sort_by(|first, second| {
            let [first, second] =
                [first, second].map(|it| it.student.as_deref().unwrap_or_default());
            alphanumeric_sort::compare_str(first, second)
        });
        Ok(entries)
    }

    /// A folder is one student's if it has a stored name, or if it is one of several arguments and
    /// has at most one source, as in `judge class/*`.
    fn is_one_student(&self, Listing { root, items, .. }: &Listing) -> bool {
        let sources = items.iter().filter(|item| matches!(item.kind, Kind::Source(_)));
        let is_given = |given: &PathBuf| given.is_dir() && given.file_name() == root.file_name();
        let is_flat = items.iter().all(|item| item.kind != Kind::Folder);
        let is_one_of_several = self.args.paths.len() > 1 && self.args.paths.iter().any(is_given);
        self.known.iter().any(|name| root.ends_with(name))
            || (is_one_of_several && is_flat && sources.count() <= 1)
    }

    /// The shortest end of its path that no other student has, unless a longer one is stored.
    fn name_of<'p>(&self, folder: &Path, all: impl Iterator<Item = &'p PathBuf> + Clone) -> String {
        let parts: Vec<_> = folder.iter().map(|part| path_name(part.as_ref())).collect();
        let shared = |other: &PathBuf| {
            folder.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count()
        };
        let needed = all.filter(|other| *other != folder).map(shared).max().unwrap_or(0) + 1;
        let mut names = (needed.min(parts.len())..=parts.len())
            .map(|count| parts[parts.len() - count..].join("/"));
        let stored = names.clone().rfind(|name| self.known.contains(&name[..]));
        stored.or(names.next()).unwrap_or_default()
    }

    /// The entry of the student who has this `folder` and these `files`.
    fn choose<'i>(
        &self,
        folder: &Path,
        files: &[&'i Item],
        tasks: &Tasks,
        left_out: &mut Vec<&'i Item>,
    ) -> Entry {
        let fit_of = |item: &Item| self.fit(item, folder, tasks);
        let (mut fitting, others): (Vec<&Item>, Vec<&Item>) =
            files.iter().partition(|item| fit_of(item).is_some());
        // Of several files, C++ is taken first.
        fitting
            .sort_by_key(|item| (fit_of(item), item.path.extension().is_none_or(|it| it != "cpp")));
        left_out.extend(others.iter().filter(|item| item.kind != Kind::Other));
        let (tool, verdict) = (tasks.0[0], Verdict::NoSource);
        let Some((chosen, rivals)) = fitting.split_first() else {
            let others = short_list(others.iter().map(|it| &it.shown));
            let reason = if others.is_empty() {
                say!(source_missing(tool))
            } else {
                say!(source_among_others(tool, &others))
            };
            let entrant = Entrant::Source(Err(NoBuild::Refused(reason.clone())));
            return Entry {
                file: None,
                student: None,
                room: None,
                entrant,
                breach: Some(Breach { verdict, reason }),
            };
        };
        if !rivals.is_empty() {
            warn(for_stderr().several_sources(&chosen.shown, list(rivals)));
        }
        // Only NOIP's rules punish a wrong name.
        let name = chosen.shown.clone();
        let reason = match fit_of(chosen).filter(|_| self.noip) {
            Some(Fit::WrongFolder) => Some(say!(wrong_source_folder(&name, tool))),
            Some(Fit::WrongName) => Some(say!(wrong_source_name(&name, tool))),
            _ => None,
        };
        let mut entry =
            Entry { breach: reason.map(|reason| Breach { verdict, reason }), ..Entry::of(chosen) };
        if let (Kind::Source(path), Some(source)) = (&chosen.kind, entry.entrant.source_mut()) {
            let depth = chosen.path.strip_prefix(folder).map(|inside| inside.iter().count());
            let is_named = hydro_parts(chosen.shown.as_ref()).is_none();
            let path = std::path::absolute(path).unwrap_or_default();
            source.home = depth
                .ok()
                .filter(|_| is_named)
                .and_then(|it| Some(path.ancestors().nth(it)?.to_owned()));
            // A link could hand in a classmate's source, or show the compiler one of the coach's files.
            let real = |path: &Path| path.canonicalize().unwrap_or_default();
            if source.home.as_ref().is_some_and(|home| !real(&path).starts_with(real(home))) {
                let name = path_name(real(&path).file_name().unwrap_or_default().as_ref());
                entry.entrant = Entrant::Source(Err(NoBuild::Refused(say!(foreign_file(&name)))));
            }
        }
        entry
    }

    fn fit(&self, item: &Item, folder: &Path, tasks: &Tasks) -> Option<Fit> {
        let tool = tasks.0[0];
        match (&item.kind, item.path.strip_prefix(folder)) {
            (Kind::Folder | Kind::Other, _) => None,
            (Kind::Archive, _) => Some(Fit::Packed),
            (_, Ok(inside)) if has_contest_name(inside, tool) => {
                let is_in_place =
                    inside.parent().is_some_and(|it| it == Path::new("") || it == Path::new(tool));
                Some(if is_in_place { Fit::Exact } else { Fit::WrongFolder })
            }
            (_, Ok(_)) => tasks.meant_by(&item.path).map(|_| Fit::WrongName),
            // The file has its student's name, which is wrong only for a student who tries it alone.
            _ if !Source::is_supported(&item.path) => Some(Fit::WrongName),
            _ if self.args.is_one_file() && self.args.report.is_none() => Some(Fit::WrongName),
            _ => Some(Fit::Exact),
        }
    }
}

fn list(items: &[&Item]) -> String {
    items.iter().map(|item| &item.shown[..]).collect::<Vec<_>>().join(", ")
}

/// A Java file that another one uses is part of that one.
fn drop_helpers(items: &mut Vec<Item>) {
    let on_disk = |item: &Item| match &item.kind {
        Kind::Source(path) if path.extension().is_some_and(|it| it == "java") => {
            std::path::absolute(path).ok()
        }
        _ => None,
    };
    let sources = items.iter().filter_map(|item| Source::read(&on_disk(item)?).ok());
    let mains = sources.filter(|source| source.code.line_with(&["void main"]).is_some());
    let helpers: BTreeSet<_> =
        mains.flat_map(|source| source.helpers).map(|helper| helper.path).collect();
    items.retain(|item| on_disk(item).is_none_or(|path| !helpers.contains(&path)));
}
