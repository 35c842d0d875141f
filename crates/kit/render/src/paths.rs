//! SVG path data, kept short: a run of equal cells or steps is one relative command, so a million
//! cells take a few megabytes at worst. One unit is one cell, and whole numbers are cell centres.

use std::fmt::Write;

use gridsearch::{Cell, Direction, Size};
use kit_problem::drawing::Segment;

/// Horizontal strokes that, drawn one unit wide, cover the cells for which `covers` gives
/// `Some(true)`. `None` is a cell that something else will hide, so a run may pass under it.
/// They come in bands of a few rows.
pub(super) fn cover(size: Size, covers: impl Fn(Cell) -> Option<bool>) -> Vec<String> {
    const BAND: usize = 4;
    let mut bands = vec![String::new(); size.rows().div_ceil(BAND)];
    for row in 0..size.rows() {
        let data = &mut bands[row / BAND];
        let mut runs: Vec<(usize, usize)> = Vec::new();
        let mut running = false;
        for col in 0..size.cols() {
            match (covers(size.cell(row, col)), runs.last_mut()) {
                (Some(true), Some(run)) if running => run.1 = col + 1,
                (Some(true), _) => {
                    runs.push((col, col + 1));
                    running = true;
                }
                (Some(false), _) => running = false,
                (None, _) => {}
            }
        }
        let mut pen = None;
        for (start, end) in runs {
            let _ = match pen.replace(end) {
                None => write!(data, "M{} {row}h{}", start as f64 - 0.5, end - start),
                Some(pen) => write!(data, "m{} 0h{}", start - pen, end - start),
            };
        }
    }
    bands
}

/// A line through `segments`, with a gap wherever one does not start at the end of the last.
pub(super) fn line(size: Size, segments: impl Iterator<Item = Segment>) -> String {
    let mut data = String::new();
    let mut segments = segments.peekable();
    let mut pen = None;
    while let Some(Segment { from, direction, .. }) = segments.next() {
        if pen != Some(from) {
            let (row, col) = size.position(from);
            let _ = write!(data, "M{col} {row}");
        }
        let mut end = size.step(from, direction);
        let mut length = 1;
        while segments.next_if(|next| next.from == end && next.direction == direction).is_some() {
            end = size.step(end, direction);
            length += 1;
        }
        let _ = write!(data, "{}{length}", ["v-", "v", "h-", "h"][direction as usize]);
        pen = Some(end);
    }
    data
}

/// An arrowhead on the middle step of each straight stretch: past halfway, so that the heads of
/// two lines that meet head-on stay apart.
pub(super) fn arrowheads(size: Size, segments: &[Segment], reach: f64) -> String {
    let mut data = String::new();
    let stretches = segments.chunk_by(|last, next| {
        size.step(last.from, last.direction) == next.from && last.direction == next.direction
    });
    for stretch in stretches {
        let Segment { from, direction, .. } = stretch[stretch.len() / 2];
        let (row, col) = size.position(from);
        let (dx, dy) = match direction {
            Direction::North => (0.0, -1.0),
            Direction::South => (0.0, 1.0),
            Direction::West => (-1.0, 0.0),
            Direction::East => (1.0, 0.0),
        };
        let corners = [(reach, 0.0), (-reach * 0.6, reach), (-reach * 0.6, -reach)];
        for (command, (along, across)) in ['M', 'L', 'L'].into_iter().zip(corners) {
            let x = col as f64 + dx * (0.62 + along) + dy * across;
            let y = row as f64 + dy * (0.62 + along) + dx * across;
            let _ = write!(data, "{command}{x:.2} {y:.2}");
        }
        data.push('z');
    }
    data
}
