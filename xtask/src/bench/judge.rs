//! How long `judge --noip` takes for a whole class, and then for the same class again.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::Bench;
use super::table::Target;
use crate::process::run_ignoring_exit_code;
use crate::workspace::{self, files_below, has_extension};

const CLASS_SIZE: usize = 60;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let class = bench.scratch.path().join("class");
    let results = bench.scratch.path().join("results");
    let mut total_seconds = 0.0;
    let mut repeat_seconds = 0.0;
    let mut students_seconds = 0.0;
    for tool in &bench.tools {
        hand_in(&class, tool)?;
        let mut judge = Command::new(bench.binaries.path(tool));
        judge.args(["judge", "--noip", "--seed", &bench.seed.to_string(), "--report"]);
        judge.args([&results, &class]).stdout(Stdio::null()).stderr(Stdio::null());
        let seconds = seconds_of(&mut judge)?;
        // The second time, the class is unchanged and its results are stored.
        repeat_seconds += seconds_of(&mut judge)?;
        bench.table.show(&format!("Seconds for {CLASS_SIZE} students on {tool}"), seconds);
        total_seconds += seconds;
        let stored_results = fs::read(results.join(format!("data/{tool}.json")))?;
        students_seconds += program_seconds(&stored_results)?;
    }
    let scores = fs::read_to_string(results.join("scores.csv"))?;
    let student_rows = scores.lines().skip(1);
    let has_every_student = student_rows.count() == CLASS_SIZE;
    let has_a_full_score = scores.contains(",100,");
    ensure!(has_every_student && has_a_full_score, "the scores are incomplete");
    bench.table.show("CPU seconds of the students' programs", students_seconds);
    bench.table.show("Seconds in all", total_seconds);
    let cores = std::thread::available_parallelism()?.get() as f64;
    // Judging would take this long if every core did nothing but run the students' programs.
    let ideal_seconds = students_seconds / cores;
    bench.table.at_most(
        "Times the programs' own time on all cores",
        total_seconds / ideal_seconds,
        Target { goal: 1.35, floor: 3.0 },
    );
    bench.table.at_most(
        "Percent of that time for the unchanged class again",
        100.0 * repeat_seconds / total_seconds,
        Target { goal: 20.0, floor: 20.0 },
    );
    Ok(())
}

/// The wall time of `judge`. Its exit code is ignored, because it says only that some programs are
/// wrong.
fn seconds_of(judge: &mut Command) -> Result<f64> {
    let start = Instant::now();
    run_ignoring_exit_code(judge)?;
    Ok(start.elapsed().as_secs_f64())
}

/// Gives each student a folder in `class`, with one of the C++ programs from the problem's
/// `solutions`. The programs are used in turn, the wrong and the slow ones too.
fn hand_in(class: &Path, tool: &str) -> Result<()> {
    let mut solutions = files_below(&workspace::problem_folder(tool).join("solutions"))?;
    solutions.retain(|path| has_extension(path, "cpp"));
    // NOIP's rules want a program to read and write files.
    let main_with_files = format!(
        r#"int main() {{ freopen("{tool}.in", "r", stdin); freopen("{tool}.out", "w", stdout);"#
    );
    for number in 0..CLASS_SIZE {
        let solution = fs::read_to_string(&solutions[number % solutions.len()])?;
        let solution = solution.replace("int main() {", &main_with_files);
        let source = format!("#include <bits/stdc++.h>\n{solution}");
        let folder = class.join(number.to_string());
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(format!("{tool}.cpp")), source)?;
    }
    Ok(())
}

/// The sum of the times of all tests in a problem's stored results.
fn program_seconds(results: &[u8]) -> Result<f64> {
    let results: Value = serde_json::from_slice(results)?;
    let students = results["students"].as_object().context("there are no students")?;
    let mut seconds = 0.0;
    for student in students.values() {
        // A student's report is stored once in each language, and either has the times.
        let Some(tests) = student["accounts"]["en"]["tests"].as_array() else { continue };
        for test in tests {
            seconds += test["seconds"].as_f64().unwrap_or_default();
        }
    }
    Ok(seconds)
}
