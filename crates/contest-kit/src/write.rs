//! Cases as an input, in exactly the statement's form.

use std::borrow::Borrow;
use std::io::{self, Write};

use crate::{Case, Format, Framing};

pub(crate) fn write_input(
    out: &mut impl Write,
    format: &Format,
    cases: impl ExactSizeIterator<Item = impl Borrow<Case>>,
) -> io::Result<()> {
    if format.framing != Framing::Terminated {
        writeln!(out, "{}", cases.len())?;
    }
    for case in cases {
        let grid = case.borrow().grid();
        writeln!(out, "{} {}", grid.size().rows(), grid.size().cols())?;
        out.write_all(grid.text())?;
    }
    if format.framing == Framing::Terminated {
        writeln!(out, "0 0")?;
    }
    out.flush()
}
