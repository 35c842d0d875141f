//! Judging a class at once, or in any parts and in any order, gives the same sheet.
//!
//! The classes are generated, so the right sheet is known without asking the tool. Each source has
//! its author's path as its text, and the results store that text. No compiler is needed.

use std::collections::BTreeMap;
use std::fs;

use gridtest::{Outcome, Rng};
use serde_json::Value;

use crate::students::zip_of;
use crate::{Scratch, Subject};

const NAMES: [&str; 6] = ["Li", "Wu", "Ann", "01", "02", "张三"];
/// An empty name stands for students directly in the class's folder.
const ROOMS: [&[&str]; 6] = [
    &[""],
    &["", "late"],
    &["", "extra"],
    &["room1", "room2"],
    &["east", "west"],
    &["a/source", "b/source"],
];

/// What a student hands in: the file that is judged, if one is, and then the others.
const WORK: [(Option<&str>, &[&str]); 10] = [
    (Some("keychest/keychest.cpp"), &[]),
    (Some("keychest.cpp"), &["pushbox.cpp"]),
    (Some("day1/keychest.cpp"), &["day2/pushbox.cpp"]),
    (Some("Desktop/code/keychest.cpp"), &[]),
    (Some("keychest.cpp"), &["backup/keychest.cpp"]),
    (Some("Ann/keychest.cpp"), &[]),
    (Some("contest/keychest.cpp"), &[]),
    (Some("KeyChest.cpp.txt"), &[]),
    (None, &["main.cpp"]),
    (None, &["notes.txt"]),
];

struct Student {
    /// The entry of the class's folder: a folder or a zip file.
    entry: String,
    room: String,
    name: &'static str,
    has_source: bool,
}

impl Student {
    /// The text of the source that is judged.
    fn source(&self) -> Option<String> {
        self.has_source.then(|| self.entry.clone())
    }
}

fn generate(scratch: &Scratch, rng: &mut Rng) -> Vec<Student> {
    scratch.write("tests/1.in", "1\n1 3\nSKB\n");
    let mut students = Vec::new();
    for room in rng.pick(&ROOMS) {
        let room = format!("class/{room}").trim_end_matches('/').to_owned();
        let first = rng.below(NAMES.len());
        for index in 0..1 + rng.below(3) {
            // Nothing can tell a room from a student unless one student in it keeps the rules.
            let (judged, others) = rng.pick(if index == 0 { &WORK[..2] } else { &WORK });
            let name = NAMES[(first + index) % NAMES.len()];
            let entry = format!("{room}/{name}{}", rng.pick(&["", "", ".zip"]));
            let mut files = Vec::from_iter(judged.map(|file| (file, entry.as_bytes())));
            files.extend(others.iter().map(|&file| (file, &b"another file"[..])));
            if entry.ends_with(".zip") {
                scratch.write(&entry, zip_of(&files));
            } else {
                for (file, text) in files {
                    scratch.write(&format!("{entry}/{file}"), text);
                }
            }
            students.push(Student {
                entry,
                room: room.clone(),
                name,
                has_source: judged.is_some(),
            });
        }
    }
    students
}

/// Some students and some rooms, which together are the whole class, in a random order.
fn parts_of(students: &[Student], rng: &mut Rng) -> Vec<String> {
    let mut parts = Vec::new();
    for student in students {
        let part = rng.pick(&[&student.entry, &student.entry, &student.room]);
        parts.insert(rng.below(parts.len() + 1), part.clone());
    }
    parts
}

/// The source of each name on the sheet.
type Sheet = BTreeMap<String, Option<String>>;

fn right_sheet(students: &[Student]) -> Sheet {
    let mut sheet = Sheet::new();
    for student in students {
        let has_namesake = students.iter().filter(|other| other.name == student.name).count() > 1;
        let name = match student.room.strip_prefix("class/").unwrap_or("class") {
            room if has_namesake => format!("{room}/{}", student.name),
            _ => student.name.to_owned(),
        };
        sheet.insert(name, student.source());
    }
    sheet
}

fn stored_json(scratch: &Scratch, results: &str) -> Option<String> {
    fs::read_to_string(scratch.path(&format!("{results}/data/keychest.json"))).ok()
}

fn stored_sheet(scratch: &Scratch, results: &str) -> Sheet {
    let json: Value = serde_json::from_str(&stored_json(scratch, results).unwrap()).unwrap();
    let students = json["students"].as_object().unwrap().iter();
    students
        .map(|(name, entry)| (name.clone(), entry["source"].as_str().map(str::to_owned)))
        .collect()
}

/// Judges `part` as a coach would: where the tool asks what a folder is, it is told the truth.
/// Returns whether it asked.
fn judge(scratch: &Scratch, students: &[Student], part: &str, results: &str) -> bool {
    let mut command = Subject::named("keychest").command();
    command.current_dir(scratch.path("")).env("PATH", "");
    command.args(["judge", part, "--noip", "--tests", "tests", "--report", results]);
    let before = stored_json(scratch, results);
    for round in 0..4 {
        let outcome = Outcome::of(&mut command);
        if !outcome.stdout.is_empty() {
            return round > 0;
        }
        outcome.assert_says(1, "is one student or holds students");
        assert_eq!(stored_json(scratch, results), before);
        let (_, folders) = outcome.stderr.split_once("cannot tell whether ").unwrap();
        let (folders, _) = folders.trim_start_matches("each of ").split_once(" is one").unwrap();
        for folder in folders.split(", ") {
            let is_student = students.iter().any(|student| student.entry == folder);
            command.args([if is_student { "--student" } else { "--class" }, folder]);
        }
    }
    panic!("the tool keeps asking about {part}");
}

#[test]
fn a_class_in_any_parts_gives_the_sheet_of_the_whole() {
    let mut questions = 0;
    let mut runs = 0;
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let scratch = Scratch::new();
        let students = generate(&scratch, &mut rng);
        if students.iter().filter(|student| student.room == "class/extra").count() == 1 {
            // Beside students, a folder with one source in an inner folder is a student too.
            continue;
        }
        let right = right_sheet(&students);
        judge(&scratch, &students, "class", "whole");
        assert_eq!(stored_sheet(&scratch, "whole"), right, "seed {seed}");

        let parts = parts_of(&students, &mut rng);
        for part in &parts {
            questions += usize::from(judge(&scratch, &students, part, "parts"));
            runs += 1;
        }
        assert_eq!(stored_sheet(&scratch, "parts"), right, "seed {seed}: {parts:?}");

        let again = rng.pick(&[&parts[0], &students[0].entry]);
        assert!(!judge(&scratch, &students, again, "whole"), "seed {seed}: {again}");
        judge(&scratch, &students, "class", "parts");
        for results in ["whole", "parts"] {
            assert_eq!(stored_sheet(&scratch, results), right, "seed {seed}: {results}");
        }
        assert_eq!(scratch.read("parts/scores.csv"), scratch.read("whole/scores.csv"));
    }
    // Refusing every run would keep the invariant too.
    assert!(questions > 0 && questions * 4 < runs, "{questions} of {runs}");
}
