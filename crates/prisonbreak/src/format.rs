//! The output: for each map the minutes and the map with the way marked, or that there is no way
//! out. An empty line separates the answers. The spelling is the statement's.

use gridsearch::{Direction, OutOfMemory, try_extend};

use crate::parse::Prison;

pub(crate) const BEFORE_MINUTES: &str = "You can escaped in ";
pub(crate) const AFTER_MINUTES: &str = " minute(s).";
pub(crate) const NO_WAY_OUT: &str = "My good friend, may God bless you!";

/// Marks each cell that the prisoner steps onto.
pub(crate) const WAY: u8 = b'w';

/// Appends the answer to the map with this `number`, counted from 1, as a judge expects it. `way`
/// is `None` if there is no way out.
///
/// # Panics
///
/// May panic if `way` leaves the map.
pub fn write_answer(
    out: &mut Vec<u8>,
    number: u64,
    prison: &Prison,
    way: Option<&[Direction]>,
) -> Result<(), OutOfMemory> {
    if number > 1 {
        try_extend(out, b"\n")?;
    }
    let Some(way) = way else { return write_line(out, &[NO_WAY_OUT]) };
    let mut digits = itoa::Buffer::new();
    write_line(out, &[BEFORE_MINUTES, digits.format(way.len()), AFTER_MINUTES])?;
    let map_start = out.len();
    try_extend(out, prison.grid.text())?;
    mark_way(&mut out[map_start..], prison, way);
    Ok(())
}

fn write_line(out: &mut Vec<u8>, parts: &[&str]) -> Result<(), OutOfMemory> {
    for part in parts {
        try_extend(out, part.as_bytes())?;
    }
    try_extend(out, b"\n")
}

/// Marks the cells of `way` in a copy of the prison's text.
fn mark_way(map: &mut [u8], prison: &Prison, way: &[Direction]) {
    // Each row of the text ends with a line feed.
    let line_length = prison.grid.size().cols() as isize + 1;
    // How far each step moves in the text: north, south, west, east. A table is faster than a
    // `match`, whose branches the processor cannot predict on a winding way.
    let step_offsets = [-line_length, line_length, -1, 1];
    let mut offset = prison.grid.offset(prison.prisoner);
    for &step in way {
        offset = offset.wrapping_add_signed(step_offsets[step as usize]);
        map[offset] = WAY;
    }
}

/// What [`write_answer`] writes, as a string.
///
/// # Panics
///
/// If memory runs out, and perhaps if `way` leaves the map.
pub fn format(number: u64, prison: &Prison, way: Option<&[Direction]>) -> String {
    let mut out = Vec::new();
    write_answer(&mut out, number, prison, way).expect("there is memory for the answer");
    String::from_utf8(out).expect("an answer is ASCII")
}
