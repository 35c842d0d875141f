//! Two formats, for testing the kit without any of the real problems.

use crate::{Format, Framing, Symbol};

pub(crate) const TERMINATED: Format = Format {
    noun: "map",
    framing: Framing::Terminated,
    floor: b'.',
    obstacles: &[Symbol { byte: b'#', name: "wall" }],
    markers: &[Symbol { byte: b'A', name: "ant" }],
    aliases: &[(b'_', b'.')],
    contest_side: 10,
    max_cells: 3_000_000,
};

pub(crate) const COUNTED: Format =
    Format { framing: Framing::Counted { contest_most: 5 }, ..TERMINATED };
