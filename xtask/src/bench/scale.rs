//! Time and memory as maps grow to the limits, and on the maps that are worst for the design.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::Command;

use anyhow::{Result, ensure};

use super::{Bench, Timing};

/// Each has ten times the cells of the one before, and the last is the tool's largest.
const WALKING_SIDES: [usize; 3] = [1000, 3162, 10_000];
const PUSHING_SIDES: [usize; 3] = [500, 1581, 5000];

/// The memory that the docs promise: for each cell of a large map, and for any contest input.
const WALKING_BYTES: f64 = 6.0;
const PUSHING_BYTES: f64 = 80.0;
const CONTEST_BYTES: u64 = 32_000_000;

/// After a run as long as this, the next size would take minutes.
const PATIENCE_MS: f64 = 4000.0;

/// The symbol at a row and column of a square with this side.
type CellAt = fn(usize, usize, usize) -> u8;

enum MapKind {
    /// A shape of the baselines' workload generator.
    Workload(&'static str),
    /// A shape of the tool's own `gen`.
    Gen(&'static str),
    /// The tool's longest route, with as many cells as the square but in one row.
    OneRow,
    Painted(&'static str, CellAt),
}

/// Each tool's maps.
fn kinds(tool: &str) -> Vec<MapKind> {
    let mut kinds = Vec::from(["open", "scatter", "rooms", "maze"].map(MapKind::Workload));
    match tool {
        "pushbox" => {
            kinds.extend(["winding", "idle-detours", "trade-off", "long-walks"].map(MapKind::Gen));
            kinds.push(MapKind::Painted("long walks through a hall", staircase_and_hall));
            kinds.push(MapKind::OneRow);
        }
        "prisonbreak" => kinds.extend([
            MapKind::Workload("yard"),
            MapKind::Workload("snake"),
            MapKind::Painted("X beside an exit", |_, row, col| {
                b"X."[usize::from((row, col) != (1, 1))]
            }),
            MapKind::Painted("X in a closed cell", |side, row, col| walled_in(side, row, col, 3)),
            MapKind::Painted("X in a closed yard", |n, row, col| walled_in(n, row, col, n / 4)),
            MapKind::Painted("a hall, then a snake", hall_then_snake),
        ]),
        _ => kinds.push(MapKind::OneRow),
    }
    kinds
}

/// The track of `gen --shape long-walks`, but its ends are joined by open floor, so that each
/// turn's walk has half the maze to search.
fn staircase_and_hall(side: usize, row: usize, col: usize) -> u8 {
    let end = side / 3 * 3 - 1;
    let ahead = col as isize - row as isize;
    let on_track = match row % 3 {
        _ if row + 2 >= end => col + 1 == end || (row == end && col < end),
        0 => matches!(ahead, 4 | 5) || (ahead == 1 && row > 0),
        1 => matches!(ahead, -1..=4),
        _ => matches!(ahead, -2..=0 | 2 | 3),
    };
    match (row, col) {
        (1, 0) => b'S',
        (1, 1) => b'B',
        _ if (row, col + 1) == (end, end) => b'T',
        _ if row <= end && (on_track || ahead <= -4 || (col == 0 && row > 0)) => b'.',
        _ => b'#',
    }
}

fn walled_in(side: usize, row: usize, col: usize, radius: usize) -> u8 {
    match row.abs_diff(side / 2).max(col.abs_diff(side / 2)) {
        0 => b'X',
        distance if distance == radius => b'#',
        _ => b'.',
    }
}

/// The hall makes the search switch to tiles, and the corridor is the worst ground for them.
fn hall_then_snake(side: usize, row: usize, col: usize) -> u8 {
    let gap = if row % 4 == 1 { 1 } else { side - 2 };
    match (row, col) {
        (100, 100) => b'X',
        _ if row == 0 || col == 0 || col == side - 1 => b'#',
        _ if row > 200 && row % 2 == 1 && col != gap => b'#',
        _ => b'.',
    }
}

pub(super) fn run(bench: &Bench) -> Result<()> {
    println!(
        "| Map | 1/100 of the limit, ms | 1/10, ms | The limit, ms | Last step | Bytes a cell |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let tools = ["pushbox", "keychest", "prisonbreak"].into_iter().filter(|tool| bench.wants(tool));
    for (tool, kind) in tools.flat_map(|tool| std::iter::repeat(tool).zip(kinds(tool))) {
        let sides = if tool == "pushbox" { PUSHING_SIDES } else { WALKING_SIDES };
        let mut usages = Vec::new();
        let name = match kind {
            MapKind::Workload(name) | MapKind::Gen(name) | MapKind::Painted(name, _) => name,
            MapKind::OneRow => "one row",
        };
        print!("| {tool} {name} |");
        for side in sides {
            if usages
                .last()
                .is_some_and(|last: &Timing| last.succeeded && last.wall_ms > PATIENCE_MS)
            {
                print!(" not run |");
                break;
            }
            write_input(bench, tool, &kind, side)?;
            let [usage] = bench.best_of(3, [&bench.binaries.path(tool)])?;
            ensure!(usage.succeeded || name == "long-walks", "{tool} failed on {name}");
            print!(" {:.0}{} |", usage.wall_ms, if usage.succeeded { "" } else { " (refused)" });
            usages.push(usage);
        }
        let last = usages.len() - 1;
        let bytes = usages[last].peak_bytes as f64 / sides[last].pow(2) as f64;
        let most = if tool == "pushbox" { PUSHING_BYTES } else { WALKING_BYTES };
        ensure!(bytes <= most, "{tool} used {bytes:.1} bytes a cell, but the limit is {most}");
        println!(" {:.1}× | {bytes:.1} |", usages[last].wall_ms / usages[last.max(1) - 1].wall_ms);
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
        MapKind::Painted(_, paint) => {
            // One row at a time, because a child process inherits its parent's peak memory figure.
            let mut out = BufWriter::new(File::create(bench.input())?);
            writeln!(out, "{side} {side}")?;
            for row in 0..side {
                out.write_all(
                    &(0..side).map(|col| paint(side, row, col)).chain([b'\n']).collect::<Vec<_>>(),
                )?;
            }
            Ok(out.flush()?)
        }
    }
}
