//! `gridsearch` against the `pathfinding` crate, by way of `xtask/baselines/pathfinding.rs`.

use anyhow::{Result, bail};

use super::Bench;
use super::table::Target;
use super::workload::Workload;
use crate::workspace::Binaries;

const WORKLOADS: [Workload; 7] = [
    Workload { shape: "scatter", side: 10, cases: 100_000 },
    Workload { shape: "open", side: 1000, cases: 5 },
    Workload { shape: "scatter", side: 1000, cases: 5 },
    Workload { shape: "rooms", side: 1000, cases: 5 },
    Workload { shape: "maze", side: 1000, cases: 5 },
    Workload { shape: "snake", side: 1000, cases: 5 },
    Workload { shape: "snake-down", side: 1000, cases: 5 },
];

pub(super) fn run(bench: &Bench) -> Result<()> {
    let program = Binaries::release_example("pathfinding")?;
    for workload in WORKLOADS {
        bench.generate("keychest", workload)?;
        let times = parse_times(&bench.output(&program)?)?;
        let [ours, bfs, astar] = times[..] else { bail!("expected three times") };
        let name = format!("Times the faster of `bfs` and `astar`: {workload}");
        bench.table.at_least(&name, bfs.min(astar) / ours, Target { goal: 1.0, floor: 0.7 });
    }
    Ok(())
}

/// The milliseconds on each line of `output`.
fn parse_times(output: &[u8]) -> Result<Vec<f64>> {
    let mut times = Vec::new();
    for line in str::from_utf8(output)?.lines() {
        times.push(line.parse()?);
    }
    Ok(times)
}
