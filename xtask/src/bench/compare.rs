//! The tools against the C++ baselines, on the same inputs and with the answers compared.

use anyhow::{Result, ensure};

use super::Bench;
use super::table::Target;
use super::workload::Workload;

/// How often each program is timed on a workload.
const ROUNDS: usize = 15;

/// Workloads whose speed-ups in wall time are taken together.
struct Group {
    tool: &'static str,
    name: &'static str,
    /// The target for their geometric mean.
    mean: Target,
    /// The target for the lowest of them.
    worst: Target,
    workloads: &'static [Workload],
}

const GROUPS: [Group; 5] = [
    Group {
        tool: "pushbox",
        name: "contest size",
        mean: Target { goal: 50.0, floor: 20.0 },
        worst: Target { goal: 40.0, floor: 15.0 },
        workloads: &[
            Workload { shape: "open", side: 20, cases: 4000 },
            Workload { shape: "scatter", side: 20, cases: 4000 },
            Workload { shape: "rooms", side: 20, cases: 4000 },
        ],
    },
    Group {
        tool: "pushbox",
        name: "large",
        mean: Target { goal: 80.0, floor: 40.0 },
        worst: Target { goal: 25.0, floor: 12.0 },
        workloads: &[
            Workload { shape: "open", side: 700, cases: 1 },
            Workload { shape: "scatter", side: 200, cases: 2 },
            Workload { shape: "rooms", side: 200, cases: 4 },
        ],
    },
    Group {
        tool: "keychest",
        name: "many small rooms",
        mean: Target { goal: 5.0, floor: 2.0 },
        worst: Target { goal: 4.0, floor: 1.7 },
        workloads: &[
            Workload { shape: "open", side: 10, cases: 300_000 },
            Workload { shape: "scatter", side: 10, cases: 300_000 },
        ],
    },
    Group {
        tool: "keychest",
        name: "large",
        mean: Target { goal: 6.5, floor: 2.5 },
        worst: Target { goal: 2.3, floor: 1.1 },
        workloads: &[
            Workload { shape: "open", side: 1000, cases: 20 },
            Workload { shape: "scatter", side: 1000, cases: 20 },
            Workload { shape: "rooms", side: 1000, cases: 20 },
            Workload { shape: "maze", side: 1000, cases: 20 },
        ],
    },
    Group {
        tool: "prisonbreak",
        name: "contest size",
        mean: Target { goal: 6.5, floor: 2.5 },
        worst: Target { goal: 2.3, floor: 1.1 },
        workloads: &[
            Workload { shape: "open", side: 1000, cases: 20 },
            Workload { shape: "scatter", side: 1000, cases: 20 },
            Workload { shape: "rooms", side: 1000, cases: 20 },
            Workload { shape: "yard", side: 1000, cases: 20 },
            Workload { shape: "maze", side: 1000, cases: 20 },
            Workload { shape: "snake", side: 1000, cases: 20 },
        ],
    },
];

pub(super) fn run(bench: &Bench) -> Result<()> {
    for group in &GROUPS {
        if bench.wants(group.tool) {
            compare_group(bench, group)?;
        }
    }
    Ok(())
}

/// Prints the speed-up on each workload of `group`, and then their mean and the worst.
fn compare_group(bench: &Bench, group: &Group) -> Result<()> {
    let mut product = 1.0;
    let mut worst = f64::INFINITY;
    for &workload in group.workloads {
        let speed_up = compare(bench, group.tool, workload)?;
        product *= speed_up;
        worst = worst.min(speed_up);
    }
    let mean = product.powf(1.0 / group.workloads.len() as f64);
    let name = format!("Times C++: {}, {}", group.tool, group.name);
    bench.table.at_least(&format!("{name}, mean"), mean, group.mean);
    bench.table.at_least(&format!("{name}, worst"), worst, group.worst);
    Ok(())
}

/// Prints the speed-up in wall time on one workload, and returns it.
fn compare(bench: &Bench, tool: &str, workload: Workload) -> Result<f64> {
    bench.generate(tool, workload)?;
    let name = format!("{tool} {workload}");
    let binary = bench.binaries.path(tool);
    let baseline = bench.baseline(tool)?;

    let our_answer = bench.output(&binary)?;
    let their_answer = bench.output(&baseline)?;
    // The pushbox baseline breaks ties its own way.
    let agree = if tool == "pushbox" {
        route_costs(&our_answer) == route_costs(&their_answer)
    } else {
        our_answer == their_answer
    };
    ensure!(agree, "{name}: the answers differ");

    let [ours, theirs] = bench.best_of(ROUNDS, [&binary, &baseline])?;
    let speed_up = theirs.wall_ms / ours.wall_ms;
    bench.table.show(&format!("Times C++: {name}, in {:.1} ms", ours.wall_ms), speed_up);
    Ok(speed_up)
}

/// What all the best routes through one maze of pushbox have in common.
#[derive(PartialEq, Eq)]
struct RouteCost {
    pushes: usize,
    moves: usize,
}

/// The cost of each line of `answer`, as if every line were a route.
fn route_costs(answer: &[u8]) -> Vec<RouteCost> {
    let mut costs = Vec::new();
    for line in answer.split(|&byte| byte == b'\n') {
        let pushes = line.iter().filter(|letter| b"NSWE".contains(letter)).count();
        costs.push(RouteCost { pushes, moves: line.len() });
    }
    costs
}
