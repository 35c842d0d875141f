//! How long a NOIP-style contest takes to judge.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use kit_runner::trusted::measure;
use serde_json::Value;

use super::Bench;
use crate::workspace::{self, files_below, has_extension};

const CLASS_SIZE: usize = 60;

/// The class hands in the bundled C++ solutions in turn, the wrong and the slow ones too.
pub(super) fn run(bench: &Bench) -> Result<()> {
    let [class, results] = ["class", "results"].map(|name| bench.scratch.path().join(name));
    let (mut total, mut own) = (0.0, 0.0);
    for tool in bench.tools()? {
        let opening = format!(
            "int main() {{ freopen(\"{tool}.in\", \"r\", stdin); freopen(\"{tool}.out\", \"w\", stdout);"
        );
        let solutions = files_below(&workspace::problem(&tool).join("solutions"))?;
        for (number, source) in
            (0..CLASS_SIZE).zip(solutions.iter().filter(|path| has_extension(path, "cpp")).cycle())
        {
            let (folder, text) = (
                class.join(number.to_string()),
                fs::read_to_string(source)?.replace("int main() {", &opening),
            );
            fs::create_dir_all(&folder)?;
            fs::write(
                folder.join(format!("{tool}.cpp")),
                format!("#include <bits/stdc++.h>\n{text}"),
            )?;
        }
        let mut judge = Command::new(bench.binaries.path(&tool));
        judge
            .args(["judge", "--noip", "--seed", &bench.args.seed.to_string(), "--report"])
            .args([&results, &class]);
        let start = Instant::now();
        measure(judge.stdout(Stdio::null()).stderr(Stdio::null()))?;
        bench.show(
            &format!("Seconds for {CLASS_SIZE} students on {tool}"),
            start.elapsed().as_secs_f64(),
        );
        total += start.elapsed().as_secs_f64();
        own += own_seconds(&fs::read(results.join(format!("data/{tool}.json")))?)?;
    }
    let scores = fs::read_to_string(results.join("scores.csv"))?;
    ensure!(
        scores.lines().count() == 1 + CLASS_SIZE && scores.contains(",100,"),
        "the scores are incomplete"
    );
    bench.show("CPU seconds of the students' programs", own);
    bench.at_most("Seconds in all", total, 300.0, 900.0);
    Ok(())
}

/// The sum of the times of all tests in a problem's stored results.
fn own_seconds(results: &[u8]) -> Result<f64> {
    let results: Value = serde_json::from_slice(results)?;
    let students = results["students"].as_object().into_iter().flat_map(|all| all.values());
    let tests = students.filter_map(|it| it["accounts"]["en"]["tests"].as_array()).flatten();
    Ok(tests.filter_map(|test| test["seconds"].as_f64()).sum())
}
