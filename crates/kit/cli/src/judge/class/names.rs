//! What the name of a file or a folder says about it.

use std::path::Path;

use kit_problem::Problem;
use kit_runner::Source;

use super::hydro::Record;
use super::tree::Kind;

/// A name with this many wrong letters is still taken for a mistyped name of a problem.
const MAX_TYPOS: usize = 2;

const PACKED: [&str; 6] = ["rar", "7z", "tar", "gz", "tgz", "xz"];

/// Folders that students make for their work. A number may follow, as in `day1`.
const WORK_FOLDERS: &str = "day code codes src source desktop documents work new-folder \
                            桌面 代码 源代码 源程序 程序 新建文件夹";
/// Folders that students make for what they no longer mean to hand in.
const BACKUP_FOLDERS: &str = "backup backups bak old copy draft 备份 副本 旧版 草稿";
/// Folders that coaches make for students. A number or a letter may follow, as in `room 2`.
const ROOMS: &str = "late room class lab answers source students submissions";
const CHINESE_ROOMS: [&str; 6] = ["考场", "机房", "教室", "补交", "迟交", "选手程序"];

/// The names of a contest's problems.
#[derive(Clone, Copy)]
pub(in crate::judge) struct Tasks(pub(in crate::judge) &'static Problem);

impl Tasks {
    /// The one that is being judged.
    pub(super) fn judged(self) -> &'static str {
        self.0.name
    }

    fn all(self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.0.name).chain(self.0.companions.iter().copied())
    }

    /// The problem after which a file or a folder is named, perhaps with a slip, but with no other word.
    pub(super) fn named_by(self, name: &str) -> Option<&'static str> {
        let stem = stem(name).to_lowercase();
        self.all().find(|task| strsim::osa_distance(&stem, task) <= MAX_TYPOS)
    }

    /// The problem that a name mentions.
    pub(super) fn mentioned_by(self, name: &str) -> Option<&'static str> {
        let lower = name.to_lowercase();
        self.all().find(|task| lower.contains(task)).or_else(|| self.named_by(name))
    }

    /// The problem that the file at `path` is meant for, as far as its name or else its folder tells.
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
        for task in self.all() {
            if let Some(start) = lower.find(task) {
                let sides = [&stem[..start], &stem[start + task.len()..]];
                let mut sides = sides.map(|side| side.trim_matches(['.', '_', '-', ' '])).to_vec();
                sides.retain(|side| !side.is_empty());
                if !sides.is_empty() {
                    return sides.join("_");
                }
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

/// Whether the letters of `name` are one of the `words`.
fn is_one_of(words: &str, name: &str) -> bool {
    let letters = letters_of(name);
    words.split_whitespace().any(|word| letters_of(word) == letters)
}

fn letters_of(name: &str) -> String {
    name.to_lowercase().chars().filter(|character| character.is_alphabetic()).collect()
}

/// Whether a folder of this name holds students.
pub(super) fn is_room(name: &str) -> bool {
    let letters = letters_of(name);
    let is_english =
        ROOMS.split(' ').any(|word| letters.strip_prefix(word).is_some_and(|rest| rest.len() <= 1));
    // 班 is also a family name, which would come first.
    is_english || letters.ends_with('班') || CHINESE_ROOMS.iter().any(|word| name.contains(word))
}

/// What a file is, by its name.
pub(super) fn kind_of(path: &Path) -> Kind {
    // Notepad adds `.txt` to a name, and Windows hides that.
    let is_from_notepad =
        has_extension(path, &["txt"]) && Source::is_supported(&path.with_extension(""));
    let is_record = path.file_name().and_then(|name| Record::parse(name.to_str()?)).is_some();
    if has_extension(path, &["zip"]) {
        Kind::Zip
    } else if has_extension(path, &PACKED) {
        Kind::Packed
    } else if Source::is_supported(path) || is_from_notepad || is_record {
        Kind::Source
    } else {
        Kind::Other
    }
}

/// A name without the extensions of a source or an archive.
fn stem(name: &str) -> &str {
    let mut stem = name;
    while kind_of(stem.as_ref()) != Kind::Other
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
