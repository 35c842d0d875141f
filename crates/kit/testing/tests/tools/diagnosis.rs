//! `stress` on programs in students' styles: it names the mistake that is there, and no other.

use std::collections::BTreeSet;
use std::thread;

use serde_json::Value;
use xtask::students::{self, WrongProgram};
use xtask::workspace::files_below;

use crate::{Scratch, Subject, text_of};

/// Speed is for the benchmark, so only a mistake about a limit gets the real limits.
const ROOMY: [&str; 4] = ["--time-limit", "30", "--memory-limit", "1024"];

pub(crate) fn json_report(tool: &Subject, source: &str, options: &[&str]) -> Value {
    let outcome = tool.run(&[&["stress", "--json", source], options].concat(), "");
    assert_eq!(outcome.stdout.lines().count(), 1, "{outcome:?}");
    serde_json::from_str(&outcome.stdout).unwrap()
}

fn assert_is_named(program: &WrongProgram) {
    let (tool, scratch) = (Subject::named(program.tool()), Scratch::new());
    let source = text_of(&program.write(scratch.0.path()).unwrap());
    let mistake = program.mistake.as_deref();
    let limits: &[_] =
        if matches!(mistake, Some("endless" | "too-slow" | "memory")) { &[] } else { &ROOMY };
    let report =
        json_report(&tool, &source, &[&["--cases", "8000", "--time", "900"], limits].concat());
    assert!(
        report["verdict"] != "AC" && report["mistake"].as_str() == mistake,
        "{program:?}\n{report}"
    );
    tool.output(&["validate"], report["input"].as_str().unwrap());
}

#[test]
#[ignore = "needs compilers"]
fn each_mistake_is_named_and_an_unlisted_one_is_not() {
    let programs = students::wrong_programs().unwrap();
    thread::scope(|scope| {
        for half in programs.chunks(programs.len().div_ceil(2)) {
            scope.spawn(|| half.iter().for_each(assert_is_named));
        }
    });
}

#[test]
#[ignore = "needs compilers"]
fn no_right_program_is_accused() {
    for tool in Subject::all() {
        for source in files_below(&students::folder().join(&tool.name)).unwrap() {
            let report = json_report(
                &tool,
                &text_of(&source),
                &[&["--cases", "400", "--time", "900"][..], &ROOMY].concat(),
            );
            assert!(
                report["verdict"] == "AC"
                    && report["mistake"].is_null()
                    && report["input"].is_null(),
                "{report}"
            );
        }
    }
}

#[test]
fn every_mistake_has_a_program_and_an_explanation() {
    let labelled: BTreeSet<_> = students::wrong_programs()
        .unwrap()
        .into_iter()
        .filter_map(|program| program.mistake)
        .collect();
    let mut known = BTreeSet::new();
    for tool in Subject::all() {
        let refusal = tool.run(&["explain", "--mistake", "other"], "");
        refusal.assert_says(2, "the ids are ");
        for id in refusal.stderr.split("the ids are ").nth(1).unwrap().trim().split(", ") {
            let [english, chinese] = ["en", "zh"]
                .map(|code| tool.output(&["explain", "--mistake", id, "--lang", code], ""));
            assert!(
                english.lines().count() >= 3 && english != chinese && !chinese.is_ascii(),
                "{id}"
            );
            known.insert(id.to_owned());
        }
    }
    assert_eq!(known, labelled);
}
