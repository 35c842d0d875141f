//! The tools against the tuned C++ solutions in `xtask/baselines`, on the same inputs and with the
//! answers compared. A *speed-up* is the time of the C++ program divided by ours.

use anyhow::{Result, ensure};

use super::Bench;
use super::table::Target;
use super::workload::Workload;

/// How often each program is timed on a workload.
const ROUNDS: usize = 15;

/// Workloads whose speed-ups in wall time are taken together.
struct Suite {
    tool: &'static str,
    name: &'static str,
    /// The target for their geometric mean.
    mean: Target,
    /// The target for the lowest of them.
    worst: Target,
    workloads: &'static [Workload],
}

const SUITES: [Suite; 5] = [
    Suite {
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
    Suite {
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
    Suite {
        tool: "keychest",
        name: "many small rooms",
        mean: Target { goal: 5.0, floor: 2.0 },
        worst: Target { goal: 4.0, floor: 1.7 },
        workloads: &[
            Workload { shape: "open", side: 10, cases: 300_000 },
            Workload { shape: "scatter", side: 10, cases: 300_000 },
        ],
    },
    Suite {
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
    Suite {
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
    for suite in &SUITES {
        if bench.wants(suite.tool) {
            compare_suite(bench, suite)?;
        }
    }
    Ok(())
}

/// Prints the speed-up on each workload of `suite`, and then their mean and the worst.
fn compare_suite(bench: &Bench, suite: &Suite) -> Result<()> {
    let mut product = 1.0;
    let mut worst = f64::INFINITY;
    for &workload in suite.workloads {
        let speed_up = compare(bench, suite.tool, workload)?;
        product *= speed_up;
        worst = worst.min(speed_up);
    }
    let mean = product.powf(1.0 / suite.workloads.len() as f64);
    let name = format!("Times C++: {}, {}", suite.tool, suite.name);
    bench.table.at_least(&format!("{name}, mean"), mean, suite.mean);
    bench.table.at_least(&format!("{name}, worst"), worst, suite.worst);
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
    // Of several best routes, the pushbox baseline may print another than ours.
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

/// The cost of each line of `answer`, as if every line were a route. The other lines, such as
/// `Maze #1`, are the same in both answers, so their costs are equal too.
fn route_costs(answer: &[u8]) -> Vec<RouteCost> {
    let mut costs = Vec::new();
    for line in answer.split(|&byte| byte == b'\n') {
        let pushes = line.iter().filter(|letter| b"NSWE".contains(letter)).count();
        costs.push(RouteCost { pushes, moves: line.len() });
    }
    costs
}
