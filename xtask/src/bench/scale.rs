//! Time and memory as maps grow to the limits, and on the maps that are worst for the design.

use std::process::Command;

use anyhow::{Result, ensure};

use super::Bench;
use super::painted::{self, Painter, Sides, walled_in};

/// Each has ten times the cells of the one before, and the last is the tool's largest.
const WALKING_SIDES: [usize; 3] = [1000, 3162, 10_000];
const PUSHING_SIDES: [usize; 3] = [500, 1581, 5000];

/// The memory that the docs promise: for each cell of a large map, and for any contest input.
const WALKING_BYTES: f64 = 6.0;
const PUSHING_BYTES: f64 = 80.0;
const CONTEST_BYTES: u64 = 32_000_000;

/// The most that long walks may cost at 800,000 cells, as a multiple of an open maze's time.
const MOST_SLOWDOWN: f64 = 25.0;

enum MapKind {
    /// A shape of the baselines' workload generator.
    Workload(&'static str),
    /// A shape of the tool's own `gen`.
    Gen(&'static str),
    /// The tool's longest route, with as many cells as the square but in one row.
    OneRow,
    Painted(&'static str, Painter),
    /// The same, but twice as wide as it is high.
    Wide(&'static str, Painter),
}

/// Each tool's maps.
fn kinds(tool: &str) -> Vec<MapKind> {
    let mut kinds = Vec::from(["open", "scatter", "rooms", "maze"].map(MapKind::Workload));
    match tool {
        "pushbox" => {
            kinds.extend(["winding", "idle-detours", "trade-off", "long-walks"].map(MapKind::Gen));
            kinds.push(MapKind::Painted("long walks through a hall", painted::hall));
            kinds.push(MapKind::Wide("stairs", painted::stairs));
            kinds.push(MapKind::Wide("stairs and combs", painted::stairs_and_combs));
            kinds.push(MapKind::OneRow);
        }
        "prisonbreak" => kinds.extend([
            MapKind::Workload("yard"),
            MapKind::Workload("snake"),
            MapKind::Workload("snake-down"),
            MapKind::Painted("X beside an exit", |_, row, col| {
                b"X."[usize::from((row, col) != (1, 1))]
            }),
            MapKind::Painted("X in a closed cell", |[side, _], row, col| {
                walled_in(side, row, col, 3)
            }),
            MapKind::Painted("X in a closed yard", |[n, _], row, col| {
                walled_in(n, row, col, n / 4)
            }),
            MapKind::Painted("a hall, then a snake", painted::hall_then_snake),
        ]),
        _ => kinds.push(MapKind::OneRow),
    }
    kinds
}

/// A map with as many cells as a square with this side, and twice as wide as it is high.
fn wide(side: usize) -> Sides {
    let rows = (side * side / 2).isqrt();
    [rows, 2 * rows]
}

fn compare_long_walks(bench: &Bench) -> Result<()> {
    const SIDE: usize = 894;
    let time = || {
        let [usage] = bench.best_of(5, [&bench.binaries.path("pushbox")])?;
        ensure!(usage.succeeded, "pushbox failed");
        Ok(usage.wall_ms)
    };
    bench.generate_workload("pushbox", "open", SIDE, 1)?;
    let open = time()?;
    println!(
        "| 800,000 cells | Slowest of 8 orientations, ms | Times an open maze ({open:.1} ms) |"
    );
    println!("|---|--:|--:|");
    let mazes: [(_, Painter, _); 2] =
        [("hall", painted::hall, [SIDE; 2]), ("stairs", painted::stairs, wide(SIDE))];
    for (name, painter, sides) in mazes {
        let slowest = (0..8).try_fold(0.0, |slowest: f64, orientation| {
            bench.paint(painter, sides, orientation).and_then(|()| Ok(slowest.max(time()?)))
        })?;
        println!("| {name} | {slowest:.0} | {:.1}× |", slowest / open);
        ensure!(slowest <= MOST_SLOWDOWN * open, "the target is {MOST_SLOWDOWN} times");
    }
    println!();
    Ok(())
}

pub(super) fn run(bench: &Bench) -> Result<()> {
    if bench.wants("pushbox") {
        compare_long_walks(bench)?;
    }
    println!(
        "| Map | 1/100 of the limit, ms | 1/10, ms | The limit, ms | Last step | Bytes a cell |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let tools = ["pushbox", "keychest", "prisonbreak"].into_iter().filter(|tool| bench.wants(tool));
    for (tool, kind) in tools.flat_map(|tool| std::iter::repeat(tool).zip(kinds(tool))) {
        let sides = if tool == "pushbox" { PUSHING_SIDES } else { WALKING_SIDES };
        let mut usages = Vec::new();
        let name = match kind {
            MapKind::Workload(name)
            | MapKind::Gen(name)
            | MapKind::Painted(name, _)
            | MapKind::Wide(name, _) => name,
            MapKind::OneRow => "one row",
        };
        print!("| {tool} {name} |");
        for side in sides {
            write_input(bench, tool, &kind, side)?;
            let [usage] = bench.best_of(3, [&bench.binaries.path(tool)])?;
            // Only these can be over a limit on the moves or on the work.
            let may_refuse = matches!(kind, MapKind::Gen("long-walks") | MapKind::Wide(..));
            ensure!(usage.succeeded || may_refuse, "{tool} failed on {name}");
            print!(" {:.0}{} |", usage.wall_ms, if usage.succeeded { "" } else { " (refused)" });
            usages.push(usage);
        }
        let last = usages.len() - 1;
        let bytes = usages[last].peak_bytes as f64 / sides[last].pow(2) as f64;
        let most = if tool == "pushbox" { PUSHING_BYTES } else { WALKING_BYTES };
        ensure!(bytes <= most, "{tool} used {bytes:.1} bytes a cell, but the limit is {most}");
        println!(" {:.1}× | {bytes:.1} |", usages[last].wall_ms / usages[last - 1].wall_ms);
    }

    println!("\n| Many cases of contest size | Peak MB |\n|---|--:|");
    let many = [
        ("pushbox", "scatter", 20, 100_000),
        ("keychest", "scatter", 10, 1_000_000),
        ("prisonbreak", "yard", 1000, 200),
        ("prisonbreak", "snake", 1000, 200),
    ];
    for (tool, shape, side, cases) in many.into_iter().filter(|row| bench.wants(row.0)) {
        bench.generate_workload(tool, shape, side, cases)?;
        let usage = bench.measure(&bench.binaries.path(tool))?;
        ensure!(usage.succeeded, "{tool} failed on {shape}");
        ensure!(usage.peak_bytes <= CONTEST_BYTES, "{tool} used {} bytes", usage.peak_bytes);
        println!(
            "| {tool} {shape}, {cases} of {side}×{side} | {:.1} |",
            usage.peak_bytes as f64 / 1e6
        );
    }
    Ok(())
}

fn write_input(bench: &Bench, tool: &str, kind: &MapKind, side: usize) -> Result<()> {
    let generate = |shape: &str, rows: usize, cols: usize| {
        let options = [
            format!("--seed={}", bench.args.seed),
            format!("--rows={rows}"),
            format!("--cols={cols}"),
        ];
        bench.generate(
            Command::new(bench.binaries.path(tool))
                .args(["gen", "--cases=1", "--shape", shape])
                .args(options),
        )
    };
    match *kind {
        MapKind::Workload(shape) => bench.generate_workload(tool, shape, side, 1),
        MapKind::Gen(shape) => generate(shape, side, side),
        MapKind::OneRow => generate("longest", 1, side * side),
        MapKind::Painted(_, painter) => bench.paint(painter, [side; 2], 0),
        MapKind::Wide(_, painter) => bench.paint(painter, wide(side), 0),
    }
}
