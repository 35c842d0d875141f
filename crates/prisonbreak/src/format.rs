//! The output, spelled as the statement spells it.

use gridsearch::{Cell, Direction, Grid};

use crate::parse::Prison;

pub(crate) const BEFORE_MINUTES: &str = "You can escaped in ";
pub(crate) const AFTER_MINUTES: &str = " minute(s).";
pub(crate) const NO_WAY_OUT: &str = "My good friend, may God bless you!";
pub(crate) const WAY: u8 = b'w';

/// The answer to the map with this `number`, counted from 1, as a judge expects it.
///
/// # Panics
///
/// May panic if `way` leaves the map.
pub fn format(number: u64, prison: &Prison, way: Option<&[Direction]>) -> String {
    let mut out = Vec::new();
    write_answer(&mut out, number, &prison.grid, prison.prisoner, way);
    String::from_utf8_lossy(&out).into_owned()
}

pub(crate) fn write_answer(
    out: &mut Vec<u8>,
    number: u64,
    grid: &Grid,
    prisoner: Cell,
    way: Option<&[Direction]>,
) {
    if number > 1 {
        out.push(b'\n');
    }
    let Some(way) = way else {
        return out.extend(NO_WAY_OUT.bytes().chain([b'\n']));
    };
    for text in [BEFORE_MINUTES, itoa::Buffer::new().format(way.len()), AFTER_MINUTES, "\n"] {
        out.extend_from_slice(text.as_bytes());
    }
    let start = out.len();
    out.extend_from_slice(grid.text());
    let (map, mut at) = (&mut out[start..], grid.offset(prisoner));
    // A table, because a branch on the steps of a winding way cannot be predicted.
    let line_length = grid.size().cols() as isize + 1;
    let offsets = [-line_length, line_length, -1, 1];
    for &step in way {
        at = at.wrapping_add_signed(offsets[step as usize]);
        map[at] = WAY;
    }
}
