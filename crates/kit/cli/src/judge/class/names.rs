//! What the name of a file or a folder says about it.

use std::ffi::OsStr;
use std::path::Path;

use kit_problem::Problem;
use kit_runner::Source;

use super::hydro::Record;
use super::tree::NodeKind;

/// A name with this many wrong letters is still taken for a mistyped name of a problem.
const MAX_TYPOS: usize = 2;

/// What may stand between a problem's name and a student's.
const SEPARATORS: [char; 4] = ['.', '_', '-', ' '];

/// The archives that we cannot open.
const UNOPENABLE_EXTENSIONS: &[&str] = &["rar", "7z", "tar", "gz", "tgz", "xz"];

/// Folders that students make for their work. Only letters count, so `day1` and `New folder` match.
const WORK_FOLDERS: &[&str] = &[
    "day",
    "code",
    "codes",
    "src",
    "source",
    "desktop",
    "documents",
    "work",
    "newfolder",
    "桌面",
    "代码",
    "源代码",
    "源程序",
    "程序",
    "新建文件夹",
];
/// Folders that students make for what they do not mean to hand in. Only letters count here too.
const BACKUP_FOLDERS: &[&str] =
    &["backup", "backups", "bak", "old", "copy", "draft", "备份", "副本", "旧版", "草稿"];
/// Rooms, which are the folders that coaches make for several students, as for one exam room. A
/// number or one letter may follow, as in `room 2` or `lab B`.
const ENGLISH_ROOMS: &[&str] =
    &["late", "room", "class", "lab", "answers", "source", "students", "submissions"];
/// Exam room, computer room, classroom, "handed in late" twice, and "contestants' programs". Such a
/// word may be anywhere in the folder's name.
const CHINESE_ROOMS: &[&str] = &["考场", "机房", "教室", "补交", "迟交", "选手程序"];

/// The names of a contest's problems: the one that is being judged, and the others.
#[derive(Clone, Copy)]
pub(in crate::judge) struct ProblemNames(pub(in crate::judge) &'static Problem);

impl ProblemNames {
    /// The name of the problem that is being judged, which is also that of the tool.
    pub(super) fn judged(self) -> &'static str {
        self.0.name
    }

    fn all(self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.0.name).chain(self.0.companions.iter().copied())
    }

    /// The problem after which a file or a folder is named, perhaps with a typo, but with nothing
    /// added.
    pub(super) fn named_by(self, name: &str) -> Option<&'static str> {
        let stem = stem(name).to_lowercase();
        self.all().find(|problem| strsim::osa_distance(&stem, problem) <= MAX_TYPOS)
    }

    /// Like [`Self::named_by`], but the name may have more in it, as `Ann_keychest.cpp` has.
    pub(super) fn mentioned_by(self, name: &str) -> Option<&'static str> {
        let lower = name.to_lowercase();
        self.all().find(|problem| lower.contains(problem)).or_else(|| self.named_by(name))
    }

    /// The problem that the file at `path` is meant for, by its name or else by its folder.
    pub(super) fn meant_by(self, path: &Path) -> Option<&'static str> {
        let by_name = self.mentioned_by(path.file_name()?.to_str()?);
        by_name.or_else(|| self.named_by(path.parent()?.file_name()?.to_str()?))
    }

    /// The student after whom a file is named: Ann, for `Ann.cpp` and for `TOOL.Ann.cpp`.
    pub(super) fn author_of(self, name: &str) -> String {
        if let Some(record) = Record::parse(name) {
            return record.user.to_owned();
        }
        let stem = stem(name);
        let lower = stem.to_ascii_lowercase();
        for problem in self.all() {
            let Some(start) = lower.find(problem) else { continue };
            let before = stem[..start].trim_matches(SEPARATORS);
            let after = stem[start + problem.len()..].trim_matches(SEPARATORS);
            match (before, after) {
                // The name is only the problem's, so it shows no author.
                ("", "") => {}
                (author, "") | ("", author) => return author.to_owned(),
                _ => return format!("{before}_{after}"),
            }
        }
        stem.to_owned()
    }

    /// Whether a folder of this name is part of one student's work, and so names nobody.
    pub(super) fn is_work_folder(self, name: &str) -> bool {
        self.named_by(name).is_some() || is_one_of(WORK_FOLDERS, name) || is_backup(name)
    }
}

pub(super) fn is_backup(name: &str) -> bool {
    is_one_of(BACKUP_FOLDERS, name)
}

/// Whether the letters of `name` are one of the `known` names.
fn is_one_of(known: &[&str], name: &str) -> bool {
    known.contains(&letters_of(name).as_str())
}

fn letters_of(name: &str) -> String {
    name.to_lowercase().chars().filter(|character| character.is_alphabetic()).collect()
}

/// Whether a folder of this name holds students.
pub(super) fn is_room(name: &str) -> bool {
    let letters = letters_of(name);
    let is_english_room = ENGLISH_ROOMS
        .iter()
        .filter_map(|room| letters.strip_prefix(room))
        .any(|rest| rest.len() <= 1);
    // 班 (class) counts only at the end, as in 三班. At the start it is a family name, as in 班超.
    let is_chinese_room =
        letters.ends_with('班') || CHINESE_ROOMS.iter().any(|room| name.contains(room));
    is_english_room || is_chinese_room
}

/// What a file is, by its name.
pub(super) fn kind_of(path: &Path) -> NodeKind {
    // Notepad adds `.txt` to a name, and Windows hides that.
    let is_from_notepad =
        has_extension(path, &["txt"]) && Source::is_supported(&path.with_extension(""));
    let name = path.file_name().and_then(OsStr::to_str).unwrap_or_default();
    let is_record = Record::parse(name).is_some();
    if has_extension(path, &["zip"]) {
        NodeKind::Zip
    } else if has_extension(path, UNOPENABLE_EXTENSIONS) {
        NodeKind::Unopenable
    } else if Source::is_supported(path) || is_from_notepad || is_record {
        NodeKind::Source
    } else {
        NodeKind::Other
    }
}

/// A name without the extensions of a source or an archive: `Ann` for `Ann.cpp.txt`, but `J.Li` for
/// `J.Li.cpp`.
fn stem(name: &str) -> &str {
    let mut stem = name;
    while kind_of(stem.as_ref()) != NodeKind::Other
        && let Some((start, _)) = stem.rsplit_once('.')
    {
        stem = start;
    }
    stem
}

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let Some(extension) = path.extension() else { return false };
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}
