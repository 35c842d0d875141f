//! The tools against the C++ baselines, on the same inputs and with the answers compared.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use kit_runner::trusted::output_of;

use super::Bench;

const ROUNDS: usize = 15;

struct Group {
    tool: &'static str,
    name: &'static str,
    /// The least wall-time speed-ups: of the geometric mean, and of the worst workload.
    targets: (f64, f64),
    /// Shape, side and cases.
    workloads: &'static [(&'static str, usize, usize)],
}

#[rustfmt::skip]
const GROUPS: [Group; 6] = [
    Group { tool: "pushbox", name: "contest size", targets: (50.0, 40.0),
        workloads: &[("open", 20, 4000), ("scatter", 20, 4000), ("rooms", 20, 4000)] },
    Group { tool: "pushbox", name: "large", targets: (80.0, 25.0),
        workloads: &[("open", 700, 1), ("scatter", 200, 2), ("rooms", 200, 4)] },
    Group { tool: "keychest", name: "many small rooms", targets: (5.0, 4.0),
        workloads: &[("open", 10, 300_000), ("scatter", 10, 300_000)] },
    Group { tool: "keychest", name: "large", targets: (6.5, 3.0),
        workloads: &[("open", 1000, 20), ("scatter", 1000, 20), ("rooms", 1000, 20), ("maze", 1000, 20)] },
    Group { tool: "prisonbreak", name: "contest size", targets: (6.5, 3.0),
        workloads: &[("open", 1000, 20), ("scatter", 1000, 20), ("rooms", 1000, 20),
            ("yard", 1000, 20), ("maze", 1000, 20), ("snake", 1000, 20)] },
    Group { tool: "prisonbreak", name: "corridors along columns", targets: (3.0, 3.0),
        workloads: &[("snake-down", 1000, 20)] },
];

pub(super) fn run(bench: &Bench) -> Result<()> {
    println!("| Workload | `cat` ms | Ours ms | Our CPU ms | Baseline ms | Wall | CPU |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let (mut summaries, mut missed) = (Vec::new(), 0);
    for Group { tool, name, targets, workloads } in
        GROUPS.iter().filter(|group| bench.wants(group.tool))
    {
        let ratios = workloads
            .iter()
            .map(|&workload| compare(bench, tool, workload))
            .collect::<Result<Vec<_>>>()?;
        let mean = |axis: usize| {
            ratios.iter().map(|ratio| ratio[axis]).product::<f64>().powf(1.0 / ratios.len() as f64)
        };
        let (wall, cpu) = (mean(0), mean(1));
        let worst = ratios.iter().map(|ratio| ratio[0]).fold(f64::INFINITY, f64::min);
        missed += usize::from(wall < targets.0 || worst < targets.1);
        summaries.push(format!(
            "| {tool}, {name} | {wall:.1}× ({}×) | {worst:.1}× ({}×) | {cpu:.1}× |",
            targets.0, targets.1
        ));
    }
    println!("\n| Group | Wall mean (target) | Worst (target) | CPU mean |\n|---|--:|--:|--:|");
    println!("{}", summaries.join("\n"));
    ensure!(missed == 0, "{missed} of the groups missed a target");
    Ok(())
}

/// Prints one row, and returns its wall and CPU ratios.
fn compare(
    bench: &Bench,
    tool: &str,
    (shape, side, cases): (&str, usize, usize),
) -> Result<[f64; 2]> {
    bench.generate_workload(tool, shape, side, cases)?;
    let name = format!("{tool} {shape}, {cases} of {side}×{side}");
    let (ours, baseline) = (bench.binaries.path(tool), bench.baseline(tool)?);
    let answer = |program| output_of(Command::new(program).stdin(File::open(bench.input())?));
    let (our_answer, base_answer) = (answer(&ours)?, answer(&baseline)?);
    // The pushbox baseline breaks ties its own way.
    let agree = if tool == "pushbox" {
        counts(&our_answer).eq(counts(&base_answer))
    } else {
        our_answer == base_answer
    };
    ensure!(agree, "{name}: the answers differ");

    let [cat, ours, base] = bench.best_of(ROUNDS, [Path::new("cat"), &ours, &baseline])?;
    ensure!(cat.succeeded && ours.succeeded && base.succeeded, "{name}: a timed run failed");
    let (wall, cpu) = (base.wall_ms / ours.wall_ms, base.cpu_ms / ours.cpu_ms);
    println!(
        "| {name} | {:.1} | {:.1} | {:.1} | {:.0} | {wall:.1}× | {cpu:.1}× |",
        cat.wall_ms, ours.wall_ms, ours.cpu_ms, base.wall_ms
    );
    Ok([wall, cpu])
}

/// The pushes and the moves on each line.
fn counts(answer: &[u8]) -> impl Iterator<Item = (usize, usize)> {
    let lines = answer.split(|&byte| byte == b'\n');
    lines.map(|line| (line.iter().filter(|byte| b"NSWE".contains(byte)).count(), line.len()))
}
