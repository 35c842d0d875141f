//! `pushbox` on the mazes that are hard for its design, and every tool on its largest map.

use anyhow::Result;

use super::painted::{self, Maze, Orientation};
use super::table::Target;
use super::workload::Workload;
use super::{Bench, Timing};

/// A tool's largest square map, and the memory that the docs promise for it.
struct Largest {
    tool: &'static str,
    side: usize,
    bytes_per_cell: f64,
}

const LARGEST: [Largest; 3] = [
    Largest { tool: "keychest", side: 10_000, bytes_per_cell: 6.0 },
    Largest { tool: "prisonbreak", side: 10_000, bytes_per_cell: 6.0 },
    Largest { tool: "pushbox", side: 5000, bytes_per_cell: 80.0 },
];

/// Memory must not grow with the number of cases.
const MANY_CASES: [(&str, Workload); 3] = [
    ("keychest", Workload { shape: "scatter", side: 10, cases: 1_000_000 }),
    ("prisonbreak", Workload { shape: "yard", side: 1000, cases: 200 }),
    ("pushbox", Workload { shape: "scatter", side: 20, cases: 100_000 }),
];

pub(super) fn run(bench: &Bench) -> Result<()> {
    if bench.wants("pushbox") {
        compare_long_walks(bench, 1100)?;
        compare_long_walks(bench, 3500)?;
    }
    for largest in LARGEST.iter().filter(|largest| bench.wants(largest.tool)) {
        measure_largest(bench, largest, "open")?;
        measure_largest(bench, largest, "maze")?;
    }
    for (tool, workload) in MANY_CASES {
        if bench.wants(tool) {
            bench.generate(tool, workload)?;
            let megabytes = solve(bench, tool)?.peak_bytes as f64 / 1e6;
            let name = format!("Peak MB for {tool} {workload}");
            bench.table.at_most(&name, megabytes, Target { goal: 32.0, floor: 32.0 });
        }
    }
    Ok(())
}

fn measure_largest(bench: &Bench, largest: &Largest, shape: &'static str) -> Result<()> {
    let &Largest { tool, side, bytes_per_cell } = largest;
    bench.generate(tool, Workload { shape, side, cases: 1 })?;
    let timing = solve(bench, tool)?;
    bench.table.show(&format!("Seconds for {tool} {shape}, {side}×{side}"), timing.wall_ms / 1e3);
    let measured = timing.peak_bytes as f64 / side.pow(2) as f64;
    let target = Target { goal: bytes_per_cell, floor: bytes_per_cell };
    bench.table.at_most("Its bytes a cell", measured, target);
    Ok(())
}

/// Each maze has as many cells as a square with this `side`, and is timed in its eight orientations.
fn compare_long_walks(bench: &Bench, side: usize) -> Result<()> {
    bench.generate("pushbox", Workload { shape: "open", side, cases: 1 })?;
    let open_ms = solve(bench, "pushbox")?.wall_ms;

    let mut mazes = vec![
        ("warehouse", Maze::square(side, painted::warehouse), 4.0),
        ("uneven shelves", Maze::square(side, painted::uneven_shelves), 4.0),
        ("crooked aisles", Maze::square(side, painted::crooked_aisles), 4.0),
        ("hall", Maze::square(side, painted::hall), 25.0),
    ];
    // The stairs are not linear, and are refused at about ten million cells.
    if side < 2000 {
        let rows = (side * side / 2).isqrt();
        mazes.push(("stairs", Maze { rows, cols: 2 * rows, painter: painted::stairs }, 25.0));
    }
    for (name, maze, goal) in mazes {
        let mut slowest_ms: f64 = 0.0;
        for orientation in Orientation::all() {
            maze.write(orientation, &bench.input())?;
            slowest_ms = slowest_ms.max(solve(bench, "pushbox")?.wall_ms);
        }
        let name = format!("Times an open maze: {name}, {side}×{side}");
        bench.table.at_most(&name, slowest_ms / open_ms, Target { goal, floor: 2.0 * goal });
    }
    Ok(())
}

fn solve(bench: &Bench, tool: &str) -> Result<Timing> {
    let [timing] = bench.best_of(3, [&bench.binaries.path(tool)])?;
    Ok(timing)
}
