//! The output.

pub(crate) const NO_ROUTE: &str = "-1";

/// The answer to one room, as a judge expects it.
pub fn format(steps: Option<u32>) -> String {
    let mut out = Vec::new();
    write_answer(&mut out, steps);
    String::from_utf8_lossy(&out).into_owned()
}

pub(crate) fn write_answer(out: &mut Vec<u8>, steps: Option<u32>) {
    let mut digits = itoa::Buffer::new();
    out.extend(steps.map_or(NO_ROUTE, |steps| digits.format(steps)).bytes());
    out.push(b'\n');
}
