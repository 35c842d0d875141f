//! The output: one line for each room.

pub(crate) const NO_ROUTE: &str = "-1";

/// Appends the answer to one room, as a judge expects it.
#[inline]
pub fn write_answer(out: &mut Vec<u8>, steps: Option<u32>) {
    match steps {
        Some(steps) => out.extend(itoa::Buffer::new().format(steps).bytes()),
        None => out.extend(NO_ROUTE.bytes()),
    }
    out.push(b'\n');
}

/// What [`write_answer`] writes, as a string.
pub fn format(steps: Option<u32>) -> String {
    let mut out = Vec::new();
    write_answer(&mut out, steps);
    String::from_utf8(out).expect("an answer is ASCII")
}
