//! SVG path data, kept short: a stretch of equal cells or steps is one relative command, so a
//! million cells take a few megabytes at worst. One unit is one cell, and whole numbers are cell
//! centres.

use std::fmt::Write;
use std::ops::Range;

use gridsearch::{Cell, Direction, Size};
use kit_problem::drawing::Segment;

/// The rows in one of the paths that [`cover`] returns.
const BAND_ROWS: usize = 4;
/// How far along its step an arrowhead is. It is past halfway, so that the heads of two lines that
/// meet head-on stay apart.
const ARROWHEAD_PLACE: f64 = 0.62;

/// What [`cover`] must do with one cell.
#[derive(Clone, Copy)]
pub(super) enum Coverage {
    Covered,
    Clear,
    /// Something else will hide the cell, so a line may pass under it, and need not be split there.
    Hidden,
}

/// Paths that fill the covered cells, with horizontal lines that must be drawn one unit wide.
/// There is one path for each `BAND_ROWS` rows.
pub(super) fn cover(size: Size, coverage: impl Fn(Cell) -> Coverage) -> Vec<String> {
    let mut bands = vec![String::new(); size.rows().div_ceil(BAND_ROWS)];
    for row in 0..size.rows() {
        let data = &mut bands[row / BAND_ROWS];
        let mut last_end = None;
        for Range { start, end } in spans_in_row(size, row, &coverage) {
            let _ = match last_end {
                None => write!(data, "M{} {row}h{}", start as f64 - 0.5, end - start),
                Some(last_end) => write!(data, "m{} 0h{}", start - last_end, end - start),
            };
            last_end = Some(end);
        }
    }
    bands
}

/// The columns of each horizontal line in one row.
fn spans_in_row(size: Size, row: usize, coverage: impl Fn(Cell) -> Coverage) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    let mut can_extend = false;
    for col in 0..size.cols() {
        match coverage(size.cell(row, col)) {
            Coverage::Covered => {
                match spans.last_mut() {
                    Some(span) if can_extend => span.end = col + 1,
                    _ => spans.push(col..col + 1),
                }
                can_extend = true;
            }
            Coverage::Clear => can_extend = false,
            Coverage::Hidden => {}
        }
    }
    spans
}

/// A line through `segments`, with a gap wherever one does not start at the end of the last.
pub(super) fn line(size: Size, segments: impl Iterator<Item = Segment>) -> String {
    let mut data = String::new();
    let mut segments = segments.peekable();
    let mut last_end = None;
    while let Some(Segment { from, direction, .. }) = segments.next() {
        if last_end != Some(from) {
            let (row, col) = size.position(from);
            let _ = write!(data, "M{col} {row}");
        }
        let mut end = size.step(from, direction);
        let mut length = 1;
        while segments.next_if(|next| next.from == end && next.direction == direction).is_some() {
            end = size.step(end, direction);
            length += 1;
        }
        let command = match direction {
            Direction::North => "v-",
            Direction::South => "v",
            Direction::West => "h-",
            Direction::East => "h",
        };
        let _ = write!(data, "{command}{length}");
        last_end = Some(end);
    }
    data
}

/// An arrowhead on the middle step of each straight stretch. Its tip is `reach` from its centre.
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
        // The tip and the two corners behind it, each as an offset along the step and across it.
        let corners = [(reach, 0.0), (-reach * 0.6, reach), (-reach * 0.6, -reach)];
        for (command, (along, across)) in ['M', 'L', 'L'].into_iter().zip(corners) {
            let x = col as f64 + dx * (ARROWHEAD_PLACE + along) + dy * across;
            let y = row as f64 + dy * (ARROWHEAD_PLACE + along) + dx * across;
            let _ = write!(data, "{command}{x:.2} {y:.2}");
        }
        data.push('z');
    }
    data
}
