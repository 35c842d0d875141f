//! The output.

pub(crate) const NO_ROUTE: &str = "-1";

pub(crate) fn write_answer(out: &mut Vec<u8>, steps: Option<u32>) {
    let mut digits = itoa::Buffer::new();
    out.extend(steps.map_or(NO_ROUTE, |steps| digits.format(steps)).bytes());
    out.push(b'\n');
}
