//! Judging a class at once, or in any parts and in any order, gives the same score sheet. A part is
//! one student, or one *room*, which is a folder that holds students.
//!
//! The classes are generated, so the right sheet is known without asking the tool. Each source has
//! its author's path as its text, and the results store that text. No compiler is needed.

use std::collections::BTreeMap;
use std::fs;

use gridtest::{Outcome, Rng};
use serde_json::Value;

use crate::students::zip_of;
use crate::{Scratch, Subject};

const CLASSES: u64 = 40;
const MAX_STUDENTS_IN_A_ROOM: usize = 3;
/// How often the tool may be started for one part. Each start but the last ends in a *question*:
/// the tool judges nothing, and asks whether a folder is one student or a room.
const MAX_ATTEMPTS: usize = 4;

const NAMES: [&str; 6] = ["Li", "Wu", "Ann", "01", "02", "张三"];

/// The ways to divide a class into rooms.
const LAYOUTS: [&[&str]; 6] = [
    &["class"],
    &["class", "class/late"],
    &["class", "class/extra"],
    &["class/room1", "class/room2"],
    &["class/east", "class/west"],
    &["class/a/source", "class/b/source"],
];

/// What a student hands in.
#[derive(Clone, Copy)]
struct Work {
    /// The source that the tool must choose, or `None` if it must choose none.
    judged: Option<&'static str>,
    others: &'static [&'static str],
}

const WORKS: [Work; 10] = [
    Work { judged: Some("keychest/keychest.cpp"), others: &[] },
    Work { judged: Some("keychest.cpp"), others: &["pushbox.cpp"] },
    Work { judged: Some("day1/keychest.cpp"), others: &["day2/pushbox.cpp"] },
    Work { judged: Some("Desktop/code/keychest.cpp"), others: &[] },
    Work { judged: Some("keychest.cpp"), others: &["backup/keychest.cpp"] },
    Work { judged: Some("Ann/keychest.cpp"), others: &[] },
    Work { judged: Some("contest/keychest.cpp"), others: &[] },
    Work { judged: Some("KeyChest.cpp.txt"), others: &[] },
    Work { judged: None, others: &["main.cpp"] },
    Work { judged: None, others: &["notes.txt"] },
];
/// These have the source where NOIP wants it: in the student's folder, or in `keychest` there.
const WORKS_THAT_KEEP_THE_RULES: &[Work] = &[WORKS[0], WORKS[1]];

/// Each name on the sheet, with the text of the source that was judged for it, if there was one.
type Sheet = BTreeMap<String, Option<String>>;

#[test]
fn a_class_in_any_parts_gives_the_sheet_of_the_whole() {
    let mut parts_judged = 0;
    let mut parts_with_questions = 0;
    for seed in 0..CLASSES {
        let mut rng = Rng::new(seed);
        let class = Class::generate(&mut rng);
        if class.has_a_room_that_looks_like_a_student() {
            continue;
        }
        let right = class.right_sheet();

        // `whole` and `parts` are two folders of results.
        class.judge("class", "whole");
        assert_eq!(class.stored_sheet("whole"), right, "seed {seed}");

        let parts = class.random_parts(&mut rng);
        for part in &parts {
            let questions = class.judge(part, "parts");
            parts_judged += 1;
            if questions > 0 {
                parts_with_questions += 1;
            }
        }
        assert_eq!(class.stored_sheet("parts"), right, "seed {seed}: {parts:?}");

        // A part after the whole needs no question, and changes nothing.
        let part = rng.pick(&[parts[0], &class.students[0].path]);
        let questions = class.judge(part, "whole");
        assert_eq!(questions, 0, "seed {seed}: {part}");
        assert_eq!(class.stored_sheet("whole"), right, "seed {seed}: {part}");

        // The whole after the parts changes nothing either.
        class.judge("class", "parts");
        assert_eq!(class.stored_sheet("parts"), right, "seed {seed}");
        assert_eq!(class.scratch.read("parts/scores.csv"), class.scratch.read("whole/scores.csv"));
    }

    // The classes must be hard enough for some questions. But a tool that asked about every folder
    // would get the sheets right too, so it may ask in under a quarter of the parts.
    assert!(parts_with_questions > 0);
    assert!(parts_with_questions * 4 < parts_judged, "{parts_with_questions} of {parts_judged}");
}

/// A generated class. Its files are in the folder `class` of `scratch`, beside the folder `tests`.
struct Class {
    scratch: Scratch,
    students: Vec<Student>,
}

impl Class {
    fn generate(rng: &mut Rng) -> Self {
        let scratch = Scratch::new();
        scratch.write("tests/1.in", "1\n1 3\nSKB\n");
        let mut students = Vec::new();
        for &room in rng.pick(&LAYOUTS) {
            let first_name = rng.below(NAMES.len());
            let count = 1 + rng.below(MAX_STUDENTS_IN_A_ROOM);
            for index in 0..count {
                // Nothing can tell a room from a student unless one student in it keeps the rules.
                let works = if index == 0 { WORKS_THAT_KEEP_THE_RULES } else { &WORKS };
                let work = rng.pick(works);
                let name = NAMES[(first_name + index) % NAMES.len()];
                // One student in three hands in a zip file.
                let extension = rng.pick(&["", "", ".zip"]);
                let path = format!("{room}/{name}{extension}");
                let student = Student { name, room, path, work };
                student.hand_in(&scratch);
                students.push(student);
            }
        }
        Self { scratch, students }
    }

    /// Whether no tool could get the sheet right. Beside `class/Li`, the source
    /// `class/extra/Wu/keychest.cpp` looks like the work of a student called `extra`, unless that
    /// room has a second student. The tool does know `late` as the name of a room.
    fn has_a_room_that_looks_like_a_student(&self) -> bool {
        self.students.iter().filter(|student| student.room == "class/extra").count() == 1
    }

    fn right_sheet(&self) -> Sheet {
        let mut sheet = Sheet::new();
        for student in &self.students {
            sheet.insert(self.name_on_sheet(student), student.source());
        }
        sheet
    }

    /// Students of one name are told apart by their rooms.
    fn name_on_sheet(&self, student: &Student) -> String {
        let with_this_name = self.students.iter().filter(|other| other.name == student.name);
        if with_this_name.count() == 1 {
            return student.name.to_owned();
        }
        let room = student.room.strip_prefix("class/").unwrap_or(student.room);
        format!("{room}/{}", student.name)
    }

    /// Some students and some rooms, which together are the whole class, in a random order.
    fn random_parts(&self, rng: &mut Rng) -> Vec<&str> {
        let mut parts = Vec::new();
        for student in &self.students {
            // One time in three, the student is judged with the whole room.
            let part = rng.pick(&[&student.path, &student.path, student.room]);
            let position = rng.below(parts.len() + 1);
            parts.insert(position, part);
        }
        parts
    }

    /// Judges `part` into the folder `results`, as a coach would: where the tool asks what a folder
    /// is, it is told the truth. Returns how often it asked.
    fn judge(&self, part: &str, results: &str) -> usize {
        let mut command = Subject::named("keychest").command();
        // Without a `PATH` no compiler is found, so the sources are stored but never run.
        command.current_dir(self.scratch.root()).env("PATH", "");
        command.args(["judge", part, "--noip", "--tests", "tests", "--report", results]);
        let stored_before = self.stored_json(results);
        for questions in 0..MAX_ATTEMPTS {
            let outcome = Outcome::of(&mut command);
            let has_judged = !outcome.stdout.is_empty();
            if has_judged {
                return questions;
            }
            outcome.assert_says(1, "is one student or holds students");
            assert_eq!(self.stored_json(results), stored_before);
            for folder in folders_in_question(&outcome.stderr) {
                let is_student = self.students.iter().any(|student| student.path == folder);
                let option = if is_student { "--student" } else { "--class" };
                command.args([option, folder]);
            }
        }
        panic!("the tool keeps asking about {part}");
    }

    fn stored_sheet(&self, results: &str) -> Sheet {
        let stored: Value = serde_json::from_str(&self.stored_json(results).unwrap()).unwrap();
        let mut sheet = Sheet::new();
        for (name, result) in stored["students"].as_object().unwrap() {
            sheet.insert(name.clone(), result["source"].as_str().map(str::to_owned));
        }
        sheet
    }

    /// The text of the results in the folder `results`, or `None` until a run has stored some.
    fn stored_json(&self, results: &str) -> Option<String> {
        fs::read_to_string(self.scratch.path(&format!("{results}/data/keychest.json"))).ok()
    }
}

/// The folders in a message such as "cannot tell whether each of a, b is one student or ...".
fn folders_in_question(question: &str) -> Vec<&str> {
    let (_, rest) = question.split_once("cannot tell whether ").unwrap();
    let (folders, _) = rest.split_once(" is one").unwrap();
    folders.trim_start_matches("each of ").split(", ").collect()
}

struct Student {
    name: &'static str,
    room: &'static str,
    /// The folder or the zip file that holds the work.
    path: String,
    work: Work,
}

impl Student {
    fn hand_in(&self, scratch: &Scratch) {
        let mut files = Vec::new();
        if let Some(judged) = self.work.judged {
            files.push((judged, self.path.as_bytes()));
        }
        for &other in self.work.others {
            files.push((other, b"another file"));
        }

        if self.path.ends_with(".zip") {
            scratch.write(&self.path, zip_of(&files));
        } else {
            for (name, text) in files {
                scratch.write(&format!("{}/{name}", self.path), text);
            }
        }
    }

    /// The text of the source that is judged, if one is.
    fn source(&self) -> Option<String> {
        if self.work.judged.is_some() { Some(self.path.clone()) } else { None }
    }
}
