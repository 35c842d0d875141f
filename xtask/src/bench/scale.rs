//! `pushbox` on the mazes that are hard for its design, and every tool on its largest map.

use anyhow::Result;

use super::Bench;
use super::painted::{self, Maze, Orientation};
use super::table::Target;
use super::workload::Workload;
use crate::process::Timing;

/// How often a tool is timed on each input.
const ROUNDS: usize = 3;

/// The hard mazes are timed at two sizes, each that of a square with one of these sides.
const HARD_MAZE_SIDES: [usize; 2] = [1100, 3500];

/// The time for `painted::stairs` is not linear, and `pushbox` refuses that maze at about 12
/// million cells. So it is left out unless the side is below this.
const STAIRS_SIDE_LIMIT: usize = 2000;

/// A tool's largest square map, and the memory that the docs promise for it.
struct LargestMap {
    tool: &'static str,
    side: usize,
    bytes_per_cell: f64,
}

const LARGEST_MAPS: [LargestMap; 3] = [
    LargestMap { tool: "keychest", side: 10_000, bytes_per_cell: 6.0 },
    LargestMap { tool: "prisonbreak", side: 10_000, bytes_per_cell: 6.0 },
    LargestMap { tool: "pushbox", side: 5000, bytes_per_cell: 80.0 },
];

/// An input on which a tool's memory must stay small, because it must not grow with the cases.
struct ManyCases {
    tool: &'static str,
    workload: Workload,
}

const MANY_CASES: [ManyCases; 3] = [
    ManyCases {
        tool: "keychest",
        workload: Workload { shape: "scatter", side: 10, cases: 1_000_000 },
    },
    ManyCases { tool: "prisonbreak", workload: Workload { shape: "yard", side: 1000, cases: 200 } },
    ManyCases {
        tool: "pushbox",
        workload: Workload { shape: "scatter", side: 20, cases: 100_000 },
    },
];

/// A maze that is hard for `pushbox`.
struct HardMaze {
    name: &'static str,
    maze: Maze,
    /// The goal for its time, as a multiple of the time for an open maze of as many cells.
    goal: f64,
}

pub(super) fn run(bench: &Bench) -> Result<()> {
    if bench.wants("pushbox") {
        for side in HARD_MAZE_SIDES {
            compare_hard_mazes(bench, side)?;
        }
    }
    for largest in &LARGEST_MAPS {
        if bench.wants(largest.tool) {
            measure_largest(bench, largest, "open")?;
            measure_largest(bench, largest, "maze")?;
        }
    }
    for ManyCases { tool, workload } in MANY_CASES {
        if bench.wants(tool) {
            measure_many_cases(bench, tool, workload)?;
        }
    }
    Ok(())
}

/// Times each hard maze, in its slowest orientation, against an open square with this `side`.
fn compare_hard_mazes(bench: &Bench, side: usize) -> Result<()> {
    bench.generate("pushbox", Workload { shape: "open", side, cases: 1 })?;
    let open_ms = time_tool(bench, "pushbox")?.wall_ms;

    for HardMaze { name, maze, goal } in hard_mazes(side) {
        let mut slowest_ms: f64 = 0.0;
        for orientation in Orientation::all() {
            maze.write(orientation, &bench.input())?;
            slowest_ms = slowest_ms.max(time_tool(bench, "pushbox")?.wall_ms);
        }
        let name = format!("Times an open maze: {name}, {side}×{side}");
        bench.table.at_most(&name, slowest_ms / open_ms, Target { goal, floor: 2.0 * goal });
    }
    Ok(())
}

/// The hard mazes, each with as many cells as a square with this `side`.
fn hard_mazes(side: usize) -> Vec<HardMaze> {
    let square = |painter| Maze::square(side, painter);
    let mut mazes = vec![
        HardMaze { name: "warehouse", maze: square(painted::warehouse), goal: 4.0 },
        HardMaze { name: "uneven shelves", maze: square(painted::uneven_shelves), goal: 4.0 },
        HardMaze { name: "crooked aisles", maze: square(painted::crooked_aisles), goal: 4.0 },
        HardMaze { name: "hall", maze: square(painted::hall), goal: 25.0 },
    ];
    if side < STAIRS_SIDE_LIMIT {
        // The maze is twice as wide as high, so that there is room for many staircases.
        let rows = (side * side / 2).isqrt();
        let maze = Maze { rows, cols: 2 * rows, painter: painted::stairs };
        mazes.push(HardMaze { name: "stairs", maze, goal: 25.0 });
    }
    mazes
}

fn measure_largest(bench: &Bench, largest: &LargestMap, shape: &'static str) -> Result<()> {
    let &LargestMap { tool, side, bytes_per_cell } = largest;
    bench.generate(tool, Workload { shape, side, cases: 1 })?;
    let timing = time_tool(bench, tool)?;
    bench.table.show(&format!("Seconds for {tool} {shape}, {side}×{side}"), timing.wall_ms / 1e3);
    let measured = timing.peak_bytes as f64 / side.pow(2) as f64;
    let target = Target { goal: bytes_per_cell, floor: bytes_per_cell };
    bench.table.at_most("Its bytes a cell", measured, target);
    Ok(())
}

fn measure_many_cases(bench: &Bench, tool: &str, workload: Workload) -> Result<()> {
    bench.generate(tool, workload)?;
    let megabytes = time_tool(bench, tool)?.peak_bytes as f64 / 1e6;
    let name = format!("Peak MB for {tool} {workload}");
    bench.table.at_most(&name, megabytes, Target { goal: 32.0, floor: 32.0 });
    Ok(())
}

/// Measures `tool` on the input that was written last.
fn time_tool(bench: &Bench, tool: &str) -> Result<Timing> {
    let [timing] = bench.best_of(ROUNDS, [&bench.binaries.path(tool)])?;
    Ok(timing)
}
